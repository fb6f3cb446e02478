/* The routes of the server's own two features. */
#include "server/api/feature.h"
#include "server/tables/referee.h"
#include "server/tables/table_commands.h"
#include "server/tables/table_views.h"

static const route game_routes[] = {
    {"server", TAKES_QUERY, .handle = api_server},
    {"health", TAKES_QUERY, .handle = api_health},
    {"routes", TAKES_QUERY, .handle = api_routes},
    {"qr.svg", TAKES_QUERY, .handle = api_qr},
    {"qr.svg", TAKES_JSON, .handle = api_qr}, /* For a private link, which no address may hold. */
    {"games", TAKES_QUERY, .handle = api_games},
    {"rules", TAKES_JSON, .handle = api_rules},
    {"arbiter", TAKES_JSON, .handle = api_arbiter_file},
    {"setups/suggest", TAKES_JSON, .handle = api_suggest_setup, .table_field = "table"},
    {"setups/check", TAKES_JSON, .handle = api_check_setup, .table_field = "table"},
    {"setups/import", TAKES_JSON, .handle = api_import_setup, .table_field = "table"},
    {"setups/export", TAKES_JSON, .handle = api_export_setup, .table_field = "table"},
    {"setups/army", TAKES_JSON, .handle = api_draft_army, .table_field = "table"},
    {0},
};

static const route table_routes[] = {
    {"tables", TAKES_JSON, .handle = api_new_table, .cost = COSTS_A_TABLE},
    {"replays", TAKES_FILE, .handle = api_new_replay, .cost = COSTS_A_TABLE},
    {"lobby", TAKES_QUERY, .handle = api_lobby},
    {"summaries", TAKES_JSON, .handle = api_summaries},
    {"tables/{table}", TAKES_QUERY, .task = table_handle_snapshot},
    {"tables/{table}/rules", TAKES_QUERY, .task = table_handle_rules},
    {"tables/{table}/join", TAKES_JSON, .task = table_handle_join},
    {"tables/{table}/commands", TAKES_JSON, .task = table_handle_command},
    {"tables/{table}/referee", TAKES_JSON, .task = referee_handle_request},
    {"tables/{table}/rulings", TAKES_JSON, .task = referee_handle_ruling},
    {"tables/{table}/record", TAKES_QUERY, .handle = api_download_record},
    {"tables/{table}/socket", TAKES_QUERY, .handle = api_open_socket},
    {0},
};

const feature games_feature = {.name = "games", .routes = game_routes};
const feature tables_feature = {.name = "tables", .routes = table_routes};

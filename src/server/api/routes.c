/* From a request to its handler, past the checks that every request must pass. */
#include <string.h>

#include "server/api/api.h"
#include "server/campaigns/api_campaign.h"
#include "server/base/fields.h"
#include "server/tables/referee.h"
#include "server/tables/table_commands.h"
#include "server/tables/table_views.h"

static const char api_root[] = "/api";
static const char api_prefix[] = "/api/v1/";
static const char table_prefix[] = "tables/";

typedef enum { TAKES_QUERY, TAKES_JSON, TAKES_LARGE_JSON, TAKES_FILE } route_input;

typedef struct {
    const char *path;
    route_input input; /* A query comes by GET, the others by POST. */
    api_handler *handle;
    table_handler task; /* Instead of a handler: the table answers. */
} route;

static const route site_routes[] = {
    {"server", TAKES_QUERY, .handle = api_server},
    {"qr.svg", TAKES_QUERY, .handle = api_qr},
    {"games", TAKES_QUERY, .handle = api_games},
    {"rules", TAKES_JSON, .handle = api_rules},
    {"arbiter", TAKES_JSON, .handle = api_arbiter_file},
    {"setups/suggest", TAKES_JSON, .handle = api_suggest_setup},
    {"setups/check", TAKES_JSON, .handle = api_check_setup},
    {"setups/import", TAKES_JSON, .handle = api_import_setup},
    {"setups/export", TAKES_JSON, .handle = api_export_setup},
    {"setups/army", TAKES_JSON, .handle = api_draft_army},
    {"tables", TAKES_JSON, .handle = api_new_table},
    {"replays", TAKES_FILE, .handle = api_new_replay},
    {"lobby", TAKES_QUERY, .handle = api_lobby},
    {"summaries", TAKES_JSON, .handle = api_summaries},
    {"campaigns", TAKES_LARGE_JSON, .handle = api_new_table},
    {"campaigns/map", TAKES_QUERY, .handle = api_campaign_map},
    {"campaigns/check-map", TAKES_JSON, .handle = api_check_map},
    {0},
};

/* What follows "tables/ID". */
static const route table_routes[] = {
    {"", TAKES_QUERY, .task = table_handle_snapshot},
    {"/rules", TAKES_QUERY, .task = table_handle_rules},
    {"/join", TAKES_JSON, .task = table_handle_join},
    {"/commands", TAKES_JSON, .task = table_handle_command},
    {"/referee", TAKES_JSON, .task = referee_handle_request},
    {"/rulings", TAKES_JSON, .task = referee_handle_ruling},
    {"/record", TAKES_QUERY, .handle = api_download_record},
    {"/socket", TAKES_QUERY, .handle = api_open_socket},
    {"/map", TAKES_QUERY, .task = campaign_handle_map},
    {"/army", TAKES_JSON, .task = campaign_handle_army},
    {"/save", TAKES_QUERY, .task = campaign_handle_save},
    {"/battle", TAKES_QUERY, .task = campaign_handle_battle},
    {0},
};

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static rd_status not_found(fault *why) {
    return error_syntax(&why->cause, "not-found", "there is nothing at this path");
}

static rd_status require_method(http_request *request, route_input input, fault *why) {
    const int allowed = input == TAKES_QUERY ? EVHTTP_REQ_GET | EVHTTP_REQ_HEAD : EVHTTP_REQ_POST;
    if (evhttp_request_get_command(request) & allowed) {
        return RD_OK;
    }
    const char *names = input == TAKES_QUERY ? "GET, HEAD" : "POST";
    http_set_header(request, "Allow", names);
    return error_syntax(&why->cause, "bad-method", "this path takes only %s", names);
}

/* Browsers send an Origin with every POST and WebSocket; other clients need not. */
static rd_status check_sender(const server_address *address, http_request *request, fault *why) {
    const char *host = http_header(request, "Host");
    if (!address_accepts_host(address, host)) {
        return fault_refuse(why, "bad-host",
                            "this server does not go by that name; use its numeric address, or "
                            "start it with --public-url");
    }
    const char *origin = http_header(request, "Origin");
    if (origin && !address_accepts_origin(address, origin, host)) {
        return fault_refuse(why, "bad-origin", "pages of other sites may not use this server");
    }
    return RD_OK;
}

static rd_status find_route(const route *routes, const char *path, http_request *request,
                            const route **out, fault *why) {
    for (*out = routes; (*out)->path; (*out)++) {
        if (strcmp((*out)->path, path) == 0) {
            return require_method(request, (*out)->input, why);
        }
    }
    return not_found(why);
}

static rd_status read_fields(const route *found, api_call *call, fault *why) {
    if (found->input == TAKES_LARGE_JSON) {
        const char *bytes = NULL;
        size_t length = 0;
        TRY(http_body(call->http, HTTP_MAX_UPLOAD_BYTES, &bytes, &length, why));
        return fields_parse(bytes, length, &call->fields, why);
    }
    return found->input == TAKES_FILE ? RD_OK : http_fields(call->http, &call->fields, why);
}

static rd_status call_table_route(const char *path, api_call *call, json_t **body, fault *why) {
    const span id_text = {path, strcspn(path, "/")};
    const route *found = NULL;
    TRY(find_route(table_routes, path + id_text.length, call->http, &found, why));
    TRY(read_fields(found, call, why));
    char id[TABLE_ID_SIZE];
    span_copy(id_text, id, sizeof id); /* One that is too long becomes "", which no table has. */
    TRY(hall_find(call->site->hall, id, &call->table, why));
    if (found->handle) {
        return found->handle(call, body, why);
    }
    table_submit(call->table, found->task, http_token(call->http), call->fields,
                 http_responder(call->http));
    return RD_OK;
}

static rd_status call_route(const char *path, api_call *call, json_t **body, fault *why) {
    if (starts_with(path, table_prefix)) {
        return call_table_route(path + strlen(table_prefix), call, body, why);
    }
    const route *found = NULL;
    TRY(find_route(site_routes, path, call->http, &found, why));
    TRY(read_fields(found, call, why));
    return found->handle(call, body, why);
}

static bool is_under_api(const char *path) {
    const size_t length = strlen(api_root);
    return starts_with(path, api_root) && (path[length] == '/' || !path[length]);
}

static rd_status dispatch(api_call *call, json_t **body, fault *why) {
    TRY(check_sender(&call->site->address, call->http, why));
    const char *path = http_path(call->http);
    if (starts_with(path, api_prefix)) {
        return call_route(path + strlen(api_prefix), call, body, why);
    }
    if (is_under_api(path)) {
        return not_found(why);
    }
    TRY(require_method(call->http, TAKES_QUERY, why));
    return page_serve(call->site->page, call->http) ? RD_OK : not_found(why);
}

void site_handle_request(http_request *request, void *context) {
    api_call call = {.site = context, .http = request};
    answer reply = {0};
    reply.status = dispatch(&call, &reply.body, &reply.why);
    if (reply.status != RD_OK || reply.body) {
        http_send_answer(request, &reply);
    }
    json_decref(reply.body);
    json_decref(call.fields);
}

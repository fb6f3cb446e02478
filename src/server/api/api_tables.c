/* Routes that make tables, list them, and give what is not JSON. */
#include <stdio.h>
#include <string.h>

#include "formats/formats.h"
#include "server/api/api.h"
#include "server/base/fields.h"
#include "server/games/game_contest.h"
#include "server/tables/table_clock.h"
#include "server/tables/table_commands.h"
#include "server/tables/table_socket.h"
#include "server/tables/table_views.h"
#include "server/tables/talk.h"
#include "support/report.h"

enum { MAX_SUMMARIES = 200, DISPOSITION_SIZE = 128 };

/* Takes over the definition. */
static rd_status make_table(const api_call *call, json_t *definition, table **out, fault *why) {
    const rd_status status = table_new(hall_services(call->site->hall), definition, out, why);
    json_decref(definition);
    return status;
}

/* The table answers once it is stored. `extras` may be NULL. */
static void open_table(const api_call *call, table *made, const char *token, json_t *extras) {
    hall_add(call->site->hall, made);
    table_submit(made, table_handle_opening, token, extras, http_responder(call->http));
}

static rd_status lay_table(table *made, const json_t *request, const char *token, fault *why) {
    TRY(seating_from_request(request, made->contest->seats, token, &made->seating, why));
    TRY(talk_name_seats(&made->seating, seating_held_by(&made->seating, token), request, why));
    if (made->seating.listed && !game_contest_record(made->contest)) {
        return fault_bad_field(why, "listed", "left out: the lobby lists only single games");
    }
    return table_set_clock(made, request, why);
}

rd_status api_new_table(const api_call *call, json_t **body, fault *why) {
    (void)body;
    json_t *definition = NULL;
    table *made = NULL;
    TRY(contest_define(&call->site->shelf, call->fields, &definition, why));
    TRY(make_table(call, definition, &made, why));

    char token[TOKEN_SIZE];
    token_new(token);
    const rd_status status = lay_table(made, call->fields, token, why);
    if (status == RD_OK) {
        open_table(call, made, token, NULL);
    } else {
        table_free(made);
    }
    return status;
}

static rd_status copy_game(const rd_record *record, table *made, rd_error *err) {
    for (size_t i = 0; i < rd_record_step_count(record); i++) {
        TRY(made->contest->kind->add_step(made->contest, rd_record_step_text(record, i), err));
    }
    for (int i = 0; i < made->seating.count; i++) {
        table_seat *seat = &made->seating.seats[i];
        char tag[GAME_PLAYER_TAG_SIZE];
        game_player_tag(rd_record_rules(record), (rd_seat)i, tag);
        const char *name = rd_record_tag(record, tag);
        report_printable(name ? name : "", seat->name, sizeof seat->name);
        seat->kind = SEAT_HUMAN;
    }
    return RD_OK;
}

static rd_status open_replay(const api_call *call, const rd_record *record, const fault *warning,
                             fault *why) {
    table *made = NULL;
    TRY(make_table(call, rules_recipe(rd_record_rules(record)), &made, why));
    const rd_status status = copy_game(record, made, &why->cause);
    if (status != RD_OK) {
        table_free(made);
        return status;
    }
    char token[TOKEN_SIZE];
    token_new(token);
    digest_of_text(token, made->seating.replay_token);
    json_t *extras = json_pack("{s:o}", "warning", warning ? fault_to_json(warning) : json_null());
    open_table(call, made, token, extras);
    json_decref(extras);
    return RD_OK;
}

rd_status api_new_replay(const api_call *call, json_t **body, fault *why) {
    (void)body;
    const char *bytes = NULL;
    size_t length = 0;
    TRY(http_body(call->http, HTTP_MAX_UPLOAD_BYTES, &bytes, &length, why));

    rd_record *record = NULL;
    fault flaw = {0};
    const rd_status read = format_read_game(bytes, length, &record, &flaw.cause);
    if (!record) {
        *why = flaw;
        return read;
    }
    const rd_status status = open_replay(call, record, read == RD_OK ? NULL : &flaw, why);
    rd_record_free(record);
    return status;
}

static rd_status add_summary(store *stored, const json_t *wanted, json_t *list, fault *why) {
    const char *id = NULL;
    TRY(field_text(wanted, "id", &id, why));
    const char *token = field_peek(wanted, "token");
    json_t *summary = NULL;
    const rd_status status =
        table_stored_summary(stored, id, token ? token : "", &summary, &why->cause);
    if (status == RD_OK) {
        json_array_append_new(list, summary);
    }
    /* A table that is missing or damaged must not hide the others. */
    return status != RD_OK && strcmp(why->cause.code, "storage-failed") == 0 ? status : RD_OK;
}

rd_status api_summaries(const api_call *call, json_t **body, fault *why) {
    const json_t *wanted = NULL;
    TRY(field_list(call->fields, "tables", MAX_SUMMARIES, &wanted, why));
    json_t *list = json_array();
    *body = json_pack("{s:o}", "tables", list);
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        TRY(add_summary(hall_services(call->site->hall)->store, json_array_get(wanted, i), list,
                        why));
    }
    return RD_OK;
}

rd_status api_lobby(const api_call *call, json_t **body, fault *why) {
    store *stored = hall_services(call->site->hall)->store;
    json_t *ids = NULL;
    TRY(store_read_listed(stored, &ids, &why->cause));
    json_t *list = json_array();
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        json_t *summary = NULL;
        if (table_stored_summary(stored, id, "", &summary, NULL) == RD_OK) {
            json_array_append_new(list, summary);
        }
    }
    json_decref(ids);
    *body = json_pack("{s:o}", "tables", list);
    return RD_OK;
}

static void send_download(void *context, const answer *reply) {
    http_request *request = context;
    if (reply->status != RD_OK) {
        http_send_answer(request, reply);
        return;
    }
    char disposition[DISPOSITION_SIZE];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"%s\"",
             field_peek(reply->body, "name"));
    http_set_header(request, "Content-Disposition", disposition);
    const json_t *text = json_object_get(reply->body, "text");
    http_send(request, HTTP_OK, "text/plain; charset=utf-8", json_string_value(text),
              json_string_length(text));
}

rd_status api_download_record(const api_call *call, json_t **body, fault *why) {
    (void)body;
    (void)why;
    table_submit(call->table, table_handle_record, http_token(call->http), NULL,
                 (responder){send_download, call->http});
    return RD_OK;
}

rd_status api_open_socket(const api_call *call, json_t **body, fault *why) {
    (void)body;
    return table_socket_open(call->table, call->http, why);
}

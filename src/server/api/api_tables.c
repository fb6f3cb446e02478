/* Routes that list tables, and give what is not JSON. */
#include <stdio.h>
#include <string.h>

#include "server/api/api.h"
#include "server/base/fields.h"
#include "server/tables/table_socket.h"
#include "server/tables/table_views.h"

enum { MAX_SUMMARIES = 200, DISPOSITION_SIZE = 128 };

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

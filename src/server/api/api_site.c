/* Routes about the server and the games that it offers. */
#include <string.h>

#include "redoubt/bot.h"
#include "server/api/api.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/contests/house_bots.h"
#include "server/net/qr.h"

static json_t *limits_to_json(const client_limits *limits) {
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "body_kib", limits->body_kib,
                     "upload_kib", limits->upload_kib, "message_kib", limits->message_kib,
                     "connections", limits->connections, "new_tables", limits->new_tables,
                     "bot_jobs", limits->bot_jobs, "header_seconds", limits->header_seconds,
                     "unjoined_hours", limits->unjoined_hours);
}

rd_status api_server(const api_call *call, json_t **body, fault *why) {
    (void)why;
    json_t *bots = json_array();
    for (size_t i = 0; i < rd_bot_count(); i++) {
        json_array_append_new(bots, value_text(rd_bot_name(i)));
    }
    *body = json_object();
    value_set(*body, "version", value_text(RD_VERSION));
    value_set(*body, "shared", json_boolean(call->site->address.shared));
    value_set(*body, "url", value_text(call->site->address.url));
    value_set(*body, "bots", bots);
    value_set(*body, "house_bots", house_to_json(call->site->shelf.house));
    value_set(*body, "limits", limits_to_json(&hall_services(call->site->hall)->limits));
    return RD_OK;
}

static void send_health(void *request, const rd_error *failure) {
    answer reply = {.body = json_pack("{s:s}", "status", "ok")};
    if (failure) {
        reply.status = RD_ERR_SYNTAX;
        reply.why.cause = *failure;
    }
    http_send_answer(request, &reply);
    json_decref(reply.body);
}

/* It goes the way of a move, through the event loop and the writer to the disk. */
rd_status api_health(const api_call *call, json_t **body, fault *why) {
    (void)body;
    (void)why;
    store_write(hall_services(call->site->hall)->store, NULL, send_health, call->http);
    return RD_OK;
}

rd_status api_qr(const api_call *call, json_t **body, fault *why) {
    (void)body;
    const char *text = NULL;
    TRY(field_text(call->fields, "text", &text, why));
    if (strlen(text) > QR_MAX_TEXT_BYTES) {
        return fault_too_large(why, "the length of the text", QR_MAX_TEXT_BYTES);
    }
    struct evbuffer *picture = must_have(evbuffer_new());
    const bool drawn = qr_write_svg(text, picture);
    if (drawn) {
        http_send(call->http, HTTP_OK, "image/svg+xml", must_have(evbuffer_pullup(picture, -1)),
                  evbuffer_get_length(picture));
    }
    evbuffer_free(picture);
    return drawn ? RD_OK : fault_bad_field(why, "text", "an address");
}

rd_status api_games(const api_call *call, json_t **body, fault *why) {
    (void)why;
    *body = json_incref(call->site->shelf.listing);
    return RD_OK;
}

rd_status api_rules(const api_call *call, json_t **body, fault *why) {
    shared_rules *rules = NULL;
    TRY(game_shelf_choose(&call->site->shelf, call->fields, &rules, why));
    *body = shared_rules_to_json(rules);
    shared_rules_release(rules);
    return RD_OK;
}

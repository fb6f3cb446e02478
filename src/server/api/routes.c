/* From a request to its handler, past the checks that every request must pass. */
#include <stdlib.h>
#include <string.h>

#include "server/api/feature.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/net/door.h"
#include "server/tables/table_bots.h"

static const char api_root[] = "/api";
static const char api_prefix[] = "/api/v1/";

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static rd_status not_found(fault *why) {
    return error_syntax(&why->cause, "not-found", "there is nothing at this path");
}

static bool suits_method(http_request *request, route_input input) {
    const int allowed = input == TAKES_QUERY ? EVHTTP_REQ_GET | EVHTTP_REQ_HEAD : EVHTTP_REQ_POST;
    return (evhttp_request_get_command(request) & allowed) != 0;
}

static rd_status wrong_method(http_request *request, bool takes_get, bool takes_post, fault *why) {
    const char *names = takes_get ? "GET, HEAD" : "POST";
    if (takes_get && takes_post) {
        names = "GET, HEAD, POST";
    }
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

/* A part that is too long becomes "", which names nothing. */
static bool matches(const char *pattern, const char *path, api_call *call) {
    size_t parts = 0;
    while (*pattern) {
        if (*pattern == '{' && parts < API_MOST_PARTS) {
            const span part = {path, strcspn(path, "/")};
            span_copy(part, call->parts[parts++], API_PART_SIZE);
            path += part.length;
            pattern += strcspn(pattern, "/");
        } else if (*pattern++ != *path++) {
            return false;
        }
    }
    return !*path;
}

static rd_status find_route(const char *path, api_call *call, const route **out, fault *why) {
    bool takes_get = false;
    bool takes_post = false;
    for (size_t i = 0; call->site->features[i]; i++) {
        for (*out = call->site->features[i]->routes; (*out)->path; (*out)++) {
            if (!matches((*out)->path, path, call)) {
                continue;
            }
            if (suits_method(call->http, (*out)->input)) {
                call->state = call->site->states[i];
                return RD_OK;
            }
            takes_get |= (*out)->input == TAKES_QUERY;
            takes_post |= (*out)->input != TAKES_QUERY;
        }
    }
    return takes_get || takes_post ? wrong_method(call->http, takes_get, takes_post, why)
                                   : not_found(why);
}

/* NULL unless the request names a table. */
static const char *table_named(const route *found, const api_call *call) {
    const char *place = strstr(found->path, "{table}");
    size_t earlier_parts = 0;
    for (const char *letter = found->path; place && letter < place; letter++) {
        earlier_parts += *letter == '{';
    }
    if (place) {
        return call->parts[earlier_parts];
    }
    return found->table_field ? field_peek(call->fields, found->table_field) : NULL;
}

static size_t most_bytes(const api_call *call, route_input input) {
    const client_limits *limits = &hall_services(call->site->hall)->limits;
    return (size_t)(input == TAKES_JSON ? limits->body_kib : limits->upload_kib) * BYTES_A_KIB;
}

rd_status api_file(const api_call *call, const char **bytes, size_t *length, fault *why) {
    return http_body(call->http, most_bytes(call, TAKES_FILE), bytes, length, why);
}

static rd_status pay(const api_call *call, route_cost cost, fault *why) {
    table_services *services = hall_services(call->site->hall);
    if (cost == COSTS_A_TABLE) {
        return table_spend_allowance(services, call->client, why);
    }
    return cost == COSTS_BOT_WORK ? bots_require_room(services, call->client, why) : RD_OK;
}

/* Takes over the call's fields and the reply's body. */
static void conclude(const api_call *call, const answer *reply) {
    if (reply->status != RD_OK || reply->body) {
        http_send_answer(call->http, reply);
    }
    json_decref(reply->body);
    json_decref(call->fields);
}

typedef struct {
    api_call call;
    const route *found;
} table_call;

static void on_table_fetched(void *context, table *fetched, const fault *why) {
    table_call *self = context;
    api_call *call = &self->call;
    answer reply = {0};
    call->table = fetched;
    if (!fetched) {
        reply = (answer){.status = RD_ERR_SYNTAX, .why = *why};
    } else if (self->found->handle) {
        reply.status = self->found->handle(call, &reply.body, &reply.why);
    } else {
        table_submit_for(fetched, call->client, self->found->task, http_token(call->http),
                         call->fields, http_responder(call->http));
    }
    conclude(call, &reply);
    free(self);
}

static rd_status call_route(const char *path, api_call *call, json_t **body, fault *why) {
    const route *found = NULL;
    TRY(find_route(path, call, &found, why));
    TRY(pay(call, found->cost, why));
    if (found->input != TAKES_FILE) {
        TRY(http_fields(call->http, most_bytes(call, found->input), &call->fields, why));
    }
    const char *id = table_named(found, call);
    if (!id) {
        return found->handle(call, body, why);
    }
    table_call *later = must_allocate(sizeof *later);
    *later = (table_call){*call, found};
    call->fields = NULL;
    hall_fetch(call->site->hall, id, call->client, on_table_fetched, later);
    return RD_OK;
}

rd_status api_routes(const api_call *call, json_t **body, fault *why) {
    (void)why;
    json_t *list = json_array();
    for (size_t i = 0; call->site->features[i]; i++) {
        for (const route *listed = call->site->features[i]->routes; listed->path; listed++) {
            json_array_append_new(list, json_sprintf("%s %s%s",
                                                     listed->input == TAKES_QUERY ? "GET" : "POST",
                                                     api_prefix, listed->path));
        }
    }
    *body = json_pack("{s:o}", "routes", list);
    return RD_OK;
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
    if (!suits_method(call->http, TAKES_QUERY)) {
        return wrong_method(call->http, true, false, why);
    }
    return page_serve(call->site->page, call->http) ? RD_OK : not_found(why);
}

void site_handle_request(http_request *request, void *context) {
    api_call call = {.site = context, .http = request, .client = door_client(request)};
    answer reply = {0};
    reply.status = dispatch(&call, &reply.body, &reply.why);
    conclude(&call, &reply);
}

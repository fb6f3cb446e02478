/* From a request to its handler, past the checks that every request must pass. */
#include <string.h>

#include "server/api/feature.h"
#include "server/base/fields.h"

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
    for (size_t i = 0; feature_at(i); i++) {
        for (*out = feature_at(i)->routes; (*out)->path; (*out)++) {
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

/* NULL unless the route names a table. */
static const char *table_named(const route *found, const api_call *call) {
    const char *place = strstr(found->path, "{table}");
    size_t earlier_parts = 0;
    for (const char *letter = found->path; place && letter < place; letter++) {
        earlier_parts += *letter == '{';
    }
    return place ? call->parts[earlier_parts] : NULL;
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

static rd_status call_route(const char *path, api_call *call, json_t **body, fault *why) {
    const route *found = NULL;
    TRY(find_route(path, call, &found, why));
    TRY(read_fields(found, call, why));
    const char *id = table_named(found, call);
    if (id) {
        TRY(hall_find(call->site->hall, id, &call->table, why));
    }
    if (found->handle) {
        return found->handle(call, body, why);
    }
    table_submit(call->table, found->task, http_token(call->http), call->fields,
                 http_responder(call->http));
    return RD_OK;
}

rd_status api_routes(const api_call *call, json_t **body, fault *why) {
    (void)call;
    (void)why;
    json_t *list = json_array();
    for (size_t i = 0; feature_at(i); i++) {
        for (const route *listed = feature_at(i)->routes; listed->path; listed++) {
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
    api_call call = {.site = context, .http = request};
    answer reply = {0};
    reply.status = dispatch(&call, &reply.body, &reply.why);
    if (reply.status != RD_OK || reply.body) {
        http_send_answer(request, &reply);
    }
    json_decref(reply.body);
    json_decref(call.fields);
}

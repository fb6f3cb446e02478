#include "server/net/http.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/keyvalq_struct.h>

#include "core/text.h"
#include "server/base/fields.h"
#include "server/base/gzip.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "server/net/http_status.h"

enum {
    WORTH_COMPRESSING_BYTES = 2048,
    NUMBER_TEXT_SIZE = 24,
};

static const char content_policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const char *http_header(http_request *request, const char *name) {
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

bool http_header_lists(http_request *request, const char *name, const char *word) {
    const char *header = http_header(request, name);
    span rest = span_of(header ? header : "");
    while (rest.length > 0) {
        span item;
        span value;
        span weight;
        span_split(rest, ',', &item, &rest);
        span_split(item, ';', &value, &weight);
        if (span_is(value, word)) {
            return !span_is(weight, "q=0") && !span_is(weight, "q=0.0");
        }
    }
    return false;
}

const char *http_token(http_request *request) {
    static const char scheme[] = "Bearer ";
    const char *header = http_header(request, "Authorization");
    return header && span_starts_with(span_of(header), scheme) ? header + strlen(scheme) : "";
}

const char *http_path(http_request *request) {
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    return path && path[0] ? path : "/";
}

rd_status http_body(http_request *request, size_t limit, const char **bytes, size_t *length,
                    fault *why) {
    struct evbuffer *body = evhttp_request_get_input_buffer(request);
    *length = evbuffer_get_length(body);
    if (*length > limit) {
        return fault_too_large(why, "the size in bytes", limit);
    }
    *bytes = *length > 0 ? must_have(evbuffer_pullup(body, -1)) : "";
    return RD_OK;
}

static rd_status query_fields(http_request *request, json_t **out, fault *why) {
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(request));
    struct evkeyvalq pairs;
    if (evhttp_parse_query_str(query ? query : "", &pairs) != 0) {
        return error_syntax(&why->cause, "bad-request", "the query must be NAME=VALUE pairs");
    }
    *out = json_object();
    for (const struct evkeyval *pair = pairs.tqh_first; pair; pair = pair->next.tqe_next) {
        int number = 0;
        const bool is_number = span_to_int(span_of(pair->value), 0, INT_MAX, &number);
        json_object_set_new(*out, pair->key,
                            is_number ? json_integer(number) : value_text(pair->value));
    }
    evhttp_clear_headers(&pairs);
    return RD_OK;
}

rd_status http_fields(http_request *request, size_t limit, json_t **out, fault *why) {
    if (evhttp_request_get_command(request) != EVHTTP_REQ_POST) {
        return query_fields(request, out, why);
    }
    const char *bytes = NULL;
    size_t length = 0;
    TRY(http_body(request, limit, &bytes, &length, why));
    if (length == 0) {
        *out = json_object();
        return RD_OK;
    }
    return fields_parse(bytes, length, out, why);
}

void http_set_header(http_request *request, const char *name, const char *value) {
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_remove_header(headers, name);
    evhttp_add_header(headers, name, value);
}

/* evhttp reads on while it writes, and gives the reply up at the end of the input or after a
 * silence. But a client may close its own half once it has asked, or be slow to take the reply. */
static void send_without_reading(http_request *request, int status) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    evhttp_send_reply(request, status, NULL, NULL);
    if (connection) {
        bufferevent_disable(evhttp_connection_get_bufferevent(connection), EV_READ);
    }
}

void http_send(http_request *request, int status, const char *type, const char *bytes,
               size_t length) {
    if (!evhttp_find_header(evhttp_request_get_output_headers(request), "Cache-Control")) {
        http_set_header(request, "Cache-Control", "no-store");
    }
    http_set_header(request, "Content-Security-Policy", content_policy);
    http_set_header(request, "X-Content-Type-Options", "nosniff");
    http_set_header(request, "Referrer-Policy", "same-origin");
    http_set_header(request, "Cross-Origin-Resource-Policy", "same-origin");
    if (status != HTTP_NOTMODIFIED) {
        char length_text[NUMBER_TEXT_SIZE];
        snprintf(length_text, sizeof length_text, "%zu", length);
        http_set_header(request, "Content-Type", type);
        http_set_header(request, "Content-Length", length_text);
        /* libevent 2.1 would send the body of a reply to HEAD. */
        if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD) {
            evbuffer_add(evhttp_request_get_output_buffer(request), bytes, length);
        }
    }
    send_without_reading(request, status);
}

static void send_json(http_request *request, int status, const json_t *body) {
    char *bytes = value_dump(body);
    size_t length = strlen(bytes);
    if (length >= WORTH_COMPRESSING_BYTES &&
        http_header_lists(request, "Accept-Encoding", "gzip")) {
        char *packed = gzip_compress(bytes, length, GZIP_QUICKLY, &length);
        free(bytes);
        bytes = packed;
        http_set_header(request, "Content-Encoding", "gzip");
    }
    http_send(request, status, "application/json", bytes, length);
    free(bytes);
}

void http_send_answer(http_request *request, const answer *reply) {
    if (reply->status == RD_OK && reply->body) {
        send_json(request, HTTP_OK, reply->body);
        return;
    }
    if (reply->why.retry_seconds > 0) {
        char seconds[NUMBER_TEXT_SIZE];
        snprintf(seconds, sizeof seconds, "%d", reply->why.retry_seconds);
        http_set_header(request, "Retry-After", seconds);
    }
    json_t *body = json_object();
    if (reply->status != RD_OK) {
        value_set(body, "error", fault_to_json(&reply->why));
    }
    send_json(request, reply->status == RD_OK ? HTTP_OK : http_status_of_refusal(reply), body);
    json_decref(body);
}

/* libevent keeps a request until it is answered, even if its client has gone. */
static void respond(void *context, const answer *reply) {
    http_send_answer(context, reply);
}

responder http_responder(http_request *request) {
    return (responder){respond, request};
}

/* Reading requests and sending replies. Every reply carries the security headers. */
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include <event2/http.h>

#include "server/base/fault.h"

enum { HTTP_MAX_HEADER_BYTES = 16 * 1024 };

typedef struct evhttp_request http_request;

/* NULL if there is none. */
const char *http_header(http_request *request, const char *name);

/* Whether a header that is a list has this word. */
bool http_header_lists(http_request *request, const char *name, const char *word);

/* From "Authorization: Bearer"; "" if there is none. */
const char *http_token(http_request *request);

const char *http_path(http_request *request);

/* The bytes live until the request is answered. */
rd_status http_body(http_request *request, size_t limit, const char **bytes, size_t *length,
                    fault *why);

/* A GET's query, with numbers as numbers, or any other request's JSON body, of at most `limit`
 * bytes. The caller owns it. */
rd_status http_fields(http_request *request, size_t limit, json_t **out, fault *why);

void http_set_header(http_request *request, const char *name, const char *value);

/* The bytes are copied. */
void http_send(http_request *request, int status, const char *type, const char *bytes,
               size_t length);

/* The body, or the fault with the status that suits it. */
void http_send_answer(http_request *request, const answer *reply);
responder http_responder(http_request *request);

#endif

/* Why a request was refused, and how an answer finds its way back. */
#ifndef SERVER_FAULT_H
#define SERVER_FAULT_H

#include <jansson.h>

#include "core/error.h"

/* Start with all zeroes. */
typedef struct {
    rd_error cause;
    const char *field; /* The part of the request at fault, or NULL. */
    size_t limit;      /* The limit that was passed, or 0. */
    int retry_seconds; /* When it is worth asking again, or 0. */
} fault;

#define fault_refuse(why, code, ...) error_illegal(&(why)->cause, code, __VA_ARGS__)

/* `expected` completes "FIELD must be ...". */
static inline rd_status fault_bad_field(fault *why, const char *field, const char *expected) {
    why->field = field;
    return error_syntax(&why->cause, "bad-request", "\"%s\" must be %s", field, expected);
}

static inline rd_status fault_too_large(fault *why, const char *what, size_t limit) {
    why->limit = limit;
    return error_syntax(&why->cause, "too-large", "%s is over the limit of %zu", what, limit);
}

static inline rd_status fault_stopping(rd_error *err) {
    return error_syntax(err, "storage-failed", "the server is stopping");
}

/* {code, message, params} */
json_t *fault_to_json(const fault *why);

typedef struct {
    rd_status status;
    fault why;    /* Unless the status is RD_OK. */
    json_t *body; /* If it is; NULL where there is nothing to say. */
} answer;

/* Is called exactly once, on the event loop. The answer is only lent. */
typedef struct {
    void (*send)(void *context, const answer *reply);
    void *context;
} responder;

#endif

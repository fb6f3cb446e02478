#include "server/net/http_status.h"

#include <string.h>

#include <event2/http.h>

enum {
    HTTP_FORBIDDEN = 403,
    HTTP_CONFLICT = 409,
    HTTP_UNPROCESSABLE = 422,
    HTTP_TOO_MANY_REQUESTS = 429,
};

static const struct {
    const char *code;
    int status;
} statuses[] = {
    {"bad-host", HTTP_FORBIDDEN},
    {"bad-origin", HTTP_FORBIDDEN},
    {"not-your-seat", HTTP_FORBIDDEN},
    {"not-over", HTTP_FORBIDDEN},
    {"no-hints", HTTP_FORBIDDEN},
    {"not-organiser", HTTP_FORBIDDEN},
    {"not-member", HTTP_FORBIDDEN},
    {"joining-closed", HTTP_FORBIDDEN},
    {"not-found", HTTP_NOTFOUND},
    {"no-such-table", HTTP_NOTFOUND},
    {"no-such-trial", HTTP_NOTFOUND},
    {"no-such-club", HTTP_NOTFOUND},
    {"no-such-event", HTTP_NOTFOUND},
    {"bad-method", HTTP_BADMETHOD},
    {"seat-taken", HTTP_CONFLICT},
    {"table-full", HTTP_CONFLICT},
    {"stale", HTTP_CONFLICT},
    {"game-over", HTTP_CONFLICT},
    {"seat-out", HTTP_CONFLICT},
    {"read-only", HTTP_CONFLICT},
    {"bot-in-seat", HTTP_CONFLICT},
    {"paused", HTTP_CONFLICT},
    {"no-referee", HTTP_CONFLICT},
    {"conflict", HTTP_CONFLICT},
    {"not-a-game", HTTP_CONFLICT},
    {"name-taken", HTTP_CONFLICT},
    {"event-over", HTTP_CONFLICT},
    {"ladder-busy", HTTP_CONFLICT},
    {"too-large", HTTP_ENTITYTOOLARGE},
    {"too-fast", HTTP_TOO_MANY_REQUESTS},
    {"too-many-tables", HTTP_TOO_MANY_REQUESTS},
    {"too-many-connections", HTTP_TOO_MANY_REQUESTS},
    {"bots-busy", HTTP_TOO_MANY_REQUESTS},
    {"damaged", HTTP_INTERNAL},
    {"storage-failed", HTTP_SERVUNAVAIL},
    {"no-memory", HTTP_SERVUNAVAIL},
    {"analysis-busy", HTTP_SERVUNAVAIL},
};

int http_status_of_refusal(const answer *reply) {
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        if (strcmp(statuses[i].code, reply->why.cause.code) == 0) {
            return statuses[i].status;
        }
    }
    return reply->status == RD_ERR_ILLEGAL ? HTTP_UNPROCESSABLE : HTTP_BADREQUEST;
}

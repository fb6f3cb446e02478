/* The HTTP status that goes with each code of a refusal. */
#ifndef SERVER_HTTP_STATUS_H
#define SERVER_HTTP_STATUS_H

#include "server/base/fault.h"

/* A code with no status of its own gives 422 if a rule was broken, and otherwise 400. */
int http_status_of_refusal(const answer *reply);

#endif

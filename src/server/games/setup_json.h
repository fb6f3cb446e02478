/* Setups to and from the page: see Setup and SetupInput in web/src/api/types.ts. */
#ifndef SERVER_SETUP_JSON_H
#define SERVER_SETUP_JSON_H

#include "redoubt/setup.h"
#include "server/base/fault.h"

/* Refuses a game that has no setups. */
rd_status setup_require(const rd_rules *rules, fault *why);

/* Reads the request's "pieces" or "text", and checks the setup. */
rd_status setup_from_json(const rd_rules *rules, rd_seat seat, const json_t *request, rd_setup *out,
                          fault *why);

json_t *setup_to_json(const rd_rules *rules, rd_seat seat, const rd_setup *setup);

#endif

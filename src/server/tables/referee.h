/* A human referee. Someone asks for the office and is given a token, which counts for nothing until
 * every player has agreed. So no player ever holds the token that sees every rank. */
#ifndef SERVER_REFEREE_H
#define SERVER_REFEREE_H

#include "server/tables/table_order.h"

/* RefereeRequest and Ruling of web/src/api/referee.ts. */
rd_status referee_handle_request(table *self, petition asked, json_t **body, fault *why);
rd_status referee_handle_ruling(table *self, petition asked, json_t **body, fault *why);

order_handler referee_accept, referee_decline;

#endif

/* One client's live connection to a table: see ClientMessage and ServerMessage in
 * web/src/api/types.ts. */
#ifndef SERVER_TABLE_SOCKET_H
#define SERVER_TABLE_SOCKET_H

#include "server/net/http.h"
#include "server/tables/table.h"

/* On success the request has been answered, and the connection looks after itself. */
rd_status table_socket_open(table *watched, http_request *request, fault *why);

#endif

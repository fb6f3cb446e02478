/* Who is asking, and how much of their limits they have used. For the event loop only. */
#ifndef SERVER_CLIENTS_H
#define SERVER_CLIENTS_H

#include "server/base/client_limits.h"
#include "server/base/fault.h"

/* An IPv4 address or an IPv6 network, hashed. */
typedef uint64_t client_id;

/* The server itself, which has no limits. */
enum { CLIENT_NONE = 0 };

/* CLIENT_NONE unless the text is a numeric address. */
client_id client_id_of(const char *address);

typedef struct {
    int connections;
    int64_t held_bytes;     /* Of requests that are not whole yet, and of replies not yet read. */
    int64_t tables_paid_at; /* When its allowance of new tables will be whole again. */
} client_usage;

typedef struct clients clients;

clients *clients_new(void);
void clients_free(clients *self); /* Accepts NULL. */

/* It stays valid for as long as it counts a connection. */
client_usage *clients_find(clients *self, client_id id);

/* Counts new tables, or refuses with "too-many-tables" if there is no room for even one. */
rd_status clients_spend_tables(clients *self, client_id id, int count, int an_hour, int64_t now_ms,
                               fault *why);

/* Forgets those who have used nothing. Gives how many are left. */
size_t clients_sweep(clients *self, int64_t now_ms);

#endif

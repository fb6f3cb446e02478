#include "server/net/clients.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include <sodium.h>

#include "server/base/memory.h"
#include "support/clock.h"

enum {
    BUCKETS = 1024,
    NETWORK_BYTES = 8, /* One household or school has a whole /64 of IPv6. */
    MS_AN_HOUR = 60 * 60 * MS_PER_SECOND,
};

typedef struct known_client known_client;
struct known_client {
    known_client *next;
    client_id id;
    client_usage usage;
};

struct clients {
    known_client *buckets[BUCKETS];
};

static client_id hash_of(const void *bytes, size_t length) {
    unsigned char digest[crypto_generichash_BYTES_MIN];
    crypto_generichash(digest, sizeof digest, bytes, length, NULL, 0);
    client_id id = 0;
    memcpy(&id, digest, sizeof id);
    return id;
}

client_id client_id_of(const char *address) {
    struct in_addr old;
    struct in6_addr six;
    if (inet_pton(AF_INET, address, &old) == 1) {
        return hash_of(&old, sizeof old);
    }
    if (inet_pton(AF_INET6, address, &six) != 1) {
        return CLIENT_NONE;
    }
    return IN6_IS_ADDR_V4MAPPED(&six) ? hash_of(six.s6_addr + sizeof six - sizeof old, sizeof old)
                                      : hash_of(six.s6_addr, NETWORK_BYTES);
}

clients *clients_new(void) {
    return must_allocate(sizeof(clients));
}

void clients_free(clients *self) {
    for (int i = 0; self && i < BUCKETS; i++) {
        while (self->buckets[i]) {
            known_client *first = self->buckets[i];
            self->buckets[i] = first->next;
            free(first);
        }
    }
    free(self);
}

client_usage *clients_find(clients *self, client_id id) {
    known_client **link = &self->buckets[id % BUCKETS];
    while (*link && (*link)->id != id) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = must_allocate(sizeof **link);
        (*link)->id = id;
    }
    return &(*link)->usage;
}

rd_status clients_spend_tables(clients *self, client_id id, int count, int an_hour, int64_t now_ms,
                               fault *why) {
    if (id == CLIENT_NONE || count == 0) {
        return RD_OK;
    }
    client_usage *usage = clients_find(self, id);
    const int64_t owed = usage->tables_paid_at > now_ms ? usage->tables_paid_at - now_ms : 0;
    const int64_t price = MS_AN_HOUR / an_hour;
    const int64_t excess = owed + price - (price * an_hour);
    if (excess > 0) {
        why->limit = (size_t)an_hour;
        why->retry_seconds = (int)((excess + MS_PER_SECOND - 1) / MS_PER_SECOND);
        return fault_refuse(why, "too-many-tables",
                            "this address has made its %d tables an hour; try again in %d s",
                            an_hour, why->retry_seconds);
    }
    usage->tables_paid_at = now_ms + owed + (price * count);
    return RD_OK;
}

size_t clients_sweep(clients *self, int64_t now_ms) {
    size_t left = 0;
    for (int i = 0; i < BUCKETS; i++) {
        known_client **link = &self->buckets[i];
        while (*link) {
            known_client *visited = *link;
            if (visited->usage.connections == 0 && visited->usage.tables_paid_at <= now_ms) {
                *link = visited->next;
                free(visited);
            } else {
                link = &visited->next;
                left++;
            }
        }
    }
    return left;
}

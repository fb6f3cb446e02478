#include "server/tables/hall.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/base/memory.h"
#include "server/tables/table_bots.h"
#include "server/tables/timekeeper.h"
#include "support/report.h"

enum { BUCKETS = 4096, HASH_FACTOR = 31, LEAST_THINKERS = 2, MOST_THINKERS = 16 };

struct hall {
    table_services services;
    struct event *sweeper;
    timekeeper *timekeeper;
    size_t table_count;
    table *buckets[BUCKETS];
};

/* Ids are random, so any hash spreads them well. */
static table **bucket_for(hall *self, const char *id) {
    size_t hash = 0;
    for (; *id; id++) {
        hash = hash * HASH_FACTOR + (unsigned char)*id;
    }
    return &self->buckets[hash % BUCKETS];
}

void hall_add(hall *self, table *added) {
    table **bucket = bucket_for(self, added->id);
    added->next = *bucket;
    *bucket = added;
    self->table_count++;
}

rd_status hall_find(hall *self, const char *id, table **out, fault *why) {
    for (*out = *bucket_for(self, id); *out; *out = (*out)->next) {
        if (strcmp((*out)->id, id) == 0) {
            return RD_OK;
        }
    }
    TRY(table_load(&self->services, id, out, why));
    hall_add(self, *out);
    table_wake_bots(*out);
    return RD_OK;
}

static void drop_table(hall *self, table **link) {
    table *dropped = *link;
    *link = dropped->next;
    table_free(dropped);
    self->table_count--;
}

void hall_sweep(hall *self, time_t now) {
    for (int i = 0; i < BUCKETS; i++) {
        table **link = &self->buckets[i];
        while (*link) {
            table *visited = *link;
            visited->bots_paused = false;
            table_wake_bots(visited);
            if (table_is_idle(visited) && now - visited->last_used >= HALL_IDLE_SECONDS) {
                drop_table(self, link);
            } else {
                link = &visited->next;
            }
        }
    }
}

static void on_sweep_due(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    hall_sweep(context, time(NULL));
}

static rd_status resume_bots(hall *self, rd_error *err) {
    json_t *ids = NULL;
    TRY(store_read_awaiting_bots(self->services.store, &ids, err));
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const char *id = json_string_value(json_array_get(ids, i));
        table *resumed = NULL;
        fault why = {0};
        if (hall_find(self, id, &resumed, &why) != RD_OK) {
            report_print(stderr, id, &why.cause);
        }
    }
    json_decref(ids);
    return RD_OK;
}

/* One core is left for the event loop. */
static int thinker_count(void) {
    const long spare_cores = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    if (spare_cores < LEAST_THINKERS) {
        return LEAST_THINKERS;
    }
    return spare_cores < MOST_THINKERS ? (int)spare_cores : MOST_THINKERS;
}

rd_status hall_open(struct event_base *base, game_shelf *shelf, const char *db_path, hall **out,
                    rd_error *err) {
    store *stored = NULL;
    TRY(store_open(base, db_path, &stored, err));
    hall *self = must_allocate(sizeof *self);
    self->services = (table_services){
        .shelf = shelf, .store = stored, .thinkers = work_queue_new(base, thinker_count())};
    self->sweeper = must_make_event(base, -1, EV_PERSIST, on_sweep_due, self);
    event_add(self->sweeper, &(struct timeval){.tv_sec = HALL_SWEEP_SECONDS});
    self->timekeeper = timekeeper_new(base, self);
    const rd_status status = resume_bots(self, err);
    if (status != RD_OK) {
        hall_stop(self);
        hall_free(self);
        return status;
    }
    *out = self;
    return RD_OK;
}

void hall_stop(hall *self) {
    if (self && !self->services.stopping) {
        self->services.stopping = true;
        timekeeper_free(self->timekeeper);
        work_queue_close(self->services.thinkers);
        store_close(self->services.store);
        self->services.thinkers = NULL;
        self->services.store = NULL;
    }
}

void hall_free(hall *self) {
    if (!self) {
        return;
    }
    for (int i = 0; i < BUCKETS; i++) {
        while (self->buckets[i]) {
            drop_table(self, &self->buckets[i]);
        }
    }
    event_free(self->sweeper);
    free(self);
}

table_services *hall_services(hall *self) {
    return &self->services;
}

size_t hall_table_count(const hall *self) {
    return self->table_count;
}

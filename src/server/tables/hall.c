#include "server/tables/hall.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "server/base/memory.h"
#include "server/contests/game_contest.h"
#include "server/contests/house_bots.h"
#include "server/tables/expiry.h"
#include "server/tables/pacer.h"
#include "server/tables/table_bots.h"
#include "server/tables/timekeeper.h"
#include "support/clock.h"
#include "support/report.h"

enum { BUCKETS = 4096, HASH_FACTOR = 31, LEAST_THINKERS = 2, MOST_THINKERS = 16 };

typedef struct waiter waiter;
struct waiter {
    waiter *next;
    hall_callback *done;
    void *context;
};

/* A table on its way from the database. */
typedef struct loading loading;
struct loading {
    work item;
    loading *next;
    hall *hall;
    char id[TABLE_ID_SIZE];
    waiter *waiters;
    table *loaded; /* NULL on failure. */
    fault why;
};

struct hall {
    table_services services;
    table_services for_loading; /* The errand thread's, with its own way into the database. */
    loading *loadings;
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

/* Points at NULL unless the table is in memory. */
static table **link_to(hall *self, const char *id) {
    table **link = bucket_for(self, id);
    while (*link && strcmp((*link)->id, id) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static table *admit(hall *self, table *loaded) {
    loaded->services = &self->services;
    hall_add(self, loaded);
    table_wake_bots(loaded);
    return loaded;
}

rd_status hall_find(hall *self, const char *id, table **out, fault *why) {
    *out = *link_to(self, id);
    if (!*out) {
        TRY(table_load(&self->services, id, out, why));
        admit(self, *out);
    }
    return RD_OK;
}

static loading **loading_of(hall *self, const char *id) {
    loading **link = &self->loadings;
    while (*link && strcmp((*link)->id, id) != 0) {
        link = &(*link)->next;
    }
    return link;
}

static void load(work *item) {
    loading *self = (loading *)item;
    (void)table_load(&self->hall->for_loading, self->id, &self->loaded, &self->why);
}

static void finish_loading(work *item) {
    loading *self = (loading *)item;
    *loading_of(self->hall, self->id) = self->next;
    table *found = *link_to(self->hall, self->id);
    if (self->hall->services.stopping) {
        fault_stopping(&self->why.cause);
        table_free(self->loaded);
        found = NULL;
    } else if (found) {
        table_free(self->loaded); /* hall_find was quicker, and its table may have moved on. */
    } else if (self->loaded) {
        found = admit(self->hall, self->loaded);
    }
    while (self->waiters) {
        waiter *first = self->waiters;
        self->waiters = first->next;
        first->done(first->context, found, &self->why);
        free(first);
    }
    free(self);
}

void hall_fetch(hall *self, const char *id, client_id client, hall_callback *done, void *context) {
    table *found = *link_to(self, id);
    if (found || self->services.stopping) {
        fault why = {0};
        fault_stopping(&why.cause);
        done(context, found, &why);
        return;
    }
    char fitting_id[TABLE_ID_SIZE];
    span_copy(span_of(id), fitting_id, sizeof fitting_id); /* Or "", which no table has. */
    loading **link = loading_of(self, fitting_id);
    if (!*link) {
        *link = must_allocate(sizeof **link);
        (*link)->item = (work){.run = load, .finish = finish_loading, .owner = client};
        (*link)->hall = self;
        memcpy((*link)->id, fitting_id, sizeof fitting_id);
        work_queue_add(self->services.errands, &(*link)->item);
    }
    waiter **last = &(*link)->waiters;
    while (*last) {
        last = &(*last)->next;
    }
    *last = must_allocate(sizeof **last);
    **last = (waiter){.done = done, .context = context};
}

static void drop_table(hall *self, table **link) {
    table *dropped = *link;
    *link = dropped->next;
    table_free(dropped);
    self->table_count--;
}

bool hall_dismiss(hall *self, const char *id) {
    table **link = link_to(self, id);
    if (*loading_of(self, id) || (*link && !table_is_idle(*link))) {
        return false;
    }
    if (*link) {
        drop_table(self, link);
    }
    return true;
}

static bool may_leave(hall *self, const table *visited, time_t now) {
    const bool over = visited->contest->kind->standing(visited->contest).over;
    const house_seats *house = game_contest_house(visited->contest);
    const int patience =
        house && house_seats_are_irreplaceable(house) ? HOUSE_IDLE_SECONDS : HALL_IDLE_SECONDS;
    return table_is_idle(visited) && !*loading_of(self, visited->id) &&
           now - visited->last_used >= (over ? HALL_FINISHED_SECONDS : patience);
}

void hall_sweep(hall *self, time_t now) {
    for (int i = 0; i < BUCKETS; i++) {
        table **link = &self->buckets[i];
        while (*link) {
            table *visited = *link;
            visited->bots_paused = false;
            table_wake_bots(visited);
            if (may_leave(self, visited, now)) {
                drop_table(self, link);
            } else {
                link = &visited->next;
            }
        }
    }
    expiry_sweep(self, now);
    clients_sweep(self->services.clients, clock_now_ms());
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
        .shelf = shelf,
        .store = stored,
        .thinkers = work_queue_new(base, thinker_count(), WORK_IN_BACKGROUND),
        .errands = work_queue_new(base, 1, WORK_IN_FOREGROUND),
        .pacer = pacer_new(base),
        .limits = client_limits_usual(),
        .clients = clients_new(),
    };
    self->for_loading.shelf = shelf;
    self->sweeper = must_make_event(base, -1, EV_PERSIST, on_sweep_due, self);
    event_add(self->sweeper, &(struct timeval){.tv_sec = HALL_SWEEP_SECONDS});
    self->timekeeper = timekeeper_new(base, self);
    rd_status status = store_open_reader(stored, db_path, &self->for_loading.store, err);
    if (status == RD_OK) {
        status = resume_bots(self, err);
    }
    if (status != RD_OK) {
        hall_stop(self);
        hall_free(self);
        return status;
    }
    *out = self;
    return RD_OK;
}

static void dismiss_house_bots(hall *self) {
    for (int i = 0; i < BUCKETS; i++) {
        for (table *visited = self->buckets[i]; visited; visited = visited->next) {
            house_seats *house = game_contest_house(visited->contest);
            if (house) {
                house_seats_dismiss(house, game_contest_record(visited->contest));
            }
        }
    }
}

void hall_put_away(hall *self) {
    if (!self || self->services.stopping) {
        return;
    }
    self->services.stopping = true;
    timekeeper_free(self->timekeeper);
    pacer_free(self->services.pacer);
    house_stop(self->services.shelf->house);
    work_queue_close(self->services.errands);
    store_close(self->for_loading.store);
    store_close(self->services.store);
    self->services.pacer = NULL;
    self->services.errands = NULL;
    self->services.store = NULL;
    dismiss_house_bots(self);
}

void hall_stop(hall *self) {
    hall_put_away(self);
    if (self && self->services.thinkers) {
        work_queue_close(self->services.thinkers);
        self->services.thinkers = NULL;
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
    clients_free(self->services.clients);
    event_free(self->sweeper);
    free(self);
}

table_services *hall_services(hall *self) {
    return &self->services;
}

size_t hall_table_count(const hall *self) {
    return self->table_count;
}

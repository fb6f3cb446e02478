#include "server/tables/timekeeper.h"

#include <stdlib.h>

#include "server/base/memory.h"

enum {
    TICK_MICROSECONDS = 250 * 1000,
    /* A crash gives players back the time since the last note. Slow games spare the disk. */
    NOTE_EVERY_MS = 2 * 1000,
    SLOW_NOTE_EVERY_MS = 60 * 1000,
    SLOW_GAME_MS = 2 * 60 * 60 * 1000,
};

struct timekeeper {
    hall *hall;
    struct event *ticker;
    int64_t noted;
};

static void wake(void *unused, table *overdue, const fault *why) {
    (void)unused;
    (void)why;
    if (overdue) {
        table_wake(overdue);
    }
}

static void wake_overdue(timekeeper *self, store *stored, int64_t now) {
    json_t *ids = NULL;
    if (store_read_overdue(stored, now, &ids, NULL) != RD_OK) {
        return;
    }
    for (size_t i = 0; i < json_array_size(ids); i++) {
        hall_fetch(self->hall, json_string_value(json_array_get(ids, i)), CLIENT_NONE, wake, NULL);
    }
    json_decref(ids);
}

static void on_tick(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    timekeeper *self = context;
    store *stored = hall_services(self->hall)->store;
    const int64_t now = store_uptime(stored);
    const int64_t next = store_next_deadline(stored);
    if (next == CLOCK_NEVER) {
        return;
    }
    if (now - self->noted >= (next - now > SLOW_GAME_MS ? SLOW_NOTE_EVERY_MS : NOTE_EVERY_MS)) {
        self->noted = now;
        store_note_uptime(stored);
    }
    if (next <= now) {
        wake_overdue(self, stored, now);
    }
}

timekeeper *timekeeper_new(struct event_base *base, hall *served) {
    timekeeper *self = must_allocate(sizeof *self);
    self->hall = served;
    self->ticker = must_make_event(base, -1, EV_PERSIST, on_tick, self);
    event_add(self->ticker, &(struct timeval){.tv_usec = TICK_MICROSECONDS});
    return self;
}

void timekeeper_free(timekeeper *self) {
    event_free(self->ticker);
    free(self);
}

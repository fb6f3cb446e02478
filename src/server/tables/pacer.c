#include "server/tables/pacer.h"

#include <stdlib.h>

#include "server/base/memory.h"
#include "server/base/timer.h"
#include "server/contests/game_contest.h"
#include "support/clock.h"

struct pacer {
    struct event *timer; /* Ends a rest. */
    bool resting;
    double rested_at; /* When there will have been as much rest as work. */
    table *first, *last;
};

static void wake_in_turn(pacer *self) {
    self->resting = false;
    while (self->first && !self->resting) {
        table *next = self->first;
        self->first = next->next_paced;
        next->awaits_pacer = false;
        table_wake(next);
    }
}

static void on_rested(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    wake_in_turn(context);
}

pacer *pacer_new(struct event_base *base) {
    pacer *self = must_allocate(sizeof *self);
    self->timer = must_make_event(base, -1, 0, on_rested, self);
    return self;
}

void pacer_free(pacer *self) {
    wake_in_turn(self);
    event_free(self->timer);
    free(self);
}

/* A campaign may hold a long history in its definition. */
static bool is_paced(const table *self) {
    return !self->services->stopping &&
           (!game_contest_record(self->contest) ||
            self->contest->kind->step_count(self->contest) >= TABLE_LONG_HISTORY);
}

bool pacer_admits(table *asking) {
    pacer *self = asking->services->pacer;
    if (!asking->awaits_pacer && is_paced(asking) && self->resting) {
        asking->awaits_pacer = true;
        asking->next_paced = NULL;
        *(self->first ? &self->last->next_paced : &self->first) = asking;
        self->last = asking;
    }
    return !asking->awaits_pacer;
}

void pacer_charge(const table *worked, double began) {
    if (!is_paced(worked)) {
        return;
    }
    pacer *self = worked->services->pacer;
    const double now = clock_now_seconds();
    const double from = self->rested_at > began ? self->rested_at : began;
    self->rested_at = from + (2 * (now - began));
    const int64_t owed_ms = (int64_t)((self->rested_at - now) * MS_PER_SECOND);
    if (owed_ms >= PACER_MOMENT_MS) {
        self->resting = true;
        timer_start(self->timer, owed_ms);
    }
}

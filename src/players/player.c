#include "players/player.h"

#include <string.h>

#include "core/text.h"
#include "players/kind.h"

/* A move gets this share of what is left on the clock, and most of the increment. */
enum { CLOCK_SHARES = 50, INCREMENT_PERCENT = 75, PERCENT = 100 };

bool player_name_is_known(const char *name) {
    for (size_t index = 0; index < rd_bot_count(); index++) {
        if (span_is(span_of(name), rd_bot_name(index))) {
            return true;
        }
    }
    return false;
}

bool player_name_is_program(const char *name) {
    return name[strcspn(name, ":@")] == ':';
}

const char *const *player_settings(const char *name) {
    static const char *const NONE[] = {NULL};
    (void)name;
    return NONE;
}

rd_status player_new(const rd_rules *rules, const player_spec *spec, player **out, rd_error *err) {
    *out = NULL;
    TRY(built_in_player_new(rules, spec, out, err));
    (*out)->rules = rules;
    (*out)->spec = *spec;
    return RD_OK;
}

void player_free(player *self) {
    if (self) {
        self->kind->free(self);
    }
}

void player_catch_up(player *self, const rd_record *record, rd_seat seat) {
    self->seat = seat;
    if (!self->kind->hear) {
        return;
    }
    for (; self->events_seen < rd_record_event_count(record); self->events_seen++) {
        rd_event event;
        if (rd_event_observe(rd_record_event(record, self->events_seen), seat, &event)) {
            self->kind->hear(self, &event);
        }
    }
}

void player_set_clock(player *self, const player_clock *clock) {
    self->has_clock = true;
    self->clock = *clock;
}

rd_budget player_budget(const player *self) {
    rd_budget budget = self->spec.budget;
    if (!self->has_clock) {
        return budget;
    }
    const int64_t left = self->clock.remaining_ms[self->seat];
    int64_t share =
        (left / CLOCK_SHARES) + ((int64_t)self->clock.increment_ms * INCREMENT_PERCENT / PERCENT);
    share = share < left / 2 ? share : left / 2;
    if (budget.movetime_ms == 0 || share < budget.movetime_ms) {
        budget.movetime_ms = share > 1 ? (int)share : 1;
    }
    return budget;
}

rd_status player_set_up(player *self, rd_seat seat, rd_setup *out, rd_error *err) {
    self->seat = seat;
    return self->kind->set_up(self, out, err);
}

rd_status player_decide(player *self, const rd_view *view, player_decision *out, rd_error *err) {
    self->seat = rd_view_viewer(view);
    *out = (player_decision){0};
    return self->kind->decide(self, view, out, err);
}

rd_status player_choose(player *self, const rd_view *view, rd_action *out, rd_error *err) {
    self->seat = rd_view_viewer(view);
    if (self->kind->choose) {
        return self->kind->choose(self, view, out, err);
    }
    player_decision decision;
    TRY(player_decide(self, view, &decision, err));
    *out = decision.action;
    return decision.resigns ? error_illegal(err, "resigned", "the bot resigns") : RD_OK;
}

bool player_accepts_draw(player *self, const rd_view *view) {
    self->seat = rd_view_viewer(view);
    return self->kind->accepts_draw && self->kind->accepts_draw(self, view);
}

void player_finish(player *self, const rd_view *view) {
    if (self->kind->finish) {
        self->seat = rd_view_viewer(view);
        self->kind->finish(self, view);
    }
}

#include "players/player.h"

#include <string.h>

#include "core/spelling.h"
#include "players/kind.h"
#include "protocols/junqi.h"
#include "protocols/ucc.h"

/* A move gets this share of what is left on the clock, and most of the increment. */
enum { CLOCK_SHARES = 50, INCREMENT_PERCENT = 75, PERCENT = 100 };

static bool is_built_in(span name) {
    for (size_t index = 0; index < rd_bot_count(); index++) {
        if (span_is(name, rd_bot_name(index))) {
            return true;
        }
    }
    return false;
}

bool player_name_is_known(const char *name) {
    return is_built_in(span_of(name));
}

typedef struct {
    const char *name;
    player_maker *make;
    const char *const *settings;
    const char *only_game; /* Such a protocol has the bot choose its own setup, too. */
} player_source;

static const char *const NO_SETTINGS[] = {NULL};
static const player_source BUILT_IN = {NULL, built_in_player_new, NO_SETTINGS, NULL};
static const player_source PROTOCOLS[] = {
    {"redoubt", native_player_new, NO_SETTINGS, NULL},
    {"ucc", ucc_player_new, UCC_SETTINGS, UCC_GAME},
    {"junqi", junqi_player_new, JUNQI_SETTINGS, JUNQI_GAME},
};

static span first_part(const char *name) {
    return (span){name, strcspn(name, ":@")};
}

static const player_source *source_of(const char *name) {
    const span protocol = first_part(name);
    for (size_t index = 0; name[protocol.length] == ':' && index < COUNT_OF(PROTOCOLS); index++) {
        if (span_is(protocol, PROTOCOLS[index].name)) {
            return &PROTOCOLS[index];
        }
    }
    return &BUILT_IN;
}

bool player_name_is_program(const char *name) {
    return source_of(name) != &BUILT_IN;
}

bool player_takes_setups(const char *name) {
    return !source_of(name)->only_game;
}

const char *player_only_game(const char *name) {
    return source_of(name)->only_game;
}

const char *const *player_settings(const char *name) {
    return source_of(name)->settings;
}

static rd_status check_protocol(const char *name, rd_error *err) {
    const span protocol = first_part(name);
    if (name[protocol.length] != ':' || is_built_in(protocol)) {
        return RD_OK;
    }
    const char *names[COUNT_OF(PROTOCOLS) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(PROTOCOLS); index++) {
        names[index] = PROTOCOLS[index].name;
    }
    int found = 0;
    return spelling_pick(protocol, names, "protocol", &found, err);
}

rd_status player_new(const rd_rules *rules, const player_spec *spec, player **out, rd_error *err) {
    *out = NULL;
    TRY(check_protocol(spec->name, err));
    const player_source *source = source_of(spec->name);
    const size_t prefix = source->name ? strlen(source->name) + 1 : 0;
    TRY(source->make(rules, spec->name + prefix, spec, out, err));
    (*out)->rules = rules;
    (*out)->spec = *spec;
    return RD_OK;
}

void player_free(player *self) {
    if (self) {
        self->kind->free(self);
    }
}

rd_status player_start(player *self, rd_seat seat, rd_error *err) {
    self->seat = seat;
    return self->kind->start ? self->kind->start(self, err) : RD_OK;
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

rd_status player_check(const player *self, rd_error *err) {
    return self->kind->check ? self->kind->check(self, err) : RD_OK;
}

bool player_finish(player *self, const rd_view *view) {
    self->seat = rd_view_viewer(view);
    return !self->kind->finish || self->kind->finish(self, view);
}

#include "server/tables/clock.h"

game_clock clock_new(time_control control) {
    game_clock made = {.control = control, .at.timed = RD_NONE, .paused_at = CLOCK_NEVER};
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        made.banks[seat] = control.bank;
    }
    return made;
}

static int64_t at_least_zero(int64_t time) {
    return time > 0 ? time : 0;
}

static int64_t bank_left(const game_clock *self, rd_seat seat, int64_t now) {
    if (seat != self->at.timed) {
        return self->banks[seat];
    }
    const int64_t charged = at_least_zero(now - self->turn_began - self->control.free);
    return at_least_zero(self->banks[seat] - charged);
}

static int64_t until_paused(const game_clock *self, int64_t now) {
    return now < self->paused_at ? now : self->paused_at;
}

void clock_pause(game_clock *self, bool paused, int64_t now) {
    const int64_t stood = now - until_paused(self, now);
    self->stage_began += stood;
    self->turn_began += stood;
    self->paused_at = paused ? now : CLOCK_NEVER;
}

void clock_follow(game_clock *self, clock_position at, int64_t now) {
    now = until_paused(self, now);
    if (at.stage != STAGE_PLAY || self->control.kind == CLOCK_NONE) {
        at.timed = RD_NONE;
    }
    const clock_position was = self->at;
    if (at.stage == was.stage && at.timed == was.timed && at.ply == was.ply) {
        return;
    }
    if (was.timed != RD_NONE) {
        const int64_t earned = at.ply > was.ply ? self->control.increment : 0;
        self->banks[was.timed] = bank_left(self, was.timed, now) + earned;
    }
    if (at.stage != was.stage) {
        self->stage_began = now;
    }
    self->turn_began = now;
    self->at = at;
}

static int64_t stage_deadline(const game_clock *self) {
    const int64_t limit = self->at.stage == STAGE_SETUP ? self->control.setup : self->control.game;
    return self->at.stage != STAGE_IDLE && limit > 0 ? self->stage_began + limit : CLOCK_NEVER;
}

static int64_t turn_deadline(const game_clock *self) {
    if (self->at.timed == RD_NONE) {
        return CLOCK_NEVER;
    }
    return self->turn_began + self->control.free + self->banks[self->at.timed];
}

int64_t clock_deadline(const game_clock *self) {
    if (self->paused_at != CLOCK_NEVER) {
        return CLOCK_NEVER;
    }
    const int64_t stage = stage_deadline(self);
    const int64_t turn = turn_deadline(self);
    return stage < turn ? stage : turn;
}

clock_lapse clock_expire(game_clock *self, int64_t now) {
    const int64_t deadline = clock_deadline(self);
    if (now < deadline) {
        return LAPSE_NONE;
    }
    if (deadline < turn_deadline(self)) {
        return self->at.stage == STAGE_SETUP ? LAPSE_SETUP : LAPSE_GAME;
    }
    const rd_seat seat = self->at.timed;
    self->lapses[seat]++;
    self->banks[seat] = 0;
    if (self->control.skips > 0) {
        /* Or the seat would have no time at all for its next turn. */
        self->banks[seat] = self->control.increment;
        self->turn_began = now;
        return LAPSE_SKIP;
    }
    if (self->lapses[seat] >= self->control.overruns) {
        return LAPSE_LOSS;
    }
    self->turn_began = deadline;
    return LAPSE_NONE;
}

clock_reading clock_read(const game_clock *self, int64_t now) {
    now = until_paused(self, now);
    clock_reading reading = {.free = self->control.free, .setup = CLOCK_NEVER, .game = CLOCK_NEVER};
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        reading.banks[seat] = bank_left(self, (rd_seat)seat, now);
    }
    if (self->at.timed != RD_NONE) {
        reading.free = at_least_zero(self->turn_began + self->control.free - now);
    }
    if (stage_deadline(self) != CLOCK_NEVER) {
        int64_t *limit = self->at.stage == STAGE_SETUP ? &reading.setup : &reading.game;
        *limit = at_least_zero(stage_deadline(self) - now);
    }
    return reading;
}

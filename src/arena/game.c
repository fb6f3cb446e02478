#include "arena/game.h"

#include <limits.h>

#include "arena/blame.h"
#include "arena/referee.h"
#include "core/error.h"
#include "redoubt/redoubt.h"
#include "support/files.h"

typedef struct {
    const arena_plan *plan;
    const arena_fixture *fixture;
    const atomic_bool *stop;
    int seats;
    referee_table table;
    player_clock clock;
    FILE *transcripts[RD_MAX_SEATS];
} sitting;

/* Each use of chance in a round has a stream of its own. */
enum { STREAM_CHANCE, STREAM_SETUPS, STREAM_BOTS /* Plus the turn. */ };

static rd_rng stream_of(const sitting *self, int stream) {
    /* Mixing at each step keeps the games of seed n + 1 from being those of seed n, shifted. */
    rd_rng rng;
    rd_rng_seed(&rng, self->plan->seed);
    rd_rng_seed(&rng, rd_rng_next(&rng) + self->fixture->round);
    rd_rng_seed(&rng, rd_rng_next(&rng) + stream);
    return rng;
}

static const rd_state *state_of(const sitting *self) {
    return rd_game_state(rd_record_game(self->table.record));
}

static rd_status open_transcript(sitting *self, rd_seat seat, rd_error *err) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/game-%06zu-%s.txt", self->plan->transcripts,
             self->fixture->number + 1, rd_rules_seat(self->plan->rules, seat)->name);
    self->transcripts[seat] = fopen(path, "we");
    return self->transcripts[seat] ? RD_OK : arena_blame(path, file_unwritable(err), err);
}

static rd_status seat_bot(sitting *self, rd_seat seat, uint64_t seed, rd_error *err) {
    const arena_plan *plan = self->plan;
    const arena_bot *bot = &plan->bots[self->fixture->bots[seat]];
    if (plan->transcripts && player_name_is_program(bot->spec)) {
        TRY(open_transcript(self, seat, err));
    }
    const player_spec spec = {
        .name = bot->spec,
        .seed = seed,
        .budget = bot->budget,
        .timeout_ms = plan->timeout_ms,
        .stop = self->stop,
        .transcript = self->transcripts[seat],
    };
    TRY(player_new(plan->rules, &spec, &self->table.players[seat], err));
    self->clock.remaining_ms[seat] = plan->clock.base_ms;
    return referee_set_seat_tag(self->table.record, "player", seat, bot->label, err);
}

static rd_status choose_setup(const sitting *self, rd_seat seat, rd_rng *rng, rd_setup *out,
                              rd_error *err) {
    const arena_plan *plan = self->plan;
    if (plan->setups == SETUPS_SUPPLIED) {
        *out = plan->book.setups[((self->fixture->round * self->seats) + seat) % plan->book.count];
    } else if (plan->setups == SETUPS_RANDOM) {
        rd_setup_random(plan->rules, seat, rng, out);
    } else {
        rd_bot *strongest = NULL;
        TRY(rd_bot_new(plan->rules, "level5", rd_rng_next(rng), &strongest, err));
        rd_bot_setup(strongest, seat, out);
        rd_bot_free(strongest);
    }
    return RD_OK;
}

static rd_status advance(sitting *self, rd_rng *chance, rd_rng *setups, rd_error *err) {
    const rd_seat seat = referee_next_seat(state_of(self));
    if (seat == RD_NONE) {
        return rd_record_roll(self->table.record, chance, err);
    }
    if (state_of(self)->phase == RD_PHASE_SETUP && self->plan->setups != SETUPS_OWN) {
        rd_setup setup;
        TRY(choose_setup(self, seat, setups, &setup, err));
        return rd_record_set_up(self->table.record, seat, &setup, err);
    }
    return referee_take_turn(&self->table, seat, err);
}

static rd_status seat_bots(sitting *self, rd_error *err) {
    char round[RD_CODE_SIZE];
    snprintf(round, sizeof round, "%zu", self->fixture->round + 1);
    TRY(rd_record_set_tag(self->table.record, "round", round, err));
    rd_rng seeds = stream_of(self, STREAM_BOTS + self->fixture->turn);
    for (int seat = 0; seat < self->seats; seat++) {
        TRY(seat_bot(self, (rd_seat)seat, rd_rng_next(&seeds), err));
    }
    for (int seat = 0; seat < self->seats && state_of(self)->phase != RD_PHASE_OVER; seat++) {
        TRY(referee_greet(&self->table, (rd_seat)seat, err));
    }
    return RD_OK;
}

static rd_status play(sitting *self, rd_error *err) {
    if (!*self->stop) {
        TRY(seat_bots(self, err));
    }
    rd_rng chance = stream_of(self, STREAM_CHANCE);
    rd_rng setups = stream_of(self, STREAM_SETUPS);
    while (state_of(self)->phase != RD_PHASE_OVER && !*self->stop) {
        TRY(advance(self, &chance, &setups, err));
    }
    /* Even if it has ended: the signal that stops us may have killed a blameless program. */
    if (*self->stop) {
        return error_syntax(err, PLAYER_STOPPED, "the run was stopped");
    }
    referee_finish(&self->table);
    return RD_OK;
}

rd_status arena_game_play(const arena_plan *plan, const arena_fixture *fixture,
                          const atomic_bool *stop, rd_record *record, rd_error *err) {
    sitting self = {
        .plan = plan,
        .fixture = fixture,
        .stop = stop,
        .seats = rd_rules_describe(plan->rules)->seats,
        .table = {.record = record, .clock = plan->clock.base_ms > 0 ? &self.clock : NULL},
        .clock = {.increment_ms = plan->clock.increment_ms},
    };
    if (rd_view_new(plan->rules, &self.table.view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_status status = play(&self, err);
    for (int seat = 0; seat < self.seats; seat++) {
        player_free(self.table.players[seat]);
        if (self.transcripts[seat] && !file_close_log(self.transcripts[seat]) && status == RD_OK) {
            status = arena_blame(plan->transcripts, file_unwritable(err), err);
        }
    }
    rd_view_free(self.table.view);
    return status;
}

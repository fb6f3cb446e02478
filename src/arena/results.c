#include "arena/results.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "redoubt/rules.h"

enum { LOSS, DRAW, WIN }; /* In half points. */

rd_status arena_results_new(const arena_plan *plan, arena_results **out, rd_error *err) {
    *out = NULL;
    arena_results *self = calloc(1, sizeof *self);
    if (!self) {
        return error_no_memory(err);
    }
    rd_status status = arena_schedule_make(plan, &self->schedule, err);
    if (status == RD_OK) {
        self->encounters = calloc(self->schedule.encounter_count, sizeof *self->encounters);
        status = self->encounters ? RD_OK : error_no_memory(err);
    }
    if (status != RD_OK) {
        arena_results_free(self);
        return status;
    }
    *out = self;
    return RD_OK;
}

void arena_results_free(arena_results *self) {
    if (self) {
        free(self->encounters);
        free(self);
    }
}

static int half_points_of(const rd_rules *rules, const arena_outcome *game, int seat) {
    const int seats = rd_rules_describe(rules)->seats;
    unsigned team = 0;
    for (int other = 0; other < seats; other++) {
        const bool allied =
            rd_rules_seat(rules, (rd_seat)other)->team == rd_rules_seat(rules, (rd_seat)seat)->team;
        team |= (unsigned)allied << other;
    }
    if (game->winners) {
        return game->winners & team ? WIN : LOSS;
    }
    const unsigned left = ((1U << seats) - 1) & ~(unsigned)game->out;
    return left != 0 && (left & team) == 0 ? LOSS : DRAW;
}

static void count_in(arena_tally *tally, int half_points, bool forfeited) {
    tally->wins += half_points == WIN;
    tally->draws += half_points == DRAW;
    tally->losses += half_points == LOSS;
    tally->forfeits += half_points == LOSS && forfeited;
}

/* `first_seat` is the bot's only seat, unless it plays a whole team. */
static bool count_faults(arena_results *self, const arena_fixture *fixture,
                         const arena_outcome *game, int first_seat) {
    for (int seat = first_seat; seat < RD_MAX_SEATS; seat += self->schedule.set_size) {
        if (game->forfeits[seat] != FORFEIT_NONE) {
            arena_faults *faults = &self->faults[fixture->bots[seat]][game->forfeits[seat]];
            if (faults->games++ == 0) {
                faults->first = fixture->number;
                memcpy(faults->cause, game->causes[seat], sizeof faults->cause);
            }
            return true;
        }
    }
    return false;
}

static void count_ending(arena_results *self, const char reason[RD_CODE_SIZE]) {
    int index = 0;
    while (index < self->ending_count && strcmp(self->endings[index].reason, reason) != 0) {
        index++;
    }
    if (index == ARENA_MAX_ENDINGS) {
        return;
    }
    self->ending_count += index == self->ending_count;
    const int games = self->endings[index].games + 1;
    for (; index > 0 && self->endings[index - 1].games < games; index--) {
        self->endings[index] = self->endings[index - 1];
    }
    memcpy(self->endings[index].reason, reason, RD_CODE_SIZE);
    self->endings[index].games = games;
}

void arena_results_add(arena_results *self, const rd_rules *rules, const arena_outcome *game) {
    const arena_fixture fixture = arena_schedule_game(&self->schedule, (size_t)self->games++);
    self->plies += game->plies;
    count_ending(self, game->reason);
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        self->seat_wins[seat] += (game->winners >> seat) & 1;
    }
    for (int seat = 0; seat < self->schedule.set_size; seat++) {
        const int half_points = half_points_of(rules, game, seat);
        const bool forfeited = count_faults(self, &fixture, game, seat);
        count_in(&self->bots[fixture.bots[seat]], half_points, forfeited);
        count_in(&self->encounters[fixture.encounter][fixture.places[seat]], half_points,
                 forfeited);
        self->open_set_half_points[fixture.places[seat]] += half_points;
    }
    if (++self->open_set_games == self->schedule.set_size) {
        arena_results_close(self);
    }
}

void arena_results_close(arena_results *self) {
    if (self->open_set_games == 0) {
        return;
    }
    const arena_schedule *schedule = &self->schedule;
    const int encounter = arena_schedule_game(schedule, (size_t)self->games - 1).encounter;
    for (int place = 0; place < schedule->set_size; place++) {
        set_sample *samples[] = {&self->bots[schedule->encounters[encounter][place]].sets,
                                 &self->encounters[encounter][place].sets};
        for (size_t index = 0; index < COUNT_OF(samples); index++) {
            set_sample_add(samples[index], self->open_set_half_points[place], self->open_set_games,
                           schedule->set_size);
        }
        self->open_set_half_points[place] = 0;
    }
    self->open_set_games = 0;
}

#include "arena/schedule.h"

#include <string.h>

#include "core/error.h"
#include "redoubt/rules.h"

/* The teams if they sit in turn, so that one bot can play each; otherwise the seats. */
static int fewest_bots(const rd_rules *rules) {
    const int seats = rd_rules_describe(rules)->seats;
    for (int seat = 0; seat < seats; seat++) {
        if (rd_rules_seat(rules, (rd_seat)seat)->team != seat % 2) {
            return seats;
        }
    }
    return 2;
}

static rd_status choose_set_size(const arena_plan *plan, int *out, rd_error *err) {
    const rd_rules_info *info = rd_rules_describe(plan->rules);
    *out = fewest_bots(plan->rules);
    if (plan->format == ARENA_MATCH && plan->bot_count == info->seats) {
        *out = info->seats;
    }
    if (plan->format == ARENA_MATCH && plan->bot_count != *out) {
        return error_syntax(err, "usage", "%s has %d seats, so it takes %d bots, not %d%s",
                            info->name, info->seats, info->seats, plan->bot_count,
                            plan->bot_count > info->seats ? "; `tournament` takes more" : "");
    }
    if (plan->bot_count < *out) {
        return error_syntax(err, "usage", "%s has %d seats, so it takes at least %d bots, not %d",
                            info->name, info->seats, *out, plan->bot_count);
    }
    return RD_OK;
}

/* In the order of a dictionary, so a gauntlet's encounters come first. */
static bool next_combination(uint8_t *chosen, int size, int bot_count) {
    int place = size - 1;
    while (place >= 0 && chosen[place] == bot_count - size + place) {
        place--;
    }
    if (place < 0) {
        return false;
    }
    chosen[place]++;
    for (place++; place < size; place++) {
        chosen[place] = chosen[place - 1] + 1;
    }
    return true;
}

static rd_status list_encounters(const arena_plan *plan, arena_schedule *self, rd_error *err) {
    uint8_t chosen[RD_MAX_SEATS] = {0, 1, 2, 3};
    self->encounter_count = 0;
    do {
        if (self->encounter_count == ARENA_MAX_ENCOUNTERS) {
            return error_syntax(err, "usage", "%d bots make more than the limit of %d encounters",
                                plan->bot_count, ARENA_MAX_ENCOUNTERS);
        }
        memcpy(self->encounters[self->encounter_count++], chosen, sizeof chosen);
    } while (next_combination(chosen, self->set_size, plan->bot_count) &&
             (plan->format != ARENA_GAUNTLET || chosen[0] == 0));
    return RD_OK;
}

rd_status arena_schedule_make(const arena_plan *plan, arena_schedule *out, rd_error *err) {
    TRY(choose_set_size(plan, &out->set_size, err));
    TRY(list_encounters(plan, out, err));
    if (plan->has_sprt && out->set_size != 2) {
        return error_syntax(err, "usage", "--sprt compares two bots, not %d", out->set_size);
    }
    if (plan->format != ARENA_MATCH && plan->games % out->set_size != 0) {
        return error_syntax(err, "usage",
                            "--games must be a multiple of %d, so that each bot has each seat",
                            out->set_size);
    }
    if (plan->games > ARENA_MAX_GAMES / out->encounter_count) {
        return error_syntax(err, "usage", "that makes more than the limit of %d games in all",
                            ARENA_MAX_GAMES);
    }
    out->games = (size_t)plan->games * out->encounter_count;
    return RD_OK;
}

arena_fixture arena_schedule_game(const arena_schedule *self, size_t number) {
    const size_t set = number / self->set_size;
    arena_fixture game = {
        .number = number,
        .round = set / self->encounter_count,
        .encounter = (int)(set % self->encounter_count),
        .turn = (int)(number % self->set_size),
    };
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        game.places[seat] = (seat + self->set_size - game.turn) % self->set_size;
        game.bots[seat] = self->encounters[game.encounter][game.places[seat]];
    }
    return game;
}

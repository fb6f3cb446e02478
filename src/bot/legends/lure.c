#include "bot/legends/lure.h"

#include <math.h>

#include "bot/legends/appraisal.h"

enum { CROWD_DELAY = 2, FARTHEST = 24 };

static const float PULL = 0.6F;      /* The share of a prize that standing beside it is worth. */
static const float FADING = 0.78F;   /* With each step. */
static const float CHASE_TURNS = 10; /* A lull this long halves the lure of a piece that can run. */
static const float DEFENCE = 1.5F;   /* The weight of an intruder's menace. */

void lures_init(lures *out, const outlook *sight) {
    const battle *seen = sight->seen;
    out->sight = sight;
    out->ready = out->crowd = 0;
    out->castle = appraise_castle_square(sight, seen);
    FOR_EACH(own, seen->held[sight->me]) {
        if (rd_rank_set_has(&rules_of(seen)->mobile, seen->pieces[own].rank)) {
            out->crowd |= BIT(seen->pieces[own].square);
        }
    }
}

static float prize_of(const lures *self, rd_piece own, rd_piece enemy) {
    const outlook *sight = self->sight;
    const battle *seen = sight->seen;
    const float gain = outlook_gain(sight, seen, own, enemy);
    const bool hidden = outlook_is_hidden(sight, seen, enemy);
    if (!hidden && gain <= -outlook_worth(sight, seen, own)) {
        return 0;
    }
    const float defence = DEFENCE * appraise_menace(sight, seen, enemy, self->castle);
    if (set_has(seen->moved, enemy)) {
        return defence + gain / (1 + (float)seen->head.state.quiet / CHASE_TURNS) +
               sight->impatience / 2;
    }
    return defence + gain + sight->impatience;
}

/* The best prize, less for each step to it. A way through own pieces counts as longer. */
static float pull_at(const lures *self, rd_piece own, rd_square start) {
    const battle *seen = self->sight->seen;
    const square_set open = empty_squares(seen) | BIT(seen->pieces[own].square);
    square_set reached_after[FARTHEST + CROWD_DELAY + 1] = {BIT(start)};
    square_set visited = BIT(start);
    float best = 0;
    float share = PULL;
    for (int steps = 0; steps < FARTHEST && share * self->of[own].best_prize > best; steps++) {
        square_set next = 0;
        FOR_EACH(square, reached_after[steps]) {
            next |= rules_of(seen)->beside[square];
        }
        next &= ~visited;
        visited |= next;
        FOR_EACH(square, next & seen->manned[self->sight->foe]) {
            const float pull = share * self->of[own].prizes[seen->at[square]];
            best = pull > best ? pull : best;
        }
        reached_after[steps + 1] |= next & open;
        reached_after[steps + 1 + CROWD_DELAY] |= next & self->crowd & ~open;
        share *= FADING;
    }
    return best;
}

static void prepare(lures *self, rd_piece own) {
    const battle *seen = self->sight->seen;
    self->ready |= BIT(own);
    self->of[own].best_prize = 0;
    FOR_EACH(enemy, seen->held[self->sight->foe]) {
        const float prize = prize_of(self, own, (rd_piece)enemy);
        self->of[own].prizes[enemy] = prize;
        self->of[own].best_prize = fmaxf(self->of[own].best_prize, prize);
    }
    self->of[own].pull_at_start = pull_at(self, own, seen->pieces[own].square);
}

float lures_progress(lures *self, const battle *world) {
    const outlook *sight = self->sight;
    float progress = 0;
    FOR_EACH(own, sight->seen->held[sight->me] & world->held[sight->me]) {
        const figure *now = &world->pieces[own];
        if (now->square == sight->seen->pieces[own].square ||
            !rd_rank_set_has(&sight->prices->attackers, now->rank)) {
            continue;
        }
        if (!set_has(self->ready, own)) {
            prepare(self, (rd_piece)own);
        }
        progress += pull_at(self, (rd_piece)own, now->square) - self->of[own].pull_at_start;
    }
    return progress;
}

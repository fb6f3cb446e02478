#include "bot/legends/reflex.h"

#include "bot/legends/appraisal.h"

enum {
    MOST_OPTIONS = 256, /* Any past these are overlooked. */
    MOST_TRIED = 5,
    NESTING = 2, /* Of prompts whose answers are tried. Deeper ones get their first. */
};

static const float LIKELY_CASTLE = 10; /* How much the odds of a Castle draw a look. */

static bool is_secret_from(const battle *world, rd_seat seat, rd_piece piece) {
    return world->pieces[piece].controller != seat && !set_has(world->known, piece);
}

static float rate_pick(const outlook *sight, const battle *world, decision option) {
    const rd_seat seat = world->head.state.to_move;
    const rd_piece piece = option.extra ? world->fight.entering : world->at[option.to];
    const bool own = world->pieces[piece].controller == seat;
    const bool secret = is_secret_from(world, seat, piece);
    if (rules_of(world)->terms[world->power.effect].parsed.word == RD_LEGENDS_SHOW) {
        if (outlook_is_hidden(sight, world, piece) && secret) {
            return 1 + outlook_worth(sight, world, piece) +
                   LIKELY_CASTLE * sight->odds[piece][RD_LEGENDS_CASTLE];
        }
        return secret || set_has(world->known, piece) ? (float)secret : -1;
    }
    if (own) {
        return -outlook_worth(sight, world, piece);
    }
    return secret && seat == sight->foe ? sight->prices->of_slot[sight->me][RD_LEGENDS_MAGIC]
                                        : outlook_worth(sight, world, piece);
}

static float rate_guess(const outlook *sight, const battle *world, rd_rank named) {
    const rd_piece defender = world->fight.defender;
    const rd_legends_card *facts = &rules_of(world)->cards[named].facts;
    if (!is_secret_from(world, world->head.state.to_move, defender)) {
        return (float)(named == world->pieces[defender].rank);
    }
    if (!outlook_is_hidden(sight, world, defender) || !facts->base ||
        !rd_rank_set_has(&world->could_be[defender], named) ||
        !rd_rank_set_has(&rules_of(world)->shapes[sight->foe].allowed, named)) {
        return 0;
    }
    return sight->odds[defender][facts->slot] * sight->slot_worth[facts->slot];
}

static float rate(const outlook *sight, const battle *world, decision option) {
    if (option.kind == DO_PICK) {
        return rate_pick(sight, world, option);
    }
    if (option.kind == RD_LEGENDS_GUESS) {
        return rate_guess(sight, world, option.extra);
    }
    if (option.kind == DO_MOVE && world->head.state.to_move == sight->me) {
        return outlook_gain(sight, world, world->fight.attacker, world->at[option.to]);
    }
    return 0;
}

bool reflex_suits(const battle *world, rd_action last_option) {
    return world->question == ASK_GUESS || decision_of(last_option).kind == DO_PICK;
}

rd_action reflex_answer(const outlook *sight, const battle *world, const rd_action *options,
                        size_t count) {
    rd_action best = options[0];
    float best_rating = rate(sight, world, decision_of(best));
    for (size_t i = 1; i < count; i++) {
        const float rating = rate(sight, world, decision_of(options[i]));
        if (rating > best_rating) {
            best = options[i];
            best_rating = rating;
        }
    }
    return best;
}

static int play_out(const outlook *sight, battle *world, rd_action action, int nesting);

/* Tries a few answers, evenly spread, and leaves the world as the best of them ends. */
// NOLINTNEXTLINE(misc-no-recursion): NESTING deep at most
static int try_answers(const outlook *sight, battle *world, const rd_action *options, size_t count,
                       int nesting) {
    const battle before = *world;
    const float sign = before.head.state.to_move == sight->me ? 1 : -1;
    const size_t tried = count < MOST_TRIED ? count : MOST_TRIED;
    float best = 0;
    int nodes = 0;
    for (size_t i = 0; i < tried; i++) {
        battle trial = before;
        nodes += play_out(sight, &trial, options[i * count / tried], nesting - 1);
        const float value =
            sign * (appraise_material(sight, &trial) + appraise_position(sight, &trial));
        if (i == 0 || value > best) {
            best = value;
            *world = trial;
        }
    }
    return nodes;
}

// NOLINTNEXTLINE(misc-no-recursion): NESTING deep at most
static int play_out(const outlook *sight, battle *world, rd_action action, int nesting) {
    for (int nodes = 1;; nodes++) {
        if (lg_play(&world->head, action, NULL, NULL) != RD_OK || is_over(world) ||
            world->question == ASK_TURN) {
            return nodes;
        }
        rd_action options[MOST_OPTIONS];
        const size_t all = lg_actions(&world->head, options, MOST_OPTIONS);
        const size_t count = all < MOST_OPTIONS ? all : MOST_OPTIONS;
        if (count == 0) {
            return nodes;
        }
        if (world->question == ASK_BERSERK || reflex_suits(world, options[count - 1])) {
            action = reflex_answer(sight, world, options, count);
        } else if (count == 1 || nesting == 0 || world->question == ASK_END) {
            action = options[0];
        } else {
            return nodes + try_answers(sight, world, options, count, nesting);
        }
    }
}

int reflex_play_out(const outlook *sight, battle *world, rd_action action) {
    return play_out(sight, world, action, NESTING);
}

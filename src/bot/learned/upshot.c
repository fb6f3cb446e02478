#include "bot/learned/upshot.h"

#include "army/fast/refresh.h"
#include "army/notation.h"

enum { GAMES = 8, LAST_FOES = 2, RUNNER_ROWS = 2 };

static const float LIKELY_OBJECTIVE = 0.5F;

/* In the policy's scores: the worth of the game, and of a unit of pay. */
static const float DECISIVE = 40, SCORE_PER_PAY = 400;

static bool is_rare(rd_action action) {
    return action_kind(action) == TAG_SPOT || action_kind(action) == TAG_RESCUE;
}

static bool is_arrival(const primer *book, const army_public *pub, rank_set ranks,
                       rd_action action) {
    return (ranks & book->lore.runners) &&
           is_far_row(book->rules, pub->pieces[pub->at[action_from(action)]].side,
                      action_to(action));
}

static bool may_decide(const situation *field, rd_action action) {
    if (!action_is_plain(action)) {
        return is_rare(action);
    }
    const insight *mind = field->mind;
    const rd_piece target = field->pub->at[action_to(action)];
    if (target != RD_NONE && mind->foe_index[target] != RD_NONE &&
        (mind->foes[mind->foe_index[target]].objective > LIKELY_OBJECTIVE ||
         __builtin_popcountll(mind->mobile & ~mind->unmoved) <= LAST_FOES)) {
        return true;
    }
    const rank_set own = mind->could_be[field->pub->at[action_from(action)]];
    return is_arrival(field->book, field->pub, own, action);
}

bool upshot_matters(const thinker *self, const bot_turn *turn) {
    const situation *field = &self->bench->field;
    bool matters = field->runner_rows < RUNNER_ROWS;
    for (size_t i = 0; i < turn->action_count && !matters; i++) {
        matters = may_decide(field, turn->actions[i]);
    }
    return matters;
}

static bool lets_runner_arrive(thinker *self, const army_game *game) {
    rd_action *replies = self->bench->actions;
    const size_t count = rd_game_actions(&game->head, game->head.state.to_move, replies,
                                         self->book.lore.info->max_actions);
    for (const rd_action *reply = replies; reply < replies + count; reply++) {
        if (action_is_plain(*reply) && game->pub.at[action_to(*reply)] == RD_NONE &&
            is_arrival(&self->book, &game->pub,
                       rank_bit(game->secret.ranks[game->pub.at[action_from(*reply)]]), *reply)) {
            army_game after = *game;
            rd_game_play(&after.head, after.head.state.to_move, *reply, NULL, NULL);
            if (after.head.state.winners & seat_bit(game->head.state.to_move)) {
                return true;
            }
        }
    }
    return false;
}

/* DECISIVE for a win. */
static float upshot_of(thinker *self, const army_game *game, rd_action action) {
    const rd_seat seat = game->head.state.to_move;
    army_game after = *game;
    rd_game_play(&after.head, seat, action, NULL, NULL);
    if (after.head.state.phase == RD_PHASE_OVER) {
        return DECISIVE * (2 * score_for(&after.head.state, seat) - 1);
    }
    if (self->book.lore.runners && lets_runner_arrive(self, &after)) {
        return -DECISIVE;
    }
    if (!is_rare(action)) {
        return 0;
    }
    const float pay =
        payoff_so_far(&self->book, &after, seat) - payoff_so_far(&self->book, game, seat);
    return fminf(SCORE_PER_PAY * pay, DECISIVE - 1);
}

size_t upshot_adjust(thinker *self, const bot_turn *turn, float *scores) {
    army_game *world = &self->maker.game;
    army_secret drawn[GAMES];
    for (int i = 0; i < GAMES; i++) {
        worlds_draw(&self->maker, turn->rng);
        drawn[i] = world->secret;
    }
    self->maker.draws = 0;
    const bool runner_is_near = self->bench->field.runner_rows < RUNNER_ROWS;
    for (size_t index = 0; index < turn->action_count; index++) {
        if (!runner_is_near && !may_decide(&self->bench->field, turn->actions[index])) {
            continue;
        }
        float total = 0;
        for (int i = 0; i < GAMES; i++) {
            world->secret = drawn[i];
            fast_refresh_ranks(world);
            total += upshot_of(self, world, turn->actions[index]);
        }
        if (total >= GAMES * DECISIVE) {
            return index;
        }

        /* A gamble on the objective is for the policy to judge: it knows what failing costs. */
        const bool is_gamble = total > 0 && !is_rare(turn->actions[index]);
        scores[index] += is_gamble ? 0 : total / GAMES;
    }
    return turn->action_count;
}

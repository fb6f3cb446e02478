/* Alpha-beta on material, in a made-up game whose hidden ranks it never consults. A fight that the
 * viewer can foretell is played out; any other is a chance node, valued by its odds, that ends the
 * line. Either side may pass, which stands for all its moves elsewhere on the board. */
#include "bot/learned/tactics.h"

#include "army/notation.h"

enum { SKIRMISH_STEPS = 3, MOST_PLIES = 9, MOST_CAPTURES = 4, MOST_MOVES = 96 };

static const float WON = 4, HASTE = 0.1F, CERTAIN = 0.999F;

static const float LEAST_GAIN = 0.04F;

/* In the policy's scores. */
static const float HEARING_LAG = 1;
static const float DECISIVE = 2;

typedef struct {
    thinker *self;
    const insight *mind;
    bool in_skirmish[RD_MAX_PIECES];
    int positions_left;
} skirmish;

typedef struct {
    rd_action action;
    float swing; /* What its fight gains us, or 0. */
    bool is_attack;
    bool is_gamble; /* The swing is an expectation, and the line ends. */
} tactic;

typedef struct {
    float alpha, beta;
} window;

static bool is_ours(const skirmish *fray, const army_game *game, rd_seat seat) {
    return are_friends(&fray->self->book, fray->mind->side, game->pub.seats[seat].side);
}

static bool is_known(const skirmish *fray, rd_piece piece) {
    return ranks_single(fray->mind->could_be[piece]);
}

static bool size_up_our_attack(const skirmish *fray, rd_piece own, rd_piece target, tactic *move) {
    const primer *book = &fray->self->book;
    const prospect *odds = &fray->mind->foes[fray->mind->foe_index[target]].fight;
    const int own_role = book->role_of[presumed_rank(book, fray->mind, own)];
    move->swing = odds->gain[own_role];
    move->is_gamble = !is_known(fray, target);
    return move->is_gamble ? odds->win[own_role] > CERTAIN : odds->lose[own_role] == 0;
}

/* A foe attacks what it knows that it can take: our hidden pieces are safe from this search. */
static bool size_up_their_attack(const skirmish *fray, rd_piece attacker, rd_piece own,
                                 tactic *move) {
    const primer *book = &fray->self->book;
    const rd_rank rank = presumed_rank(book, fray->mind, own);
    const prospect *odds = &fray->mind->foes[fray->mind->foe_index[attacker]].fight;
    if (fame_of(&fray->self->view.pub, own) != FAME_KNOWN) {
        return false;
    }
    const float risk = odds->risk[book->role_of[rank]];
    move->is_gamble = !is_known(fray, attacker);
    move->swing = -risk * book->value[rank];
    if (!move->is_gamble) {
        const rd_rank foe_rank = presumed_rank(book, fray->mind, attacker);
        move->swing +=
            outcome_removes_attacker(book->lore.fight[foe_rank][rank]) ? book->value[foe_rank] : 0;
    }
    return risk > CERTAIN;
}

/* False if the search leaves the action out. */
static bool size_up(const skirmish *fray, const army_game *game, rd_action action, tactic *move) {
    if (!action_is_plain(action)) {
        return false;
    }
    const rd_piece piece = game->pub.at[action_from(action)];
    const rd_piece target = game->pub.at[action_to(action)];
    *move = (tactic){.action = action, .is_attack = target != RD_NONE};
    if (!move->is_attack) {
        return fray->in_skirmish[piece];
    }
    if (fray->mind->foe_index[piece] == RD_NONE) {
        return is_known(fray, piece) && size_up_our_attack(fray, piece, target, move);
    }
    return fray->in_skirmish[piece] && fray->mind->foe_index[target] == RD_NONE &&
           size_up_their_attack(fray, piece, target, move);
}

/* Attacks come first. */
static int list_tactics(const skirmish *fray, const army_game *game, bool quiet_too,
                        tactic *moves) {
    rd_action *actions = fray->self->bench->actions;
    const size_t listed = rd_game_actions(&game->head, game->head.state.to_move, actions,
                                          fray->self->book.lore.info->max_actions);
    int count = 0;
    int attacks = 0;
    for (size_t i = 0; i < listed && count < MOST_MOVES; i++) {
        tactic move;
        if (size_up(fray, game, actions[i], &move) && (move.is_attack || quiet_too)) {
            moves[count++] = move;
            if (move.is_attack) {
                moves[count - 1] = moves[attacks];
                moves[attacks++] = move;
            }
        }
    }
    return count;
}

static float search(skirmish *fray, army_game *game, int plies, window bounds);

static float after_pass(skirmish *fray, army_game *game, int plies, window bounds) {
    const rd_seat passer = game->head.state.to_move;
    rd_seat next = passer;
    do {
        next = (rd_seat)((next + 1) % game->head.rules->info.seats);
    } while (game->head.state.out & seat_bit(next));
    game_await(&game->head, next);
    const float value = search(fray, game, plies - 1, bounds);
    game_await(&game->head, passer);
    return value;
}

static float after_move(skirmish *fray, const army_game *game, const tactic *move, int plies,
                        window bounds) {
    if (move->is_gamble) {
        return move->swing;
    }
    army_game next = *game;
    const rd_state *state = &next.head.state;
    rd_game_play(&next.head, state->to_move, move->action, NULL, NULL);
    if (state->phase != RD_PHASE_PLAY) {
        const float prize = WON + HASTE * (float)plies;
        return state->winners ? (is_ours(fray, game, state->winner) ? prize : -prize) : 0;
    }
    bounds.alpha -= move->swing;
    bounds.beta -= move->swing;
    return move->swing + search(fray, &next, plies - 1, bounds);
}

/* What we gain from here. Past the last ply only attacks are tried. */
static float search(skirmish *fray, army_game *game, int plies, window bounds) {
    if (--fray->positions_left < 0 || plies <= -MOST_CAPTURES) {
        return 0;
    }
    const bool ours = is_ours(fray, game, game->head.state.to_move);
    float best = plies > 0 ? after_pass(fray, game, plies, bounds) : 0;
    if (ours ? best >= bounds.beta : best <= bounds.alpha) {
        return best;
    }
    tactic moves[MOST_MOVES];
    const int count = list_tactics(fray, game, plies > 0, moves);
    for (int i = 0; i < count; i++) {
        bounds.alpha = ours ? fmaxf(bounds.alpha, best) : bounds.alpha;
        bounds.beta = ours ? bounds.beta : fminf(bounds.beta, best);
        if (bounds.alpha >= bounds.beta) {
            break;
        }
        const float value = after_move(fray, game, &moves[i], plies, bounds);
        best = ours ? fmaxf(best, value) : fminf(best, value);
    }
    return best;
}

/* A skirmish is a piece of ours and a foe close by, where one is known to take the other. */
static bool find_skirmishes(skirmish *fray) {
    const situation *field = &fray->self->bench->field;
    const primer *book = field->book;
    const int steps = book->map.lines_are_roads ? SKIRMISH_STEPS - 1 : SKIRMISH_STEPS;
    const flood_layer *near = &field->within[steps < field->walked ? steps : field->walked];
    bool found = false;
    for (int i = 0; i < field->friend_count; i++) {
        const rd_piece own = field->friends[i].piece;
        const int own_role = book->role_of[field->friends[i].rank];
        const bool is_exposed = fame_of(field->pub, own) == FAME_KNOWN;
        FOR_EACH_FOE(index, near->at[field->friends[i].square] & field->mind->mobile &
                                ~field->mind->unmoved) {
            const foe *other = &field->mind->foes[index];
            if (is_known(fray, own) && (other->fight.win[own_role] > CERTAIN ||
                                        (is_exposed && other->fight.risk[own_role] > CERTAIN))) {
                fray->in_skirmish[own] = fray->in_skirmish[other->piece] = found = true;
            }
        }
    }
    return found;
}

/* False if the positions ran out. Gives each move's value less that of a pass. */
static bool search_root(skirmish *fray, army_game *game, const tactic *moves, int count, int plies,
                        float *values) {
    static const window WIDE = {-2 * WON, 2 * WON};
    const float passing = after_pass(fray, game, plies, WIDE);
    for (int i = 0; i < count; i++) {
        /* What follows a gamble is not known, so it is given the benefit of the doubt. */
        values[i] = moves[i].is_gamble ? fmaxf(moves[i].swing, -passing)
                                       : after_move(fray, game, &moves[i], plies, WIDE) - passing;
    }
    return fray->positions_left >= 0;
}

static float value_of(rd_action action, const tactic *moves, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        if (moves[i].action == action) {
            return values[i];
        }
    }
    return 0;
}

/* Material by the table is a poor judge beside the critic, so a gain only earns a move a hearing.
 * Winning or saving the game is decisive. */
static void advise(const bot_turn *turn, const tactic *moves, const float *values, int count,
                   float *scores) {
    size_t favourite = 0;
    for (size_t i = 0; i < turn->action_count; i++) {
        favourite = scores[i] > scores[favourite] ? i : favourite;
    }
    const float top = scores[favourite];
    const float usual = value_of(turn->actions[favourite], moves, values, count);
    size_t best = favourite;
    float best_gain = 0;
    for (size_t i = 0; i < turn->action_count; i++) {
        const float gain = value_of(turn->actions[i], moves, values, count) - usual;
        if (gain > best_gain + LEAST_GAIN ||
            (gain > best_gain - LEAST_GAIN && scores[i] > scores[best])) {
            best = i;
            best_gain = gain;
        }
    }
    scores[best] = fmaxf(scores[best], best_gain > WON / 2 ? top + DECISIVE : top - HEARING_LAG);
}

void tactics_adjust(thinker *self, const bot_turn *turn, int most_positions, float *scores) {
    skirmish fray = {self, &self->root.minds[self->view.head.viewer], {0}, most_positions};
    if (most_positions <= 0 || !find_skirmishes(&fray)) {
        return;
    }
    worlds_draw(&self->maker, turn->rng);
    army_game game = self->maker.game;
    self->maker.draws = 0;
    tactic moves[MOST_MOVES];
    const int count = list_tactics(&fray, &game, true, moves);
    float values[MOST_MOVES] = {0};
    float deeper[MOST_MOVES];
    for (int plies = 1;
         plies <= MOST_PLIES && search_root(&fray, &game, moves, count, plies, deeper); plies++) {
        for (int i = 0; i < count; i++) {
            values[i] = deeper[i];
        }
    }
    advise(turn, moves, values, count, scores);
}

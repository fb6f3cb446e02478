#include "bot/legends/opening.h"

/* By rows behind the front. */
static const float castle_by_row[HALF_ROWS] = {-30, -9, -3, 0};
static const float readiness_by_row[HALF_ROWS] = {1, 0.55F, 0.25F, 0};

static const float CASTLE_GATE = 0.8F; /* Each side of the Castle that an enemy can walk up to. */
static const float ORDINARY_PRICE = 6; /* Dearer attackers belong in front, and others behind. */
static const float READINESS = 0.35F;  /* For each unit of price. */
static const float TRAP_IN_FRONT = 1;  /* Where the enemy must attack something. */
static const float PER_GROUND_POINT = 0.4F;
static const float WORTH_AN_EXCHANGE = 0.7F;
static const float LAYOUT_WHIM = 0.6F; /* Exchanges are public, so they must not be predictable. */
static const float STUCK = 1000;

int rows_behind_front(const battle *seen, rd_square square) {
    const int row = square / (rules_of(seen)->head.info.squares / BOARD_ROWS);
    return row < HALF_ROWS ? HALF_ROWS - 1 - row : row - HALF_ROWS;
}

static bool is_trap(const battle *seen, rd_square square) {
    const rd_piece piece = seen->at[square];
    return piece != RD_NONE && card_of(seen, piece)->words & (WORD(TRAP) | WORD(BOLT));
}

static float rate_castle(const battle *seen, rd_square square) {
    float rating = castle_by_row[rows_behind_front(seen, square)];
    FOR_EACH(gate, rules_of(seen)->beside[square] & seen->ground.land) {
        rating -= is_trap(seen, (rd_square)gate) ? 0 : CASTLE_GATE;
    }
    return rating;
}

/* How well the piece on `from` would stand on `to`. */
static float rate_post(const price_list *prices, const battle *seen, rd_square from, rd_square to) {
    figure piece = seen->pieces[seen->at[from]];
    const rd_legends_card *facts = card_of(seen, piece.id);
    const float readiness = readiness_by_row[rows_behind_front(seen, to)];
    if (facts->slot == RD_LEGENDS_CASTLE) {
        return rate_castle(seen, to);
    }
    if (!facts->base) {
        return is_trap(seen, from) ? TRAP_IN_FRONT * readiness : 0;
    }
    piece.square = to;
    return READINESS * readiness * (prices->of_card[piece.rank] - ORDINARY_PRICE) +
           PER_GROUND_POINT * (float)lg_strength(seen, &piece, NULL, NULL);
}

bool opening_leaves_no_move(const battle *seen, decision chosen) {
    if (seen->question != ASK_EXCHANGE) {
        return false;
    }
    battle after = *seen;
    if (chosen.kind == DO_SWAP) {
        lg_land(&after, seen->at[chosen.from], chosen.to);
        lg_land(&after, seen->at[chosen.to], chosen.from);
    }
    return !lg_can_move(&after, seen->head.state.to_move);
}

static float rate_exchange(const price_list *prices, const battle *seen, decision swap) {
    if (swap.kind == DO_PASS) {
        return WORTH_AN_EXCHANGE;
    }
    return rate_post(prices, seen, swap.from, swap.to) +
           rate_post(prices, seen, swap.to, swap.from) -
           rate_post(prices, seen, swap.from, swap.from) -
           rate_post(prices, seen, swap.to, swap.to);
}

static float circle_gain(const legends_rules *rules, rd_rank rank, int named) {
    return prices_of_ground(rules, rank, rules->circle) - prices_of_ground(rules, rank, named);
}

/* What the seat's own army gains by the change of ground, less what a typical enemy army does. */
static float rate_circle(const battle *seen, rd_seat seat, int named) {
    const legends_rules *rules = rules_of(seen);
    const rd_legends_shape *enemy = &rules->shapes[other_seat(seat)];
    const float share = (float)enemy->size / (float)ranks_size(&enemy->allowed);
    float lead = 0;
    for (int i = 0; i < MAX_ARMY && seen->lists[seat][i] != RD_NONE; i++) {
        lead += circle_gain(rules, seen->lists[seat][i], named);
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        if (rd_rank_set_has(&enemy->allowed, (rd_rank)rank)) {
            lead -= share * circle_gain(rules, (rd_rank)rank, named);
        }
    }
    return lead;
}

float opening_rate(const price_list *prices, const battle *seen, decision option) {
    if (option.kind == DO_TERRAIN) {
        return rate_circle(seen, seen->head.state.to_move, option.extra);
    }
    /* A gap at the back keeps one more piece near the fighting. */
    return option.kind == DO_EMPTY ? (float)rows_behind_front(seen, option.to)
                                   : rate_exchange(prices, seen, option);
}

rd_action opening_choose(const price_list *prices, const battle *seen, const bot_turn *turn) {
    rd_action best = turn->actions[0];
    float best_rating = -2 * STUCK;
    for (size_t i = 0; i < turn->action_count; i++) {
        const decision option = decision_of(turn->actions[i]);
        float rating =
            opening_rate(prices, seen, option) + LAYOUT_WHIM * (float)rd_rng_unit(turn->rng);
        if (rating > best_rating && opening_leaves_no_move(seen, option)) {
            rating -= STUCK;
        }
        if (rating > best_rating) {
            best = turn->actions[i];
            best_rating = rating;
        }
    }
    return best;
}

void legends_enlist(const price_list *prices, rd_seat seat, rd_rng *rng, rd_setup *out) {
    *out = (rd_setup){0};
    /* Loading the rules showed that there is an army. */
    rd_legends_army_recruit(&prices->rules->head, seat, NULL, rng, out);
    lg_sort_list(out);
}

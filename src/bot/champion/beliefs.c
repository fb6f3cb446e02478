#include "bot/champion/beliefs.h"

#define FACT(element) FACT_OF(slot_facts, element)

_Static_assert((int)SLOTS <= (int)NET_UNITS, "each slot needs a unit of the net");

/* No conduct is taken as proof: other players do not play as the bot does. */
static const float STRONGEST_LEANING = 2.5F;

/* Pieces are numbered in the order of the squares that they were dealt to, and exchanges only
 * permute those squares. */
static rd_square square_dealt_to(const battle *seen, rd_piece piece) {
    square_set starts = 0;
    for (const figure *dealt = seen->pieces; dealt < seen->pieces + seen->piece_count; dealt++) {
        starts |= set_of(dealt->start);
    }
    return set_nth(starts, piece);
}

static fact *add_start(const battle *seen, const figure *hidden, fact *next) {
    const int width = board_width(seen);
    const int column = hidden->start % width;
    const int from_edge = column < width - 1 - column ? column : width - 1 - column;
    const int row = rows_behind_front(seen, hidden->start);
    const rd_square dealt = square_dealt_to(seen, hidden->id);
    *next++ = FACT(start[hidden->owner][row][capped(from_edge, EDGE_GRADES)]);
    if (dealt != hidden->start) {
        *next++ = FACT(exchanged[centred(row - rows_behind_front(seen, dealt), SHIFT_GRADES)][row]);
    }
    return next;
}

static rd_piece nearest_known_foe(const battle *seen, const figure *hidden) {
    rd_piece nearest = RD_NONE;
    int least = FEW + 1;
    FOR_EACH(foe, seen->held[other_seat(hidden->controller)] & seen->known) {
        const int apart = squares_apart(seen, hidden->square, seen->pieces[foe].square);
        if (apart > 0 && apart < least) {
            nearest = (rd_piece)foe;
            least = apart;
        }
    }
    return nearest;
}

static fact *add_known_foe(const battle *seen, const figure *hidden, int stirring, fact *next) {
    const rd_piece foe = nearest_known_foe(seen, hidden);
    if (foe == RD_NONE) {
        return next;
    }
    const rd_square square = seen->pieces[foe].square;
    const int slot = card_of(seen, foe)->slot;
    const int apart = squares_apart(seen, hidden->square, square);
    *next++ = FACT(known_foe[stirring][slot][apart - 1]);
    const journey *trail = seen->trail[hidden->controller];
    const journey *latest = trail[1].piece == hidden->id ? &trail[1] : &trail[0];
    if (latest->piece == hidden->id) {
        const int before = squares_apart(seen, latest->from, square);
        *next++ = FACT(journey[(apart <= before) + (apart < before)][slot][apart - 1]);
    }
    return next;
}

static fact *add_neighbours(const battle *seen, const figure *hidden, int stirring, fact *next) {
    const square_set beside = rules_of(seen)->beside[hidden->square];
    const piece_set neighbours = lg_standing_on(seen, beside, on_board(seen));
    const piece_set friends = neighbours & seen->held[hidden->controller];
    const piece_set hidden_foes = neighbours & ~friends & ~seen->known;
    *next++ = FACT(hidden_foes_beside[stirring][capped(set_size(hidden_foes), FEW)]);
    *next++ = FACT(friends_beside[stirring][capped(set_size(friends & ~seen->moved), FEW)]
                                 [capped(set_size(friends & seen->moved), FEW)]);
    if (!set_has(seen->moved, hidden->id)) {
        *next++ = FACT(still[set_size(beside & empty_squares(seen))][ply_grade(seen->turns)]);
    }
    return next;
}

int facts_of_hidden(const battle *seen, rd_piece piece, fact facts[MOST_SLOT_FACTS]) {
    const figure *hidden = &seen->pieces[piece];
    const journey *trail = seen->trail[hidden->controller];
    const bool has_moved = set_has(seen->moved, piece);
    const int stirring = has_moved + (trail[1].piece == piece);
    fact *next = add_start(seen, hidden, facts);
    *next++ = FACT(stirring[stirring][ply_grade(seen->turns)]);
    *next++ = FACT(terrain[hidden->owner][seen->ground.terrain[hidden->square]][has_moved]);
    if (has_moved) {
        *next++ = FACT(advance[row_from_home(seen, hidden->owner, hidden->square)]);
        *next++ = FACT(wandered[near_grade(squares_apart(seen, hidden->start, hidden->square))]);
    }
    if (trail[0].piece == piece && trail[1].piece == piece) {
        *next++ = FACT(moved_twice);
    }
    next = add_neighbours(seen, hidden, stirring, next);
    return (int)(add_known_foe(seen, hidden, stirring, next) - facts);
}

void lean_by_net(const net *weigher, const kernel_set *kernels, const battle *seen, rd_seat side,
                 float trust, leanings *out) {
    const piece_set hidden = seen->held[side] & ~seen->known;
    float means[SLOTS] = {0};
    FOR_EACH(piece, hidden) {
        fact facts[MOST_SLOT_FACTS];
        const fact_list listed = {facts, facts_of_hidden(seen, (rd_piece)piece, facts)};
        const net_units units = units_of(kernels, weigher, listed);
        for (int slot = 1; slot < SLOTS; slot++) {
            out->of[piece][slot] = units.at[slot];
            means[slot] += units.at[slot] / (float)set_size(hidden);
        }
    }
    /* The army's shape says how many there are of a slot, so the net must not. */
    FOR_EACH(piece, hidden) {
        for (int slot = 1; slot < SLOTS; slot++) {
            const float lean = out->of[piece][slot] - means[slot];
            const float bounded = fmaxf(fminf(lean, STRONGEST_LEANING), -STRONGEST_LEANING);
            out->of[piece][slot] = expf(trust * bounded);
        }
    }
}

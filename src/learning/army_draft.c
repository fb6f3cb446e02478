#include "learning/army_draft.h"

#include "army/rules.h"

static void list_in_order(const army_rules *rules, rd_rank out[ARMY_MAX_SIZE]) {
    int count = 0;
    for (int objectives = 1; objectives >= 0; objectives--) {
        for (int slot = 0; slot < rules->army_size; slot++) {
            if (ranks_have(rules->objectives, rules->slot_rank[slot]) == objectives) {
                out[count++] = rules->slot_rank[slot];
            }
        }
    }
}

rd_rank army_offered_rank(const encoding *code, int offered) {
    rd_rank order[ARMY_MAX_SIZE];
    list_in_order(army_rules_of(code->rules), order);
    return order[offered];
}

static bool is_drafted(const partial_decision *partial, rd_square square) {
    for (int index = 0; index < partial->draft.count; index++) {
        if (partial->draft.pieces[index].square == square) {
            return true;
        }
    }
    return false;
}

/* The squares still free, as a trial fills them. */
typedef struct {
    int count;
    rank_set allowed[RD_MAX_SQUARES];
    rank_set holder[RD_MAX_SQUARES]; /* Empty, or the one rank that stands there. */
} vacancies;

/* Takes a free square, or one whose holder can be housed elsewhere. */
static bool house(vacancies *room, rank_set rank, rank_set *moving) {
    *moving |= rank;
    for (int evicting = 0; evicting <= 1; evicting++) {
        for (int index = 0; index < room->count; index++) {
            const rank_set holder = room->holder[index];
            if ((room->allowed[index] & rank) &&
                (!holder || (evicting && !(holder & *moving) && house(room, holder, moving)))) {
                room->holder[index] = rank;
                return true;
            }
        }
    }
    return false;
}

/* Whether the setup can be finished if the piece on offer goes to that square, or for RD_NONE to
 * the reserve. */
static bool can_finish(const army_rules *rules, rd_seat seat, const partial_decision *partial,
                       rd_square chosen) {
    const home_zone *home = &rules->homes[seat];
    vacancies room = {0};
    for (int index = 0; index < home->count; index++) {
        const rd_square square = home->squares[index];
        if (square != chosen && !is_drafted(partial, square)) {
            room.allowed[room.count++] = rules->start_ranks[square];
        }
    }
    rd_rank order[ARMY_MAX_SIZE];
    list_in_order(rules, order);
    int wanted = rules->head.info.setup_pieces - partial->draft.count - (chosen != RD_NONE);
    for (int next = partial->offered + 1; next < rules->army_size && wanted > 0; next++) {
        rank_set moving = 0;
        if (house(&room, rank_bit(order[next]), &moving)) {
            wanted--;
        } else if (ranks_have(rules->objectives, order[next])) {
            return false;
        }
    }
    return wanted == 0;
}

static int reserve_index(const encoding *code) {
    return code->actions[ACTION_WORD].start + ARMY_WORD_RESERVE;
}

static int cell_index(const encoding *code, rd_seat seat, rd_square square) {
    return code->actions[ACTION_CELL].start + encoding_cell(code, seat, square);
}

void army_mask_draft(const encoding *code, rd_seat seat, const partial_decision *partial,
                     uint64_t *mask) {
    const army_rules *rules = army_rules_of(code->rules);
    const home_zone *home = &rules->homes[seat];
    const rd_rank rank = army_offered_rank(code, partial->offered);

    /* Squares that allow the same ranks are alike, so a run of them needs one trial. */
    rank_set tried = 0;
    bool works = false;
    for (int index = 0; index < home->count; index++) {
        const rd_square square = home->squares[index];
        if (!ranks_have(rules->start_ranks[square], rank) || is_drafted(partial, square)) {
            continue;
        }
        if (rules->start_ranks[square] != tried) {
            tried = rules->start_ranks[square];
            works = can_finish(rules, seat, partial, square);
        }
        if (works) {
            set_bit(mask, cell_index(code, seat, square));
        }
    }
    if (rules->reserve > 0 && !ranks_have(rules->objectives, rank) &&
        can_finish(rules, seat, partial, RD_NONE)) {
        set_bit(mask, reserve_index(code));
    }
}

bool army_extend_draft(const encoding *code, rd_seat seat, partial_decision *partial, int index) {
    rd_setup *draft = &partial->draft;
    if (index != reserve_index(code)) {
        const int cell = index - code->actions[ACTION_CELL].start;
        draft->pieces[draft->count].square = code->frames[seat].square_of[cell];
        draft->pieces[draft->count++].rank = army_offered_rank(code, partial->offered);
    }
    partial->offered++;
    return draft->count == code->info->setup_pieces;
}

/* The lowest cell first, so that a setup is spelt alike from every seat. */
int army_index_toward(const encoding *code, rd_seat seat, const partial_decision *partial,
                      const rd_setup *goal) {
    const rd_rank rank = army_offered_rank(code, partial->offered);
    int lowest = reserve_index(code);
    for (int piece = 0; piece < goal->count; piece++) {
        const rd_square square = goal->pieces[piece].square;
        if (goal->pieces[piece].rank == rank && !is_drafted(partial, square) &&
            cell_index(code, seat, square) < lowest) {
            lowest = cell_index(code, seat, square);
        }
    }
    return lowest;
}

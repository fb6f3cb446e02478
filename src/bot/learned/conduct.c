#include "bot/learned/conduct.h"

#include <string.h>

enum { STALKING_STEPS = 6 };

/* The board at some ply, now or earlier. */
typedef struct {
    const primer *book;
    const army_public *pub;
    const rd_piece *at;
    int plies_played;
} moment;

void conduct_start(conduct *record) {
    memset(record, 0, sizeof *record);
    for (int piece = 0; piece < RD_MAX_PIECES; piece++) {
        memset(record->of[piece].trail, RD_NONE, TRAIL_LENGTH);
    }
    record->last_arrival = RD_NONE;
}

static repute repute_at(const conduct *record, const moment *then, rd_square square) {
    const rd_piece piece = then->at[square];
    const int first_fought = then->pub->first_fought[piece];
    if (first_fought == 0 || first_fought > then->plies_played) {
        const bool moved = record->of[piece].moves > 0 || then->pub->pieces[piece].start != square;
        return moved ? REPUTE_MOVER : REPUTE_STILL;
    }
    const rank_set ranks = then->pub->could_be[piece];
    return ranks && ranks_single(ranks) ? REPUTE_NAMED + then->book->role_of[ranks_first(ranks)]
                                        : REPUTE_VETERAN;
}

static bool holds_foe_of(const moment *then, rd_square square, rd_seat side) {
    const rd_piece piece = then->at[square];
    return piece != RD_NONE && is_enemy_of(then->book->rules, &then->pub->pieces[piece], side);
}

static void note_meeting(habit *own, deed what, repute other) {
    const uint32_t bit = UINT32_C(1) << other;
    own->edition += !(own->met[what] & bit);
    own->met[what] |= bit;
}

static void note_foes_round(conduct *record, const moment *then, rd_piece mover, rd_square square,
                            deed what) {
    const neighbourhood *around = &then->book->lore.around[square];
    for (int i = 0; i < around->count; i++) {
        if (holds_foe_of(then, around->squares[i], then->pub->pieces[mover].side)) {
            note_meeting(&record->of[mover], what, repute_at(record, then, around->squares[i]));
        }
    }
}

static bool holds_friend_of(const moment *then, rd_square square, rd_piece piece) {
    const rd_piece other = then->at[square];
    return other != RD_NONE && other != piece &&
           then->pub->pieces[other].side == then->pub->pieces[piece].side;
}

static void note_cover(conduct *record, const moment *then, rd_piece mover, rd_square to) {
    const neighbourhood *around = &then->book->lore.around[to];
    for (int i = 0; i < around->count; i++) {
        if (holds_friend_of(then, around->squares[i], mover)) {
            note_foes_round(record, then, mover, around->squares[i], DEED_COVERED);
        }
    }
}

static void note_backers(conduct *record, const moment *then, rd_piece mover, rd_square held,
                         repute threat) {
    const neighbourhood *around = &then->book->lore.around[held];
    for (int i = 0; i < around->count; i++) {
        if (holds_friend_of(then, around->squares[i], mover)) {
            note_meeting(&record->of[then->at[around->squares[i]]], DEED_BACKED, threat);
        }
    }
}

static void note_stalking(conduct *record, const moment *then, rd_piece mover, rd_square from,
                          rd_square to) {
    const doctrine *lore = &then->book->lore;
    habit *own = &record->of[mover];
    for (int square = 0; square < lore->info->squares; square++) {
        const int before = lore->steps[from][square];
        const int after = lore->steps[to][square];
        if (after > STALKING_STEPS || after == before ||
            !holds_foe_of(then, (rd_square)square, then->pub->pieces[mover].side)) {
            continue;
        }
        const int foe_role = (int)repute_at(record, then, (rd_square)square) - REPUTE_NAMED;
        const int step = after < before ? 1 : -1;
        if (foe_role >= 0 && own->stalked[foe_role] != step * LONGEST_STALK) {
            own->stalked[foe_role] = (int8_t)(own->stalked[foe_role] + step);
            own->edition++;
        }
    }
}

/* Those of the mover's side that neither strike at the foe that has just come up, nor flee. */
static void note_bystanders(conduct *record, const moment *then, rd_piece mover) {
    const rd_seat side = then->pub->pieces[mover].side;
    const rd_square threat = record->last_arrival;
    if (threat == RD_NONE || !holds_foe_of(then, threat, side)) {
        return;
    }
    const neighbourhood *around = &then->book->lore.around[threat];
    for (int i = 0; i < around->count; i++) {
        const rd_square held = around->squares[i];
        if (holds_friend_of(then, held, mover)) {
            const repute known = repute_at(record, then, threat);
            note_meeting(&record->of[then->at[held]], DEED_STOOD_BY, known);
            note_backers(record, then, mover, held, known);
        }
    }
}

static void note_move(conduct *record, const moment *then, rd_square from, rd_square to) {
    const rd_piece mover = then->at[from];
    if (mover == RD_NONE || from == to || then->pub->pieces[mover].side == RD_NONE) {
        record->last_arrival = RD_NONE;
        return;
    }
    if (then->at[to] == RD_NONE) {
        note_bystanders(record, then, mover);
        note_foes_round(record, then, mover, from, DEED_LEFT);
        note_foes_round(record, then, mover, to, DEED_APPROACHED);
        note_cover(record, then, mover, to);
        note_stalking(record, then, mover, from, to);
    }
    habit *own = &record->of[mover];
    memmove(own->trail + 1, own->trail, TRAIL_LENGTH - 1);
    own->trail[0] = from;
    own->moves += own->moves < UINT8_MAX;
    record->last_arrival = to;
}

void conduct_note(conduct *record, const primer *book, const army_public *pub, int plies_played,
                  rd_square from, rd_square to) {
    note_move(record, &(moment){book, pub, pub->at, plies_played}, from, to);
}

/* What a ply left on its two squares. */
typedef struct {
    rd_piece on_from, on_to;
    rd_piece victim;
} aftermath;

static void find_victims(const army_public *pub, int plies_played, int kept, aftermath *plies) {
    for (int back = 0; back < kept; back++) {
        plies[back].victim = RD_NONE;
    }
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        const int back = plies_played - pub->fell_at[piece];
        if (pub->fell_at[piece] > 0 && back >= 0 && back < kept &&
            pub->pieces[piece].place == RD_PLACE_CAPTURED &&
            recent_ply(pub, plies_played, back)->piece != piece) {
            plies[back].victim = piece;
        }
    }
}

/* Takes the plies back one by one, and then watches them again. */
void conduct_recall(conduct *record, const primer *book, const army_public *pub, int plies_played) {
    const int kept = plies_played < RD_ARMY_RECENT_PLIES ? plies_played : RD_ARMY_RECENT_PLIES;
    aftermath plies[RD_ARMY_RECENT_PLIES] = {0};
    rd_piece at[RD_MAX_SQUARES + 1]; /* A ply may name RD_NONE for a square. */
    memcpy(at, pub->at, RD_MAX_SQUARES);
    at[RD_NONE] = RD_NONE;
    find_victims(pub, plies_played, kept, plies);
    for (int back = 0; back < kept; back++) {
        const rd_army_ply *ply = recent_ply(pub, plies_played, back);
        plies[back].on_from = at[ply->from];
        plies[back].on_to = at[ply->to];
        if (ply->from != ply->to && ply->from != RD_NONE) {
            if (plies[back].victim != RD_NONE || at[ply->to] == ply->piece) {
                at[ply->to] = plies[back].victim;
            }
            at[ply->from] = ply->piece;
        }
    }
    conduct_start(record);
    for (int back = kept - 1; back >= 0; back--) {
        const rd_army_ply *ply = recent_ply(pub, plies_played, back);
        note_move(record, &(moment){book, pub, at, plies_played - back - 1}, ply->from, ply->to);
        at[ply->from] = plies[back].on_from;
        at[ply->to] = plies[back].on_to;
    }
}

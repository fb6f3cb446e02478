#include "learning/army_notes.h"

#include <stdlib.h>
#include <string.h>

static size_t feature_bytes(const encoding *code) {
    return (size_t)code->shape.features.size * sizeof(float);
}

army_notes *army_notes_new(const encoding *code) {
    return calloc(1, sizeof(army_notes) + feature_bytes(code));
}

/* All that is public of a piece but for its squares. */
static uint32_t condition_of(const army_piece *piece) {
    uint32_t condition = 0;
    _Static_assert(offsetof(army_piece, side) + sizeof condition == sizeof *piece,
                   "the squares come first, and then four bytes");
    memcpy(&condition, (const char *)piece + offsetof(army_piece, side), sizeof condition);
    return condition;
}

/* Otherwise a view depends on more than each piece's own story. */
static bool is_plain(const rd_state *state, const army_public *pub) {
    return state->phase == RD_PHASE_PLAY && pub->face_down_count == 0 && pub->fight_count == 0 &&
           pub->clue_count == 0;
}

bool army_notes_hold(const army_notes *notes, const rd_state *state, const army_public *pub) {
    if (!notes->reusable || !is_plain(state, pub) ||
        memcmp(notes->could_be, pub->could_be, pub->piece_count * sizeof(rank_set)) != 0) {
        return false;
    }
    uint32_t changes = 0;
    for (int piece = 0, count = pub->piece_count; piece < count; piece++) {
        changes |= notes->conditions[piece] ^ condition_of(&pub->pieces[piece]);
    }
    return changes == 0;
}

/* The planes of a cell, in one number. */
typedef bitboard cell_planes;

static cell_planes in_group(const encoding *code, int plane_group, rank_set members) {
    return (cell_planes)members << code->planes[plane_group].start;
}

static void note_standing(army_notes *notes, const encoding *code, const army_view *view,
                          rd_piece piece, rd_seat own) {
    const uint8_t flags = view->pub.pieces[piece].flags;
    const rd_seat side = view->known.sides[piece];
    const rank_set ranks = view->could_be[piece];
    const bool is_open = army_rules_of(code->rules)->sight == SIGHT_ALL && view->pub.started;
    const rank_set exposed = is_open ? ranks : view->pub.could_be[piece];

    cell_planes planes = (unsigned)((flags & PIECE_MOVED) != 0) << PLANE_MOVED |
                         (unsigned)ranks_single(exposed) << PLANE_SHOWN;
    if (side != RD_NONE) {
        planes |= 1U << (PLANE_SEAT + places_after(code, own, side));
    }
    if (side == own) {
        planes |=
            in_group(code, PLANE_OWN_RANK, ranks) | in_group(code, PLANE_EXPOSED_RANK, exposed);
    } else {
        planes |= in_group(code, PLANE_OTHER_RANK, ranks);
    }
    if (flags & PIECE_FACE_DOWN) {
        planes |= in_group(code, PLANE_FACE_DOWN, 1);
    }
    notes->planes[0][piece + 1] = (uint64_t)planes;
    if (code->cell_words > 1) {
        notes->planes[1][piece + 1] = (uint64_t)(planes >> WORD_BITS);
    }
}

/* The pieces that are off the board, by how many places their side comes after the viewer's. */
typedef struct {
    uint8_t captured[RD_MAX_SEATS][RD_ARMY_MAX_RANKS];
    uint8_t captured_unknown[RD_MAX_SEATS], reserves[RD_MAX_SEATS];
    uint8_t own_reserve[RD_ARMY_MAX_RANKS];
} absentees;

static void count_absent(const sheet *page, rd_piece piece, rd_seat own, absentees *absent) {
    const army_view *view = (const army_view *)page->view;
    const rd_seat side = view->known.sides[piece];
    const rd_rank rank = view->known.ranks[piece];
    const int after = places_after(page->code, own, side);
    if (view->pub.pieces[piece].place == RD_PLACE_RESERVE) {
        absent->reserves[after]++;
        if (side == own && rank != RD_NONE) {
            absent->own_reserve[rank]++;
        }
    } else if (rank == RD_NONE) {
        absent->captured_unknown[after]++;
    } else {
        absent->captured[after][rank]++;
    }
}

static void write_absent(const sheet *page, const absentees *absent) {
    const army_rules *rules = army_rules_of(page->code->rules);
    const int ranks = page->code->info->ranks;
    for (int after = 0; after < page->code->info->seats; after++) {
        for (int rank = 0; rank < ranks; rank++) {
            *feature_at(page, FEATURE_CAPTURED, (after * ranks) + rank) =
                share(absent->captured[after][rank], rules->ranks[rank].count);
        }
        *feature_at(page, FEATURE_CAPTURED_UNKNOWN, after) =
            share(absent->captured_unknown[after], rules->army_size);
        *feature_at(page, FEATURE_RESERVES, after) =
            share(absent->reserves[after], rules->army_size);
    }
    for (int rank = 0; absent->reserves[0] > 0 && rank < ranks; rank++) {
        *feature_at(page, FEATURE_OWN_RESERVE, rank) =
            share(absent->own_reserve[rank], rules->ranks[rank].count);
    }
}

/* The features go to the sheet, not to the notes. */
static void note_pieces(army_notes *notes, const sheet *page) {
    const army_view *view = (const army_view *)page->view;
    const rd_seat side = view->pub.seats[page->seat].side;
    const rd_seat own = side == RD_NONE ? page->seat : side;
    memset(page->features, 0, feature_bytes(page->code));
    *feature_at(page, FEATURE_NO_SIDE, 0) = (float)(side == RD_NONE);
    notes->planes[0][0] = notes->planes[1][0] = 0;

    absentees absent = {0};
    for (int piece = 0, count = view->pub.piece_count; piece < count; piece++) {
        const rd_place place = view->pub.pieces[piece].place;
        if (place == RD_PLACE_BOARD) {
            note_standing(notes, page->code, view, (rd_piece)piece, own);
        } else if (place != RD_PLACE_NOWHERE && view->known.sides[piece] != RD_NONE) {
            count_absent(page, (rd_piece)piece, own, &absent);
        }
    }
    write_absent(page, &absent);
}

void army_notes_take(army_notes *notes, const encoding *code, const rd_view *view) {
    const army_public *pub = &((const army_view *)view)->pub;
    note_pieces(notes, &(sheet){code, view, view->viewer, NULL, notes->features});

    /* A reserve is shuffled in secret. */
    notes->reusable = is_plain(&view->state, pub) && !army_rules_of(code->rules)->has_reserve;
    memcpy(notes->could_be, pub->could_be, pub->piece_count * sizeof(rank_set));
    for (int piece = 0, count = pub->piece_count; piece < count; piece++) {
        notes->conditions[piece] = condition_of(&pub->pieces[piece]);
    }
}

static void draw_board(const army_notes *notes, const sheet *page, const army_public *pub,
                       int ply) {
    const frame *seen = &page->code->frames[page->seat];
    const rd_square *square_of = seen->square_of;
    const int words = page->code->cell_words;
    for (int word = 0; word < words; word++) {
        const uint64_t *ground = seen->ground + word;
        uint64_t *out = page->planes + word;
        for (int cell = 0, cells = page->code->cells; cell < cells; cell++) {
            const rd_piece piece = square_of[cell] == RD_NONE ? RD_NONE : pub->at[square_of[cell]];
            *out = *ground | notes->planes[word][(rd_piece)(piece + 1)];
            out += words;
            ground += words;
        }
    }
    for (int back = 0; back < ARMY_RECENT_PLIES && back < ply; back++) {
        mark(page, recent_ply(pub, ply, back)->from, PLANE_RECENT_FROM, back);
        mark(page, recent_ply(pub, ply, back)->to, PLANE_RECENT_TO, back);
    }
}

void army_notes_draw(const army_notes *notes, const sheet *page, const army_public *pub, int ply) {
    memcpy(page->features, notes->features, feature_bytes(page->code));
    draw_board(notes, page, pub, ply);
}

void army_draw_view(const sheet *page) {
    army_notes notes;
    note_pieces(&notes, page);
    draw_board(&notes, page, &((const army_view *)page->view)->pub, page->view->state.ply);
}

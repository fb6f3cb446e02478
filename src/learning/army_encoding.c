/* The planes, features and words of the army games. */
#include "army/state.h"
#include "core/cpu.h"
#include "learning/army_draft.h"

/* Enough to see a piece's three moves between two squares. */
enum { RECENT_PLIES = 6 };

enum {
    PLANE_FACE_DOWN = COMMON_PLANE_GROUPS,
    PLANE_BLOCKED,
    PLANE_SAFE,
    PLANE_LOCKS,
    PLANE_RAIL,
    PLANE_WATER,
};

enum {
    FEATURE_CAPTURED_UNKNOWN = COMMON_FEATURE_GROUPS,
    FEATURE_OWN_RESERVE,
    FEATURE_RESERVES,
    FEATURE_PLACING,
    FEATURE_NO_SIDE,
};

static const phrasing WORDS[] = {
    {"move", "ft"},      [ARMY_WORD_RESERVE] = {"reserve", ""}, {"deploy", "rt"}, {"spot", "ftr"},
    {"rescue", "ftrxn"},
};

static int count_numbers(const rd_rules *head) {
    const army_rules *rules = army_rules_of(head);
    int most = 0;
    for (int rank = 0; rank < head->info.ranks; rank++) {
        most = rules->ranks[rank].count > most ? rules->ranks[rank].count : most;
    }
    return rules->rescues > 0 ? most + 1 : 0;
}

static int list_reach(const rd_rules *rules, rd_square from, rd_square *out) {
    byte_set ends = {0};
    for (int rank = 0; rank < rules->info.ranks && !rules->board.squares[from].solid; rank++) {
        for (int count = rd_army_empty_reach(rules, (rd_rank)rank, from, out); count > 0; count--) {
            set_add(&ends, out[count - 1]);
        }
    }
    int count = 0;
    while (set_pop(&ends, &out[count])) {
        count++;
    }
    return count;
}

static void add_groups(encoding *code) {
    add_plane_group(code, "face_down", 1);
    add_plane_group(code, "blocked", 1);
    add_plane_group(code, "safe", 1);
    add_plane_group(code, "locks", 1);
    add_plane_group(code, "rail", 1);
    add_plane_group(code, "water", 1);

    add_feature_group(code, "captured_unknown", code->info->seats);
    add_feature_group(code, "own_reserve", code->info->ranks);
    add_feature_group(code, "reserves", code->info->seats);
    add_feature_group(code, "placing", code->info->ranks);
    add_feature_group(code, "no_side", 1);
}

static void draw_ground(const sheet *page) {
    const encoding *code = page->code;
    const army_rules *rules = army_rules_of(code->rules);
    for (int cell = 0; cell < code->cells; cell++) {
        const rd_square square = code->frames[page->seat].square_of[cell];
        uint64_t *planes = page->planes + ((ptrdiff_t)cell * code->cell_words);
        if (square == RD_NONE) {
            set_bit(planes, code->planes[PLANE_BLOCKED].start);
            continue;
        }
        const terrain *ground = &rules->terrains[rules->terrain_of[square]];
        set_bits(planes, code->planes[PLANE_BLOCKED].start, ground->solid);
        set_bits(planes, code->planes[PLANE_SAFE].start, ground->safe);
        set_bits(planes, code->planes[PLANE_LOCKS].start, ground->locks);
        set_bits(planes, code->planes[PLANE_RAIL].start, rules->rails_at[square].count > 0);
        set_bits(planes, code->planes[PLANE_WATER].start, ground->water);
    }
}

ALWAYS_INLINE void add_planes(uint64_t *cell, bool is_one_word, int first, uint64_t bits) {
    if (is_one_word) {
        *cell |= bits << first;
    } else {
        set_bits(cell, first, bits);
    }
}

/* Most of a batch's time goes here, so a cell that fits one word is built in a register. */
ALWAYS_INLINE void draw_standing(const sheet *page, const rd_piece *standing, int count, rd_seat own,
                                 bool is_one_word) {
    const encoding *code = page->code;
    const army_view *view = (const army_view *)page->view;
    const group *planes = code->planes;
    const bool is_open = army_rules_of(code->rules)->sight == SIGHT_ALL && view->pub.started;
    const rank_set *exposed = is_open ? view->could_be : view->pub.could_be;
    for (int index = 0; index < count; index++) {
        const rd_piece piece = standing[index];
        const army_piece *seen = &view->pub.pieces[piece];
        const rd_seat side = view->known.sides[piece];
        uint64_t word = 0;
        uint64_t *cell = is_one_word ? &word : cell_at(page, seen->square);
        if (side == own) {
            add_planes(cell, is_one_word, planes[PLANE_OWN_RANK].start, view->could_be[piece]);
            add_planes(cell, is_one_word, planes[PLANE_EXPOSED_RANK].start, exposed[piece]);
        } else {
            add_planes(cell, is_one_word, planes[PLANE_OTHER_RANK].start, view->could_be[piece]);
        }
        if (side != RD_NONE) {
            add_planes(cell, is_one_word, planes[PLANE_SEAT].start + places_after(code, own, side),
                       1);
        }
        add_planes(cell, is_one_word, planes[PLANE_MOVED].start, (seen->flags & PIECE_MOVED) != 0);
        add_planes(cell, is_one_word, planes[PLANE_SHOWN].start, ranks_single(exposed[piece]));
        if (seen->flags & PIECE_FACE_DOWN) {
            add_planes(cell, is_one_word, planes[PLANE_FACE_DOWN].start, 1);
        }
        *cell_at(page, seen->square) |= word;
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

static void draw_view(const sheet *page) {
    const army_view *view = (const army_view *)page->view;
    const rd_seat side = view->pub.seats[page->seat].side;
    const rd_seat own = side == RD_NONE ? page->seat : side;
    *feature_at(page, FEATURE_NO_SIDE, 0) = (float)(side == RD_NONE);

    /* Sorted without a branch, which could not be predicted. */
    rd_piece standing[RD_MAX_PIECES];
    rd_piece missing[RD_MAX_PIECES];
    int standing_count = 0;
    int missing_count = 0;
    for (int piece = 0, count = view->pub.piece_count; piece < count; piece++) {
        const rd_place place = view->pub.pieces[piece].place;
        standing[standing_count] = missing[missing_count] = (rd_piece)piece;
        standing_count += place == RD_PLACE_BOARD;
        missing_count += place > RD_PLACE_BOARD;
    }
    if (page->code->cell_words == 1) {
        draw_standing(page, standing, standing_count, own, true);
    } else {
        draw_standing(page, standing, standing_count, own, false);
    }

    absentees absent = {0};
    for (int index = 0; index < missing_count; index++) {
        if (view->known.sides[missing[index]] != RD_NONE) {
            count_absent(page, missing[index], own, &absent);
        }
    }
    write_absent(page, &absent);

    rd_army_ply ply;
    for (int back = 0; back < RECENT_PLIES && rd_army_recent_ply(page->view, back, &ply); back++) {
        mark(page, ply.from, PLANE_RECENT_FROM, back);
        mark(page, ply.to, PLANE_RECENT_TO, back);
    }
}

static void draw_draft(const sheet *page, const partial_decision *partial) {
    for (int piece = 0; piece < partial->draft.count; piece++) {
        const rd_square square = partial->draft.pieces[piece].square;
        mark(page, square, PLANE_OWN_RANK, partial->draft.pieces[piece].rank);
        mark(page, square, PLANE_SEAT, 0);
    }
    if (partial->draft.count < page->code->info->setup_pieces) {
        *feature_at(page, FEATURE_PLACING, army_offered_rank(page->code, partial->offered)) = 1;
    }
}

const engine_encoding ARMY_ENCODING = {
    .words = WORDS,
    .word_count = COUNT_OF(WORDS),
    .recent_moves = RECENT_PLIES,
    .count_numbers = count_numbers,
    .list_reach = list_reach,
    .add_groups = add_groups,
    .draw_ground = draw_ground,
    .draw_view = draw_view,
    .draw_draft = draw_draft,
    .mask_draft = army_mask_draft,
    .extend_draft = army_extend_draft,
    .index_toward = army_index_toward,
};

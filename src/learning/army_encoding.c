/* The planes, features and words of the army games. */
#include "learning/army_draft.h"
#include "learning/army_notes.h"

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
    .recent_moves = ARMY_RECENT_PLIES,
    .count_numbers = count_numbers,
    .list_reach = list_reach,
    .add_groups = add_groups,
    .draw_ground = draw_ground,
    .draw_view = army_draw_view,
    .draw_draft = draw_draft,
    .mask_draft = army_mask_draft,
    .extend_draft = army_extend_draft,
    .index_toward = army_index_toward,
};

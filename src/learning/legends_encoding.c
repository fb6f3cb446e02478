/* The planes, features and words of Legends, where a setup is an army list chosen card by card. */
#include <string.h>

#include "learning/layout.h"
#include "legends/battle.h"

enum {
    RECENT_TURNS = 2, /* Of each seat. */
    MODIFIER_STEPS = 6,
    GRANTED_WORDS = RD_LEGENDS_ONCE - RD_LEGENDS_CHARGE + 1,
    QUESTIONS = ASK_EFFECT + 1,
    EFFECT_WORDS = RD_LEGENDS_WORDS - RD_LEGENDS_DIE,
    MOST_LEFT = 10,
    MOST_COPIES = 8, /* Of one card, in a feature that counts them. */
};

enum {
    PLANE_TERRAIN = COMMON_PLANE_GROUPS,
    PLANE_SHORE,
    PLANE_STOLEN,
    PLANE_STRONGER,
    PLANE_WEAKER,
    PLANE_GRANTED,
    PLANE_BOOSTED,
    PLANE_SPENT,
    PLANE_FIGHT,
    PLANE_SOURCE,
};

enum {
    FEATURE_ARMY = COMMON_FEATURE_GROUPS,
    FEATURE_EVIL,
    FEATURE_OWN_TURN,
    FEATURE_EXTRA_TURN,
    FEATURE_ATTACKER,
    FEATURE_TURNS,
    FEATURE_CURSE,
    FEATURE_CURSE_QUEUE,
    FEATURE_PROMPT,
    FEATURE_EFFECT,
    FEATURE_SOURCE_RANK,
    FEATURE_HOSTILE,
    FEATURE_LEFT,
};

static const phrasing WORDS[] = {
    {"move", "ft"},   {"move-again", "ftx"}, {"charge", "ft"},  {"slash", "ft"},  {"diag", "ft"},
    {"quick", "ft"},  {"fly", "ft"},         {"hop", "ft"},     {"switch", "ft"}, {"vision", "ft"},
    {"strike", "ft"}, {"surround", "ft"},    {"boost", "ft"},   {"sac", "ft"},    {"hex", "ft"},
    {"feed", "ft"},   {"grant", "ftn"},      {"teleport", "f"}, {"act", "f"},     {"once", "f"},
    {"again", "f"},   {"guard", "f"},        {"pass", ""},      {"accept", ""},   {"pick", "tn"},
    {"put", "ft"},    {"raise", "rt"},       {"guess", "r"},    {"terrain", "n"}, {"value", "n"},
    {"swap", "ft"},   {"empty", "t"},
};

/* A number is a word of the notation, a terrain or a base value. */
static int count_numbers(const rd_rules *rules) {
    (void)rules;
    return RD_LEGENDS_WORDS;
}

static int list_reach(const rd_rules *rules, rd_square from, rd_square *out) {
    static const int STEPS[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const rd_square_info *here = rd_rules_square(rules, from);
    int count = 0;
    for (size_t way = 0; way < COUNT_OF(STEPS); way++) {
        out[count] = rd_rules_square_at(rules, here->x + STEPS[way][0], here->y + STEPS[way][1]);
        count += out[count] != RD_NONE;
    }
    return count;
}

static void add_groups(encoding *code) {
    add_plane_group(code, "terrain", RD_LEGENDS_TERRAINS);
    add_plane_group(code, "shore", 1);
    add_plane_group(code, "stolen", 1);
    add_plane_group(code, "stronger", MODIFIER_STEPS);
    add_plane_group(code, "weaker", MODIFIER_STEPS);
    add_plane_group(code, "granted", GRANTED_WORDS);
    add_plane_group(code, "boosted", 1);
    add_plane_group(code, "spent", 1);
    add_plane_group(code, "fight", 2);
    add_plane_group(code, "source", 1);

    add_feature_group(code, "army", code->info->ranks);
    add_feature_group(code, "evil", 1);
    add_feature_group(code, "own_turn", 1);
    add_feature_group(code, "extra_turn", 1);
    add_feature_group(code, "attacker", 1);
    add_feature_group(code, "turns", 1);
    add_feature_group(code, "curse", code->info->ranks);
    add_feature_group(code, "curse_queue", code->info->ranks);
    add_feature_group(code, "prompt", QUESTIONS);
    add_feature_group(code, "effect", EFFECT_WORDS);
    add_feature_group(code, "source_rank", code->info->ranks);
    add_feature_group(code, "hostile", 1);
    add_feature_group(code, "left", 1);
}

/* Chance lays the ground, so it is drawn with each view. */
static void draw_ground(const sheet *page) {
    (void)page;
}

static const battle *battle_in(const sheet *page) {
    return &((const battle_view *)page->view)->seen;
}

static void mark_if(const sheet *page, bool condition, rd_square square, int plane_group) {
    if (condition) {
        mark(page, square, plane_group, 0);
    }
}

static void mark_ranks(const sheet *page, rd_square square, int plane_group,
                       const rd_rank_set *ranks) {
    for (int word = 0; word < RD_RANK_SET_WORDS; word++) {
        if (ranks->words[word]) {
            set_bits(cell_at(page, square),
                     page->code->planes[plane_group].start + (word * WORD_BITS),
                     ranks->words[word]);
        }
    }
}

static void count_card(const sheet *page, int feature_group, int offset) {
    float *copies = feature_at(page, feature_group, offset);
    *copies += *copies < 1 ? share(1, MOST_COPIES) : 0;
}

static void draw_marks(const sheet *page, rd_piece piece, rd_square square) {
    rd_legends_marks marks;
    rd_legends_view_marks(page->view, piece, &marks);
    for (int size = 0; size < MODIFIER_STEPS; size++) {
        if (marks.modifier > size || marks.modifier < -size) {
            mark(page, square, marks.modifier > 0 ? PLANE_STRONGER : PLANE_WEAKER, size);
        }
    }
    for (int word = 0; word < GRANTED_WORDS; word++) {
        if (rd_legends_has(marks.granted, (rd_legends_word)(RD_LEGENDS_CHARGE + word))) {
            mark(page, square, PLANE_GRANTED, word);
        }
    }
    mark_if(page, marks.boosted, square, PLANE_BOOSTED);
    mark_if(page, marks.spent, square, PLANE_SPENT);
}

static void draw_standing(const sheet *page, rd_piece piece, const rd_piece_info *about) {
    const bool own = about->seat == page->seat;
    mark_ranks(page, about->square, own ? PLANE_OWN_RANK : PLANE_OTHER_RANK, &about->could_be);
    if (own) {
        rd_rank_set exposed = about->could_be;
        if (!about->shown) {
            exposed = lg_unaccounted(battle_in(page), about->side);
            ranks_keep(&exposed, &battle_in(page)->could_be[piece]);
        }
        mark_ranks(page, about->square, PLANE_EXPOSED_RANK, &exposed);
    }
    mark(page, about->square, PLANE_SEAT, !own);
    mark_if(page, about->moved, about->square, PLANE_MOVED);
    mark_if(page, about->shown, about->square, PLANE_SHOWN);
    mark_if(page, about->seat != about->side, about->square, PLANE_STOLEN);
    draw_marks(page, piece, about->square);
}

static void draw_pieces(const sheet *page) {
    for (int piece = 0; piece < rd_view_piece_count(page->view); piece++) {
        rd_piece_info about;
        rd_view_piece(page->view, (rd_piece)piece, &about);
        if (about.place == RD_PLACE_BOARD) {
            draw_standing(page, (rd_piece)piece, &about);
        } else if (about.rank == RD_NONE) {
            continue;
        } else if (about.place == RD_PLACE_CAPTURED) {
            const int after = places_after(page->code, page->seat, about.side);
            count_card(page, FEATURE_CAPTURED, (after * page->code->info->ranks) + about.rank);
        } else if (piece == battle_in(page)->curse) {
            *feature_at(page, FEATURE_CURSE, about.rank) = 1;
        } else {
            count_card(page, FEATURE_CURSE_QUEUE, about.rank);
        }
    }
}

static void draw_prompt(const sheet *page) {
    rd_legends_prompt prompt;
    if (rd_view_state(page->view)->to_move != page->seat ||
        !rd_legends_view_prompt(page->view, &prompt)) {
        return;
    }
    *feature_at(page, FEATURE_PROMPT, battle_in(page)->question) = 1;
    *feature_at(page, FEATURE_HOSTILE, 0) = (float)prompt.hostile;
    *feature_at(page, FEATURE_LEFT, 0) = share(prompt.left, MOST_LEFT);
    if (prompt.effect && prompt.effect->word >= RD_LEGENDS_DIE) {
        *feature_at(page, FEATURE_EFFECT, (int)prompt.effect->word - RD_LEGENDS_DIE) = 1;
    }
    if (prompt.source_rank != RD_NONE) {
        rd_piece_info source;
        rd_view_piece(page->view, prompt.source, &source);
        *feature_at(page, FEATURE_SOURCE_RANK, prompt.source_rank) = 1;
        mark(page, source.square, PLANE_SOURCE, 0);
    }
}

static void draw_status(const sheet *page) {
    rd_legends_status status;
    rd_legends_view_status(page->view, &status);
    *feature_at(page, FEATURE_EVIL, 0) = (float)(page->seat == RD_LEGENDS_EVIL);
    *feature_at(page, FEATURE_OWN_TURN, 0) = (float)(status.mover == page->seat);
    *feature_at(page, FEATURE_EXTRA_TURN, 0) = (float)status.extra_turn;
    *feature_at(page, FEATURE_ATTACKER, 0) = (float)(status.attacker == page->seat);
    *feature_at(page, FEATURE_TURNS, 0) = share(status.turns, status.turn_limit);
    if (status.fight.attacker != RD_NONE || status.fight.defender != RD_NONE) {
        mark(page, status.fight.from, PLANE_FIGHT, 0);
        mark(page, status.fight.to, PLANE_FIGHT, 1);
    }
    for (int square = 0; status.tile_count > 0 && square < page->code->info->squares; square++) {
        mark(page, (rd_square)square, PLANE_TERRAIN, battle_in(page)->ground.terrain[square]);
        mark_if(page, rd_legends_view_shore(page->view, (rd_square)square), (rd_square)square,
                PLANE_SHORE);
    }
}

/* The enemy's latest turn, the seat's own, and the two before. */
static void draw_recent(const sheet *page) {
    for (int back = 0; back < SEATS * RECENT_TURNS; back++) {
        const int seat = (page->seat + 1 + back) % SEATS;
        const journey *way = &battle_in(page)->trail[seat][RECENT_TURNS - 1 - (back / SEATS)];
        mark(page, way->from, PLANE_RECENT_FROM, back);
        mark(page, way->to, PLANE_RECENT_TO, back);
    }
}

static void draw_list(const sheet *page, const rd_setup *list) {
    for (int index = 0; index < list->count; index++) {
        count_card(page, FEATURE_ARMY, list->pieces[index].rank);
    }
}

static void draw_view(const sheet *page) {
    const encoding *code = page->code;
    memset(page->planes, 0, (size_t)code->cells * (size_t)code->shape.cell_bytes);
    memset(page->features, 0, (size_t)code->shape.features.size * sizeof *page->features);
    rd_setup list;
    if (rd_legends_view_army(page->view, page->seat, &list)) {
        draw_list(page, &list);
    }
    draw_pieces(page);
    draw_prompt(page);
    draw_status(page);
    draw_recent(page);
}

static void draw_draft(const sheet *page, const partial_decision *partial) {
    draw_list(page, &partial->draft);
}

static int copies_in(const rd_setup *list, int rank) {
    int copies = 0;
    for (int index = 0; index < list->count; index++) {
        copies += list->pieces[index].rank == rank;
    }
    return copies;
}

static bool can_enlist(const encoding *code, rd_seat seat, rd_setup list, rd_rank rank) {
    rd_rng rng;
    rd_rng_seed(&rng, 0);
    lg_add_to_list(&list, rank);
    return rd_legends_army_fill(code->rules, seat, NULL, &rng, &list);
}

/* The rules of an army ask only a card's slot, whether it is ranged, and whether it is there. */
static void mask_draft(const encoding *code, rd_seat seat, const partial_decision *partial,
                       uint64_t *mask) {
    enum { UNTRIED, WORKS, FAILS };
    uint8_t trials[RD_LEGENDS_SLOTS][2][2] = {0};
    for (int number = 0; number < code->info->ranks; number++) {
        const rd_rank rank = (rd_rank)number;
        if (!rd_setup_allows(code->rules, seat, RD_NONE, rank)) {
            continue;
        }
        const int slot = rd_legends_card_of(code->rules, rank)->slot;
        const bool ranged = rd_rank_set_has(&lg_rules(code->rules)->ranged, rank);
        uint8_t *trial = &trials[slot][ranged][copies_in(&partial->draft, rank) > 0];
        if (*trial == UNTRIED) {
            *trial = can_enlist(code, seat, partial->draft, rank) ? WORKS : FAILS;
        }
        if (*trial == WORKS) {
            set_bit(mask, code->actions[ACTION_RANK].start + rank);
        }
    }
}

static bool extend_draft(const encoding *code, rd_seat seat, partial_decision *partial, int index) {
    lg_add_to_list(&partial->draft, (rd_rank)(index - code->actions[ACTION_RANK].start));
    return partial->draft.count == rd_legends_army_shape(code->rules, seat)->size;
}

static int index_toward(const encoding *code, rd_seat seat, const partial_decision *partial,
                        const rd_setup *goal) {
    (void)seat;
    return code->actions[ACTION_RANK].start + goal->pieces[partial->draft.count].rank;
}

const engine_encoding LEGENDS_ENCODING = {
    .words = WORDS,
    .word_count = COUNT_OF(WORDS),
    .recent_moves = SEATS * RECENT_TURNS,
    .count_numbers = count_numbers,
    .list_reach = list_reach,
    .add_groups = add_groups,
    .draw_ground = draw_ground,
    .draw_view = draw_view,
    .draw_draft = draw_draft,
    .mask_draft = mask_draft,
    .extend_draft = extend_draft,
    .index_toward = index_toward,
};

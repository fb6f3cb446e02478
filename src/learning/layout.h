/* Inside an encoding, and what each engine adds to one. */
#ifndef LEARNING_LAYOUT_H
#define LEARNING_LAYOUT_H

#include "learning/decision.h"
#include "redoubt/redoubt.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "packed words are read as bytes");

enum { WORD_BITS = 64, MAX_GROUPS = 32, NO_INDEX = -1 };

/* Each engine numbers its own groups on from these. The first three start at their own numbers. */
enum {
    PLANE_MOVED,
    PLANE_SHOWN,
    PLANE_SEAT,
    PLANE_OWN_RANK,
    PLANE_OTHER_RANK,
    PLANE_EXPOSED_RANK,
    PLANE_RECENT_FROM,
    PLANE_RECENT_TO,
    PLANE_CHOSEN,
    COMMON_PLANE_GROUPS,
};

enum {
    FEATURE_SETTING_UP,
    FEATURE_DECIDING,
    FEATURE_QUIET,
    FEATURE_PLY,
    FEATURE_OUT,
    FEATURE_CAPTURED,
    FEATURE_CHOSEN_WORD,
    FEATURE_CHOSEN_RANK,
    COMMON_FEATURE_GROUPS,
};

enum { ACTION_MOVE, ACTION_CELL, ACTION_WORD, ACTION_RANK, ACTION_NUMBER, ACTION_GROUPS };

/* How a kind of action is taken apart. After its word come its fields, a letter for each: from, to,
 * target (x), rank and number. */
typedef struct {
    const char *kind;
    const char *fields;
} phrasing;

typedef struct army_notes army_notes;

/* One observation, while it is being written. */
typedef struct {
    const encoding *code;
    const rd_view *view;
    rd_seat seat;
    uint64_t *planes;
    float *features;
} sheet;

typedef struct {
    const phrasing *words;
    int word_count;
    int recent_moves;

    int (*count_numbers)(const rd_rules *rules);

    /* Where a plain move from the square may ever end. Writes at most RD_MAX_SQUARES. */
    int (*list_reach)(const rd_rules *rules, rd_square from, rd_square *out);

    void (*add_groups)(encoding *code);

    /* What never changes. The sheet has no view and no features. */
    void (*draw_ground)(const sheet *page);

    /* Overwrites the sheet. */
    void (*draw_view)(const sheet *page);

    void (*draw_draft)(const sheet *page, const partial_decision *partial);
    void (*mask_draft)(const encoding *code, rd_seat seat, const partial_decision *partial,
                       uint64_t *mask);
    /* True once the draft is a whole setup. */
    bool (*extend_draft)(const encoding *code, rd_seat seat, partial_decision *partial, int index);
    int (*index_toward)(const encoding *code, rd_seat seat, const partial_decision *partial,
                        const rd_setup *goal);
} engine_encoding;

extern const engine_encoding ARMY_ENCODING;
extern const engine_encoding LEGENDS_ENCODING;

/* The board as one seat sees it. */
typedef struct {
    int16_t cell_of[RD_MAX_SQUARES];
    rd_square *square_of; /* By cell; RD_NONE where there is none. */
    int32_t *move_index;  /* By from * squares + to; NO_INDEX for a pair that is not listed. */
    rd_action *moves;     /* By index. */
    uint64_t *ground;     /* Packed planes. */
} frame;

struct encoding {
    const rd_rules *rules;
    const rd_rules_info *info;
    const engine_encoding *engine;
    encoding_shape shape;
    int cells, cell_words;
    group planes[MAX_GROUPS], features[MAX_GROUPS], actions[ACTION_GROUPS];
    int32_t *move_cells;
    frame frames[RD_MAX_SEATS];
};

/* Groups must be added in the order of their numbers. */
void add_plane_group(encoding *code, const char *name, int count);
void add_feature_group(encoding *code, const char *name, int count);

/* Fills in the moves of every frame, and gives their number; NO_INDEX if memory runs out. */
int list_moves(encoding *code);

/* Adds what every engine shows: the state of play, and the decision so far. */
void finish_sheet(const sheet *page, const rd_state *state, const partial_decision *partial);

/* Writes the indexes that spell an action, and returns how many. */
int spell_action(const encoding *code, rd_seat seat, rd_action action,
                 int32_t out[DECISION_MAX_PARTS]);

static inline void set_bit(uint64_t *words, int index) {
    words[(unsigned)index / WORD_BITS] |= UINT64_C(1) << ((unsigned)index % WORD_BITS);
}

static inline bool has_bit(const uint64_t *words, int index) {
    return (words[(unsigned)index / WORD_BITS] >> ((unsigned)index % WORD_BITS)) & 1U;
}

/* Sets a word's worth of bits, starting at any index. */
static inline void set_bits(uint64_t *words, int index, uint64_t bits) {
    const unsigned shift = (unsigned)index % WORD_BITS;
    const uint64_t spilled = bits >> 1 >> (WORD_BITS - 1 - shift);
    words += (unsigned)index / WORD_BITS;
    words[0] |= bits << shift;
    if (spilled) {
        words[1] |= spilled;
    }
}

static inline uint64_t *cell_at(const sheet *page, rd_square square) {
    return page->planes +
           ((ptrdiff_t)page->code->frames[page->seat].cell_of[square] * page->code->cell_words);
}

/* Does nothing for RD_NONE. */
static inline void mark(const sheet *page, rd_square square, int plane_group, int offset) {
    if (square != RD_NONE) {
        set_bit(cell_at(page, square), page->code->planes[plane_group].start + offset);
    }
}

static inline float *feature_at(const sheet *page, int feature_group, int offset) {
    return &page->features[page->code->features[feature_group].start + offset];
}

/* Features stay between 0 and 1, whatever a position holds. 0 if there is no whole. */
static inline float share(int part, int whole) {
    if (whole <= 0) {
        return 0;
    }
    return part < whole ? (float)part / (float)whole : 1;
}

/* How many places after `own` a seat or a side comes. */
static inline int places_after(const encoding *code, rd_seat own, rd_seat other) {
    return other >= own ? other - own : other - own + code->info->seats;
}

#endif

/* The resolved rules of a Legends variant: cards with compiled powers, tiles, armies, options. */
#ifndef LEGENDS_RULES_H
#define LEGENDS_RULES_H

#include "core/engine.h"
#include "legends/lists.h"
#include "legends/sets.h"
#include "redoubt/legends.h"

enum {
    SEATS = 2,
    BOARD_ROWS = 8,
    MAX_SQUARES = 64,
    MAX_PIECES = RD_LEGENDS_MAX_PIECES,
    MAX_ARMY = 30,
    MAX_BASE = 10,
    LEAST_COMMAND = 8,
    MAX_TERMS = 1024,
    MAX_NESTING = 4, /* Of effects within a power; this bounds the stack of pending steps. */
    MAX_NATIONS = 16,
    MAX_TILE_KINDS = 64,
    MAX_ARMIES = 64,
    MAX_ACTIONS = 8192,
    LAND_TERRAINS = RD_LEGENDS_WATER,
    QUARTER_TURNS = 4,
    NO_TERM = 0,
};

/* The first four run along a rank or file. */
enum { NORTH, SOUTH, EAST, WEST, STRAIGHTS, DIRECTIONS = 8 };

#define WORD(name) BIT(RD_LEGENDS_##name)
#define WORD_RANGE(first, last) (BIT(RD_LEGENDS_##last + 1) - WORD(first))
#define MOVING_WORDS WORD_RANGE(CHARGE, SWITCH)
#define ACTION_WORDS WORD_RANGE(CHARGE, ONCE)
#define CURSE_WORDS WORD_RANGE(AURA, ENDS)
#define RANGED_WORDS (WORD(STRIKE) | WORD(VISION))

/* What a filter can ask besides rank and terrain. */
enum {
    TEST_OWN = 1 << 0,
    TEST_FOE = 1 << 1,
    TEST_SELF = 1 << 2, /* Of a square: "here". */
    TEST_ATTACKER = 1 << 3,
    TEST_ADJ = 1 << 4,
    TEST_NEAR = 1 << 5,
    TEST_FLIER = 1 << 6,
    TEST_SHOWN = 1 << 7,
    TEST_SAME = 1 << 8,
    TEST_SHORE = 1 << 9,
    TEST_KEEP = 1 << 10,
};

typedef struct {
    rd_rank_set ranks; /* Holds RD_NONE if the filter asks nothing of the rank. */
    uint16_t needs, forbids;
    uint8_t terrains; /* A bit for each that is allowed. */
} filter;

typedef struct {
    rd_legends_term parsed;
    filter pieces, squares;
    uint16_t effects, next; /* Indexes of terms, or NO_TERM. */
} term;

typedef struct {
    rd_legends_card facts;
    uint16_t powers;
} card;

typedef struct {
    const char *name, *title;
    rd_seat side;
} nation;

typedef struct {
    uint8_t tile, turns;
} laid_tile;

typedef struct {
    rd_rules head;

    card cards[RD_NONE + 1]; /* That of RD_NONE is blank, and stands for a hidden rank. */
    rd_rank_info rank_info[RD_MAX_RANKS];
    term terms[MAX_TERMS];
    nation nations[MAX_NATIONS];
    rd_legends_tile tiles[MAX_TILE_KINDS];
    rd_legends_army armies[MAX_ARMIES];
    int term_count, nation_count, tile_count, army_count;

    rd_rank_set of_side[SEATS], of_slot[RD_LEGENDS_SLOTS];
    rd_rank_set mobile, ranged, with_again;
    rd_rank_set guarded; /* Some card could guard these. */
    rd_rank_set frail;   /* Ground and a curse could leave these with no strength. */
    bool deadly_ground;  /* Ground alone could. */
    bool names_commands; /* Some card has the effect "command". */

    square_set beside[MAX_SQUARES]; /* A step away. */
    square_set adjacent[MAX_SQUARES], near[MAX_SQUARES], halves[SEATS];
    rd_square beyond[MAX_SQUARES][DIRECTIONS];

    rd_legends_battle battle;
    rd_legends_shape shapes[SEATS];
    rd_seat first, attacker; /* RD_NONE where the lot decides. */
    int circle;              /* A terrain, or -1. */
    int quiet_limit, turn_limit;

    int board_tiles;
    bool tiles_fixed, tiles_brought;
    laid_tile position_tiles[RD_LEGENDS_MAX_TILES]; /* Those of every game, if they are fixed. */
    uint64_t tile_pool[SEATS];                      /* For each half. */

    rd_rank position_curse;
    rd_rank position_graveyard[MAX_PIECES];
    int position_dead;
} legends_rules;

static inline const legends_rules *lg_rules(const rd_rules *rules) {
    return (const legends_rules *)rules;
}

static inline rd_seat other_seat(rd_seat seat) {
    return (rd_seat)(seat ^ 1U);
}

/* The card's first power with this word, or NULL. */
static inline const term *lg_power(const legends_rules *rules, rd_rank rank, rd_legends_word word) {
    if (!rd_legends_has(rules->cards[rank].facts.words, word)) {
        return NULL;
    }
    for (int at = rules->cards[rank].powers; at != NO_TERM; at = rules->terms[at].next) {
        if (rules->terms[at].parsed.word == word) {
            return &rules->terms[at];
        }
    }
    return NULL;
}

/* The next power with the same word, or NULL. */
static inline const term *lg_next_alike(const legends_rules *rules, const term *power) {
    for (int at = power->next; at != NO_TERM; at = rules->terms[at].next) {
        if (rules->terms[at].parsed.word == power->parsed.word) {
            return &rules->terms[at];
        }
    }
    return NULL;
}

#define FOR_EACH_POWER(power, rules, rank, word)                                                   \
    for (const term *(power) = lg_power(rules, rank, word); (power);                               \
         (power) = lg_next_alike(rules, power))

/* rules.c */
extern const option_spec lg_option_specs[];
extern const section_spec lg_section_specs[];
rd_status lg_build(rd_rules *head, const variant *file, rd_error *err);

/* roster.c */
rd_status lg_read_roster(legends_rules *rules, const variant *file, rd_error *err);

/* notation.c: compiles one card's powers. Every card's other facts must have been read. */
rd_status lg_read_powers(legends_rules *rules, rd_rank rank, span text, rd_error *err);

/* atoms.c */
rd_status lg_read_filter(legends_rules *rules, span text, bool of_squares, filter *compiled,
                         rd_legends_filter *parsed, rd_error *err);

/* tiles.c */
rd_status lg_read_tiles(legends_rules *rules, const variant *file, rd_error *err);
int lg_terrain_of_letter(char letter); /* -1 if there is none. */
rd_status lg_parse_layout(const legends_rules *rules, span text, laid_tile *out, rd_error *err);
rd_status lg_check_layout(const legends_rules *rules, const laid_tile *layout, rd_error *err);
void lg_draw_layout(const legends_rules *rules, rd_rng *rng, text_writer *out);
rd_legends_terrain lg_printed_terrain(const legends_rules *rules, const laid_tile *layout,
                                      rd_square square);

/* army.c */
void lg_shape_armies(legends_rules *rules);
void lg_sort_list(rd_setup *list);
bool lg_setup_allows(const rd_rules *rules, rd_seat seat, rd_square square, rd_rank rank);
rd_status lg_setup_check(const rd_rules *rules, rd_seat seat, const rd_setup *list, rd_error *err);
void lg_setup_random(const rd_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out);

/* lists.c */
rd_status lg_read_armies(legends_rules *rules, const variant *file, rd_error *err);
void lg_setup_format(const rd_rules *rules, rd_seat seat, const rd_setup *list, text_writer *out);
rd_status lg_setup_parse(const rd_rules *rules, rd_seat seat, span text, rd_setup *out,
                         rd_error *err);

#endif

/* A campaign's map, and the rules that follow from who holds what: targets, bans, victory and
 * armies. Nothing here is secret or keeps state. docs/campaign.md explains the rules. */
#ifndef REDOUBT_CAMPAIGN_MAP_H
#define REDOUBT_CAMPAIGN_MAP_H

#include "redoubt/legends.h"

RD_BEGIN_API

typedef struct rd_map rd_map; /* Immutable, so threads may share it. */

enum {
    RD_MAP_VERSION = 1,
    RD_MAX_MAP_BYTES = 32768,
    RD_MAX_TERRITORIES = 63,
    RD_MAX_BRIDGES = 128,
    RD_MAX_CASTLE_RACES = 4,
    RD_CAMPAIGN_SEATS = 2,
};

/* Territories are numbered from 1. A set has the bit of each one's number. */
typedef uint64_t rd_territory_set;

static inline rd_territory_set rd_territory_bit(int territory) {
    return UINT64_C(1) << territory;
}

static inline bool rd_territory_in(rd_territory_set set, int territory) {
    return territory > 0 && territory <= RD_MAX_TERRITORIES && (set >> territory & 1U);
}

typedef struct {
    const char *name, *island;
    int x, y; /* From the top left corner. */
    rd_seat home;
    int circle;     /* An rd_legends_terrain, or -1. */
    rd_rank castle; /* RD_NONE for a skirmish territory. */
    const char *races[RD_MAX_CASTLE_RACES];
    int race_count;
    rd_territory_set neighbours;
    rd_setup defence; /* A ready army; it may be empty. */
} rd_territory;

typedef struct {
    const char *title, *credit;
    const char *source;  /* The text that it was read from. */
    bool reconstruction; /* It is ours, not the designer's, and players should be told. */
    int width, height;
    int divide; /* A column, or -1. */
    int castles_to_win, enemy_castles_to_win;
    int territories;
    rd_territory_set castles, homes[RD_CAMPAIGN_SEATS];
    int bridge_count;
    struct {
        int a, b;
    } bridges[RD_MAX_BRIDGES];
} rd_map_info;

/* The text of the built-in map. */
const char *rd_map_built_in(void);

/* Reads and checks a map. The caller owns *out, which is NULL on failure. One that can be read but
 * not played, as when some set of bans leaves no legal army, fails with RD_ERR_ILLEGAL. */
rd_status rd_map_parse(const char *text, size_t length, rd_map **out, rd_error *err);
void rd_map_free(rd_map *map); /* Accepts NULL. */

/* Lives as long as the map. */
const rd_map_info *rd_map_describe(const rd_map *map);

/* For a number from 1 to `territories`. */
const rd_territory *rd_map_territory(const rd_map *map, int territory);

/* By number ("16" or "T16") or by name. */
rd_status rd_map_find(const rd_map *map, const char *text, int *territory, rd_error *err);

/* Legends as a campaign has it, for the names and cards of ranks, tiles and seats. */
const rd_rules *rd_map_roster(const rd_map *map);

/* ---- Holdings ----
 *
 * `held` is all that the seat holds; its enemy holds the rest. */

/* The territories that the holder may attack. */
rd_territory_set rd_map_targets(const rd_map *map, rd_territory_set held);

typedef struct {
    int castles, enemy_castles;
    bool won;
} rd_progress;

/* How near the seat is to winning the campaign. */
rd_progress rd_map_progress(const rd_map *map, rd_seat seat, rd_territory_set held);

/* ---- Collections ---- */

typedef enum {
    RD_COLLECTION_COMPLETE,
    RD_COLLECTION_UNLIMITED,
    RD_COLLECTION_LISTED,
} rd_collection_kind;

enum { RD_MAX_COPIES = 30, RD_COLLECTION_TEXT_SIZE = 2048 };

/* All zero is the complete set. `copies` and `tiles` count only in a listed one. */
typedef struct {
    rd_collection_kind kind;
    uint8_t copies[RD_MAX_RANKS];
    uint64_t tiles; /* A bit for each index of rd_legends_tile_at. */
} rd_collection;

/* "complete", "unlimited", "none", or a list such as "G1 7 12x2 35-40 1A": packs, pieces, copies,
 * runs of pieces, and tiles. The other side's pieces are left out. */
rd_status rd_collection_parse(const rd_map *map, rd_seat seat, const char *text, rd_collection *out,
                              rd_error *err);

/* As rd_collection_parse reads it. */
void rd_collection_format(const rd_map *map, const rd_collection *collection,
                          char out[RD_COLLECTION_TEXT_SIZE]);

/* ---- Armies ---- */

/* All that one side's army must be for one battle. rd_campaign_muster gives one. */
typedef struct rd_muster rd_muster;

/* The army's size and slots, and the pieces that no ban rules out. */
const rd_legends_shape *rd_muster_shape(const rd_muster *muster);

/* Fails with RD_ERR_ILLEGAL, naming the first rule that the list breaks. */
rd_status rd_muster_check(const rd_muster *muster, const rd_setup *list, rd_error *err);

/* Reads ids, or the name of a ready army, without checking the list. */
rd_status rd_muster_read(const rd_muster *muster, const char *text, rd_setup *out, rd_error *err);

/* Makes the list a legal army. It keeps each piece, in order, that a legal army still could, and
 * adds pieces that suit the ground, with some chance. `dropped` may be NULL. */
void rd_muster_fill(const rd_muster *muster, rd_rng *rng, rd_setup *list, rd_setup *dropped);

RD_END_API
#endif

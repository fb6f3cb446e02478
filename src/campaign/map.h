/* The inside of a map, and what the campaign's files share of pieces and lists. */
#ifndef CAMPAIGN_MAP_H
#define CAMPAIGN_MAP_H

#include "core/pool.h"
#include "legends/lists.h"
#include "redoubt/campaign_map.h"
#include "redoubt/rules.h"

enum { SIDES = RD_CAMPAIGN_SEATS, BOTH_SIDES = (1 << SIDES) - 1, FULL_QUOTA = 7 };

struct rd_map {
    rd_map_info info;
    rd_territory territories[RD_MAX_TERRITORIES + 1];
    pool memory;

    /* Each kind of battle with no bans, for its armies' shapes. Sieges go by their attacker. */
    rd_rules *skirmish, *sieges[SIDES];

    /* Where the file says things, for errors. */
    int territory_lines[RD_MAX_TERRITORIES + 1], defence_lines[RD_MAX_TERRITORIES + 1];
    int victory_line;
};

/* Refuses a map that cannot be played to an end. */
rd_status map_check(const rd_map *map, rd_error *err);

const rd_rules *map_battle_rules(const rd_map *map, int territory, rd_seat attacker);

/* The side's pieces of the territory's races. */
rd_rank_set map_race_ranks(const rd_map *map, int territory);

/* "good" or "evil", and the same with a capital. */
const char *side_name(rd_seat seat);
const char *side_title(rd_seat seat);
rd_status side_parse(span word, rd_seat *out, rd_error *err);

/* "7" or "#7". */
rd_status map_parse_rank(const rd_map *map, span word, rd_rank *out, rd_error *err);
rd_status map_parse_list(const rd_map *map, span text, rd_setup *out, rd_error *err);

static inline rd_seat enemy_of(rd_seat seat) {
    return (rd_seat)(SIDES - 1 - seat);
}

static inline int map_rank_count(const rd_map *map) {
    return rd_rules_describe(rd_map_roster(map))->ranks;
}

static inline const rd_legends_card *map_card(const rd_map *map, int rank) {
    return rd_legends_card_of(rd_map_roster(map), (rd_rank)rank);
}

static inline const rd_rank_info *map_rank(const rd_map *map, int rank) {
    return rd_rules_rank(rd_map_roster(map), (rd_rank)rank);
}

static inline int territory_count(rd_territory_set set) {
    return __builtin_popcountll(set);
}

/* The lowest territory of a set; 0 if it is empty. */
static inline int first_territory(rd_territory_set set) {
    return set ? __builtin_ctzll(set) : 0;
}

static inline int next_territory(rd_territory_set set, int after) {
    const rd_territory_set passed = rd_territory_bit(after) | (rd_territory_bit(after) - 1);
    return first_territory(set & ~passed);
}

#define FOR_EACH_TERRITORY(name, set)                                                              \
    for (int(name) = first_territory(set); (name) != 0; (name) = next_territory(set, name))

#endif

/* What a map says of names, targets, victory and bans. */
#include "campaign/map.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "core/embedded.h"
#include "core/spelling.h"

extern const embedded_file built_in_maps[];

static const char *const SIDE_NAMES[] = {"good", "evil", NULL};
static const char *const SIDE_TITLES[] = {"Good", "Evil"};

const char *side_name(rd_seat seat) {
    return SIDE_NAMES[seat];
}

const char *side_title(rd_seat seat) {
    return SIDE_TITLES[seat];
}

rd_status side_parse(span word, rd_seat *out, rd_error *err) {
    int index = 0;
    TRY(spelling_pick(word, SIDE_NAMES, "side", &index, err));
    *out = (rd_seat)index;
    return RD_OK;
}

rd_status map_parse_rank(const rd_map *map, span word, rd_rank *out, rd_error *err) {
    int id = 0;
    if (!span_to_int(span_skip(word, span_starts_with(word, "#") ? 1 : 0), 1, map_rank_count(map),
                     &id)) {
        return error_syntax(err, "unknown-rank",
                            "there is no piece \"" SPAN_FORMAT "\": ids run from 1 to %d",
                            SPAN_ARGS(word), map_rank_count(map));
    }
    *out = (rd_rank)(id - 1);
    return RD_OK;
}

rd_status map_parse_list(const rd_map *map, span text, rd_setup *out, rd_error *err) {
    memset(out, 0, sizeof *out);
    for (span word; lg_next_item(&text, &word);) {
        if (out->count == RD_MAX_SETUP_PIECES) {
            return error_illegal(err, "army-size", "that is too many pieces for any army");
        }
        rd_rank rank = RD_NONE;
        TRY(map_parse_rank(map, word, &rank, err));
        lg_add_to_list(out, rank);
    }
    return RD_OK;
}

const char *rd_map_built_in(void) {
    return built_in_maps[0].start;
}

void rd_map_free(rd_map *map) {
    if (!map) {
        return;
    }
    rd_rules_free(map->skirmish);
    for (int seat = 0; seat < SIDES; seat++) {
        rd_rules_free(map->sieges[seat]);
    }
    pool_free(&map->memory);
    free(map);
}

const rd_map_info *rd_map_describe(const rd_map *map) {
    return &map->info;
}

const rd_territory *rd_map_territory(const rd_map *map, int territory) {
    return &map->territories[territory];
}

const rd_rules *rd_map_roster(const rd_map *map) {
    return map->sieges[0];
}

const rd_rules *map_battle_rules(const rd_map *map, int territory, rd_seat attacker) {
    return rd_territory_in(map->info.castles, territory) ? map->sieges[attacker] : map->skirmish;
}

rd_status rd_map_find(const rd_map *map, const char *text, int *territory, rd_error *err) {
    const span name = span_trim(span_of(text));
    const span number = span_skip(name, span_starts_with(name, "t") ? 1 : 0);
    if (span_to_int(number, 1, map->info.territories, territory)) {
        return RD_OK;
    }
    spelling search = spelling_of(name);
    for (int id = 1; id <= map->info.territories; id++) {
        if (span_is(name, map->territories[id].name)) {
            *territory = id;
            return RD_OK;
        }
        spelling_offer(&search, map->territories[id].name);
    }
    error_write(err, "bad-target", "the map has no territory \"" SPAN_FORMAT "\"", SPAN_ARGS(name));
    spelling_suggest(&search, err);
    return RD_ERR_SYNTAX;
}

rd_territory_set rd_map_targets(const rd_map *map, rd_territory_set held) {
    rd_territory_set reached = 0;
    FOR_EACH_TERRITORY(id, held) {
        reached |= map->territories[id].neighbours;
    }
    return reached & ~held;
}

rd_progress rd_map_progress(const rd_map *map, rd_seat seat, rd_territory_set held) {
    const rd_map_info *info = &map->info;
    const int castles = territory_count(held & info->castles);
    const int taken = territory_count(held & info->castles & ~info->homes[seat]);
    return (rd_progress){castles, taken,
                         castles >= info->castles_to_win && taken >= info->enemy_castles_to_win};
}

rd_rank_set map_race_ranks(const rd_map *map, int territory) {
    const rd_territory *place = &map->territories[territory];
    rd_rank_set ranks = {{0}};
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        const rd_legends_card *card = map_card(map, rank);
        for (int race = 0; race < place->race_count && card->side == place->home; race++) {
            if (strcmp(card->race, place->races[race]) == 0) {
                rd_rank_set_add(&ranks, (rd_rank)rank);
            }
        }
    }
    return ranks;
}

static rd_territory_set castles_of_nation(const rd_map *map, const char *nation) {
    rd_territory_set castles = 0;
    FOR_EACH_TERRITORY(id, map->info.castles) {
        if (strcmp(map_card(map, map->territories[id].castle)->nation, nation) == 0) {
            castles |= rd_territory_bit(id);
        }
    }
    return castles;
}

static void ban_nation(const rd_map *map, const char *nation, campaign_bans *bans) {
    bans->nations[bans->nation_count++] = nation;
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        if (strcmp(map_card(map, rank)->nation, nation) == 0) {
            rd_rank_set_add(&bans->ranks, (rd_rank)rank);
        }
    }
}

void map_bans(const rd_map *map, rd_seat seat, rd_territory_set held, campaign_bans *out) {
    *out = (campaign_bans){.lost = map->info.castles & map->info.homes[seat] & ~held};
    FOR_EACH_TERRITORY(id, out->lost) {
        const rd_rank_set races = map_race_ranks(map, id);
        for (int word = 0; word < RD_RANK_SET_WORDS; word++) {
            out->ranks.words[word] |= races.words[word];
        }
        const char *nation = map_card(map, map->territories[id].castle)->nation;
        const rd_territory_set castles = castles_of_nation(map, nation);
        if (first_territory(castles) == id && (castles & held) == 0) {
            ban_nation(map, nation, out);
        }
    }
}

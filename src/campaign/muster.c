/* What an army must be, and the armies that are ready made. */
#include <stdio.h>
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/draft.h"

static bool is_castle(const rd_map *map, int rank) {
    return map_card(map, rank)->slot == RD_LEGENDS_CASTLE;
}

static bool is_home_defence(const rd_muster *muster) {
    const rd_territory *place = &muster->map->territories[muster->territory];
    return place->castle != RD_NONE && place->home == muster->seat &&
           muster->attacker != muster->seat;
}

static void allow_pieces(rd_muster *muster, rd_territory_set held) {
    const rd_map *map = muster->map;
    rd_rank_set *allowed = &muster->shape.allowed;
    *allowed = (rd_rank_set){{0}};
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        if (map_card(map, rank)->side == muster->seat && !is_castle(map, rank) &&
            !rd_rank_set_has(&muster->bans.ranks, (rd_rank)rank)) {
            rd_rank_set_add(allowed, (rd_rank)rank);
        }
    }
    if (muster->shape.most[RD_LEGENDS_CASTLE] == 0) {
        return;
    }
    const rd_territory_set castles = is_home_defence(muster)
                                         ? rd_territory_bit(muster->territory)
                                         : held & map->info.castles & map->info.homes[muster->seat];
    FOR_EACH_TERRITORY(id, castles) {
        rd_rank_set_add(allowed, map->territories[id].castle);
    }
}

static void count_owned(rd_muster *muster) {
    const rd_map *map = muster->map;
    const rd_collection *collection = &muster->collection;
    if (collection->kind != RD_COLLECTION_LISTED) {
        memset(muster->owned, collection->kind == RD_COLLECTION_COMPLETE ? 1 : RD_MAX_COPIES,
               sizeof muster->owned);
        return;
    }
    bool has_castle = false;
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        has_castle |= is_castle(map, rank) && map_card(map, rank)->side == muster->seat &&
                      collection->copies[rank] > 0;
    }
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        muster->owned[rank] = is_castle(map, rank) ? has_castle : collection->copies[rank];
    }
}

static void set_quota(rd_muster *muster) {
    muster->quota_ranks = map_race_ranks(muster->map, muster->territory);
    const draft empty = draft_of(muster, NULL);
    const quota_reach reach = draft_quota_reach(&empty);
    muster->quota = reach.count < FULL_QUOTA ? reach.count : FULL_QUOTA;
    muster->quota_command = reach.command;
    muster->quota_short = reach.count < FULL_QUOTA || !reach.command;
}

void muster_for(const rd_map *map, rd_seat seat, rd_territory_set held, int territory,
                const rd_collection *collection, rd_muster *out) {
    const rd_seat attacker = rd_territory_in(held, territory) ? enemy_of(seat) : seat;
    *out = (rd_muster){
        .map = map,
        .seat = seat,
        .attacker = attacker,
        .territory = territory,
        .shape = *rd_legends_army_shape(map_battle_rules(map, territory, attacker), seat),
        .collection = *collection,
    };
    map_bans(map, seat, held, &out->bans);
    allow_pieces(out, held);
    count_owned(out);
    if (is_home_defence(out)) {
        set_quota(out);
    }
    const draft empty = draft_of(out, NULL);
    out->borrow = draft_fewest_borrowed(&empty);
}

bool muster_ready_army(const rd_muster *muster, int index, named_army *out) {
    const rd_setup *defence = &muster->map->territories[muster->territory].defence;
    if (is_home_defence(muster) && defence->count > 0 && index-- == 0) {
        snprintf(out->name, sizeof out->name, "T%d", muster->territory);
        out->list = *defence;
        return true;
    }
    const rd_rules *rules = map_battle_rules(muster->map, muster->territory, muster->attacker);
    for (int at = 0; at < rd_legends_army_count(rules); at++) {
        const rd_legends_army *army = rd_legends_army_at(rules, at);
        if (army->side == muster->seat && index-- == 0) {
            snprintf(out->name, sizeof out->name, "%s", army->name);
            out->list = army->list;
            return true;
        }
    }
    return false;
}

rd_status rd_muster_read(const rd_muster *muster, const char *text, rd_setup *out, rd_error *err) {
    named_army ready;
    for (int index = 0; muster_ready_army(muster, index, &ready); index++) {
        if (span_is(span_trim(span_of(text)), ready.name)) {
            *out = ready.list;
            return RD_OK;
        }
    }
    return map_parse_list(muster->map, span_of(text), out, err);
}

static int place_in_list(const rd_map *map, rd_rank rank) {
    const rd_legends_card *card = map_card(map, rank);
    const int group = card->base > 0 ? RD_LEGENDS_MAGIC - card->base : card->slot;
    return group * RD_MAX_RANKS + rank;
}

void muster_sort(const rd_muster *muster, rd_setup *list) {
    for (int sorted = 1; sorted < list->count; sorted++) {
        const rd_rank rank = list->pieces[sorted].rank;
        const int place = place_in_list(muster->map, rank);
        int at = sorted;
        for (; at > 0 && place_in_list(muster->map, list->pieces[at - 1].rank) > place; at--) {
            list->pieces[at].rank = list->pieces[at - 1].rank;
        }
        list->pieces[at].rank = rank;
    }
}

const rd_legends_shape *rd_muster_shape(const rd_muster *muster) {
    return &muster->shape;
}

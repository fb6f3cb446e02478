/* The rules that an army breaks. */
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/draft.h"
#include "campaign/notice.h"

enum { PHRASE_SIZE = 128 };

static campaign_notice *blame_piece(const rd_muster *muster, notice_list *found, const char *code,
                                    int rank, const char *fault) {
    const rd_rank_info *piece = map_rank(muster->map, rank);
    campaign_notice *notice =
        notice_add(found, code, "%s (%s) %s", piece->title, piece->name, fault);
    notice_number(notice, "rank", rank);
    return notice;
}

static void blame_ban(const rd_muster *muster, notice_list *found, int rank) {
    const rd_map *map = muster->map;
    const rd_legends_card *card = map_card(map, rank);
    char fault[PHRASE_SIZE];
    text_writer text = text_writer_on(fault, sizeof fault);
    for (int index = 0; index < muster->bans.nation_count; index++) {
        if (strcmp(muster->bans.nations[index], card->nation) == 0) {
            text_write(&text, "is banned while the enemy holds every castle of its nation, %s",
                       rd_legends_nation_title(rd_map_roster(map), card->nation));
            notice_text(blame_piece(muster, found, "army-nation-ban", rank, fault), "nation",
                        card->nation);
            return;
        }
    }
    FOR_EACH_TERRITORY(id, muster->bans.lost) {
        const rd_rank_set races = map_race_ranks(map, id);
        if (rd_rank_set_has(&races, (rd_rank)rank)) {
            text_write(&text, "is banned, like every %s, while the enemy holds %s", card->race,
                       map->territories[id].name);
            campaign_notice *notice = blame_piece(muster, found, "army-race-ban", rank, fault);
            notice_text(notice, "race", card->race);
            notice_number(notice, "territory", id);
            return;
        }
    }
}

static void check_piece(const draft *army, int rank, notice_list *found) {
    const rd_muster *muster = army->muster;
    const rd_legends_card *card = map_card(muster->map, rank);
    const int have = army->of_rank[rank];
    const int most = muster->borrow > 0 ? muster_most_copies(muster, rank) : muster->owned[rank];
    if (card->side != muster->seat) {
        blame_piece(muster, found, "army-side", rank, "belongs to the other side");
    } else if (rd_rank_set_has(&muster->bans.ranks, (rd_rank)rank)) {
        blame_ban(muster, found, rank);
    } else if (!rd_rank_set_has(&muster->shape.allowed, (rd_rank)rank)) {
        blame_piece(muster, found, "army-castle", rank, "is not a Castle that may defend here");
    } else if (muster->shape.distinct && have > 1) {
        const char *fault = "may stand only once in a skirmish army";
        notice_number(blame_piece(muster, found, "army-duplicate", rank, fault), "have", have);
    } else if (have > most) {
        campaign_notice *notice = blame_piece(
            muster, found, "army-collection", rank,
            most > 0 ? "stands more often than the collection allows" : "is not in the collection");
        notice_number(notice, "have", have);
        notice_number(notice, "most", most);
    }
}

static void blame_count(const lg_problem *problem, notice_list *found) {
    char needed[PHRASE_SIZE];
    text_writer text = text_writer_on(needed, sizeof needed);
    if (strcmp(problem->code, "army-ranged") == 0) {
        text_write(&text, "at most %d piece with strike or vision", problem->most);
    } else if (problem->least < problem->most) {
        text_write(&text, "%d or %d ", problem->least, problem->most);
    } else {
        text_write(&text, "%d %s", problem->least, problem->slot == 0 ? "pieces" : "");
    }
    if (problem->slot >= RD_LEGENDS_MAGIC) {
        text_write(&text, "%s", problem->slot == RD_LEGENDS_MAGIC ? "Magic" : "Castle");
    } else if (problem->slot > 0) {
        text_write(&text, "of base value %d", problem->slot);
    }
    campaign_notice *notice =
        notice_add(found, problem->code, "the army needs %s, and has %d", needed, problem->have);
    if (problem->slot > 0) {
        notice_number(notice, "slot", problem->slot);
    }
    notice_number(notice, "have", problem->have);
    notice_number(notice, "least", problem->least);
    notice_number(notice, "most", problem->most);
}

static void check_counts(const rd_muster *muster, const rd_setup *list, notice_list *found) {
    lg_problem problems[LG_MAX_PROBLEMS];
    const rd_rules *rules = map_battle_rules(muster->map, muster->territory, muster->attacker);
    const int count = lg_army_problems(rules, muster->seat, list, problems);
    for (int index = 0; index < count; index++) {
        if (problems[index].rank == RD_NONE) { /* check_piece has seen to the others. */
            blame_count(&problems[index], found);
        }
    }
}

static void check_quota(const draft *army, notice_list *found) {
    const rd_muster *muster = army->muster;
    const rd_territory *place = &muster->map->territories[muster->territory];
    char races[PHRASE_SIZE];
    text_writer text = text_writer_on(races, sizeof races);
    for (int race = 0; race < place->race_count; race++) {
        text_write(&text, "%s%s", race > 0 ? " or " : "", place->races[race]);
    }
    if (army->of_quota < muster->quota) {
        campaign_notice *notice =
            notice_add(found, "army-quota", "%s needs %d %s pieces, and the army has %d",
                       place->name, muster->quota, races, army->of_quota);
        notice_number(notice, "have", army->of_quota);
        notice_number(notice, "least", muster->quota);
    }
    if (muster->quota_command && !army->has_quota_command) {
        notice_add(found, "army-quota-command", "%s needs an 8, 9 or 10 among its %s pieces",
                   place->name, races);
    }
}

int muster_problems(const rd_muster *muster, const rd_setup *list,
                    campaign_notice out[MUSTER_MAX_PROBLEMS]) {
    notice_list found = {out, 0};
    const draft army = draft_of(muster, list);
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        if (army.of_rank[rank] > 0) {
            check_piece(&army, rank, &found);
        }
    }
    check_counts(muster, list, &found);
    if (muster->borrow > 0 && army.borrowed > muster->borrow) {
        campaign_notice *notice = notice_add(
            &found, "army-borrowed", "the army borrows %d pieces, and needs to borrow only %d",
            army.borrowed, muster->borrow);
        notice_number(notice, "have", army.borrowed);
        notice_number(notice, "most", muster->borrow);
    }
    check_quota(&army, &found);
    return found.count;
}

rd_status rd_muster_check(const rd_muster *muster, const rd_setup *list, rd_error *err) {
    bool readable = list->count >= 0 && list->count <= RD_MAX_SETUP_PIECES;
    for (int index = 0; readable && index < list->count; index++) {
        readable = list->pieces[index].rank < map_rank_count(muster->map);
    }
    if (!readable) {
        return error_syntax(err, "unknown-rank", "the army has a piece that does not exist");
    }
    campaign_notice problems[MUSTER_MAX_PROBLEMS];
    if (muster_problems(muster, list, problems) > 0) {
        return error_illegal(err, problems[0].code, "%s", problems[0].message);
    }
    return RD_OK;
}

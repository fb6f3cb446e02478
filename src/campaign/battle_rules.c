/* A battle's rules: as options of Legends, and in words for players at a real table. */
#include <stdio.h>

#include "campaign/briefing.h"
#include "campaign/campaign.h"
#include "campaign/notice.h"
#include "record/adopt.h"

static text_writer add_setting(battle_recipe *recipe, const char *name, const char *value) {
    text_writer text = text_writer_on(recipe->settings[recipe->count++], BATTLE_SETTING_SIZE);
    text_write(&text, "%s=%s", name, value);
    return text;
}

/* Starts the setting with its first item, so that an empty list makes none. */
static void add_item(battle_recipe *recipe, const char *name, const char *item, text_writer *list) {
    if (list->buffer) {
        text_write(list, ",%s", item);
    } else {
        *list = add_setting(recipe, name, item);
    }
}

static void restrict_pieces(const rd_map *map, const engagement *battle, battle_recipe *out) {
    text_writer banned = {0};
    text_writer castles = {0};
    for (int seat = 0; seat < SIDES; seat++) {
        rd_muster muster;
        muster_for(map, (rd_seat)seat, battle->held[seat], battle->report.territory,
                   &(rd_collection){0}, &muster);
        for (int rank = 0; rank < map_rank_count(map); rank++) {
            if (rd_rank_set_has(&muster.bans.ranks, (rd_rank)rank)) {
                add_item(out, "banned", map_rank(map, rank)->name, &banned);
            } else if (map_card(map, rank)->slot == RD_LEGENDS_CASTLE &&
                       rd_rank_set_has(&muster.shape.allowed, (rd_rank)rank)) {
                add_item(out, "castle", map_rank(map, rank)->name, &castles);
            }
        }
    }
}

static void write_recipe(const rd_campaign *self, const engagement *battle, battle_recipe *out) {
    const rd_territory *place = &self->map->territories[battle->report.territory];
    const rd_rules *roster = rd_map_roster(self->map);
    out->game = place->castle == RD_NONE ? "legends-skirmish" : "legends";
    out->count = 0;
    if (place->castle != RD_NONE) {
        add_setting(out, "battle", "castle");
    }
    add_setting(out, "attacker", side_name(battle->report.attacker));
    if (place->circle >= 0) {
        add_setting(out, "circle", rd_legends_terrain_name((rd_legends_terrain)place->circle));
    }
    text_writer turns = add_setting(out, "turn_limit", "");
    text_write(&turns, "%d", self->state.settings.turn_limit);
    restrict_pieces(self->map, battle, out);
    text_writer tiles = {0};
    for (int tile = 0; tile < rd_legends_tile_count(roster); tile++) {
        if (battle->tiles >> tile & 1U) {
            add_item(out, "tile_pool", rd_legends_tile_at(roster, tile)->name, &tiles);
        }
    }
}

void campaign_recipe(const rd_campaign *campaign, battle_recipe *out) {
    write_recipe(campaign, battle_in_hand(campaign), out);
}

rd_status battle_new_record(const rd_campaign *self, const engagement *battle, rd_record **out,
                            rd_error *err) {
    battle_recipe recipe;
    const char *settings[BATTLE_SETTINGS];
    write_recipe(self, battle, &recipe);
    for (int index = 0; index < recipe.count; index++) {
        settings[index] = recipe.settings[index];
    }
    rd_rules *rules = NULL;
    TRY(rd_rules_load(recipe.game, settings, (size_t)recipe.count, &rules, err));
    return record_adopt(rules, out) == RD_OK ? RD_OK : error_no_memory(err);
}

static void tell_ground(const rd_territory *place, rd_seat attacker, notice_list *rules) {
    if (place->castle == RD_NONE) {
        notice_add(rules, "skirmish-board",
                   "Draw two tiles and lay them end to end, face down and turned at random. Each "
                   "side has 15 pieces and no Castle");
    } else {
        notice_add(rules, "castle-board",
                   "Draw four tiles and lay them face down, turned at random. The attacker has 29 "
                   "pieces and no Castle");
    }
    if (place->circle >= 0) {
        const char *terrain = rd_legends_terrain_name((rd_legends_terrain)place->circle);
        campaign_notice *rule = notice_add(
            rules, "circle",
            "Before the tiles are turned up, %s names a terrain, which counts as %s for the whole "
            "battle. If it is water, those squares are land and start empty, and there is no shore",
            side_title(enemy_of(attacker)), terrain);
        notice_text(rule, "terrain", terrain);
        notice_number(rule, "seat", enemy_of(attacker));
    }
    if (place->castle != RD_NONE) {
        notice_number(notice_add(rules, "empty-square",
                                 "Before the deal, %s picks one land square of its half to leave "
                                 "empty",
                                 side_title(attacker)),
                      "seat", attacker);
    }
    notice_number(notice_add(rules, "attacker-first",
                             "Deal each army at random. Each side may make two exchanges; %s "
                             "exchanges first and moves first",
                             side_title(attacker)),
                  "seat", attacker);
}

static void tell_castle_powers(const rd_muster *defence, notice_list *rules) {
    for (int rank = 0; rank < map_rank_count(defence->map); rank++) {
        const rd_legends_term *power = map_card(defence->map, rank)->powers;
        for (; power && rd_rank_set_has(&defence->shape.allowed, (rd_rank)rank);
             power = power->next) {
            if (power->effects && power->effects->word == RD_LEGENDS_COMMAND) {
                notice_number(notice_add(rules, "castle-command",
                                         "In place of its own power, %s may once spend a turn to "
                                         "name 8, 9 or 10: the enemy reveals a standing piece of "
                                         "that value, an unknown one if there is any",
                                         map_rank(defence->map, rank)->title),
                              "rank", rank);
            }
        }
    }
}

static void tell_victory(const rd_territory *place, rd_seat attacker, notice_list *rules) {
    const rd_seat defender = enemy_of(attacker);
    if (place->castle == RD_NONE) {
        notice_add(rules, "skirmish-victory",
                   "A side loses when its 10, 9 and 8 are all destroyed or taken, or when it "
                   "cannot move");
    } else {
        notice_number(notice_add(rules, "castle-victory",
                                 "%s wins by destroying or taking the Castle, and loses when its "
                                 "10, 9 and three 8s are all destroyed or taken. A side that "
                                 "cannot move loses",
                                 side_title(attacker)),
                      "seat", attacker);
    }
    notice_number(notice_add(rules, "tie-break",
                             "If both lose at once, the higher total of base values on the board "
                             "wins, and %s wins a tie",
                             side_title(defender)),
                  "seat", defender);
}

static void tell_shortages(const rd_muster *muster, notice_list *rules) {
    const char *side = side_title(muster->seat);
    if (muster->quota_short) {
        campaign_notice *rule = notice_add(
            rules, "short-quota",
            "%s's collection is short of this castle's races: it must field %d of them%s", side,
            muster->quota, muster->quota_command ? "" : ", and no Command piece");
        notice_number(rule, "seat", muster->seat);
        notice_number(rule, "count", muster->quota);
    }
    if (muster->borrow > 0) {
        campaign_notice *rule =
            notice_add(rules, "borrowed", "%s borrows %d piece%s for this battle", side,
                       muster->borrow, muster->borrow == 1 ? "" : "s");
        notice_number(rule, "seat", muster->seat);
        notice_number(rule, "count", muster->borrow);
    }
}

int campaign_special_rules(const rd_campaign *campaign, campaign_notice out[CAMPAIGN_MAX_RULES]) {
    const rd_territory *place = &campaign->map->territories[campaign->state.territory];
    const rd_seat attacker = campaign->state.attacker;
    notice_list rules = {out, 0};
    tell_ground(place, attacker, &rules);
    tell_castle_powers(&campaign->musters[enemy_of(attacker)], &rules);
    tell_victory(place, attacker, &rules);
    for (int seat = 0; seat < SIDES; seat++) {
        tell_shortages(&campaign->musters[seat], &rules);
    }
    return rules.count;
}

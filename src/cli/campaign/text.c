#include "cli/campaign/text.h"

#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "display/terminal.h"
#include "redoubt/rules.h"

enum { LINE_WIDTH = 78, NAME_COLUMN = 30, RACE_COLUMN = 10 };

const char *campaign_side(rd_seat seat) {
    return seat == RD_LEGENDS_GOOD ? "Good" : "Evil";
}

static int territory_at(const rd_map *map, int x, int y) {
    for (int id = 1; id <= rd_map_describe(map)->territories; id++) {
        if (rd_map_territory(map, id)->x == x && rd_map_territory(map, id)->y == y) {
            return id;
        }
    }
    return 0;
}

/* Whether it spans just one sea cell, in a straight line, and so can be drawn. */
static bool is_short_bridge(const rd_map *map, int index) {
    const rd_territory *a = rd_map_territory(map, rd_map_describe(map)->bridges[index].a);
    const rd_territory *b = rd_map_territory(map, rd_map_describe(map)->bridges[index].b);
    return (a->x == b->x || a->y == b->y) && abs(a->x - b->x) + abs(a->y - b->y) == 2 &&
           !territory_at(map, (a->x + b->x) / 2, (a->y + b->y) / 2);
}

static bool are_bridged(const rd_map *map, int a, int b) {
    return a && b && rd_territory_in(rd_map_territory(map, a)->neighbours, b);
}

static const char *sea_cell(const rd_map *map, int x, int y) {
    const bool across = are_bridged(map, territory_at(map, x - 1, y), territory_at(map, x + 1, y));
    const bool down = are_bridged(map, territory_at(map, x, y - 1), territory_at(map, x, y + 1));
    if (across) {
        return down ? "==|==" : "=====";
    }
    if (down) {
        return "  |  ";
    }
    return x == rd_map_describe(map)->divide ? "  :  " : "     ";
}

void print_map(const rd_map *map, rd_territory_set held_by_good) {
    const rd_map_info *info = rd_map_describe(map);
    say_bold("%s\n", info->title);
    say("%s\n\n", info->credit);
    for (int y = 0; y < info->height; y++) {
        say("  ");
        for (int x = 0; x < info->width; x++) {
            const int id = territory_at(map, x, y);
            if (id) {
                say(rd_territory_in(info->castles, id) ? "[%c%2d]" : "(%c%2d)",
                    rd_territory_in(held_by_good, id) ? 'G' : 'E', id);
            } else {
                say("%s", sea_cell(map, x, y));
            }
        }
        say("\n");
    }
    say("\n[ ] is a castle, = and | are bridges, and G or E is the holder.\n");
    for (int index = 0; index < info->bridge_count; index++) {
        if (!is_short_bridge(map, index)) {
            say("A bridge also joins %d and %d.\n", info->bridges[index].a, info->bridges[index].b);
        }
    }
}

static void print_races(const rd_territory *place, const char *joint) {
    for (int race = 0; race < place->race_count; race++) {
        say("%s%s", race > 0 ? joint : "", place->races[race]);
    }
}

static void print_bans(const rd_map *map, const campaign_bans *bans) {
    for (int id = 1; id <= RD_MAX_TERRITORIES; id++) {
        if (rd_territory_in(bans->lost, id)) {
            say("  Banned: every ");
            print_races(rd_map_territory(map, id), " and ");
            say(", until %s is retaken.\n", rd_map_territory(map, id)->name);
        }
    }
    for (int index = 0; index < bans->nation_count; index++) {
        say("  Banned: the whole %s nation, %s.\n", bans->nations[index],
            rd_legends_nation_title(rd_map_roster(map), bans->nations[index]));
    }
}

static void print_side(const rd_map *map, const rd_campaign_state *state, rd_seat seat) {
    const rd_progress progress = rd_map_progress(map, seat, state->held[seat]);
    say("%s holds %d castle%s, %d of them the enemy's.\n", campaign_side(seat), progress.castles,
        plural(progress.castles), progress.enemy_castles);
    campaign_bans bans;
    map_bans(map, seat, state->held[seat], &bans);
    print_bans(map, &bans);
    if (state->collections[seat].kind != RD_COLLECTION_COMPLETE) {
        char text[RD_COLLECTION_TEXT_SIZE];
        rd_collection_format(map, &state->collections[seat], text);
        say("  Collection: %s\n", text);
    }
    const rd_delegation *delegation = &state->delegations[seat];
    if (delegation->duties == RD_WHOLE_CAMPAIGN) {
        say("  Played by %s.\n", delegation->bot);
    } else if (delegation->duties) {
        say("  Handed to %s:", delegation->bot);
        for (int duty = 0; duty < RD_DUTIES; duty++) {
            if (delegation->duties >> duty & 1U) {
                say(" %s", rd_duty_name((rd_duty)duty));
            }
        }
        say(".\n");
    }
}

static void print_targets(const rd_map *map, const rd_campaign_state *state) {
    const rd_territory_set targets = rd_map_targets(map, state->held[state->attacker]);
    say("%s attacks next, and may choose from:\n", campaign_side(state->attacker));
    for (int id = 1; id <= RD_MAX_TERRITORIES; id++) {
        const rd_territory *place = rd_map_territory(map, id);
        if (!rd_territory_in(targets, id)) {
            continue;
        }
        say("  %2d %s: %s", id, place->name,
            place->castle == RD_NONE ? "a skirmish" : "a castle battle");
        if (place->circle >= 0) {
            say(", %s circle", rd_legends_terrain_name((rd_legends_terrain)place->circle));
        }
        say("\n");
    }
}

void print_outcome(const rd_campaign *campaign) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    if (state->winner != RD_NONE) {
        say_bold("%s wins the campaign after %d battle%s%s.\n", campaign_side(state->winner),
                 state->battles, plural(state->battles),
                 strcmp(state->reason, "conceded") == 0 ? ": the other side gave up" : "");
    } else if (state->stalled) {
        say_bold("The bots stop after %d battle%s, with the campaign unfinished.\n", state->battles,
                 plural(state->battles));
    }
}

static void print_heading(const rd_map *map, int number, rd_seat attacker, int territory) {
    say("Battle %d: %s attacks %s (%d)", number, campaign_side(attacker),
        rd_map_territory(map, territory)->name, territory);
}

void print_standing(const rd_campaign *campaign) {
    const rd_map *map = rd_campaign_map(campaign);
    const rd_campaign_state *state = rd_campaign_status(campaign);
    print_map(map, state->held[RD_LEGENDS_GOOD]);
    say("To win, hold %d castles, %d of them the enemy's.\n\n",
        rd_map_describe(map)->castles_to_win, rd_map_describe(map)->enemy_castles_to_win);
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        print_side(map, state, (rd_seat)seat);
    }
    say("\n");
}

void print_campaign(const rd_campaign *campaign) {
    const rd_map *map = rd_campaign_map(campaign);
    const rd_campaign_state *state = rd_campaign_status(campaign);
    print_standing(campaign);
    if (state->phase == RD_CAMPAIGN_TARGET && !state->stalled) {
        print_targets(map, state);
    } else if (state->battle > state->battles) {
        print_heading(map, state->battle, state->attacker, state->territory);
        say(state->phase == RD_CAMPAIGN_ARMIES ? ". The armies are being chosen.\n"
                                               : ". It is being fought.\n");
    }
    print_outcome(campaign);
}

void print_log(const rd_campaign *campaign, int first) {
    for (int number = first; number <= rd_campaign_status(campaign)->battles; number++) {
        const rd_battle_report *report = rd_campaign_report(campaign, number);
        print_heading(rd_campaign_map(campaign), number, report->attacker, report->territory);
        say(" and %s", report->winner == report->attacker ? "takes it" : "is beaten off");
        if (!rd_campaign_status(campaign)->settings.keeper) {
            say(" (%s, %d turn%s)", report->reason, report->turns, plural(report->turns));
        }
        say(".\n");
    }
}

static void print_item(const char *text) {
    say("  -");
    for (size_t column = 0; *text; text += strspn(text, " ")) {
        const size_t length = strcspn(text, " ");
        if (column + length + strlen("  - ") > LINE_WIDTH) {
            say("\n   ");
            column = 0;
        }
        say(" %.*s", (int)length, text);
        column += length + 1;
        text += length;
    }
    say(".\n");
}

void print_briefing(const rd_campaign *campaign) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    campaign_notice rules[CAMPAIGN_MAX_RULES];
    const int count = campaign_special_rules(campaign, rules);
    print_heading(rd_campaign_map(campaign), state->battle, state->attacker, state->territory);
    say(".\n");
    for (int index = 0; index < count; index++) {
        print_item(rules[index].message);
    }
}

void print_demands(const rd_muster *muster) {
    const rd_rules *roster = rd_map_roster(muster->map);
    say("%s needs %d pieces.\n", campaign_side(muster->seat), muster->shape.size);
    for (int rank = 0; rank < rd_rules_describe(roster)->ranks; rank++) {
        const rd_rank_info *piece = rd_rules_rank(roster, (rd_rank)rank);
        if (rd_legends_card_of(roster, (rd_rank)rank)->slot == RD_LEGENDS_CASTLE &&
            rd_rank_set_has(&muster->shape.allowed, (rd_rank)rank)) {
            say("  Castle that may defend: %s (%s).\n", piece->title, piece->name);
        }
    }
    if (muster->quota > 0) {
        say("  At least %d must be ", muster->quota);
        print_races(rd_map_territory(muster->map, muster->territory), " or ");
        say("%s.\n", muster->quota_command ? ", with an 8, 9 or 10 among them" : "");
    }
    print_bans(muster->map, &muster->bans);
}

void print_piece_line(const rd_map *map, rd_rank rank) {
    const rd_rank_info *piece = rd_rules_rank(rd_map_roster(map), rank);
    const rd_legends_card *card = rd_legends_card_of(rd_map_roster(map), rank);
    if (card->base > 0) {
        say("  %2d", card->base);
    } else {
        say("   %c", card->slot == RD_LEGENDS_MAGIC ? '*' : 'C');
    }
    say("  #%-3s %-*s %-*s %s\n", piece->name, NAME_COLUMN, piece->title, RACE_COLUMN, card->race,
        card->notation);
}

void print_army(const rd_muster *muster, const rd_setup *army) {
    const rd_rules *roster = rd_map_roster(muster->map);
    say_bold("%s's army\n", campaign_side(muster->seat));
    for (int index = 0; index < army->count; index++) {
        print_piece_line(muster->map, army->pieces[index].rank);
    }
    muster_stand_in stand_ins[RD_MAX_SETUP_PIECES];
    const int count = muster_stand_ins(muster, army, stand_ins);
    for (int index = 0; index < count; index++) {
        const rd_rank_info *missing = rd_rules_rank(roster, stand_ins[index].rank);
        say("  For #%s %s, use ", missing->name, missing->title);
        if (stand_ins[index].stand_in == RD_NONE) {
            say("any token: you have no piece to spare.\n");
        } else {
            const rd_rank_info *spare = rd_rules_rank(roster, stand_ins[index].stand_in);
            say("your #%s %s.\n", spare->name, spare->title);
        }
    }
}

void print_sheet(const rd_campaign *campaign, unsigned seats) {
    print_briefing(campaign);
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        const rd_muster *muster = rd_campaign_muster(campaign, (rd_seat)seat);
        const rd_seat viewer = seats >> seat & 1U ? (rd_seat)seat : RD_SPECTATOR;
        rd_setup army;
        say("\n");
        print_demands(muster);
        if (rd_campaign_army(campaign, viewer, (rd_seat)seat, &army)) {
            print_army(muster, &army);
        }
    }
}

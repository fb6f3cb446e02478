#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/campaign/desk.h"
#include "cli/campaign/summary.h"
#include "cli/campaign/text.h"
#include "cli/json.h"
#include "core/spelling.h"
#include "display/terminal.h"
#include "server/storage/reissue.h"
#include "support/files.h"

static const char USUAL_BOT[] = "level3";
static const char USUAL_AUTO_BOT[] = "greedy";

enum { BOTH_SEATS = (1 << RD_CAMPAIGN_SEATS) - 1 };

static const char *text_or(const invocation *call, const char *name, const char *otherwise) {
    const char *text = argument_text(call, name);
    return text ? text : otherwise;
}

static rd_status add_seat(invocation *call, const rd_rules *roster, const char *word,
                          unsigned *seats) {
    int seat = 0;
    TRY(argument_seat(roster, word, (const char *const[]){"all", NULL}, &seat, &call->error));
    *seats |= seat == RD_MAX_SEATS ? BOTH_SEATS : 1U << seat;
    return RD_OK;
}

/* None if there is no --seat. */
static rd_status read_seats(invocation *call, const desk *game, unsigned *out) {
    const char *word = NULL;
    *out = 0;
    for (int index = 0; (word = argument_nth(call, "seat", index)) != NULL; index++) {
        TRY(add_seat(call, rd_map_roster(rd_campaign_map(game->campaign)), word, out));
    }
    return RD_OK;
}

static rd_status open_map(invocation *call, desk *game) {
    rd_campaign_settings settings = {.keeper = argument_text(call, "keeper") != NULL};
    TRY(argument_int(call, "battles", 1, INT_MAX, &settings.battle_limit));
    TRY(argument_int(call, "turns", 1, RD_CAMPAIGN_MAX_TURNS, &settings.turn_limit));
    TRY(argument_int(call, "nodes", 1, INT_MAX, &settings.nodes));
    const char *path = argument_text(call, "map");
    file_content file = {0};
    if (path) {
        TRY(blame_file(call, path, file_read(path, RD_MAX_MAP_BYTES, &file, &call->error)));
    }
    const rd_status status =
        rd_campaign_new(file.bytes, file.length, &settings, &game->campaign, &call->error);
    free(file.bytes);
    TRY(blame_file(call, path, status));
    game->state = rd_campaign_status(game->campaign);
    return RD_OK;
}

static rd_status equip(invocation *call, desk *game, rd_seat seat, bool is_person) {
    const rd_map *map = rd_campaign_map(game->campaign);
    const char *list = argument_text(call, rd_rules_seat(rd_map_roster(map), seat)->name);
    if (list) {
        rd_collection collection;
        TRY(rd_collection_parse(map, seat, list, &collection, &call->error));
        TRY(rd_campaign_collect(game->campaign, seat, &collection, &call->error));
    }
    const rd_delegation everything = {game->bot, RD_WHOLE_CAMPAIGN};
    return is_person ? RD_OK : rd_campaign_delegate(game->campaign, seat, everything, &call->error);
}

/* Seeds the campaign, seats the people and the bots, and makes its file if it is to have one. */
static rd_status begin(invocation *call, desk *game, unsigned people) {
    uint64_t seed = 0;
    TRY(argument_secret_seed(call, &seed));
    TRY(rd_campaign_seed(game->campaign, seed, &call->error));
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        TRY(equip(call, game, (rd_seat)seat, people >> seat & 1U));
    }
    TRY(rd_campaign_roll(game->campaign, NULL, &call->error));
    if (game->path && file_exists(game->path)) {
        return blame_file(call, game->path, usage_error(call, "exists already; name another file"));
    }
    return game->path ? blame_file(call, game->path, desk_save(game, &call->error)) : RD_OK;
}

static rd_status load(invocation *call, desk *game) {
    file_content file;
    game->path = call->words[1];
    TRY(blame_file(call, game->path,
                   file_read(game->path, RD_MAX_CAMPAIGN_BYTES, &file, &call->error)));
    const rd_status status =
        rd_campaign_read(file.bytes, file.length, &game->campaign, &call->error);
    free(file.bytes);
    TRY(blame_file(call, game->path, status));
    game->state = rd_campaign_status(game->campaign);
    game->saved_steps = rd_campaign_step_count(game->campaign);
    game->told_battles = game->state->battles;
    return RD_OK;
}

static rd_status save_last_steps(invocation *call, desk *game) {
    const bool is_saved =
        !game->path || game->saved_steps == rd_campaign_step_count(game->campaign);
    return is_saved ? RD_OK : blame_file(call, game->path, desk_save(game, &call->error));
}

static rd_status run_auto(invocation *call, desk *game) {
    game->bot = text_or(call, "bot", USUAL_AUTO_BOT);
    game->path = argument_text(call, "save");
    TRY(open_map(call, game));
    TRY(begin(call, game, 0));
    while (game->state->bots_pending) {
        TRY(rd_campaign_play_bot(game->campaign, &call->error));
        if (game->told_battles < game->state->battles) {
            game->told_battles = game->state->battles;
            desk_autosave(game);
            if (!call->json) {
                print_log(game->campaign, game->told_battles);
                fflush(stdout);
            }
        }
    }
    TRY(save_last_steps(call, game));
    if (call->json) {
        return print_json(campaign_summary_json(game->campaign), &call->error);
    }
    print_outcome(game->campaign);
    return RD_OK;
}

static rd_status run_new(invocation *call, desk *game) {
    unsigned people = 0;
    game->path = call->words[1];
    TRY(open_map(call, game));
    TRY(read_seats(call, game, &people));
    const unsigned usual_people = game->state->settings.keeper ? BOTH_SEATS : 1U;
    TRY(begin(call, game, people ? people : usual_people));
    if (call->json) {
        return print_json(campaign_summary_json(game->campaign), &call->error);
    }
    print_campaign(game->campaign);
    say("\nGo on with: redoubt campaign play %s\n", game->path);
    return RD_OK;
}

static rd_status run_show(invocation *call, desk *game) {
    unsigned seats = 0;
    TRY(load(call, game));
    TRY(read_seats(call, game, &seats));
    if (call->json) {
        return print_json(campaign_summary_json(game->campaign), &call->error);
    }
    print_log(game->campaign, 1);
    say("%s", game->state->battles > 0 ? "\n" : "");
    print_campaign(game->campaign);
    if (game->state->battle > game->state->battles) {
        say("\n");
        print_sheet(game->campaign, seats);
    }
    return RD_OK;
}

static rd_status run_play(invocation *call, desk *game) {
    unsigned taken_back = 0;
    if (call->json) {
        return usage_error(call, "play is for people, and has no --json");
    }
    TRY(load(call, game));
    TRY(read_seats(call, game, &taken_back));
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        if (taken_back >> seat & 1U && game->state->delegations[seat].duties) {
            TRY(rd_campaign_delegate(game->campaign, (rd_seat)seat, (rd_delegation){0},
                                     &call->error));
        }
    }
    rd_error fault = {0};
    const rd_status status = desk_run(game, &fault);
    TRY(save_last_steps(call, game));
    say("The campaign is saved in %s.\n", game->path);
    call->error = fault;
    return status;
}

static rd_status run_map(invocation *call, desk *game) {
    (void)game;
    if (call->word_count == 1 && call->json) {
        return print_json(json_pack("{s:s}", "text", rd_map_built_in()), &call->error);
    }
    if (call->word_count == 1) {
        say_text(rd_map_built_in());
        return RD_OK;
    }
    const char *path = call->words[1];
    file_content file;
    rd_map *map = NULL;
    TRY(blame_file(call, path, file_read(path, RD_MAX_MAP_BYTES, &file, &call->error)));
    rd_status status = rd_map_parse(file.bytes, file.length, &map, &call->error);
    free(file.bytes);
    TRY(blame_file(call, path, status));
    const rd_map_info *info = rd_map_describe(map);
    if (call->json) {
        status =
            print_json(json_pack("{s:o, s:i, s:i}", "title", text_json(info->title), "territories",
                                 info->territories, "bridges", info->bridge_count),
                       &call->error);
    } else {
        print_map(map, info->homes[RD_LEGENDS_GOOD]);
        say("The map can be played.\n");
    }
    rd_map_free(map);
    return status;
}

static rd_status run_reissue(invocation *call, desk *game) {
    (void)game;
    unsigned seats = 0;
    TRY(rd_rules_load("legends", NULL, 0, &call->rules, &call->error));
    TRY(add_seat(call, call->rules, call->words[2], &seats));
    seat_link link;
    TRY(reissue_seats(argument_text(call, "db"), call->words[1], seats, &link, &call->error));
    if (call->json) {
        return print_json(json_pack("{s:o, s:s, s:o}", "table", text_json(link.table), "token",
                                    link.token, "link", text_json(link.address)),
                          &call->error);
    }
    say("%s\n\nSend this to that player alone%s. Their old link no longer works.\n", link.address,
        link.address[0] == '/' ? ", with the server's address in front" : "");
    return RD_OK;
}

static const struct {
    const char *name;
    const char *words; /* What it needs, for a complaint. */
    int least, most;
    const char *flags; /* Each with a space on both sides. */
    rd_status (*run)(invocation *call, desk *game);
} ACTIONS[] = {
    {"new", "a file to save in", 1, 1, " seat bot keeper good evil map seed nodes turns battles ",
     run_new},
    {"play", "a saved campaign", 1, 1, " seat bot ", run_play},
    {"show", "a saved campaign", 1, 1, " seat ", run_show},
    {"auto", "only options", 0, 0, " bot good evil map seed nodes turns battles save ", run_auto},
    {"map", "one map at most", 0, 1, "", run_map},
    {"reissue", "a campaign's link or id, and a side", 2, 2, " db ", run_reissue},
};

static rd_status check_arguments(invocation *call, int action) {
    const int count = call->word_count - 1;
    if (count < ACTIONS[action].least || count > ACTIONS[action].most) {
        return usage_error(call, "campaign %s takes %s", ACTIONS[action].name,
                           ACTIONS[action].words);
    }
    for (int index = 0; index < call->given_count; index++) {
        const char *name = call->given[index].flag->name;
        char spaced[RD_CODE_SIZE];
        snprintf(spaced, sizeof spaced, " %s ", name);
        if (strcmp(name, "json") != 0 && !strstr(ACTIONS[action].flags, spaced)) {
            return usage_error(call, "campaign %s has no --%s", ACTIONS[action].name, name);
        }
    }
    return RD_OK;
}

static rd_status check_bot(invocation *call, const char *name) {
    const char **names = calloc(rd_bot_count() + 1, sizeof *names);
    if (!names) {
        return error_no_memory(&call->error);
    }
    for (size_t index = 0; index < rd_bot_count(); index++) {
        names[index] = rd_bot_name(index);
    }
    int index = 0;
    const rd_status status = spelling_pick(span_of(name), names, "bot", &index, &call->error);
    free((void *)names);
    return status;
}

static rd_status run(invocation *call) {
    const char *names[COUNT_OF(ACTIONS) + 1] = {0};
    for (size_t index = 0; index < COUNT_OF(ACTIONS); index++) {
        names[index] = ACTIONS[index].name;
    }
    int action = 0;
    desk game = {.bot = text_or(call, "bot", USUAL_BOT)};
    TRY(spelling_pick(span_of(call->words[0]), names, "action", &action, &call->error));
    TRY(check_arguments(call, action));
    TRY(check_bot(call, game.bot));
    const rd_status status = ACTIONS[action].run(call, &game);
    rd_campaign_free(game.campaign);
    return status;
}

const command CAMPAIGN_COMMAND = {
    .name = "campaign",
    .summary = "the Legends campaign: start, play, show, or let bots fight it",
    .usage = "new FILE [OPTIONS]\n"
             "play FILE [--seat SIDE] [--bot BOT]\n"
             "show FILE [--seat SIDE]\n"
             "auto [OPTIONS]\n"
             "map [MAP]\n"
             "reissue LINK SIDE [--db FILE]",
    .about = "The Conquest of the Shattered Lands, a campaign for Stratego Legends designed by\n"
             "Logram, on a map of our own. `new` starts one and `play` goes on with it, saving\n"
             "after every decision; type help at any prompt. `show` prints the map, the log and\n"
             "the battle's sheet. `auto` has bots play a whole campaign. `map` prints the\n"
             "built-in map's file, or checks yours. `reissue` makes a new link for a player\n"
             "who has lost theirs, even while the server runs.",
    .examples = "campaign new war.campaign --seat evil --bot level2\n"
                "campaign play war.campaign\n"
                "campaign show war.campaign\n"
                "campaign new club.campaign --keeper --good \"G1 G4\" --evil \"E5 171-180\"\n"
                "campaign auto --seed 7 --battles 3\n"
                "campaign map",
    .flags =
        (const flag[]){
            {"seat", "SIDE", "good, evil or all: yours to play, take back, or see the army of",
             true},
            {"bot", "BOT", "who plays the rest (default level3, and greedy for auto)", false},
            {"keeper", NULL, "fight with a real set, and enter the results", false},
            {"good", "LIST", "Good's collection: complete, unlimited, or packs, ids, tiles", false},
            {"evil", "LIST", "Evil's collection", false},
            {"map", "MAP", "a map file of your own", false},
            {"seed", "N", "makes chance and bots repeatable", false},
            {"nodes", "N", "a bot's work for one decision", false},
            {"turns", "N", "the most turns in one battle (default 1000)", false},
            {"battles", "N", "when two bots stop, unfinished (default 500)", false},
            {"save", "FILE", "for auto: also save the campaign", false},
            {"db", "FILE", "for reissue: the server's database, if not the usual one", false},
            FLAG_JSON,
            {0}},
    .least_words = 1,
    .most_words = 3,
    .run = run,
};

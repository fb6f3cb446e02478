#include <string.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "core/text.h"
#include "display/terminal.h"

enum { NAME_COLUMN = 23, OPTION_COLUMN = 34 };

static json_t *game_json(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    return json_pack("{s:o, s:i, s:o, s:o, s:o, s:b}", "name", text_json(info->name), "players",
                     info->seats, "title", text_json(info->title), "family",
                     text_json(info->family), "summary", text_json(info->summary), "reconstruction",
                     info->reconstruction);
}

static void print_row(const rd_rules *rules, char family[RD_CODE_SIZE]) {
    const rd_rules_info *info = rd_rules_describe(rules);
    if (strcmp(family, info->family) != 0) {
        say_bold("%s%s\n", *family ? "\n" : "", info->title);
        snprintf(family, RD_CODE_SIZE, "%s", info->family);
    }
    say("  %-*s %d players  %2dx%-2d  %s%s\n", NAME_COLUMN, info->name, info->seats, info->width,
        info->height, info->title, info->reconstruction ? " *" : "");
}

static rd_status list_games(invocation *call) {
    json_t *list = json_array();
    char family[RD_CODE_SIZE] = "";
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        rd_rules *rules = NULL;
        const char *name = rd_catalog_name(index);
        const rd_status status = rd_rules_load(name, NULL, 0, &rules, &call->error);
        if (status != RD_OK) {
            json_decref(list);
            return blame_file(call, name, status);
        }
        json_array_append_new(list, game_json(rules));
        if (!call->json) {
            print_row(rules, family);
        }
        rd_rules_free(rules);
    }
    if (call->json) {
        return print_json(list, &call->error);
    }
    json_decref(list);
    say("\n* Some of its rules are Redoubt's own reconstruction.\n"
        "`redoubt games GAME` lists a game's pieces and options.\n");
    return RD_OK;
}

static json_t *option_json(const rd_option_info *option) {
    static const char *const TYPES[] = {"switch", "number", "choice", "text"};
    json_t *object =
        json_pack("{s:o, s:o, s:s, s:o, s:o}", "name", text_json(option->name), "label",
                  text_json(option->label), "type", TYPES[option->type], "default",
                  text_json(option->usual), "value", text_json(option->value));
    if (option->type == RD_OPTION_NUMBER) {
        json_object_set_new(object, "least", json_integer(option->least));
        json_object_set_new(object, "most", json_integer(option->most));
    } else if (option->type != RD_OPTION_TEXT) {
        json_t *choices = json_array();
        for (int index = 0; index < option->choice_count; index++) {
            json_array_append_new(choices, text_json(option->choices[index]));
        }
        json_object_set_new(object, "choices", choices);
    }
    return object;
}

static json_t *details_json(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *seats = json_array();
    for (int seat = 0; seat < info->seats; seat++) {
        const rd_seat_info *about = rd_rules_seat(rules, (rd_seat)seat);
        json_array_append_new(
            seats, json_pack("{s:o, s:i}", "name", text_json(about->name), "team", about->team));
    }
    json_t *ranks = json_array();
    for (int rank = 0; rank < info->ranks; rank++) {
        const rd_rank_info *about = rd_rules_rank(rules, (rd_rank)rank);
        const char letter[] = {about->letter, '\0'};
        json_array_append_new(ranks,
                              json_pack("{s:o, s:o, s:o, s:i}", "name", text_json(about->name),
                                        "title", text_json(about->title), "letter",
                                        text_json(*letter ? letter : NULL), "count", about->count));
    }
    json_t *options = json_array();
    for (int index = 0; index < info->options; index++) {
        json_array_append_new(options, option_json(rd_rules_option(rules, index)));
    }
    json_t *object = game_json(rules);
    json_object_update_new(object, json_pack("{s:i, s:i, s:o, s:o, s:o}", "width", info->width,
                                             "height", info->height, "seats", seats, "ranks", ranks,
                                             "options", options));
    return object;
}

static void print_option(const rd_option_info *option) {
    char setting[RD_MESSAGE_SIZE];
    snprintf(setting, sizeof setting, "%s=%s", option->name, option->value);
    say("  %-*s ", OPTION_COLUMN, setting);
    if (option->type == RD_OPTION_NUMBER) {
        say("%d to %d", option->least, option->most);
    } else if (option->type == RD_OPTION_TEXT) {
        say("text");
    }
    for (int index = 0; index < option->choice_count; index++) {
        say("%s%s", index ? " | " : "", option->choices[index]);
    }
    say("\n");
    if (option->label) {
        say("      %s\n", option->label);
    }
}

static void print_details(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    say_bold("%s", info->title);
    say(" (%s)\n%s\n", info->name, info->summary);
    if (info->reconstruction) {
        say("Some of its rules are Redoubt's own reconstruction.\n");
    }
    say("A board of %d by %d. Seats:", info->width, info->height);
    for (int seat = 0; seat < info->seats; seat++) {
        const rd_seat_info *about = rd_rules_seat(rules, (rd_seat)seat);
        say("%s %s", seat ? "," : "", about->name);
        if (about->team != seat) {
            say(" (with %s)", rd_rules_seat(rules, (rd_seat)about->team)->name);
        }
    }
    say(".\n");
    say_bold("\nPieces\n");
    for (int rank = 0; rank < info->ranks; rank++) {
        const rd_rank_info *about = rd_rules_rank(rules, (rd_rank)rank);
        say("  %c  %-*s ", about->letter ? about->letter : ' ', NAME_COLUMN, about->name);
        if (about->count > 0) {
            say("%2d x ", about->count);
        }
        say("%s\n", about->title);
    }
    say_bold("\nOptions, for --set\n");
    for (int index = 0; index < info->options; index++) {
        print_option(rd_rules_option(rules, index));
    }
}

static rd_status run(invocation *call) {
    if (call->word_count == 0 && argument_text(call, "set")) {
        return usage_error(call, "--set needs a GAME");
    }
    if (call->word_count == 0) {
        return list_games(call);
    }
    TRY(argument_rules(call, call->words[0]));
    if (call->json) {
        return print_json(details_json(call->rules), &call->error);
    }
    print_details(call->rules);
    return RD_OK;
}

const command GAMES_COMMAND = {
    .name = "games",
    .summary = "list the games, or one game's pieces and options",
    .usage = "[GAME] [OPTIONS]",
    .about = "Lists the built-in games. With a GAME, lists its seats, pieces and rule options.\n"
             "Given a variant file of your own, it checks the file and names the line at fault.",
    .examples = "games\ngames stratego\ngames barrage --set quiet_limit=100 --json",
    .flags = (const flag[]){FLAG_SET, FLAG_JSON, {0}},
    .most_words = 1,
    .run = run,
};

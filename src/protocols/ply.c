#include "protocols/ply.h"

#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "redoubt/action.h"
#include "redoubt/rules.h"

bool ply_from_event(const rd_event *event, told_ply *out) {
    const bool is_fight = strcmp(event->kind, "fight") == 0;
    if (!is_fight && strcmp(event->kind, "move") != 0) {
        return false;
    }
    *out = (told_ply){event->from, event->to, is_fight, RD_OUTCOME_WIN, RD_NONE, RD_NONE};
    if (is_fight) {
        out->attacker = event->rank;
        out->defender = event->other_rank;
        while (out->outcome < RD_OUTCOME_BOTH &&
               strcmp(event->detail, rd_outcome_name(out->outcome)) != 0) {
            out->outcome++;
        }
    }
    return true;
}

rd_status ply_action(const rd_rules *rules, rd_square from, rd_square to, rd_action *out,
                     rd_error *err) {
    char word[2 * RD_SQUARE_NAME_SIZE];
    (void)snprintf(word, sizeof word, "%s-%s", rd_rules_square(rules, from)->name,
                   rd_rules_square(rules, to)->name);
    return rd_action_parse(rules, word, out, err) == RD_OK ? RD_OK : RD_ERR_ILLEGAL;
}

rd_rank ply_rank_in_setup(const rd_setup *setup, rd_square square) {
    for (int index = 0; index < setup->count; index++) {
        if (setup->pieces[index].square == square) {
            return setup->pieces[index].rank;
        }
    }
    return RD_NONE;
}

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

rd_status ply_require_game(const rd_rules *rules, const char *protocol, const char *game,
                           const char *const *free_options, rd_error *err) {
    static const char *const UNSEEN[] = {"aids", "quiet_limit", "quiet_loses", "ply_limit", NULL};
    const rd_rules_info *info = rd_rules_describe(rules);
    if (info->source || strcmp(info->name, game) != 0) {
        return error_syntax(err, "wrong-game",
                            "the %s protocol carries only the built-in %s, not %s; the redoubt "
                            "protocol carries every game",
                            protocol, game, info->name);
    }
    for (int index = 0; index < info->options; index++) {
        const rd_option_info *option = rd_rules_option(rules, index);
        if (strcmp(option->value, option->usual) != 0 && !is_among(option->name, UNSEEN) &&
            !is_among(option->name, free_options)) {
            return error_syntax(err, "wrong-game", "the %s protocol cannot tell a bot of %s=%s",
                                protocol, option->name, option->value);
        }
    }
    return RD_OK;
}

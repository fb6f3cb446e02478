#include "server/games/choices_json.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/action.h"
#include "redoubt/rules.h"
#include "server/base/memory.h"
#include "server/base/values.h"

enum { REMEMBERED_MOVES = 4093 }; /* A prime, so that a board's moves spread evenly. */

/* Choices are most of a snapshot, and the same plain moves come up at every table. */
typedef struct {
    json_t *choice;
    const char *word; /* Belongs to the choice. */
    rd_square from, to;
} remembered_move;

static remembered_move remembered[REMEMBERED_MOVES];

static json_t *describe(const char *word, const rd_action_info *info) {
    json_t *out = json_object();
    value_set(out, "word", value_text(word));
    value_set(out, "kind", value_text(info->kind));
    value_set_index(out, "from", info->from);
    value_set_index(out, "to", info->to);
    value_set_index(out, "target", info->target);
    value_set_index(out, "rank", info->rank);
    if (info->number != 0 && info->number != RD_NONE) {
        value_set(out, "number", json_integer(info->number));
    }
    return out;
}

static json_t *recall_move(const char *word, const rd_action_info *info) {
    remembered_move *move =
        &remembered[(info->from * RD_MAX_SQUARES + info->to) % REMEMBERED_MOVES];
    if (!move->choice || move->from != info->from || move->to != info->to ||
        strcmp(move->word, word) != 0) {
        json_decref(move->choice);
        json_t *choice = describe(word, info);
        const char *own_word = json_string_value(json_object_get(choice, "word"));
        *move = (remembered_move){choice, own_word, info->from, info->to};
    }
    return json_incref(move->choice);
}

static json_t *choice_to_json(const rd_rules *rules, rd_action action) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_info info;
    rd_action_format(rules, action, word);
    rd_action_describe(rules, action, &info);
    return strcmp(info.kind, "move") == 0 ? recall_move(word, &info) : describe(word, &info);
}

json_t *choices_to_json(const rd_view *view) {
    json_t *list = json_array();
    if (rd_view_state(view)->to_move != rd_view_viewer(view)) {
        return list;
    }
    const rd_rules *rules = rd_view_rules(view);
    const size_t capacity = rd_rules_describe(rules)->max_actions;
    rd_action *actions = must_allocate(capacity * sizeof *actions);
    const size_t count = rd_view_actions(view, actions, capacity);
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, choice_to_json(rules, actions[i]));
    }
    free(actions);
    return list;
}

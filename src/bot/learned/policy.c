#include "bot/learned/policy.h"

#include "army/notation.h"
#include "bot/learned/policy_facts.h"

/* Actions with the same key are made by the same piece from the same square. */
static rd_action actor_key(rd_action action) {
    return action_kind(action) == TAG_DEPLOY ? action : action_from(action);
}

static fact *size_up(const situation *field, rd_action action, actor *piece, fact *next) {
    if (action_kind(action) == TAG_DEPLOY) {
        return facts_of_piece(field, RD_NONE, action_to(action), action_extra(action), piece, next);
    }
    const rd_piece number = field->pub->at[action_from(action)];
    const rd_rank rank = presumed_rank(field->book, field->mind, number);
    return facts_of_piece(field, number, action_from(action), rank, piece, next);
}

void policy_score(const net *policy, const situation *field, const rd_action *actions, size_t count,
                  menu *choices) {
    menu_clear(choices, policy);
    menu_set_common(choices, overview_of(field, choices->next));
    actor piece;
    rd_action sized_up = RD_NONE;
    for (const rd_action *action = actions; action < actions + count; action++) {
        if (action_kind(*action) == TAG_FLIP) {
            sized_up = RD_NONE;
            menu_start_group(choices, choices->next);
            menu_add_option(choices, facts_of_flip(field, action_from(*action), choices->next));
            continue;
        }
        if (actor_key(*action) != sized_up) {
            sized_up = actor_key(*action);
            menu_start_group(choices, size_up(field, *action, &piece, choices->next));
        }
        menu_add_option(choices, facts_of_move(field, &piece, *action, choices->next));
    }
}

/* The bots' names, the random player, and the choice of a brain for the others. */
#include <stdlib.h>
#include <string.h>

#include "bot/army/brain.h"
#include "bot/brain.h"
#include "bot/legends/brain.h"
#include "core/spelling.h"
#include "redoubt/rules.h"
#include "redoubt/view.h"

static const char *const names[BOT_KINDS + 1] = {
    [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy", [BOT_LEVEL1] = "level1",
    [BOT_LEVEL2] = "level2", [BOT_LEVEL3] = "level3", [BOT_LEVEL4] = "level4",
    [BOT_LEVEL5] = "level5", [BOT_KINDS] = NULL,
};

/* The games of an engine that is not listed here are played at random. */
static const brain *const brains[] = {&army_brain, &legends_brain, NULL};

struct rd_bot {
    const rd_rules *rules;
    const brain *brain; /* NULL for random play. */
    void *mind;
    rd_rng rng;
    size_t capacity;
    rd_action actions[];
};

size_t rd_bot_count(void) {
    return BOT_KINDS;
}

const char *rd_bot_name(size_t index) {
    return names[index];
}

static const brain *brain_for(const rd_rules *rules) {
    const char *engine_name = rd_rules_describe(rules)->engine;
    for (const brain *const *entry = brains; *entry; entry++) {
        if (strcmp((*entry)->engine, engine_name) == 0) {
            return *entry;
        }
    }
    return NULL;
}

rd_status rd_bot_new(const rd_rules *rules, const char *name, uint64_t seed, rd_bot **out,
                     rd_error *err) {
    *out = NULL;
    int kind = 0;
    TRY(spelling_pick(span_of(name), names, "bot", &kind, err));

    const size_t capacity = rd_rules_describe(rules)->max_actions;
    rd_bot *bot = calloc(1, sizeof *bot + capacity * sizeof(rd_action));
    if (!bot) {
        return error_no_memory(err);
    }
    bot->rules = rules;
    bot->capacity = capacity;
    rd_rng_seed(&bot->rng, seed);
    bot->brain = kind == BOT_RANDOM ? NULL : brain_for(rules);
    if (bot->brain) {
        bot->mind = bot->brain->create(rules, (bot_kind)kind);
        if (!bot->mind) {
            free(bot);
            return error_no_memory(err);
        }
    }
    *out = bot;
    return RD_OK;
}

void rd_bot_free(rd_bot *bot) {
    if (bot && bot->brain) {
        bot->brain->destroy(bot->mind);
    }
    free(bot);
}

void rd_bot_setup(rd_bot *bot, rd_seat seat, rd_setup *out) {
    if (bot->brain) {
        bot->brain->set_up(bot->mind, seat, &bot->rng, out);
    } else {
        rd_setup_random(bot->rules, seat, &bot->rng, out);
    }
}

rd_status rd_bot_choose(rd_bot *bot, const rd_view *view, rd_budget budget, rd_action *out,
                        rd_error *err) {
    const rd_state *state = rd_view_state(view);
    const bool to_move = state->phase == RD_PHASE_PLAY && state->to_move == rd_view_viewer(view);
    const size_t count = to_move ? rd_view_actions(view, bot->actions, bot->capacity) : 0;
    if (count == 0) {
        return error_illegal(err, "not-your-turn", "the bot's seat is not to move");
    }
    if (!bot->brain || count == 1) {
        *out = bot->actions[rd_rng_below(&bot->rng, (uint32_t)count)];
        return RD_OK;
    }
    const bot_turn turn = {view, bot->actions, count, budget, &bot->rng};
    *out = bot->brain->choose(bot->mind, &turn);
    return RD_OK;
}

bool rd_bot_accepts_draw(rd_bot *bot, const rd_view *view) {
    const bool seated = rd_view_viewer(view) < rd_rules_describe(bot->rules)->seats;
    return seated && bot->brain && bot->brain->accepts_draw(bot->mind, view);
}

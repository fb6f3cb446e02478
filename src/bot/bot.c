/* The bots' names, the random player, and the choice of a brain for the others. */
#include <stdlib.h>
#include <string.h>

#include "bot/army/brain.h"
#include "bot/brain.h"
#include "bot/champion/brain.h"
#include "bot/learned/brain.h"
#include "bot/legends/brain.h"
#include "bot/shipped.h"
#include "core/spelling.h"
#include "redoubt/advice.h"
#include "redoubt/rules.h"
#include "redoubt/view.h"

static const char *const names[BOT_KINDS + 1] = {
    [BOT_RANDOM] = "random", [BOT_GREEDY] = "greedy", [BOT_LEVEL1] = "level1",
    [BOT_LEVEL2] = "level2", [BOT_LEVEL3] = "level3", [BOT_LEVEL4] = "level4",
    [BOT_LEVEL5] = "level5", [BOT_KINDS] = NULL,
};

/* The levels learn where they have weights, and otherwise go by rules of thumb as greedy does. The
 * games of an engine that is not listed here are played at random. */
static const brain *const LEARNING_BRAINS[] = {&learned_army_brain, &learned_legends_brain, NULL};
static const brain *const TAUGHT_BRAINS[] = {&army_brain, &legends_brain, NULL};

struct rd_bot {
    const rd_rules *rules;
    const brain *brain; /* NULL for random play. */
    bot_kind kind;
    void *mind;
    weights *learned; /* NULL unless the brain plays by them. */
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

static const brain *brain_for(const rd_rules *rules, const brain *const *brains) {
    const char *engine_name = rd_rules_describe(rules)->engine;
    for (const brain *const *entry = brains; *entry; entry++) {
        if (strcmp((*entry)->engine, engine_name) == 0 &&
            (!(*entry)->suits || (*entry)->suits(rules))) {
            return *entry;
        }
    }
    return NULL;
}

static void clear_mind(rd_bot *bot) {
    if (bot->mind) {
        bot->brain->destroy(bot->mind);
    }
    net_free(bot->learned);
}

/* Takes over the weights, on failure too. */
static rd_status adopt_weights(rd_bot *bot, const brain *learner, weights *learned, rd_error *err) {
    void *mind = learner->create_learned(bot->rules, bot->kind, learned);
    if (!mind) {
        net_free(learned);
        return error_no_memory(err);
    }
    clear_mind(bot);
    bot->brain = learner;
    bot->mind = mind;
    bot->learned = learned;
    return RD_OK;
}

static rd_status make_mind(rd_bot *bot, rd_error *err) {
    const brain *learner = bot->kind >= BOT_LEVEL1 ? brain_for(bot->rules, LEARNING_BRAINS) : NULL;
    weights *learned = NULL;
    if (learner) {
        TRY(shipped_weights(bot->rules, learner->nets, &learned, err));
    }
    if (learned) {
        return adopt_weights(bot, learner, learned, err);
    }
    bot->brain = bot->kind == BOT_RANDOM ? NULL : brain_for(bot->rules, TAUGHT_BRAINS);
    bot->mind = bot->brain ? bot->brain->create(bot->rules, bot->kind) : NULL;
    return bot->brain && !bot->mind ? error_no_memory(err) : RD_OK;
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
    bot->kind = (bot_kind)kind;
    bot->capacity = capacity;
    rd_rng_seed(&bot->rng, seed);
    const rd_status status = make_mind(bot, err);
    if (status != RD_OK) {
        rd_bot_free(bot);
        return status;
    }
    *out = bot;
    return RD_OK;
}

void rd_bot_free(rd_bot *bot) {
    if (bot) {
        clear_mind(bot);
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

static rd_status list_actions(rd_bot *bot, const rd_view *view, size_t *count, rd_error *err) {
    const rd_state *state = rd_view_state(view);
    const bool to_move = state->phase == RD_PHASE_PLAY && state->to_move == rd_view_viewer(view);
    *count = to_move ? rd_view_actions(view, bot->actions, bot->capacity) : 0;
    return *count ? RD_OK : error_illegal(err, "not-your-turn", "the bot's seat is not to move");
}

rd_status rd_bot_choose(rd_bot *bot, const rd_view *view, rd_budget budget, rd_action *out,
                        rd_error *err) {
    size_t count = 0;
    TRY(list_actions(bot, view, &count, err));
    if (!bot->brain || count == 1) {
        *out = bot->actions[rd_rng_below(&bot->rng, (uint32_t)count)];
        return RD_OK;
    }
    const bot_turn turn = {view, bot->actions, count, budget, &bot->rng};
    *out = bot->brain->choose(bot->mind, &turn);
    return RD_OK;
}

static bool is_seated(const rd_bot *bot, const rd_view *view) {
    return rd_view_viewer(view) < rd_rules_describe(bot->rules)->seats;
}

bool rd_bot_accepts_draw(rd_bot *bot, const rd_view *view) {
    return is_seated(bot, view) && bot->brain && bot->brain->accepts_draw(bot->mind, view);
}

static bool is_playing(const rd_bot *bot, const rd_view *view) {
    return bot->brain && is_seated(bot, view) && rd_view_state(view)->phase == RD_PHASE_PLAY;
}

bool rd_bot_offers_draw(rd_bot *bot, const rd_view *view) {
    return is_playing(bot, view) && bot->brain->offers_draw &&
           bot->brain->offers_draw(bot->mind, view, &bot->rng);
}

bool rd_bot_resigns(rd_bot *bot, const rd_view *view) {
    return is_playing(bot, view) && bot->brain->resigns &&
           bot->brain->resigns(bot->mind, view, &bot->rng);
}

static rd_status no_advice(rd_error *err) {
    return error_illegal(err, "no-advice", "this bot has no opinion of this game");
}

rd_status rd_weights_game(const void *data, size_t length, char name[RD_WEIGHTS_GAME_SIZE],
                          rd_error *err) {
    return weights_check(data, length, name, err);
}

rd_status rd_bot_load_weights(rd_bot *bot, const void *data, size_t length, rd_error *err) {
    if (bot->kind < BOT_LEVEL1) {
        return error_syntax(err, "weights", "%s plays without weights; use level1 to level5",
                            names[bot->kind]);
    }
    const brain *learner = brain_for(bot->rules, LEARNING_BRAINS);
    if (!learner) {
        return error_syntax(err, "weights", "the bots of %s cannot play by weights",
                            rd_rules_describe(bot->rules)->name);
    }
    weights *learned = NULL;
    TRY(weights_read(learner->nets, data, length, &learned, err));
    return adopt_weights(bot, learner, learned, err);
}

rd_status rd_bot_odds(rd_bot *bot, const rd_view *view, double *odds, rd_error *err) {
    if (!bot->brain || !bot->brain->odds) {
        return no_advice(err);
    }
    const size_t ranks = (size_t)rd_rules_describe(bot->rules)->ranks;
    memset(odds, 0, (size_t)rd_view_piece_count(view) * ranks * sizeof *odds);
    bot->brain->odds(bot->mind, view, odds);
    return RD_OK;
}

static bool is_listed(const rd_action *actions, size_t count, rd_action wanted) {
    for (size_t i = 0; i < count; i++) {
        if (actions[i] == wanted) {
            return true;
        }
    }
    return false;
}

rd_status rd_bot_appraise(rd_bot *bot, const rd_view *view, rd_budget budget,
                          const rd_action *actions, size_t count, double *chances, rd_error *err) {
    if (!bot->brain || !bot->brain->appraise) {
        return no_advice(err);
    }
    size_t legal_count = 0;
    TRY(list_actions(bot, view, &legal_count, err));
    for (size_t i = 0; i < count; i++) {
        if (i >= legal_count || !is_listed(bot->actions, legal_count, actions[i])) {
            return error_illegal(err, "illegal-action",
                                 "action %zu is not legal, or is given twice", i + 1);
        }
    }
    if (count > 0) {
        const bot_turn turn = {view, actions, count, budget, &bot->rng};
        bot->brain->appraise(bot->mind, &turn, chances);
    }
    return RD_OK;
}

rd_status rd_bot_judge(rd_bot *bot, const rd_game *game, rd_seat seat, rd_budget budget,
                       double *chance, rd_error *err) {
    static const double EVEN = 0.5;
    if (!bot->brain || !bot->brain->judge) {
        return no_advice(err);
    }
    if (seat >= rd_rules_describe(bot->rules)->seats) {
        return error_syntax(err, "seat", "this game has no seat %d", seat);
    }
    const rd_state *state = rd_game_state(game);
    if (state->phase == RD_PHASE_PLAY) {
        *chance = bot->brain->judge(bot->mind, game, seat, budget, &bot->rng);
    } else {
        *chance = state->winners ? (double)(state->winners >> seat & 1U) : EVEN;
    }
    return RD_OK;
}

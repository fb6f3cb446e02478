/* A built-in bot's answer in a game, worked out from a copy of its seat's view. */
#include <stdlib.h>
#include <string.h>

#include "redoubt/action.h"
#include "redoubt/bot.h"
#include "redoubt/view.h"
#include "server/base/memory.h"
#include "server/base/secrets.h"
#include "server/contests/game_contest.h"
#include "server/games/setup_json.h"

typedef struct {
    bot_question base;
    shared_rules *rules;
    rd_view *view;
    char *bot;
    bot_request asked;
} game_question;

enum { STRONGEST_MOVE_MS = 800, HURRIED_MOVE_MS = 100 };

/* The strongest level thinks by the clock. Where many wait for it, it hurries, so that a class
 * gets weaker answers rather than late ones. The other levels are defined by their own limits. */
static rd_budget budget_for(bot_request asked) {
    if (strcmp(asked.bot, "level5") != 0) {
        return (rd_budget){0};
    }
    const int share = STRONGEST_MOVE_MS / asked.crowding;
    return (rd_budget){.movetime_ms = share > HURRIED_MOVE_MS ? share : HURRIED_MOVE_MS};
}

static json_t *choose_setup(rd_bot *bot, const rd_view *view) {
    rd_setup setup;
    rd_bot_setup(bot, rd_view_viewer(view), &setup);
    json_t *command = setup_to_json(rd_view_rules(view), rd_view_viewer(view), &setup);
    value_set(command, "type", value_text("setup"));
    return command;
}

static rd_status choose_command(const game_question *question, rd_bot *bot, json_t **command,
                                rd_error *err) {
    const rd_view *view = question->view;
    if (question->asked.topic == BOT_ASKED_FOR_DRAW) {
        const bool accepts = rd_bot_accepts_draw(bot, view);
        *command = json_pack("{s:s}", "type", accepts ? "offer-draw" : "decline-draw");
        return RD_OK;
    }
    if (rd_view_state(view)->phase == RD_PHASE_SETUP) {
        *command = choose_setup(bot, view);
        return RD_OK;
    }
    if (question->asked.may_resign && rd_bot_resigns(bot, view)) {
        *command = json_pack("{s:s}", "type", "resign");
        return RD_OK;
    }
    rd_action action = 0;
    char word[RD_ACTION_TEXT_SIZE];
    TRY(rd_bot_choose(bot, view, budget_for(question->asked), &action, err));
    rd_action_format(rd_view_rules(view), action, word);
    *command = json_pack("{s:s, s:s, s:b}", "type", "play", "word", word, "offers_draw",
                         question->asked.may_offer_draw && rd_bot_offers_draw(bot, view));
    return RD_OK;
}

static rd_status think(bot_question *self, json_t **command, rd_error *err) {
    const game_question *question = (game_question *)self;
    rd_bot *bot = NULL;
    TRY(rd_bot_new(rd_view_rules(question->view), question->bot, secret_seed(), &bot, err));
    const rd_status status = choose_command(question, bot, command, err);
    rd_bot_free(bot);
    return status;
}

static void release(bot_question *self) {
    game_question *question = (game_question *)self;
    rd_view_free(question->view);
    shared_rules_release(question->rules);
    free(question->bot);
    free(question);
}

rd_status game_ask_bot(shared_rules *rules, const rd_game *game, bot_request asked,
                       bot_question **out, rd_error *err) {
    rd_view *view = NULL;
    if (rd_view_new(shared_rules_get(rules), &view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_game_observe(game, asked.seat, view);
    game_question *question = must_allocate(sizeof *question);
    *question = (game_question){.base = {.think = think, .release = release},
                                .rules = shared_rules_retain(rules),
                                .view = view,
                                .bot = must_copy(asked.bot),
                                .asked = asked};
    question->asked.bot = question->bot;
    *out = &question->base;
    return RD_OK;
}

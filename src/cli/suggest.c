#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/records.h"
#include "display/terminal.h"
#include "players/player.h"

static rd_status choose(invocation *call, player *adviser, rd_action *out) {
    const rd_game *game = rd_record_game(call->record);
    const rd_state *state = rd_game_state(game);
    if (state->phase != RD_PHASE_PLAY) {
        return error_illegal(&call->error, "no-move", "there is no move to suggest: the game %s",
                             state->phase == RD_PHASE_OVER ? "is over" : "has not begun");
    }
    player_catch_up(adviser, call->record, state->to_move);
    rd_game_observe(game, state->to_move, call->view);
    return player_choose(adviser, call->view, out, &call->error);
}

static rd_status run(invocation *call) {
    const char *name = argument_text(call, "bot");
    player_spec spec = {.name = name ? name : "greedy", .seed = 1};
    TRY(argument_seed(call, &spec.seed));
    TRY(argument_budget(call, &spec.budget));
    TRY(reach_position(call, spec.seed));
    const rd_rules *rules = rd_record_rules(call->record);
    player *adviser = NULL;
    TRY(player_new(rules, &spec, &adviser, &call->error));
    rd_action action = 0;
    const rd_status status = choose(call, adviser, &action);
    player_free(adviser);
    TRY(status);
    char move[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, action, move);
    if (call->json) {
        return print_json(
            json_pack("{s:o, s:i}", "move", text_json(move), "seat", rd_view_viewer(call->view)),
            &call->error);
    }
    say("%s\n", move);
    return RD_OK;
}

const command SUGGEST_COMMAND = {
    .name = "suggest",
    .summary = "ask a bot for its move in a position",
    .usage = "GAME --pieces P [--moves M] [OPTIONS]\n--load FILE [--moves M] [OPTIONS]",
    .about = "Prints a bot's move for the seat to move. The bot sees only what that seat may know.",
    .examples = "suggest stratego --pieces \"flag@a1 scout@a4 / flag@a9 marshal@e7\" --bot level3",
    .flags = (const flag[]){FLAG_PIECES,
                            FLAG_LOAD,
                            FLAG_MOVES,
                            {"bot", "BOT", "which bot to ask (default greedy)", false},
                            {"seed", "N", "the bot's random state (default 1)", false},
                            FLAG_MOVETIME,
                            FLAG_NODES,
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .most_words = 1,
    .run = run,
};

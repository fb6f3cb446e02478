#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/legends_json.h"
#include "cli/records.h"
#include "display/dialect.h"
#include "display/narration.h"
#include "display/screen.h"
#include "display/terminal.h"
#include "formats/saving.h"

static json_t *pieces_json(const rd_view *view) {
    const rd_rules *rules = rd_view_rules(view);
    json_t *pieces = json_array();
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        const rd_piece piece = rd_view_piece_at(view, (rd_square)square);
        if (piece == RD_NONE) {
            continue;
        }
        rd_piece_info about;
        rd_view_piece(view, piece, &about);
        const char *rank = about.rank == RD_NONE ? NULL : rd_rules_rank(rules, about.rank)->name;
        json_array_append_new(
            pieces, json_pack("{s:s, s:o, s:o, s:o, s:b, s:b, s:b}", "square",
                              rd_rules_square(rules, (rd_square)square)->name, "seat",
                              seat_json(about.seat == RD_NONE ? about.side : about.seat), "rank",
                              text_json(rank), "side", seat_json(about.side), "shown", about.shown,
                              "moved", about.moved, "face_down", about.face_down));
    }
    return pieces;
}

static json_t *position_json(const rd_view *view, const rd_action *actions, size_t count) {
    const rd_rules *rules = rd_view_rules(view);
    json_t *legal = json_array();
    for (size_t index = 0; index < count; index++) {
        char text[RD_ACTION_TEXT_SIZE];
        rd_action_format(rules, actions[index], text);
        json_array_append_new(legal, text_json(text));
    }
    const rd_state *state = rd_view_state(view);
    json_t *position = json_pack(
        "{s:o, s:o, s:o, s:b, s:o, s:o, s:o, s:o, s:i}", "to_move", seat_json(state->to_move),
        "legal", legal, "pieces", pieces_json(view), "over", state->phase == RD_PHASE_OVER,
        "winner", seat_json(state->winner), "reason", text_json(state->reason), "winners",
        seats_json(state->winners), "out", seats_json(state->out), "plies", state->ply);
    if (position && dialect_of(rules) == &LEGENDS_DIALECT) {
        legends_extend_position(view, position);
    }
    return position;
}

static rd_status print_position(invocation *call, label_style labels, const rd_action *actions,
                                size_t count) {
    if (call->json) {
        return print_json(position_json(call->view, actions, count), &call->error);
    }
    scene shown = scene_of(call->view, labels);
    scene_mark_last_move(&shown, call->record);
    TRY(screen_print_board(&shown, false, &call->error));
    say("\n");
    narrate(&shown, call->record, first_event_of_ply(call->record, rd_view_state(call->view)->ply));
    screen_print_state(&shown);
    if (count > 0) {
        say("%zu legal move%s:\n", count, plural((long long)count));
        screen_print_actions(shown.rules, actions, count);
    }
    return RD_OK;
}

static rd_status run(invocation *call) {
    uint64_t seed = 1;
    TRY(argument_seed(call, &seed));
    TRY(reach_position(call, seed));
    const rd_rules *rules = rd_record_rules(call->record);
    label_style labels = LABELS_LETTERS;
    TRY(labels_pick(rules, argument_text(call, "labels"), &labels, &call->error));
    const char *path = argument_text(call, "save");
    if (path) {
        TRY(blame_file(call, path, save_record(call->record, path, format_save, &call->error)));
    }
    const rd_game *game = rd_record_game(call->record);
    const rd_seat to_move = rd_game_state(game)->to_move;
    const size_t capacity = rd_rules_describe(rules)->max_actions;
    rd_action *actions = calloc(capacity, sizeof *actions);
    if (!actions) {
        return error_no_memory(&call->error);
    }
    const size_t count = to_move == RD_NONE ? 0 : rd_game_actions(game, to_move, actions, capacity);
    rd_game_observe(game, RD_REFEREE, call->view);
    const rd_status status = print_position(call, labels, actions, count);
    free(actions);
    return status;
}

const command POSITION_COMMAND = {
    .name = "position",
    .summary = "set pieces anywhere, play moves and list the legal ones",
    .usage = "GAME --pieces P [--moves M] [OPTIONS]\n--load FILE [--moves M] [OPTIONS]",
    .about = "Sets pieces on any squares, plays the moves, and shows the result with true ranks.\n"
             "The pieces start hidden and unmoved, and the rest of each army counts as captured.\n"
             "A refused move gives status 1, its ply and its rule.",
    .examples =
        "position stratego --pieces \"flag@a1 scout@a4 / flag@j10 marshal@e7\" --save s.redoubt\n"
        "position --load s.redoubt --moves \"a4-a5 e7-e6\" --json",
    .flags = (const flag[]){FLAG_PIECES,
                            FLAG_LOAD,
                            FLAG_MOVES,
                            {"save", "FILE", "save the result as a record", false},
                            {"seed", "N", "decides whatever is left to chance (default 1)", false},
                            FLAG_LABELS,
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .most_words = 1,
    .run = run,
};

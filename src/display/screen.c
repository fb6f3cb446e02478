#include "display/screen.h"

#include <stdlib.h>
#include <string.h>

#include "display/board_text.h"
#include "display/dialect.h"
#include "display/palette.h"
#include "display/roster.h"
#include "display/wording.h"

enum { GUTTER = 3, TEXT_ROWS = 12, PLAIN_COLUMNS = 100, LIST_COLUMNS = 80, STATUS_SIZE = 2048 };

static void compose(canvas *board, canvas *roster, const scene *shown, terminal screen,
                    bool brief) {
    roster_draw(roster, shown);
    const int beside = GUTTER + canvas_width(roster);
    board_text_draw(board, shown, &screen, (grid_point){beside, TEXT_ROWS});
    if (canvas_width(board) + beside <= (screen.columns ? screen.columns : PLAIN_COLUMNS)) {
        canvas_copy(board, canvas_width(board) + GUTTER, 0, roster);
    } else if (!brief) {
        canvas_copy(board, 0, canvas_height(board) + 1, roster);
    }
}

rd_status screen_write_board(FILE *out, const scene *shown, terminal screen, bool brief,
                             rd_error *err) {
    canvas *board = canvas_new();
    canvas *roster = canvas_new();
    const bool ready = board && roster;
    if (ready) {
        compose(board, roster, shown, screen, brief);
        canvas_print(board, out, screen.colour);
    }
    free(board);
    free(roster);
    return ready ? RD_OK : error_no_memory(err);
}

rd_status screen_print_board(const scene *shown, bool brief, rd_error *err) {
    return screen_write_board(stdout, shown, terminal_describe(), brief, err);
}

rd_status screen_print_roster(const scene *shown, rd_error *err) {
    canvas *roster = canvas_new();
    if (!roster) {
        return error_no_memory(err);
    }
    roster_draw(roster, shown);
    canvas_print(roster, stdout, terminal_describe().colour);
    free(roster);
    return RD_OK;
}

void screen_print_state(const scene *shown) {
    const rd_state *state = rd_view_state(shown->view);
    say_bold("%s.", word_state(shown->view).text);
    if (state->phase == RD_PHASE_PLAY && state->quiet_limit > 0 &&
        2 * state->quiet >= state->quiet_limit) {
        const int left = state->quiet_limit - state->quiet;
        say(" %d more quiet %s the game.", left, left == 1 ? "ply ends" : "plies end");
    }
    say("\n");
    if (shown->dialect->status) {
        char text[STATUS_SIZE];
        text_writer writer = text_writer_on(text, sizeof text);
        shown->dialect->status(shown, &writer);
        say_text(text);
    }
}

static bool is_first_of_its_terrain(const scene *shown, int square) {
    const char *terrain = rd_view_terrain(shown->view, (rd_square)square);
    for (int earlier = 0; earlier < square; earlier++) {
        if (strcmp(terrain, rd_view_terrain(shown->view, (rd_square)earlier)) == 0) {
            return false;
        }
    }
    return true;
}

void screen_print_key(const scene *shown) {
    const terminal screen = terminal_describe();
    say("On the board:\n  %s  a rank that you do not know\n", board_text_unknown(&screen, false));
    if (shown->aids) {
        say("  %s  the same, and it has moved\n", board_text_unknown(&screen, true));
    }
    if (shown->aids && screen.colour && shown->info->has_private) {
        say("  _  underlined: your piece, whose rank the enemy knows\n");
    }
    if (shown->dialect->key) {
        say("%s", shown->dialect->key);
    }
    if (shown->info->rails > 0) {
        say("  %s  railway\n", screen.unicode ? "═" : "=");
    }
    for (int square = 0; square < shown->info->squares; square++) {
        const ground_look *look = look_of_ground(shown, (rd_square)square);
        const rd_square_info *about = rd_rules_square(shown->rules, (rd_square)square);
        if (look->sign && is_first_of_its_terrain(shown, square)) {
            say("  %s  %s%s%s%s\n", screen.unicode ? look->sign : look->ascii_sign,
                rd_view_terrain(shown->view, (rd_square)square),
                about->solid ? ": no piece enters" : "",
                about->safe ? ": a piece there is safe" : "",
                about->locks ? ": a piece there never moves again" : "");
        }
    }
}

void screen_print_actions(const rd_rules *rules, const rd_action *actions, size_t count) {
    const int columns = terminal_describe().columns;
    const size_t width = (size_t)(columns ? columns : LIST_COLUMNS);
    size_t used = 0;
    for (size_t index = 0; index < count; index++) {
        char text[RD_ACTION_TEXT_SIZE];
        rd_action_format(rules, actions[index], text);
        if (used > 0 && used + strlen(text) + 2 >= width) {
            say("\n");
            used = 0;
        }
        say("  %s", text);
        used += strlen(text) + 2;
    }
    say("\n");
}

/* Gravon's letters, squares and numbers, as both of its formats use them. */
#include "formats/gravon.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/rules.h"

enum { FIRST_MOVE_CAPACITY = 512, FIRST_PIECE_LETTER = 'B' };

const char *const GRAVON_RANK_NAMES[GRAVON_RANKS] = {
    "bomb",    "spy",   "scout",   "miner",   "sergeant", "lieutenant",
    "captain", "major", "colonel", "general", "marshal",  "flag",
};

static const char COLUMNS[] = "ABCDEFGHIK";
static const char ROWS[] = "123456789:";
static const char MIDDLE_ROW[] = "AA__AA__AA";

gravon_game gravon_game_new(void) {
    return (gravon_game){.ending = GRAVON_UNFINISHED, .winner = RD_NONE};
}

void gravon_game_free(gravon_game *game) {
    free(game->moves);
}

const char *gravon_variant(gravon_type type) {
    static const char *const VARIANTS[GRAVON_TYPES] = {
        [GRAVON_CLASSIC] = "stratego",
        [GRAVON_BARRAGE] = "barrage",
        [GRAVON_FREE] = "stratego",
        [GRAVON_DUEL] = "duel",
    };
    return VARIANTS[type];
}

char gravon_letter(rd_seat seat, int rank) {
    return (char)(FIRST_PIECE_LETTER + seat * GRAVON_RANKS + rank);
}

bool gravon_piece(char letter, rd_seat *seat, int *rank) {
    const int index = letter - FIRST_PIECE_LETTER;
    if (index < 0 || index >= GRAVON_SEATS * GRAVON_RANKS) {
        return false;
    }
    *seat = (rd_seat)(index / GRAVON_RANKS);
    *rank = index % GRAVON_RANKS;
    return true;
}

gravon_label gravon_cell_name(int cell) {
    return (gravon_label){{COLUMNS[cell % GRAVON_WIDTH], ROWS[cell / GRAVON_WIDTH]}};
}

rd_square gravon_square(const rd_rules *rules, int cell) {
    return rd_rules_square_at(rules, cell % GRAVON_WIDTH, cell / GRAVON_WIDTH);
}

static rd_status read_cell(span name, uint8_t *out, rd_error *err) {
    const bool is_pair = name.length == GRAVON_CELL_NAME_SIZE - 1;
    const char *column = is_pair ? memchr(COLUMNS, text_upper(name.start[0]), GRAVON_WIDTH) : NULL;
    const char *row = is_pair ? memchr(ROWS, name.start[1], GRAVON_WIDTH) : NULL;
    if (!column || !row) {
        return error_syntax(err, "bad-square",
                            "\"" SPAN_FORMAT "\" is not a Gravon square: columns are A to K "
                            "without J, and rows are 1 to 9 and \":\"",
                            SPAN_ARGS(name));
    }
    *out = (uint8_t)((row - ROWS) * GRAVON_WIDTH + (column - COLUMNS));
    return RD_OK;
}

static bool is_lake(int cell) {
    const int row = cell / GRAVON_WIDTH;
    const bool is_middle = row == GRAVON_WIDTH / 2 - 1 || row == GRAVON_WIDTH / 2;
    return is_middle && MIDDLE_ROW[cell % GRAVON_WIDTH] == GRAVON_LAKE;
}

static rd_status check_cell(int cell, char letter, rd_error *err) {
    rd_seat seat = 0;
    int rank = 0;
    const bool is_land = letter == GRAVON_EMPTY || gravon_piece(letter, &seat, &rank);
    if (is_lake(cell) ? letter == GRAVON_LAKE : is_land) {
        return RD_OK;
    }
    return error_syntax(err, "bad-field", "the field's square %s must be %s",
                        gravon_cell_name(cell).text,
                        is_lake(cell) ? "a lake" : "empty or hold a piece");
}

rd_status gravon_set_field(gravon_game *game, span letters, int line, rd_error *err) {
    if (game->field[0] != '\0') {
        return error_syntax(err, "bad-field", "the game has a second field");
    }
    if (letters.length != GRAVON_CELLS) {
        return error_syntax(err, "bad-field", "the field has %zu letters, not %d", letters.length,
                            GRAVON_CELLS);
    }
    for (int cell = 0; cell < GRAVON_CELLS; cell++) {
        game->field[cell] = text_upper(letters.start[cell]);
        TRY(check_cell(cell, game->field[cell], err));
    }
    game->field_line = line;
    return RD_OK;
}

rd_status gravon_add_move(gravon_game *game, gravon_move move, rd_error *err) {
    if (game->move_count == RD_MAX_RECORD_STEPS) {
        return error_syntax(err, "too-long", "a game may have at most %d moves",
                            RD_MAX_RECORD_STEPS);
    }
    if (game->move_count == game->move_capacity) {
        const size_t capacity = game->moves ? game->move_capacity * 2 : FIRST_MOVE_CAPACITY;
        gravon_move *moves = realloc(game->moves, capacity * sizeof *moves);
        if (!moves) {
            return error_no_memory(err);
        }
        game->moves = moves;
        game->move_capacity = capacity;
    }
    game->moves[game->move_count++] = move;
    return RD_OK;
}

rd_status gravon_read_move(gravon_game *game, span from, span to, int line, rd_error *err) {
    gravon_move move = {.line = line};
    TRY(read_cell(from, &move.from, err));
    TRY(read_cell(to, &move.to, err));
    return gravon_add_move(game, move, err);
}

rd_status gravon_set_result(gravon_game *game, span code, span winner, int red, int line,
                            rd_error *err) {
    int ending = 0;
    int number = 0;
    if (game->ending != GRAVON_UNFINISHED) {
        return error_syntax(err, "bad-result", "the game has a second result");
    }
    if (!span_to_int(code, GRAVON_STUCK, GRAVON_OPPONENT_GONE, &ending) ||
        (ending > GRAVON_AGREED && ending < GRAVON_BOTH_GONE)) {
        return error_syntax(err, "bad-result",
                            "\"" SPAN_FORMAT
                            "\" is not a result code: they are 0 to 4 and 10 to 14",
                            SPAN_ARGS(code));
    }
    if (!span_to_int(winner, red, red + GRAVON_SEATS, &number)) {
        return error_syntax(err, "bad-result",
                            "the winner is \"" SPAN_FORMAT
                            "\", not %d (Red), %d (Blue) or %d (draw)",
                            SPAN_ARGS(winner), red, red + 1, red + GRAVON_SEATS);
    }
    game->ending = (gravon_ending)ending;
    game->winner = number - red == GRAVON_SEATS ? RD_NONE : (rd_seat)(number - red);
    game->result_line = line;
    return RD_OK;
}

int gravon_winner_number(const gravon_game *game, int red) {
    return red + (game->winner == RD_NONE ? GRAVON_SEATS : game->winner);
}

void gravon_set_name(gravon_game *game, rd_seat seat, span name) {
    static const char *const NOBODY[GRAVON_SEATS][2] = {{"Player 1", "red"}, {"Player 2", "blue"}};
    name = span_trim(name);
    if (!span_is(name, NOBODY[seat][0]) && !span_is(name, NOBODY[seat][1])) {
        span_copy(name, game->names[seat], GRAVON_NAME_SIZE);
    }
}

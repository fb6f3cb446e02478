/* Real games from Gravon, against the table of what each must show. */
#include <stdlib.h>
#include <string.h>

#include "formats/gravon.h"
#include "formats/samples.h"

#define GRAVON OUTSIDE_DATA "gravon/"

enum { NAME, TYPE, PLIES, CODE, WINNER, BOARD_END, FIGHTS, SHUTTLE, FIELD, SHOWS, COLUMNS };
enum { CELL_SIZE = 128, LOOSE_GAMES = 30, USUAL_SHUTTLE_LIMIT = 3 };

typedef struct {
    char cells[COLUMNS][CELL_SIZE];
} table_row;

static table_row split_row(span line) {
    table_row row;
    for (int column = 0; column < COLUMNS; column++) {
        span cell;
        span_split(line, '\t', &cell, &line);
        assert_true(span_copy(cell, row.cells[column], CELL_SIZE));
    }
    return row;
}

static int number(const table_row *row, int column) {
    return (int)strtol(row->cells[column], NULL, 10);
}

static bool has(const table_row *row, int column, const char *text) {
    return strcmp(row->cells[column], text) == 0;
}

/* The longest run of one side's moves between the same two squares; an attack starts a new one. */
static int longest_shuttle(const rd_record *record) {
    const rd_event *last[GRAVON_SEATS] = {NULL};
    int run[GRAVON_SEATS] = {0};
    int longest = 0;
    for (size_t index = 0; index < rd_record_event_count(record); index++) {
        const rd_event *event = &rd_record_event(record, index)->event;
        const bool is_move = strcmp(event->kind, "move") == 0;
        if (!is_move && strcmp(event->kind, "fight") != 0) {
            continue;
        }
        const rd_event *before = last[event->seat];
        const bool goes_back = before && before->from == event->to && before->to == event->from;
        run[event->seat] = is_move && goes_back ? run[event->seat] + 1 : 1;
        longest = run[event->seat] > longest ? run[event->seat] : longest;
        last[event->seat] = event;
    }
    return longest;
}

static void check_board_end(const table_row *row, const rd_record *record) {
    const rd_step *last = rd_record_step(record, rd_record_step_count(record) - 1);
    const char *reason = record_state(record)->reason;
    if (has(row, BOARD_END, "flag")) {
        assert_string_equal(reason, "objective-captured");
    } else if (has(row, BOARD_END, "both-immobile")) {
        assert_string_equal(reason, "both-immobile");
    } else if (has(row, BOARD_END, "open") || has(row, BOARD_END, "no-setup")) {
        assert_int_equal(last->kind, RD_STEP_CALL);
    } else if (last->kind == RD_STEP_CALL) {
        /* Stuck by its own move, the last of the game, so Red if the plies are odd. */
        assert_string_equal(reason, "forfeit");
        assert_int_equal(last->seat, 1 - number(row, PLIES) % 2);
    } else {
        expect_contains("no-movable-piece no-legal-move", reason);
    }
}

static void check_final_field(const table_row *row, const rd_record *record) {
    rd_view *view = NULL;
    assert_int_equal(rd_view_new(rd_record_rules(record), &view), RD_OK);
    rd_game_observe(rd_record_game(record), RD_REFEREE, view);
    char field[GRAVON_CELLS + 1];
    assert_true(gravon_field_of(view, field));
    assert_string_equal(field, row->cells[FIELD]);
    rd_view_free(view);
}

static void check_replay(const table_row *row, const rd_record *record) {
    const rd_state *state = record_state(record);
    const rd_rules *rules = rd_record_rules(record);
    assert_int_equal(state->phase, RD_PHASE_OVER);
    assert_int_equal(state->ply, number(row, PLIES));
    assert_int_equal(gravon_ending_of(record), number(row, CODE));
    assert_string_equal(state->winner == RD_NONE ? "draw"
                                                 : rd_rules_seat(rules, state->winner)->name,
                        row->cells[WINNER]);
    check_board_end(row, record);
    if (has(row, BOARD_END, "no-setup")) {
        assert_int_equal(rd_record_step_count(record), 1);
        return;
    }
    assert_int_equal(count_events(record, "fight"), number(row, FIGHTS));
    assert_int_equal(longest_shuttle(record), number(row, SHUTTLE));
    assert_string_equal(option_value(record, "two_squares"),
                        number(row, SHUTTLE) > USUAL_SHUTTLE_LIMIT ? "5" : "3");
    check_final_field(row, record);
}

/* Through our own format and back, a game is the very file that it came from. */
static void check_nothing_is_lost(file_contents original, const rd_record *record) {
    expect_round_trip(record);
    const file_contents ours = game_as(record, FORMAT_RECORD);
    rd_record *again = game_from(ours);
    const file_contents theirs = game_as(again, FORMAT_GRAVON);
    assert_string_equal(theirs.bytes, original.bytes);
    free(theirs.bytes);
    free(ours.bytes);
    rd_record_free(again);
}

static void check_game(const table_row *row) {
    const file_contents file = load_file(GRAVON "games/%s", row->cells[NAME]);
    if (has(row, BOARD_END, "other-rules")) {
        expect_game_refused(file, RD_ERR_SYNTAX, "Ultimate Lightning");
    } else {
        rd_record *record = game_from(file);
        check_replay(row, record);
        check_nothing_is_lost(file, record);
        rd_record_free(record);
    }
    free(file.bytes);
}

static void each_loose_game_gives_its_row_of_the_table(void **state) {
    (void)state;
    need_outside_data();
    const file_contents table = load_file(GRAVON "games.tsv");
    line_reader reader;
    assert_int_equal(lines_open(&reader, table.bytes, table.length, NULL), RD_OK);
    span line;
    assert_true(lines_next(&reader, &line));
    while (lines_next(&reader, &line)) {
        const table_row row = split_row(line);
        print_message("%s\n", row.cells[NAME]);
        check_game(&row);
    }
    assert_int_equal(reader.number - 1, LOOSE_GAMES);
    free(table.bytes);
}

static void gsn_holds_the_same_games_as_xml(void **state) {
    (void)state;
    static const char *const NAMES[] = {"barrage-2013.10-3365", "classic-2006.7-3666"};
    need_outside_data();
    for (size_t index = 0; index < COUNT_OF(NAMES); index++) {
        const file_contents xml = load_file(GRAVON "games/%s.xml", NAMES[index]);
        const file_contents gsn = load_file(GRAVON "converted/%s.gsn", NAMES[index]);
        rd_record *from_xml = game_from(xml);
        rd_record *from_gsn = game_from(gsn);
        expect_same_steps(from_xml, from_gsn);
        const file_contents written = game_as(from_xml, FORMAT_GSN);
        assert_string_equal(written.bytes, gsn.bytes);
        free(written.bytes);
        rd_record_free(from_gsn);
        rd_record_free(from_xml);
        free(gsn.bytes);
        free(xml.bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_loose_game_gives_its_row_of_the_table),
        cmocka_unit_test(gsn_holds_the_same_games_as_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

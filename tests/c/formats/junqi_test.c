/* Real files of QQ's Junqi, whole and damaged. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "formats/samples.h"

#define JUNQI OUTSIDE_DATA "junqi/"

enum { SEATS = 4, SUMMARY_SIZE = 256, SIGNATURE_SIZE = 16, ENTRY_SIZE = 10, ENTRIES_AT = 0x19C };
#define ENTRY(number) (ENTRIES_AT + ((number)-1) * ENTRY_SIZE)

/* Moves, fights and skips; who went out after which move, and why; pieces left; the winners. */
static const char *const GAMES[] = {
    "253 59 0; S 204 flag, N 253 resigned; 0 10 0 12; EW",
    "346 44 0; ; 13 14 10 9; ",
    "173 60 0; S 137 no move, W 166 resigned, N 173 flag; 0 10 0 0; EW",
    "236 50 3; E 214 flag, W 236 resigned; 11 0 9 0; SN",
    "405 69 1; S 335 flag, W 401 no move, E 405 resigned; 0 0 9 0; SN",
    "185 22 0; ; 20 17 17 18; ",
    "232 49 0; S 204 no move, N 232 resigned; 0 10 0 11; EW",
    "187 53 0; W 125 flag, S 148 resigned, N 187 flag; 0 12 0 0; EW",
    "258 53 0; E 163 flag, W 258 forfeit; 8 0 13 0; SN",
    "403 64 1; E 390 no move, S 400 no move, W 403 flag; 0 0 7 0; SN",
};

static const char *const SETUPS[] = {
    "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21", "73419/B.3.5/75.12/6.4.3/2M618/MFM2B",
    "45914/B.7.B/38.13/6.2.5/M761M/2FM23", "73452/B.1.9/81.B5/6.4.3/2761M/MFM23",
    "73153/B.1.3/8B.46/5.4.9/2761M/MFM22", "53519/4.3.8/21.B7/3.1.6/M467B/22MFM",
    "59512/3.B.4/47.B3/2.1.3/MM761/8FM26", "63559/B.1.2/41.B6/3.4.8/MM77M/221F3",
    "34719/4.B.6/36.2B/3.1.2/15M57/82MFM", "39817/7.3.6/5B.B5/4.2.4/6112M/MFM23",
};

static const char SEAT_LETTERS[] = "SENW";

static const char *short_reason(const char *reason) {
    static const char *const WORDS[][2] = {{"objective-captured", "flag"},
                                           {"no-movable-piece", "no move"},
                                           {"no-legal-move", "no move"},
                                           {"resignation", "resigned"}};
    for (size_t index = 0; index < COUNT_OF(WORDS); index++) {
        if (strcmp(reason, WORDS[index][0]) == 0) {
            return WORDS[index][1];
        }
    }
    return reason;
}

/* The last loser has no "out" event: the end of the game stands for it. Gives the seats out. */
static unsigned write_outs(const rd_record *record, text_writer *out) {
    const rd_state *state = record_state(record);
    unsigned gone = 0;
    for (size_t index = 0; index < rd_record_event_count(record); index++) {
        const rd_event *event = &rd_record_event(record, index)->event;
        const bool is_won = strcmp(event->kind, "end") == 0 && state->winners != 0;
        for (int seat = 0; seat < SEATS; seat++) {
            const bool is_last_loser = is_won && !((gone | state->winners) & (1U << seat));
            if (is_last_loser || (strcmp(event->kind, "out") == 0 && event->seat == seat)) {
                text_write(out, "%s%c %d %s", gone ? ", " : "", SEAT_LETTERS[seat], event->ply,
                           short_reason(event->detail));
                gone |= 1U << seat;
            }
        }
    }
    return gone;
}

static void write_pieces_left(const rd_record *record, unsigned gone, text_writer *out) {
    rd_view *view = NULL;
    assert_int_equal(rd_view_new(rd_record_rules(record), &view), RD_OK);
    rd_game_observe(rd_record_game(record), RD_REFEREE, view);
    int left[SEATS] = {0};
    for (int piece = 0; piece < rd_view_piece_count(view); piece++) {
        rd_piece_info info;
        rd_view_piece(view, (rd_piece)piece, &info);
        if (info.place == RD_PLACE_BOARD && !(gone & (1U << info.side))) {
            left[info.side]++;
        }
    }
    text_write(out, "; %d %d %d %d; ", left[0], left[1], left[2], left[3]);
    rd_view_free(view);
}

static void summarise(const rd_record *record, text_writer *out) {
    const rd_state *state = record_state(record);
    assert_int_equal(state->phase, RD_PHASE_OVER);
    text_write(out, "%d %d %d; ", state->ply, count_events(record, "fight"),
               count_events(record, "skip"));
    write_pieces_left(record, write_outs(record, out), out);
    for (int seat = 0; seat < SEATS; seat++) {
        if (state->winners & (1U << seat)) {
            text_write(out, "%c", SEAT_LETTERS[seat]);
        }
    }
}

static void every_game_replays_as_it_was_played(void **state) {
    (void)state;
    need_outside_data();
    for (size_t index = 0; index < COUNT_OF(GAMES); index++) {
        const file_contents file = load_file(JUNQI "game%02zu.jgs", index + 1);
        rd_record *record = game_from(file);
        char summary[SUMMARY_SIZE];
        text_writer writer = text_writer_on(summary, sizeof summary);
        summarise(record, &writer);
        assert_string_equal(summary, GAMES[index]);
        assert_int_equal(rd_record_tag_count(record), 0);
        expect_round_trip(record);
        rd_record_free(record);
        free(file.bytes);
    }
}

static void seats_and_points_are_ours(void **state) {
    (void)state;
    need_outside_data();
    const file_contents file = load_file(JUNQI "game01.jgs");
    rd_record *record = game_from(file);
    char *text = record_text(record);
    expect_contains(text, "setup south 73916/5.6.2/BB.48/4.2.3/M5117/MFM23\n"
                          "setup east 93177/3.8.3/61.B2/5.1.5/2M4MB/MF426\n"
                          "setup north 29682/7.1.7/51.B6/B.3.4/43MMM/123F5\n"
                          "setup west 93173/5.1.7/8B.B2/6.4.6/1M5M2/423FM\n"
                          "1. j4-j5 2. n10-m10 3. h14-h13 4. e9-e10 5. h4-h5");
    free(text);
    rd_record_free(record);
    free(file.bytes);
}

static void any_seat_may_have_begun(void **state) {
    (void)state;
    enum { COUNT_AT = 0x1A, KEPT = 3 };
    need_outside_data();
    const file_contents file = load_file(JUNQI "game01.jgs");
    memmove(file.bytes + ENTRY(1), file.bytes + ENTRY(2), KEPT * ENTRY_SIZE);
    file.bytes[COUNT_AT] = KEPT;
    file.bytes[COUNT_AT + 1] = 0;
    rd_record *record = game_from(file);
    assert_string_equal(option_value(record, "first"), "east");
    assert_int_equal(record_state(record)->ply, KEPT);
    expect_round_trip(record);
    rd_record_free(record);
    free(file.bytes);
}

static void damage_names_the_record_at_fault(void **state) {
    (void)state;
    static const struct {
        size_t offset;
        uint8_t byte;
        rd_status status;
        const char *words;
    } DAMAGE[] = {
        {ENTRY(3), 0x60, RD_ERR_SYNTAX, "record 3: its first byte is 60"},
        {ENTRY(1) + 3, 0x00, RD_ERR_SYNTAX, "record 1: the pair 0D 00 is no point"},
        {ENTRY(1) + 4, 0x0B, RD_ERR_ILLEGAL, "record 1: j4-j6 is refused"},
        {ENTRY(1) + 1, 0x19, RD_ERR_ILLEGAL, "record 1: its outcome is \"win\""},
        {ENTRY(1) + 1, 0x10, RD_ERR_ILLEGAL, "record 1: it has north to move next"},
        {ENTRY(14) + 1, 0x12, RD_ERR_ILLEGAL, "record 14: its outcome is \"loss\""},
        {ENTRY(1) + 7, 0x07, RD_ERR_ILLEGAL, "record 1: it shows a Flag on j17"},
        {ENTRY(205) + 2, 0x02, RD_ERR_ILLEGAL, "record 205: it puts north out for a lost Flag"},
        {ENTRY(205) + 4, 0x02, RD_ERR_ILLEGAL, "record 205: it has north to move next"},
        {ENTRY(205) + 1, 0x04, RD_ERR_ILLEGAL, "record 206: south is out by the rules"},
        {ENTRY(205) + 1, 0x09, RD_ERR_SYNTAX, "record 205: 09 is no known kind"},
        {ENTRY(256) + 3, 0x02, RD_ERR_ILLEGAL, "record 256: it says that the game is drawn"},
        {0x20 + 88, 0xFF, RD_ERR_SYNTAX, "four-player"},
        {0x20 + 88 + 28, 0x02, RD_ERR_ILLEGAL, "west's setup"},
        {0x20 + 28, 0x0E, RD_ERR_SYNTAX, "south's setup: byte 0E"},
        {0x1A, 0x09, RD_ERR_SYNTAX, "cut off at record 257 of 265"},
    };
    need_outside_data();
    for (size_t index = 0; index < COUNT_OF(DAMAGE); index++) {
        const file_contents file = load_file(JUNQI "game01.jgs");
        file.bytes[DAMAGE[index].offset] = (char)DAMAGE[index].byte;
        expect_game_refused(file, DAMAGE[index].status, DAMAGE[index].words);
        free(file.bytes);
    }
}

static void a_flag_that_the_rules_show_must_be_in_the_file(void **state) {
    (void)state;
    enum { FLAGS_AT = 6, FLAGS_SIZE = 4, MOVES = 204 };
    static const char NO_FLAGS[FLAGS_SIZE] = {0};
    need_outside_data();
    const file_contents file = load_file(JUNQI "game01.jgs");
    int number = 1;
    while (memcmp(file.bytes + ENTRY(number) + FLAGS_AT, NO_FLAGS, FLAGS_SIZE) == 0) {
        assert_true(++number < MOVES);
    }
    memset(file.bytes + ENTRY(number) + FLAGS_AT, 0, FLAGS_SIZE);
    assert_int_equal(expect_game_refused(file, RD_ERR_ILLEGAL, "does not show a Flag").ply, number);
    free(file.bytes);
}

static void check_setup_file(const rd_rules *rules, rd_seat seat, size_t index) {
    const file_contents file = load_file(JUNQI "setup%02zu.jql", index + 1);
    rd_setup setup;
    rd_error err = {0};
    expect_ok(format_read_setup(file.bytes, file.length, rules, seat, &setup, &err), &err);
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, &setup, text);
    assert_string_equal(text, SETUPS[index]);

    file_contents written;
    expect_ok(format_write_setup(rules, seat, &setup, FORMAT_JQL, &written, &err), &err);
    assert_int_equal(written.length, file.length);
    assert_string_equal(written.bytes, "QQGame JQL File");
    assert_memory_equal(written.bytes + SIGNATURE_SIZE, file.bytes + SIGNATURE_SIZE,
                        file.length - SIGNATURE_SIZE);
    free(written.bytes);
    free(file.bytes);
}

static void every_setup_fits_every_seat_of_both_boards(void **state) {
    (void)state;
    static const char *const BOARDS[] = {"luzhanqi", "land-battle", "luzhanqi-4"};
    need_outside_data();
    for (size_t board = 0; board < COUNT_OF(BOARDS); board++) {
        rd_rules *rules = load_rules(BOARDS[board], "");
        for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
            for (size_t index = 0; index < COUNT_OF(SETUPS); index++) {
                check_setup_file(rules, (rd_seat)seat, index);
            }
        }
        rd_rules_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_replays_as_it_was_played),
        cmocka_unit_test(seats_and_points_are_ours),
        cmocka_unit_test(any_seat_may_have_begun),
        cmocka_unit_test(damage_names_the_record_at_fault),
        cmocka_unit_test(a_flag_that_the_rules_show_must_be_in_the_file),
        cmocka_unit_test(every_setup_fits_every_seat_of_both_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

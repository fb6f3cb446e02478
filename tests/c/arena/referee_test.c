#include "arena/referee.h"

#include "players/kind.h"
#include "support/testing.h"

/* Plays a move that its Flag cannot make, and notes what it was shown. */
typedef struct {
    player head;
    rd_seat viewer;
    rd_rank enemy_rank;
} cheat;

static rd_status move_the_flag(player *self, const rd_view *view, rd_action *out, rd_error *err) {
    const rd_rules *rules = rd_view_rules(view);
    rd_piece_info enemy;
    rd_view_piece(view, rd_view_piece_at(view, rd_rules_find_square(rules, "e7")), &enemy);
    ((cheat *)self)->viewer = rd_view_viewer(view);
    ((cheat *)self)->enemy_rank = enemy.rank;
    return rd_action_parse(rules, "a1-a2", out, err);
}

static void an_illegal_move_forfeits_with_its_cause(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("stratego", ""));
    rd_record *record = NULL;
    rd_error err = {0};
    expect_ok(rd_record_new(table.rules, &record), &err);
    expect_ok(rd_record_place(record, "flag@a1 scout@a4 / flag@j10 marshal@e7", &err), &err);
    const player_kind kind = {.choose = move_the_flag};
    cheat red = {.head = {&kind}};

    expect_ok(referee_ask(record, 0, &red.head, table.view, &err), &err);

    assert_int_equal(red.viewer, 0);
    assert_int_equal(red.enemy_rank, RD_NONE);
    const rd_state *end = rd_game_state(rd_record_game(record));
    assert_int_equal(end->winner, 1);
    assert_string_equal(end->reason, "forfeit");
    assert_non_null(referee_seat_tag(record, "forfeit", 0));
    assert_int_equal(referee_next_seat(end), RD_NONE);
    rd_record_free(record);
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_illegal_move_forfeits_with_its_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

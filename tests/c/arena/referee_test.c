#include "arena/referee.h"

#include <time.h>

#include "players/kind.h"
#include "support/testing.h"

/* Does as it is told, and notes what it was shown. */
typedef struct {
    player head;
    const char *move, *failure;
    player_decision manner;
    bool accepts, dawdles;
    rd_seat viewer;
    rd_rank enemy_rank;
} puppet;

static rd_status decide(player *head, const rd_view *view, player_decision *out, rd_error *err) {
    puppet *self = (puppet *)head;
    const rd_rules *rules = rd_view_rules(view);
    rd_piece_info enemy;
    rd_view_piece(view, rd_view_piece_at(view, rd_rules_find_square(rules, "e7")), &enemy);
    self->viewer = rd_view_viewer(view);
    self->enemy_rank = enemy.rank;
    if (self->dawdles) {
        nanosleep(&(struct timespec){.tv_nsec = 5L * 1000 * 1000}, NULL);
    }
    *out = self->manner;
    return self->failure ? error_syntax(err, self->failure, "it\nfailed")
                         : rd_action_parse(rules, self->move, &out->action, err);
}

static bool accepts_draw(player *head, const rd_view *view) {
    ((puppet *)head)->viewer = rd_view_viewer(view);
    return ((puppet *)head)->accepts;
}

typedef struct {
    rd_status status;
    rd_state end;
    forfeit_kind forfeit;
} turn;

static turn take_turn(puppet *red, puppet *blue, player_clock *clock) {
    static const player_kind KIND = {.decide = decide, .accepts_draw = accepts_draw};
    fixture fixed = fixture_of(load_rules("stratego", ""));
    red->head.kind = blue->head.kind = &KIND;
    referee_table table = {
        .view = fixed.view, .players = {&red->head, &blue->head}, .clock = clock};
    rd_error err = {0};
    expect_ok(rd_record_new(fixed.rules, &table.record), &err);
    expect_ok(rd_record_place(table.record, "flag@a1 scout@a4 / flag@j10 marshal@e7", &err), &err);
    turn taken = {.status = referee_take_turn(&table, 0, &err)};
    taken.end = *rd_game_state(rd_record_game(table.record));
    taken.forfeit = referee_forfeit_of(table.record, 0);
    rd_record_free(table.record);
    fixture_close(&fixed);
    return taken;
}

static void an_illegal_move_forfeits(void **state) {
    (void)state;
    puppet red = {.move = "a1-a2"};
    const turn taken = take_turn(&red, &(puppet){0}, NULL);
    assert_int_equal(red.viewer, 0);
    assert_int_equal(red.enemy_rank, RD_NONE);
    assert_int_equal(taken.end.winner, 1);
    assert_string_equal(taken.end.reason, "forfeit");
    assert_int_equal(taken.forfeit, FORFEIT_ILLEGAL);
}

static void only_a_players_own_failure_forfeits(void **state) {
    (void)state;
    for (forfeit_kind kind = FORFEIT_CRASH; kind < FORFEIT_KINDS; kind++) {
        puppet red = {.failure = referee_forfeit_name(kind)};
        assert_int_equal(take_turn(&red, &(puppet){0}, NULL).forfeit, kind);
    }
    const turn taken = take_turn(&(puppet){.failure = PLAYER_SYSTEM}, &(puppet){0}, NULL);
    assert_int_equal(taken.status, RD_ERR_SYNTAX);
    assert_int_equal(taken.end.phase, RD_PHASE_PLAY);
}

static void resigning_is_no_forfeit(void **state) {
    (void)state;
    puppet red = {.move = "a4-a5", .manner = {.resigns = true}};
    const turn taken = take_turn(&red, &(puppet){0}, NULL);
    assert_string_equal(taken.end.reason, "resignation");
    assert_int_equal(taken.forfeit, FORFEIT_NONE);
}

static void a_draw_takes_two(void **state) {
    (void)state;
    puppet red = {.move = "a4-a5", .manner = {.offers_draw = true}};
    puppet blue = {0};
    assert_int_equal(take_turn(&red, &blue, NULL).end.to_move, 1);
    assert_int_equal(blue.viewer, 1);
    blue.accepts = true;
    assert_string_equal(take_turn(&red, &blue, NULL).end.reason, "agreement");
}

static void the_clock_charges_the_mover_and_can_run_out(void **state) {
    (void)state;
    enum { HOUR = 3600 * 1000 };
    puppet red = {.move = "a4-a5", .dawdles = true};
    player_clock clock = {.remaining_ms = {HOUR, HOUR}, .increment_ms = HOUR};
    assert_int_equal(take_turn(&red, &(puppet){0}, &clock).end.ply, 1);
    assert_in_range(clock.remaining_ms[0], HOUR + 1, (2 * HOUR) - 4);
    assert_int_equal(clock.remaining_ms[1], HOUR);

    clock.remaining_ms[0] = 1;
    const turn late = take_turn(&red, &(puppet){0}, &clock);
    assert_int_equal(late.end.ply, 0);
    assert_string_equal(late.end.reason, "timeout");
    assert_int_equal(late.forfeit, FORFEIT_TIMEOUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_illegal_move_forfeits),
        cmocka_unit_test(only_a_players_own_failure_forfeits),
        cmocka_unit_test(resigning_is_no_forfeit),
        cmocka_unit_test(a_draw_takes_two),
        cmocka_unit_test(the_clock_charges_the_mover_and_can_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

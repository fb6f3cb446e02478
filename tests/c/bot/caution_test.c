/* Which attacks the learned army bots hold back from. */
#include "bot/learned/caution.h"
#include "bot/learned/thinker.h"
#include "bot/playing.h"
#include "bot/shipped.h"

static const float UNHEARD_OF_LEAD = 1000;

/* How far caution lowers the attack e5-e6, beside a quiet move that the policy much prefers. */
static float toll_in(const char *game, const char *pieces, const char *quiet_move) {
    fixture table = fixture_placed(game, "", pieces);
    thinker *self = net_allocate(sizeof(thinker));
    weights *learned = NULL;
    assert_int_equal(shipped_weights(table.rules, &army_blueprint, &learned, NULL), RD_OK);
    primer_init(&self->book, table.rules);
    self->bench = workbench_new(&self->book, learned);
    rd_game_observe(table.game, 0, table.view);
    thinker_survey(self, (const army_view *)table.view);

    rd_action actions[2];
    assert_int_equal(rd_action_parse(table.rules, quiet_move, &actions[0], NULL), RD_OK);
    assert_int_equal(rd_action_parse(table.rules, "e5-e6", &actions[1], NULL), RD_OK);
    float scores[] = {UNHEARD_OF_LEAD, 0};
    const bot_turn turn = {.view = table.view, .actions = actions, .action_count = 2};
    caution_adjust(&self->bench->field, &turn, scores);
    assert_true(scores[0] == UNHEARD_OF_LEAD);

    workbench_free(self->bench);
    net_free(self);
    net_free(learned);
    fixture_close(&table);
    return -scores[1];
}

#define GENERAL_IN_FRONT "flag@a1 general@e5+ sergeant@a2 marshal@j1 colonel@j2 / "
#define SERGEANT_IN_FRONT "flag@a1 sergeant@e5+ general@a2 marshal@j1 colonel@j2 / "
#define GUARDED_SCOUT "flag@j10 scout@e6+ marshal@e7 major@a9 miner@b9"
#define LONE_SCOUT "flag@j10 scout@e6+ marshal@c9 major@a9 miner@b9"

static void test_an_officer_fears_a_hidden_guard_more_than_a_soldier_does(void **state) {
    (void)state;
    const float officer = toll_in("stratego", GENERAL_IN_FRONT GUARDED_SCOUT, "a2-a3");
    const float soldier = toll_in("stratego", SERGEANT_IN_FRONT GUARDED_SCOUT, "a2-a3");
    assert_true(soldier > 0);
    assert_true(officer > 2 * soldier);
}

static void test_a_sure_capture_with_no_guard_is_free(void **state) {
    (void)state;
    assert_true(toll_in("stratego", GENERAL_IN_FRONT LONE_SCOUT, "a2-a3") == 0);
}

static void test_nothing_is_feared_where_fights_name_no_rank(void **state) {
    (void)state;
    const char *pieces = "flag@a1 colonel@e5 private@a2 / flag@i8 private@e6 spy@e7 major@a8";
    assert_true(toll_in("generals", pieces, "a2-a3") == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_officer_fears_a_hidden_guard_more_than_a_soldier_does),
        cmocka_unit_test(test_a_sure_capture_with_no_guard_is_free),
        cmocka_unit_test(test_nothing_is_feared_where_fights_name_no_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

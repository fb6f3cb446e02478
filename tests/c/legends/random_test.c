/* Seeded random battles: all end, stay sound, replay alike, and give views and samples that fit. */
#include <string.h>

#include "core/engine.h"
#include "support/testing.h"

enum { MOST_ACTIONS = 8192, MOST_PLIES = 20000, CHANCES = 3, DEEP_CHECK_ODDS = 64 };

static const struct {
    const char *game, *settings;
} kinds[] = {
    {"legends", ""},
    {"legends-skirmish", ""},
    {"legends", "battle=castle attacker=evil castle=33 circle=forest"},
    {"legends-skirmish", "attacker=good circle=marsh banned=1,2,103"},
};

typedef struct {
    fixture table, other;
    rd_rng rng;
    rd_action listed[MOST_ACTIONS], seen[MOST_ACTIONS], played[MOST_PLIES];
    rd_setup lists[2];
    char chances[CHANCES][RD_CHANCE_TEXT_SIZE];
} trial;

/* The event names real squares, and a rank with each piece. */
static void check_event(void *context, const rd_true_event *truth) {
    const trial *run = context;
    const rd_event *event = &truth->event;
    const int squares = rd_rules_describe(run->table.rules)->squares;
    assert_true(event->from == RD_NONE || event->from < squares);
    assert_true(event->to == RD_NONE || event->to < squares);
    assert_true((event->piece == RD_NONE) == (event->rank == RD_NONE));
}

static void check_spelling(const rd_rules *rules, rd_action action) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, action, word);
    assert_int_equal(strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-:@"), strlen(word));
    rd_action parsed = 0;
    assert_int_equal(rd_action_parse(rules, word, &parsed, NULL), RD_OK);
    assert_int_equal(parsed, action);
}

/* A sample differs from the truth in its hidden army, list and all, so it is also a twin that the
 * viewer must not be able to tell from the real game. */
static void check_sample(trial *run, rd_seat viewer) {
    rd_game_observe(run->table.game, viewer, run->table.view);
    rd_sampler *sampler = NULL;
    assert_int_equal(rd_sampler_new(run->table.view, &sampler), RD_OK);
    rd_sampler_draw(sampler, &run->rng, run->other.game);
    rd_sampler_free(sampler);
    rd_error err = {0};
    if (!rd_game_is_sound(run->other.game, &err)) {
        fail_msg("a sample: %s", err.message);
    }
    rd_game_observe(run->other.game, viewer, run->other.view);
    assert_memory_equal(run->table.view, run->other.view, run->table.rules->engine->view_size);
}

static void check_deeply(trial *run, size_t count) {
    const rd_seat seat = rd_game_state(run->table.game)->to_move;
    rd_game_observe(run->table.game, seat, run->table.view);
    assert_int_equal(rd_view_actions(run->table.view, run->seen, MOST_ACTIONS), count);
    assert_memory_equal(run->listed, run->seen, count * sizeof(rd_action));
    check_spelling(run->table.rules, run->listed[rd_rng_below(&run->rng, (uint32_t)count)]);
    check_sample(run, (rd_seat)(rd_rng_below(&run->rng, 4) ? seat ^ 1U : RD_SPECTATOR));

    /* A number near a legal action is accepted only if it is listed. */
    const rd_action near = run->listed[0] ^ (1U << rd_rng_below(&run->rng, 32));
    bool listed = false;
    for (size_t i = 0; i < count; i++) {
        listed |= run->listed[i] == near;
    }
    rd_error err = {0};
    rd_game_copy(run->other.game, run->table.game);
    assert_int_equal(rd_game_play(run->other.game, seat, near, NULL, &err) == RD_OK, listed);
    if (!rd_game_is_sound(run->table.game, &err)) {
        fail_msg("%s", err.message);
    }
}

static void hand_in_lists(const trial *run, rd_game *game) {
    rd_game_reset(game);
    for (rd_seat seat = 0; seat < 2; seat++) {
        assert_int_equal(rd_game_set_up(game, seat, &run->lists[seat], NULL, NULL), RD_OK);
    }
}

static void play_battle(trial *run) {
    rd_game *game = run->table.game;
    const rd_state *state = rd_game_state(game);
    const rd_listener listener = {check_event, run};
    hand_in_lists(run, game);
    for (int chance = 0; state->phase != RD_PHASE_OVER;) {
        if (state->phase == RD_PHASE_CHANCE) {
            rd_game_roll(game, &run->rng, run->chances[chance]);
            assert_int_equal(rd_game_chance(game, run->chances[chance++], &listener, NULL), RD_OK);
            continue;
        }
        const size_t count = rd_game_actions(game, state->to_move, run->listed, MOST_ACTIONS);
        assert_in_range(count, 1, MOST_ACTIONS - 1);
        assert_true(state->ply < MOST_PLIES);
        if (rd_rng_below(&run->rng, DEEP_CHECK_ODDS) == 0) {
            check_deeply(run, count);
        }
        const rd_action action = run->listed[rd_rng_below(&run->rng, (uint32_t)count)];
        run->played[state->ply] = action;
        assert_int_equal(rd_game_play(game, state->to_move, action, &listener, NULL), RD_OK);
    }
    assert_true(rd_game_is_sound(game, NULL));
}

static void replay(trial *run) {
    rd_game *game = run->other.game;
    const rd_state *state = rd_game_state(game);
    hand_in_lists(run, game);
    for (int chance = 0; state->phase != RD_PHASE_OVER;) {
        const rd_status status =
            state->phase == RD_PHASE_CHANCE
                ? rd_game_chance(game, run->chances[chance++], NULL, NULL)
                : rd_game_play(game, state->to_move, run->played[state->ply], NULL, NULL);
        assert_int_equal(status, RD_OK);
    }
    assert_memory_equal(game, run->table.game, run->table.rules->engine->game_size);
}

static void battles_end_and_replay(void **state) {
    (void)state;
    static trial run;
    const int battles = test_rounds(600, 100000) / (int)COUNT_OF(kinds);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        run.table = fixture_of(load_rules(kinds[kind].game, kinds[kind].settings));
        run.other = fixture_of(run.table.rules);
        for (int battle = 0; battle < battles; battle++) {
            rd_rng_seed(&run.rng, (uint64_t)battle * COUNT_OF(kinds) + kind);
            rd_setup_random(run.table.rules, 0, &run.rng, &run.lists[0]);
            rd_setup_random(run.table.rules, 1, &run.rng, &run.lists[1]);
            play_battle(&run);
            replay(&run);
        }
        run.other.rules = NULL;
        fixture_close(&run.other);
        fixture_close(&run.table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(battles_end_and_replay)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

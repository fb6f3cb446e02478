/* Prompts give nothing away, even between games whose army lists differ; and samples follow the
 * stated prior and what has been seen. */
#include <string.h>

#include "core/engine.h"
#include "legends/script.h"

enum { DRAWS = 3000 };

static event_log logs[2];

static bool same_text(const char *one, const char *two) {
    return one == two || (one && two && strcmp(one, two) == 0);
}

static bool next_heard(const event_log *log, int *at, rd_seat viewer, rd_event *out) {
    while (*at < log->count) {
        if (rd_event_observe(&log->events[(*at)++], viewer, out)) {
            return true;
        }
    }
    return false;
}

static bool heard_alike(rd_seat viewer) {
    int at[2] = {0, 0};
    for (rd_event one, two; next_heard(&logs[0], &at[0], viewer, &one);) {
        if (!next_heard(&logs[1], &at[1], viewer, &two) || !same_text(one.kind, two.kind) ||
            !same_text(one.detail, two.detail) || one.ply != two.ply || one.value != two.value ||
            one.seat != two.seat || one.from != two.from || one.to != two.to ||
            one.piece != two.piece || one.other != two.other || one.rank != two.rank ||
            one.other_rank != two.other_rank) {
            return false;
        }
    }
    rd_event extra;
    return !next_heard(&logs[1], &at[1], viewer, &extra);
}

static bool seen_alike(fixture twins[2], rd_seat viewer) {
    rd_game_observe(twins[0].game, viewer, twins[0].view);
    rd_game_observe(twins[1].game, viewer, twins[1].view);
    return memcmp(twins[0].view, twins[1].view, twins[0].rules->engine->view_size) == 0;
}

static void close_twins(fixture twins[2]) {
    twins[1].rules = NULL;
    fixture_close(&twins[1]);
    fixture_close(&twins[0]);
}

/* Good's pieces differ. Evil must see and hear the same after the script. */
static bool look_alike(const char *settings, const char *one, const char *two, const char *script) {
    fixture twins[2] = {fixture_placed("legends", settings, one)};
    twins[1] = fixture_of(twins[0].rules);
    assert_int_equal(rd_game_place(twins[1].game, two, NULL), RD_OK);
    for (int i = 0; i < 2; i++) {
        logs[i].count = 0;
        run_script(&twins[i], script, &logs[i]);
    }
    const bool alike = heard_alike(1) && seen_alike(twins, 1) && seen_alike(twins, RD_SPECTATOR);
    close_twins(twins);
    return alike;
}

static void prompts_tell_nothing(void **state) {
    (void)state;
    const char *with_again = "39@a1 7@d4 / 126@d5 150@h8";
    const char *without = "41@a1 7@d4 / 126@d5 150@h8";
    assert_true(look_alike("", with_again, without, "d4-e4 ask=turn/1"));
    assert_true(look_alike("", with_again, without, "d4-d5 ask=end/0 pass ask=turn/1"));
    assert_true(look_alike("", "84@e4 7@d4 / 126@d5", "83@e4 7@d4 / 126@d5", "d4-d5 ask=window/0"));
    assert_true(look_alike("first=evil", "3@d4 12@e4 / 137@d5", "3@d4 45@e4 / 137@d5",
                           "d5-d4 pass ask=guard/0 pass"));
    assert_true(look_alike("first=evil", "31@d4 6@a1 / 137@d5", "31@d4 7@a1 / 137@d5",
                           "d5-d4 ask=effect/0 pass"));
    assert_true(look_alike("", "80@d4 83@a1 88@a2 / 150@h8", "80@d4 83@a1 21@a2 / 150@h8",
                           "d4:act put:a1-d5 ask=effect/0 pass"));
    assert_false(look_alike("", "7@d4 / 126@d5", "41@d4 / 126@d5", "d4-d5"));
}

static void nobody_is_asked_for_nothing(void **state) {
    (void)state;
    expect_script("legends", "", "7@d4+ 41@a1+ / 126@d5 150@h8", "d4-d5 ask=turn/1");
    expect_script("legends", "", "7@d4+ 41@d3+ / 126@d5 150@e6",
                  "d4-d5 ask=window/1 options=1 pass ask=turn/1");
    expect_script("legends", "first=evil", "7@d4 12@e4 / 137@d5+", "d5-d4 pass ask=turn/0");
    expect_script("legends", "first=evil", "3@d4 12@a1 / 137@d5+", "d5-d4 ask=turn/0");
}

static bool revealed_alike(fixture twins[2]) {
    rd_game_observe(twins[0].game, RD_REFEREE, twins[0].view);
    rd_game_observe(twins[1].game, RD_REFEREE, twins[1].view);
    for (int piece = 0; piece < rd_view_piece_count(twins[0].view); piece++) {
        rd_piece_info one;
        rd_piece_info two;
        rd_view_piece(twins[0].view, (rd_piece)piece, &one);
        rd_view_piece(twins[1].view, (rd_piece)piece, &two);
        if ((one.shown || two.shown) && one.rank != two.rank) {
            return false;
        }
    }
    return true;
}

/* Plays one random decision in both games. False once they rightly differ: the action is illegal
 * for the twin's hidden pieces, or one of those has been revealed. */
static bool step_twins(fixture twins[2], rd_seat viewer, rd_rng *rng) {
    const rd_seat seat = rd_game_state(twins[0].game)->to_move;
    const rd_action action = random_action(twins[0].game, rng);
    for (int i = 0; i < 2; i++) {
        logs[i].count = 0;
        const rd_listener listener = listener_of(&logs[i]);
        if (rd_game_play(twins[i].game, seat, action, &listener, NULL) != RD_OK) {
            assert_int_not_equal(seat, viewer);
            return false;
        }
    }
    return revealed_alike(twins);
}

static void twins_with_other_lists_stay_alike(void **state) {
    (void)state;
    static const char *const settings[] = {"", "battle=skirmish tiles=1B,1C",
                                           "battle=castle attacker=evil castle=33"};
    int compared = 0;
    for (int round = 0; round < test_rounds(30, 900); round++) {
        fixture twins[2] = {fixture_of(load_rules("legends", settings[round % 3]))};
        twins[1] = fixture_of(twins[0].rules);
        const rd_seat viewer = (rd_seat)(round % 2);
        rd_rng rng;
        rd_rng_seed(&rng, (uint64_t)round);
        bool together = false;
        while (advance_to_play(twins[0].game, &rng),
               rd_game_state(twins[0].game)->phase == RD_PHASE_PLAY) {
            if (!together || rd_game_state(twins[1].game)->phase != RD_PHASE_PLAY) {
                rd_sampler *sampler = NULL;
                rd_game_observe(twins[0].game, viewer, twins[0].view);
                assert_int_equal(rd_sampler_new(twins[0].view, &sampler), RD_OK);
                rd_sampler_draw(sampler, &rng, twins[1].game);
                rd_sampler_free(sampler);
            }
            together = step_twins(twins, viewer, &rng);
            if (together && rd_game_state(twins[0].game)->phase != RD_PHASE_OVER &&
                rd_game_state(twins[1].game)->phase != RD_PHASE_OVER) {
                assert_true(heard_alike(viewer) && seen_alike(twins, viewer));
                compared++;
            }
        }
        close_twins(twins);
    }
    assert_true(compared > 1000);
}

static bool could_be(fixture *table, const char *square, int id) {
    const rd_piece_info info = piece_seen(table, RD_LEGENDS_GOOD, square);
    return rd_rank_set_has(&info.could_be, (rd_rank)(id - 1));
}

static void conduct_narrows_what_a_piece_could_be(void **state) {
    (void)state;
    fixture table = fixture_placed("legends", "curse=97", "33@a1 7@h1 / 150@c5 113@a8 170@h8");
    assert_true(could_be(&table, "c5", 196) && could_be(&table, "c5", 130));
    assert_false(could_be(&table, "c5", 197) || could_be(&table, "a8", 196));
    assert_false(could_be(&table, "c5", 1));
    play_all(&table, "h1-h2 c5-d5");
    assert_false(could_be(&table, "d5", 196) || could_be(&table, "d5", 130));
    assert_true(could_be(&table, "d5", 132) && could_be(&table, "a8", 135));
    play_all(&table, "a1:act");
    assert_false(could_be(&table, "a8", 135));
    fixture_close(&table);
}

/* Counts how often each card is drawn for a square. */
static void tally_draws(fixture *table, rd_seat viewer, const char *square, int *counts) {
    fixture world = fixture_of(table->rules);
    rd_sampler *sampler = NULL;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    rd_game_observe(table->game, viewer, table->view);
    assert_int_equal(rd_sampler_new(table->view, &sampler), RD_OK);
    for (int draw = 0; draw < DRAWS; draw++) {
        rd_sampler_draw(sampler, &rng, world.game);
        assert_true(rd_game_is_sound(world.game, NULL));
        counts[piece_seen(&world, RD_REFEREE, square).rank]++;
    }
    rd_sampler_free(sampler);
    world.rules = NULL;
    fixture_close(&world);
}

static void samples_follow_the_prior(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("legends", "tiles=1B,2A,1C,1A"));
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    advance_to_play(table.game, &rng);
    int counts[RD_MAX_RANKS] = {0};
    tally_draws(&table, RD_LEGENDS_GOOD, "a8", counts);
    int by_slot[RD_LEGENDS_SLOTS] = {0};
    for (int rank = 0; rank < rd_rules_describe(table.rules)->ranks; rank++) {
        const rd_legends_card *card = rd_legends_card_of(table.rules, (rd_rank)rank);
        assert_int_equal(counts[rank] > 0, card->side == RD_LEGENDS_EVIL);
        by_slot[card->slot] += counts[rank];
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        const int expected = DRAWS * rd_legends_army_shape(table.rules, 1)->most[slot] / 30;
        const int gap = by_slot[slot] - expected;
        assert_true(gap * gap < 16 * expected); /* Four standard deviations. */
    }
    fixture_close(&table);
}

static void samples_fit_a_pending_prompt(void **state) {
    (void)state;
    fixture table = fixture_placed("legends", "first=evil", "31@d4 6@a1 68@b1+ / 137@d5 150@h8");
    play_all(&table, "d5-d4 accept");
    int counts[RD_MAX_RANKS] = {0};
    tally_draws(&table, RD_LEGENDS_EVIL, "a1", counts);
    for (int rank = 0; rank < rd_rules_describe(table.rules)->ranks; rank++) {
        const char *race = rd_legends_card_of(table.rules, (rd_rank)rank)->race;
        assert_int_equal(counts[rank] > 0, strcmp(race, "dwarf") == 0);
    }
    rd_legends_prompt prompt;
    assert_false(rd_legends_view_prompt(table.view, &prompt));
    rd_game_observe(table.game, RD_LEGENDS_GOOD, table.view);
    assert_true(rd_legends_view_prompt(table.view, &prompt));
    assert_true(prompt.source_rank == 30 && prompt.power->word == RD_LEGENDS_TRAP &&
                prompt.effect->word == RD_LEGENDS_PUT && !prompt.hostile && !prompt.only_pass);
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prompts_tell_nothing),
        cmocka_unit_test(nobody_is_asked_for_nothing),
        cmocka_unit_test(twins_with_other_lists_stay_alike),
        cmocka_unit_test(conduct_narrows_what_a_piece_could_be),
        cmocka_unit_test(samples_follow_the_prior),
        cmocka_unit_test(samples_fit_a_pending_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

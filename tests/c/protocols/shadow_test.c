/* A guest's view, rebuilt from what its protocol tells, is the referee's own. */
#include <stdlib.h>
#include <string.h>

#include "protocols/guest/shadow.h"
#include "protocols/ucc.h"
#include "support/records.h"

enum { MOST_PLIES = 1200 };

static void expect_same_view(const rd_view *view, const rd_view *other) {
    char *packed[2];
    assert_int_equal(rd_view_pack(view, &packed[0], NULL), RD_OK);
    assert_int_equal(rd_view_pack(other, &packed[1], NULL), RD_OK);
    assert_string_equal(packed[0], packed[1]);
    free(packed[0]);
    free(packed[1]);
}

/* Tells the shadow of the events from `first` on, which are those of one ply. */
static void tell(shadow *guest, const rd_record *record, size_t first, rd_seat seat,
                 rd_square *shown) {
    told_ply ply = {0};
    for (size_t index = first; index < rd_record_event_count(record); index++) {
        rd_event event;
        if (rd_event_observe(rd_record_event(record, index), seat, &event) &&
            !ply_from_event(&event, &ply) && strcmp(event.kind, "show") == 0 &&
            rd_rules_square(rd_record_rules(record), event.to)->home != seat) {
            *shown = event.to;
        }
    }
    assert_int_equal(shadow_tell(guest, &ply, *shown, NULL), RD_OK);
}

static void follow_a_game(const rd_rules *rules, rd_seat seat, rd_rng *rng) {
    rd_record *record = NULL;
    rd_view *truth = NULL;
    shadow *guest = NULL;
    rd_error err;
    assert_int_equal(rd_record_new(rules, &record), RD_OK);
    assert_int_equal(rd_view_new(rules, &truth), RD_OK);
    for (rd_seat placing = 0; placing < 2; placing++) {
        rd_setup setup;
        rd_setup_random(rules, placing, rng, &setup);
        expect_ok(rd_record_set_up(record, placing, &setup, &err), &err);
        if (placing == seat) {
            expect_ok(shadow_new(rules, seat, &setup, &guest, &err), &err);
        }
    }
    const rd_state *state = record_state(record);
    rd_square shown = RD_NONE;
    while (state->phase == RD_PHASE_PLAY && state->ply < MOST_PLIES) {
        if (state->to_move == seat) {
            const rd_view *rebuilt = NULL;
            expect_ok(shadow_look(guest, &rebuilt, &err), &err);
            rd_game_observe(rd_record_game(record), seat, truth);
            expect_same_view(rebuilt, truth);
        }
        const size_t events = rd_record_event_count(record);
        const rd_action action = random_action(rd_record_game(record), rng);
        expect_ok(rd_record_play(record, state->to_move, action, &err), &err);
        tell(guest, record, events, seat, &shown);
    }
    shadow_free(guest);
    rd_view_free(truth);
    rd_record_free(record);
}

static void follow_games(rd_rules *rules, int games) {
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int game = 0; game < games; game++) {
        follow_a_game(rules, (rd_seat)(game % 2), &rng);
    }
    rd_rules_free(rules);
}

static void a_ucc_guest_sees_what_the_referee_would_show(void **context) {
    (void)context;
    rd_rules *rules = NULL;
    assert_int_equal(ucc_load_rules(NULL, 0, &rules, NULL), RD_OK);
    follow_games(rules, test_rounds(4, 60));
}

static void a_junqi_guest_sees_what_the_referee_would_show(void **context) {
    (void)context;
    follow_games(load_rules("luzhanqi", "quiet_limit=0"), test_rounds(10, 150));
}

static void a_story_that_no_army_fits_is_refused(void **context) {
    (void)context;
    rd_rules *rules = load_rules("stratego", "");
    rd_setup setup;
    shadow *guest = NULL;
    const rd_view *view = NULL;
    rd_error err;
    expect_ok(rd_setup_parse(rules, 1, "2222222233/3334444555/5666677788/9MSBBBBBBF", &setup, &err),
              &err);
    expect_ok(shadow_new(rules, 1, &setup, &guest, &err), &err);
    const told_ply bomb_attacks = {
        rd_rules_find_square(rules, "a4"), rd_rules_find_square(rules, "a7"), true, RD_OUTCOME_WIN,
        rd_rules_find_rank(rules, "bomb"), rd_rules_find_rank(rules, "scout")};
    expect_ok(shadow_tell(guest, &bomb_attacks, RD_NONE, &err), &err);
    assert_int_equal(shadow_look(guest, &view, &err), RD_ERR_ILLEGAL);
    assert_string_equal(err.code, "no-such-game");
    shadow_free(guest);
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ucc_guest_sees_what_the_referee_would_show),
        cmocka_unit_test(a_junqi_guest_sees_what_the_referee_would_show),
        cmocka_unit_test(a_story_that_no_army_fits_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

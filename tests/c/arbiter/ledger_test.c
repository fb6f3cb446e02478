/* The arbiter hears what players would report of random games, and must say what the engine does.
 */
#include "arbiter/ledger.h"

#include <stdio.h>
#include <string.h>

#include "support/testing.h"

enum { MOST_FILE_BYTES = 4096 };

typedef struct {
    int guarded, shows, scouted, waits, runs_after_reply, runs_at_once, captures, spent;
} tally;

/* One ply, as the engine told it. */
typedef struct {
    rd_event deed;
    bool intercepted;
    int shown[2];
} ply_news;

static void hear(void *context, const rd_true_event *truth) {
    ply_news *news = context;
    const rd_event *event = &truth->event;
    if (strcmp(event->kind, "show") == 0) {
        news->shown[event->value] = 1;
    } else if (strcmp(event->kind, "end") != 0) {
        news->deed = *event;
        news->intercepted = strcmp(event->kind, "intercepted") == 0;
    }
}

static rd_piece_info piece_of(fixture *table, rd_piece piece) {
    rd_piece_info info;
    rd_game_observe(table->game, RD_REFEREE, table->view);
    rd_view_piece(table->view, piece, &info);
    return info;
}

static bool has_enemy_beside(fixture *table, rd_seat side, rd_square square) {
    rd_game_observe(table->game, RD_REFEREE, table->view);
    for (int index = 0; index < rd_rules_describe(table->rules)->links; index++) {
        const rd_link *link = rd_rules_link(table->rules, index);
        if (link->a != square && link->b != square) {
            continue;
        }
        const rd_piece near = rd_view_piece_at(table->view, link->a == square ? link->b : link->a);
        if (near != RD_NONE && piece_of(table, near).side != side) {
            return true;
        }
    }
    return false;
}

static void check_fight(arbiter_ledger *ledger, const ply_news *news, bool at_arrival,
                        tally *seen) {
    const rd_event *deed = &news->deed;
    const arbiter_report fight = {.kind = REPORT_FIGHT,
                                  .side = deed->seat,
                                  .rank = deed->rank,
                                  .defender = deed->other_rank,
                                  .at_arrival = at_arrival && ledger_asks_at_arrival(ledger)};
    assert_int_equal(ledger_doubt(ledger, fight.side, fight.rank, true), DOUBT_NONE);
    assert_int_equal(ledger_doubt(ledger, !fight.side, fight.defender, false), DOUBT_NONE);
    const arbiter_ledger before = *ledger;
    const arbiter_verdict verdict = ledger_enter(ledger, &fight);
    assert_string_equal(rd_outcome_name(verdict.outcome), deed->detail);
    for (int side = 0; side < ARBITER_SIDES; side++) {
        const bool by_repulse = verdict.guarded && side != fight.side && !before.shown[side];
        assert_int_equal(verdict.shows[side] || by_repulse, news->shown[side]);
        seen->shows += verdict.shows[side];
    }
    seen->guarded += verdict.guarded;
    seen->scouted += verdict.outcome == RD_OUTCOME_SCOUTED;
}

static void report_move(fixture *table, arbiter_ledger *ledger, const rd_event *deed) {
    const int far_row = deed->seat == 0 ? rd_rules_describe(table->rules)->height - 1 : 0;
    arbiter_report report = {.kind = REPORT_MOVE, .side = deed->seat, .rank = deed->rank};
    if (ledger_has_runs(ledger) && rd_rules_square(table->rules, deed->to)->y == far_row) {
        report.kind = REPORT_ARRIVAL;
        report.beside = ledger_asks_beside(ledger) && has_enemy_beside(table, deed->seat, deed->to);
    }
    if (report.kind == REPORT_ARRIVAL || ledger->replying != RD_NONE) {
        ledger_enter(ledger, &report);
    }
}

static bool is(const char *reason, const char *word) {
    return reason && strcmp(reason, word) == 0;
}

/* Only the board shows that a piece is locked in or hemmed in, or that a limit has fallen. */
static void check_ending(const arbiter_ledger *ledger, const rd_state *state, tally *seen) {
    if (is(state->reason, "objective-captured") || is(state->reason, "objective-arrived")) {
        assert_non_null(ledger->reason);
    }
    if (!ledger->reason) {
        return;
    }
    assert_non_null(state->reason);
    if (!is(ledger->reason, "no-movable-piece") || !is(state->reason, "both-immobile")) {
        assert_string_equal(ledger->reason, state->reason);
        assert_int_equal(ledger->winner, state->winner);
    }
    seen->captures += is(ledger->reason, "objective-captured");
    seen->spent += is(ledger->reason, "no-movable-piece");
}

static void referee_one_game(fixture *table, rd_rng *rng, tally *seen) {
    rd_game_reset(table->game);
    advance_to_play(table->game, rng);
    arbiter_ledger ledger = ledger_open(table->rules);
    const rd_state *state = rd_game_state(table->game);
    rd_piece last_moved = RD_NONE;
    while (state->phase == RD_PHASE_PLAY) {
        ply_news news = {0};
        rd_error err;
        const rd_listener listener = {hear, &news};
        const rd_action action = random_action(table->game, rng);
        const bool awaited = ledger.replying != RD_NONE;
        expect_ok(rd_game_play(table->game, state->to_move, action, &listener, &err), &err);
        if (strcmp(news.deed.kind, "fight") == 0) {
            check_fight(&ledger, &news, news.deed.other == last_moved, seen);
        } else if (!news.intercepted) {
            report_move(table, &ledger, &news.deed);
        }
        last_moved = news.deed.piece;
        check_ending(&ledger, state, seen);
        seen->waits += ledger.replying != RD_NONE;
        seen->runs_after_reply += awaited && is(ledger.reason, "objective-arrived");
        seen->runs_at_once += !awaited && is(ledger.reason, "objective-arrived");
    }
}

static tally referee(rd_rules *rules, int games) {
    rd_error err;
    expect_ok(arbiter_accepts(rules, &err), &err);
    fixture table = fixture_of(rules);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    tally seen = {0};
    for (int game = 0; game < test_rounds(games, 10 * games); game++) {
        referee_one_game(&table, &rng, &seen);
    }
    fixture_close(&table);
    return seen;
}

static rd_rules *load_raid(const char *run, const char *privates) {
    char text[MOST_FILE_BYTES];
    FILE *file = fopen(PROJECT_DIR "/tests/c/arbiter/raid.ini", "r");
    assert_non_null(file);
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    rd_rules *rules = NULL;
    rd_error err;
    expect_ok(rd_rules_parse(text, length, (const char *[]){run, privates}, 2, &rules, &err), &err);
    return rules;
}

static void the_generals_agree_under_each_run(void **context) {
    (void)context;
    const tally arrive = referee(load_rules("generals", "quiet_limit=0"), 60);
    assert_true(arrive.captures > 0 && arrive.waits == 0);
    assert_true(referee(load_rules("generals", "flag_run=adjacent announce=on"), 60).waits > 0);
    assert_true(referee(load_rules("generals", "flag_run=survive tournament=on"), 60).waits > 0);
}

static void a_house_game_agrees_on_every_kind_of_run(void **context) {
    (void)context;
    const char *const privates[] = {"privates_run=off", "privates_run=on"};
    for (size_t index = 0; index < COUNT_OF(privates); index++) {
        const tally arrive = referee(load_raid("flag_run=arrive", privates[index]), 300);
        assert_true(arrive.runs_at_once > 0 && arrive.runs_after_reply == 0);
        const tally adjacent = referee(load_raid("flag_run=adjacent", privates[index]), 300);
        assert_true(adjacent.runs_at_once > 0 && adjacent.runs_after_reply > 0);
        const tally survive = referee(load_raid("flag_run=survive", privates[index]), 300);
        assert_true(survive.runs_at_once == 0 && survive.runs_after_reply > 0);
    }
}

static void land_battle_chess_agrees_under_its_options(void **context) {
    (void)context;
    const tally usual = referee(load_rules("luzhanqi", "quiet_limit=2000"), 20);
    assert_true(usual.shows > 0 && usual.captures > 0 && usual.guarded == 0);
    assert_true(referee(load_rules("land-battle", "quiet_limit=2000"), 20).guarded > 0);
    const char *const settings[] = {
        "quiet_limit=2000 flag_taker=weakest hq_lock=off mine_survives=off",
        "quiet_limit=2000 flag_taker=engineer platoon_beats_bomb=attack show_fights=on",
        "quiet_limit=2000 flag_needs_mines=on",
    };
    int spent = 0;
    for (size_t index = 0; index < COUNT_OF(settings); index++) {
        const tally seen = referee(load_rules("luzhanqi", settings[index]), 20);
        assert_true(seen.guarded > 0 && seen.shows > 0);
        spent += seen.spent;
    }
    assert_true(spent > 0);
    assert_true(referee(load_rules("sea-land-air", "quiet_limit=500"), 10).scouted > 0);
}

static void a_third_spy_and_a_walking_mine_are_doubted(void **context) {
    (void)context;
    rd_rules *rules = load_rules("generals", "");
    const rd_rank spy = rd_rules_find_rank(rules, "spy");
    const arbiter_report fight = {
        .kind = REPORT_FIGHT, .rank = spy, .defender = rd_rules_find_rank(rules, "private")};
    arbiter_ledger ledger = ledger_open(rules);
    for (int lost = 0; lost < 4; lost++) {
        assert_int_equal(ledger_doubt(&ledger, 0, spy, true),
                         lost < 2 ? DOUBT_NONE : DOUBT_NONE_LEFT);
        ledger_enter(&ledger, &fight);
    }
    assert_int_equal(ledger_doubt(&ledger, 1, spy, true), DOUBT_NONE);
    rd_rules_free(rules);

    rules = load_rules("luzhanqi", "");
    ledger = ledger_open(rules);
    const rd_rank mine = rd_rules_find_rank(rules, "landmine");
    assert_int_equal(ledger_doubt(&ledger, 0, mine, true), DOUBT_CANNOT_MOVE);
    assert_int_equal(ledger_doubt(&ledger, 0, mine, false), DOUBT_NONE);
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generals_agree_under_each_run),
        cmocka_unit_test(a_house_game_agrees_on_every_kind_of_run),
        cmocka_unit_test(land_battle_chess_agrees_under_its_options),
        cmocka_unit_test(a_third_spy_and_a_walking_mine_are_doubted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

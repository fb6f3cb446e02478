#include "review/review.h"
#include "support/records.h"

enum { NODES = 2000 };

typedef struct {
    rd_record *record;
    review found;
} reviewed;

static reviewed review_text(const char *text) {
    reviewed game = {.record = record_from_text(text)};
    rd_error err = {0};
    expect_ok(review_record(game.record, &(review_terms){.nodes = NODES}, &game.found, &err), &err);
    return game;
}

static void close_review(reviewed *game) {
    review_free(&game->found);
    rd_record_free(game->record);
}

static const turning_point *point_at(const reviewed *game, int ply) {
    for (int i = 0; i < game->found.point_count; i++) {
        if (game->found.points[i].ply == ply) {
            return &game->found.points[i];
        }
    }
    return NULL;
}

static void expect_reason(const reviewed *game, int ply, const char *code, const char *own,
                          const char *enemy) {
    const rd_rules *rules = rd_record_rules(game->record);
    const turning_point *point = point_at(game, ply);
    assert_non_null(point);
    assert_string_equal(point->reason.code, code);
    assert_int_equal(point->reason.own, own ? rd_rules_find_rank(rules, own) : RD_NONE);
    assert_int_equal(point->reason.enemy, enemy ? rd_rules_find_rank(rules, enemy) : RD_NONE);
}

static void expect_better(const reviewed *game, int ply, const char *word) {
    char better[RD_ACTION_TEXT_SIZE];
    rd_action_format(rd_record_rules(game->record), point_at(game, ply)->better, better);
    assert_string_equal(better, word);
}

#define STRATEGO "redoubt record 1\ngame stratego\nposition "
#define RED_HOME "flag@a1 bomb@a2 bomb@b1 captain@c2 captain@d2 miner@e2 miner@f2 "
#define BLUE_HOME "flag@j10 bomb@j9 bomb@i10 captain@h9 captain@g9 miner@f9 miner@e9 "

static void attacking_a_known_stronger_piece_is_a_mistake(void **context) {
    (void)context;
    reviewed game = review_text(STRATEGO RED_HOME "general@e5 colonel@c3 / " BLUE_HOME
                                                  "marshal@e6+\n1. e5-e6\n");
    expect_reason(&game, 1, "doomed-attack", "general", "marshal");
    assert_false(turning_point_is_luck(point_at(&game, 1)));
    assert_true(point_at(&game, 1)->has_better);
    assert_true(game.found.chances[1][0] < game.found.chances[0][0]);
    close_review(&game);
}

/* The two games look the same to Red, so Red's move must be judged the same in both. */
#define GAMBLE(attacked, other)                                                                    \
    STRATEGO RED_HOME "general@e5 colonel@c3 colonel@f3 major@d3 major@g3 major@h3 / "             \
                      "flag@j10+ bomb@j9+ bomb@i10+ " attacked "@e6 " other                        \
                      "@a9 major@b9 major@c9 "                                                     \
                      "major@d9 colonel@e9 captain@f9 captain@g9 miner@h9 miner@h10\n1. e5-e6\n"

static void bad_luck_is_no_mistake(void **context) {
    (void)context;
    reviewed unlucky = review_text(GAMBLE("marshal", "colonel"));
    reviewed lucky = review_text(GAMBLE("colonel", "marshal"));
    expect_reason(&unlucky, 1, "unlucky-attack", "general", "marshal");
    assert_int_equal(point_at(&unlucky, 1)->verdict, VERDICT_BAD_LUCK);
    assert_true(point_at(&unlucky, 1)->reason.odds > 0.5);
    assert_true(!point_at(&lucky, 1) || point_at(&lucky, 1)->verdict == VERDICT_GOOD_LUCK);
    close_review(&lucky);
    close_review(&unlucky);
}

static void a_missed_win_names_the_winning_move(void **context) {
    (void)context;
    reviewed game = review_text(STRATEGO "flag@a1 sergeant@j9 scout@c2 / flag@j10+ marshal@i8+ "
                                         "general@e5\n1. j9-i9\n");
    expect_reason(&game, 1, "missed-win", "sergeant", "flag");
    expect_better(&game, 1, "j9-j10");
    assert_int_equal(point_at(&game, 1)->verdict, VERDICT_BLUNDER);
    close_review(&game);
}

static void a_piece_left_to_a_known_enemy_is_named(void **context) {
    (void)context;
    reviewed game = review_text(STRATEGO RED_HOME "general@e5 colonel@c3 / " BLUE_HOME
                                                  "marshal@e6+\n1. c3-c4 2. e6-e5\n");
    expect_reason(&game, 1, "left-hanging", "general", "marshal");
    close_review(&game);
}

static void the_winning_move_is_never_blamed(void **context) {
    (void)context;
    reviewed game = review_text(STRATEGO RED_HOME "marshal@j9 / flag@j10 bomb@a10 bomb@b10 "
                                                  "bomb@c10 bomb@d10 scout@a8+\n1. j9-j10\n");
    assert_true(game.found.chances[1][0] == 1);
    assert_true(!point_at(&game, 1) || turning_point_is_luck(point_at(&game, 1)));
    close_review(&game);
}

static void resigning_a_good_position_is_a_turning_point(void **context) {
    (void)context;
    reviewed game = review_text(STRATEGO RED_HOME "marshal@c3 general@d3 / " BLUE_HOME
                                                  "\n1. c3-c4 2. e9-e8\nresign red\n");
    expect_reason(&game, 3, "resigned-early", NULL, NULL);
    assert_true(point_at(&game, 3)->resigned);
    assert_true(game.found.chances[2][0] > 0.5);
    close_review(&game);
}

static bool stop_at_once(void *context, const review *so_far, double share) {
    (void)context, (void)so_far, (void)share;
    return false;
}

static void a_review_can_be_stopped(void **context) {
    (void)context;
    rd_record *record = record_from_text(STRATEGO RED_HOME "/ " BLUE_HOME "\n1. c2-c3\n");
    review found;
    rd_error err = {0};
    const review_terms terms = {.nodes = 1, .advance = stop_at_once};
    assert_int_equal(review_record(record, &terms, &found, &err), RD_ERR_ILLEGAL);
    assert_string_equal(err.code, "stopped");
    review_free(&found);
    rd_record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(attacking_a_known_stronger_piece_is_a_mistake),
        cmocka_unit_test(bad_luck_is_no_mistake),
        cmocka_unit_test(a_missed_win_names_the_winning_move),
        cmocka_unit_test(a_piece_left_to_a_known_enemy_is_named),
        cmocka_unit_test(the_winning_move_is_never_blamed),
        cmocka_unit_test(resigning_a_good_position_is_a_turning_point),
        cmocka_unit_test(a_review_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The rule book's worked cases, and the rules that one turn's outcomes cannot show. */
#include "core/text.h"
#include "legends/script.h"

enum { TEXT_SIZE = 256 };

/* The worked cases all have these two Castles. */
static void worked(const char *settings, const char *pieces, const char *script) {
    char buffer[TEXT_SIZE];
    text_writer position = text_writer_on(buffer, sizeof buffer);
    text_write(&position, "68@a1 %s 170@h8", pieces);
    expect_script("legends", settings, buffer, script);
}

static void curse_comes_before_won(void **state) {
    (void)state;
    worked("curse=22", "37@e5 / 160@e6 146@a7 157@g6",
           "e5-e6 sum=9 a7+ g6~ ask=effect/0 options=1 pick:a7 curse=160 ask=effect/1 pick:g6 "
           "dead=146 dead=157 dead=22 e6=37");
}

static void a_window_alternates_until_both_pass(void **state) {
    (void)state;
    const char *pieces = "8@d6 11@d5 5@e5 / 151@c6 118@c7";
    worked("curse=160 first=evil", pieces,
           "c6-d6 ask=window/1 pass ask=window/0 pass sum=7 dead=8 dead=151");
    worked(
        "curse=160 first=evil", pieces,
        "c6-d6 c7:sac:d6 ask=window/0 !d5:boost:e5 d5:boost:d6 d6>8 ask=window/0 e5:sac:d6 d6>10 "
        "pass sum=9 d6=8 dead=118 dead=5 dead=151");
    /* A player who has passed may still act after the other does. */
    worked("curse=160 first=evil", pieces,
           "c6-d6 pass d5:boost:d6 ask=window/1 c7:sac:d6 pass sum=9 d6=151");
}

static void no_strength_kills(void **state) {
    (void)state;
    worked("first=evil", "99@d4 / 172@d5 163@g8", "d5-d4 dead=172 curse=99 dead=163");
    worked("first=evil", "99@d4 / 144@d5 163@g8", "d5-d4 d4=144 d4>6 dead=163");
    worked("first=evil curse=97", "7@d5 / 196@c5 150@a8", "c5-d5 dead=196 d5=7 d5~");
    worked("first=evil curse=97", "7@a2 / 196@c5 107@a8",
           "!c5-d5:again:a8 c5-d5 dead=196 ask=end/1");
}

static void two_curses_cancel(void **state) {
    (void)state;
    worked("curse=24", "2@d4 / 104@d5", "d4-d5 dead=2 dead=104 curse=24 h8~");
}

static void chained_curses_keep_their_order(void **state) {
    (void)state;
    worked("curse=22", "7@e5 / 160@e6 106@a7 150@a8", "e5-e6 pick:a7 dead=22 dead=160 curse=106");
}

static void the_legal_list_has_each_step_and_action_once(void **state) {
    (void)state;
    fixture table = fixture_placed("legends", "", "68@a1 40@d1 6@d3 / 150@d4 170@h8");
    static event_log log;
    run_script(&table,
               "?d1-c1 ?d1-e1 ?d1-b1:quick ?d1-c2:quick ?d1-e2:quick ?d1-f1:quick ?d1-d5:fly",
               &log);
    rd_action actions[TEXT_SIZE];
    int moves = 0;
    for (size_t i = rd_game_actions(table.game, 0, actions, TEXT_SIZE); i-- > 0;) {
        rd_action_info info;
        rd_action_describe(table.rules, actions[i], &info);
        moves += info.from == rd_rules_find_square(table.rules, "d1");
    }
    assert_int_equal(moves, 7);
    fixture_close(&table);
}

static void a_strike_destroys_only_a_weaker_piece(void **state) {
    (void)state;
    const char *pieces = "14@c3 / 153@e5 152@d5 155@b3 132@e3 119@a5";
    worked("", pieces, "c3:strike:e5 . dead=153 c3=14");
    worked("", pieces, "c3:strike:d5 . d5=152 d5+");
    worked("", pieces, "c3:strike:b3 . b3=155 c3=14");
    worked("", pieces, "c3:strike:e3 e3=132 e3+ c3=14 ask=end/0");
    worked("", pieces, "c3:strike:a5 a5=119 dead=14");
    worked("", "14@c3 11@b4 / 150@e5 118@f6",
           "c3:strike:e5 ask=window/0 b4:boost:c3 ask=window/1 f6:sac:e5 . sum=6 e5=150");
}

static void a_berserk_piece_must_attack_again(void **state) {
    (void)state;
    worked("first=evil", "18@e4 49@f4 / 110@e5",
           "e5-e4 pass dead=18 ask=berserk/1 options=1 e4-f4 dead=110 dead=49");
}

static void base_value_decides_conversion(void **state) {
    (void)state;
    worked("first=evil", "49@c5 7@d6 / 141@c6", "c6-c5 . c5=141/1 c6=49/1 d6-c6 . c6=7 dead=49");
}

static void a_slayer_beats_its_prey_whatever_its_strength(void **state) {
    (void)state;
    worked("first=evil", "1@d4 / 128@d5", "d5-d4 d4=128 dead=1");
    worked("", "1@d4 / 128@d5", "d4-d5 d5=1 dead=128");
    worked("", "1@d4 / 162@d5", "d4-d5 d5=162 dead=1");
}

static void a_bolt_kills_along_its_file_unless_dispelled(void **state) {
    (void)state;
    worked("", "7@c5 6@d4 / 130@d5 150@d3", "c5-d5 dead=7 dead=6 dead=130 dead=150");
    worked("", "42@c5 6@d4 / 130@d5 150@d3", "c5-d5 d5=42 d4=6 d3=150 dead=130");
}

static void castles_fall_to_powers_but_not_to_strikes(void **state) {
    (void)state;
    worked("first=evil", "/ 112@b2", "b2:act end=1/objective-captured");
    worked("first=evil", "/ 117@b2", "b2:strike:a1 a1=68 a1+ ask=end/1");
    expect_script("legends", "", "68@c4 112@d4 / 170@e4", "d4:act end=-/both-objectives-captured");
    worked("", "66@d4 / 150@a8", "d4:act pick:h8 end=0/objective-captured");
}

static void a_piece_may_not_shuttle_a_third_time(void **state) {
    (void)state;
    const char *pieces = "6@a4 83@h1 / 150@e8";
    worked("", pieces, "a4-a5 e8-e7 a5-a4 e7-e6 !a4-a5=repetition ?a4-b4 h1-h2 e6-e5 ?a4-a5");
    worked("", pieces, "a4-a6:quick . e8-e7 a6-a4:quick . e7-e6 !a4-a6:quick=repetition");
    worked("", "6@a4 / 150@c5", "a4-a5 c5-b5 a5-a4 b5-a5 !a4-a5=repetition");
    /* An attack is recorded like any move, but a berserk follow-up clears the record. */
    worked("", "10@d4 / 126@e4 150@a8", "d4-d5 e4-d4 d5-d4 . a8-b8 !d4-d5=repetition");
    worked("", "10@d4 / 126@d5 126@e4 150@a8", "d4-d5 . e4-d4 d5-d4 . a8-b8 !d4-d5=repetition");
    worked("", "10@d4 / 126@e4 126@d5 126@d6 150@a8",
           "d4-d5 pass d5-d6 . e4-d4 d6-d5 a8-b8 d5-d4 . b8-c8 ?d4-d5");
}

static void no_move_loses(void **state) {
    (void)state;
    expect_script("legends", "", "97@a1 / 150@h8", "end=1/no-legal-move");
    /* A grant counts as a way to move, and a sacrifice that would clear a square does not. */
    expect_script("legends", "", "7@a1 102@b1 97@a2 / 150@h8",
                  "ask=turn/0 b1:grant:a1:fly a1-a3:fly");
    expect_script("legends", "", "7@a1 134@b1 97@a2 / 150@h8", "end=1/no-legal-move");
    expect_script("legends", "", "168@a1 / 150@h8 108@a2", "end=1/no-legal-move");
}

static void the_turn_limits_draw_an_open_battle(void **state) {
    (void)state;
    const char *pieces = "7@a4 / 150@e8 126@a6";
    worked("quiet_limit=3", pieces, "a4-a5 e8-e7 ask=turn/0 a5-b5 end=-/quiet-limit");
    worked("quiet_limit=3", pieces,
           "a4-a5 e8-e7 a5-a6 . e7-e6 a6-a7 ask=turn/1 e6-e5 end=-/quiet-limit");
    worked("turn_limit=3", pieces, "a4-a5 e8-e7 a5-a6 . end=-/turn-limit");
}

static void fights_and_powers_reveal_a_piece(void **state) {
    (void)state;
    worked("", "7@d4 / 150@d6", "d4-d5 d5~ d6-d5 d5+");
    worked("", "7@d4 / 150@a8", "d4~ d4-d6:charge d6+");
    worked("", "1@d4 83@a2 / 150@a8", "d4-e5:diag e5+ a2~");
    worked("", "78@d3 / 150@d4", "d3-d5:fly pass d5+ d4~");
    worked("", "57@d4 / 108@d5", "d4-d5 d5=108 d5+");
    worked("", "11@d4 8@d5 / 150@a8", "d4:boost:d5 d4+ d5+");
    worked("", "70@d4 88@a3 / 150@a8", "d4:grant:a3:fly d4+ a3+");
    worked("first=evil", "3@d5 12@e6 / 137@d4", "d4-d5 pass pass dead=3 e6~");
}

static void both_fighters_can_be_picked(void **state) {
    (void)state;
    const char *pieces = "7@e5 / 159@e4 160@d3";
    worked("curse=22 first=evil", "7@e5 / 159@e4 160@d4",
           "e4-e5 e5:feed:d4 ask=effect/0 options=2 pick:e5:attacker dead=159 e5=7");
    worked("curse=22 first=evil", "7@e5 / 159@e4 160@d4", "e4-e5 e5:feed:d4 pick:e5 dead=7 e5=159");
    worked("", pieces, "e5-e4 !e4:feed:e4 ask=window/1 e4:feed:d3 sum=8 e4=7");
}

static void refusals_name_their_rule(void **state) {
    (void)state;
    worked("", "7@c2 83@c3 / 150@a8",
           "!c2-d2=water !c2-c3=own-piece !c2-a2=not-a-step !a8-a7=not-your-piece "
           "!c2:strike:a8=no-such-power !pass=not-an-option !c2-c5:charge=no-target "
           "!c2-b2:again:c3=no-again");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curse_comes_before_won),
        cmocka_unit_test(a_window_alternates_until_both_pass),
        cmocka_unit_test(no_strength_kills),
        cmocka_unit_test(two_curses_cancel),
        cmocka_unit_test(chained_curses_keep_their_order),
        cmocka_unit_test(the_legal_list_has_each_step_and_action_once),
        cmocka_unit_test(a_strike_destroys_only_a_weaker_piece),
        cmocka_unit_test(a_berserk_piece_must_attack_again),
        cmocka_unit_test(base_value_decides_conversion),
        cmocka_unit_test(a_slayer_beats_its_prey_whatever_its_strength),
        cmocka_unit_test(a_bolt_kills_along_its_file_unless_dispelled),
        cmocka_unit_test(castles_fall_to_powers_but_not_to_strikes),
        cmocka_unit_test(a_piece_may_not_shuttle_a_third_time),
        cmocka_unit_test(no_move_loses),
        cmocka_unit_test(the_turn_limits_draw_an_open_battle),
        cmocka_unit_test(fights_and_powers_reveal_a_piece),
        cmocka_unit_test(both_fighters_can_be_picked),
        cmocka_unit_test(refusals_name_their_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

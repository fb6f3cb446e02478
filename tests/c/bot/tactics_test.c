/* Small positions with a plain right answer. */
#include <limits.h>
#include <string.h>

#include "bot/playing.h"

typedef struct {
    const char *idea;
    const char *game, *settings;
    const char *pieces;
    const char *moves;  /* Played first. */
    const char *answer; /* Words, one of which starts the right move; after "!", none may. */
} puzzle;

static const puzzle puzzles[] = {
    {"takes a known flag", "stratego", "", "flag@a1 scout@e4 major@a5 / flag@e9+ captain@a6+", "",
     "e4-e9"},
    {"the spy strikes the marshal", "stratego", "",
     "flag@a1 spy@e5 major@a4 / flag@j10 marshal@e6+ captain@j8", "", "e5-e6"},
    {"flees from a stronger piece", "stratego", "",
     "flag@a1 colonel@e5+ sergeant@j2 / flag@j10 bomb@j9 bomb@i10 marshal@e6+ captain@a9", "",
     "e5-e4 e5-f5"},
    {"leaves a known bomb alone", "stratego", "",
     "flag@a1 marshal@e6 scout@j2 / flag@j10 bomb@e7+ captain@a9", "", "!e6-e7"},
    {"clears the bomb before a flag", "stratego", "",
     "flag@a1 miner@j8 major@a4 / flag@j10+ bomb@j9+ bomb@i10+ captain@a9", "", "j8-j9"},
    {"does not take a guarded bait", "stratego", "",
     "flag@a1 general@e5+ major@a2 miner@b2 / flag@j10 scout@e6+ marshal@e7+ major@a9 miner@b9", "",
     "!e5-e6"},
    {"saves its flag before taking more", "stratego", "",
     "flag@a1 captain@b2 marshal@j5 / flag@j10 miner@a2+ colonel@j6+ major@e9", "", "b2-a2"},
    {"names the rank that it knows", "scifi", "",
     "flag@a1 spotter@e4 major@a2 / flag@j8 marshal@e6+ major@a8", "", "e4-e5:spot:marshal"},
    {"rescues its best piece", "stratego", "rescue=on",
     "flag@a1 captain@e9 miner@a2 / flag@j10 general@a5+ colonel@a6 major@b5 captain@b6 "
     "sergeant@i6",
     "", "e9-e10:rescue:marshal"},
    {"runs its flag home", "generals", "", "flag@e7 private@a2 / flag@a8 private@d8", "", "e7-e8"},
    {"does not land beside an enemy", "generals", "flag_run=adjacent",
     "flag@e7 private@a2 / flag@a8 private@d8", "", "!e7-e8"},
    {"starts a run that cannot be stopped", "generals", "",
     "flag@i5 private@a2 / flag@a8 private@b7 major@a6", "", "i5-i6"},
    {"stops a piece that may be the running flag", "generals", "",
     "flag@a1 private@d2 major@i5 / flag@e3 private@a8", "i5-i6 e3-e2", "d2-e2"},
    {"takes a flag that has just landed", "generals", "flag_run=survive",
     "flag@a1 private@d1 major@i5 / flag@e2 private@a8", "i5-i6 e2-e1", "d1-e1"},
    {"bombs the commander along a rail", "luzhanqi-open", "",
     "flag@b1 bomb@a2 corps-leader@c4 brigade-leader@b5 company-leader@d3 platoon-leader@d5 / "
     "flag@b12 landmine@b11 landmine@a12 landmine@c12 commander@a10 brigade-leader@b10 "
     "company-leader@d10 platoon-leader@c9",
     "", "a2-a10"},
    {"does not lock its commander up", "luzhanqi-open", "",
     "flag@b1 commander@d11 engineer@a2 / flag@b12 landmine@b11 platoon-leader@d12 "
     "corps-leader@c9",
     "", "!d11-d12"},
    {"clears a mine that guards the flag", "land-battle-open", "",
     "flag@b1 engineer@a2 commander@b11 / flag@b12 landmine@e11 company-leader@c9", "", "a2-e11"},
    {"fires its cannon at the best target", "ultimate", "",
     "flag@h1 cannon@f4 / flag@a8 scout@a9 miner@a7 marshal@i4+ / flag@h15 scout@g15 / flag@o8 "
     "scout@o9",
     "", "f4-i4"},
    {"shells the shore", "sea-land-air", "",
     "flag@b1 battleship@b8 / flag@b14 regiment-leader@a8+ commander@g13", "", "b8-a8"},
};

static bool fits(const char *answer, const char *move) {
    const bool forbidden = answer[0] == '!';
    for (const char *word = answer + forbidden; *word;) {
        const size_t length = strcspn(word, " ");
        if (strncmp(word, move, length) == 0) {
            return !forbidden;
        }
        word += length + (word[length] == ' ');
    }
    return forbidden;
}

static void the_bots_solve_every_puzzle(void **state) {
    (void)state;
    const char *const solvers[] = {"greedy", "level5"};
    int failures = 0;
    for (const puzzle *task = puzzles; task < puzzles + COUNT_OF(puzzles); task++) {
        fixture table = fixture_placed(task->game, task->settings, task->pieces);
        play_all(&table, task->moves);
        for (size_t i = 0; i < COUNT_OF(solvers); i++) {
            char move[RD_ACTION_TEXT_SIZE];
            rd_action_format(table.rules, bot_decision(table.game, solvers[i], i), move);
            if (!fits(task->answer, move)) {
                print_error("%s played %s in \"%s\"\n", solvers[i], move, task->idea);
                failures++;
            }
        }
        fixture_close(&table);
    }
    assert_int_equal(failures, 0);
}

/* Nothing here has a name that the bot could know, and the weakest piece beats the strongest. */
static const char HOUSE_GAME[] =
    "[game]\nformat = 1\nname = zoo\ntitle = Zoo\n"
    "[seats]\nnames = green gold\n"
    "[board]\nrow = ......\nrow = ......\nrow = ......\nrow = ..~...\n"
    "row = ......\nrow = ......\nrow = ......\nhome_rows = 2\n"
    "[piece elephant]\nletter = E\ncount = 1\nstrength = 4\n"
    "[piece lion]\nletter = L\ncount = 2\nstrength = 3\n"
    "[piece hare]\nletter = H\ncount = 3\nstrength = 2\nmove = step\nmove = two-steps\n"
    "[piece mouse]\nletter = M\ncount = 2\nstrength = 1\n"
    "[piece pit]\nletter = P\ncount = 2\nmove = none\n"
    "[piece den]\nletter = D\ncount = 1\nmove = none\nobjective = yes\n"
    "[combat]\nfight = mouse elephant win\nfight = hare pit win\nfight = any pit loss\n";

static void test_a_house_game_is_played_with_sense(void **state) {
    (void)state;
    rd_rules *rules = NULL;
    rd_error err;
    expect_ok(rd_rules_parse(HOUSE_GAME, strlen(HOUSE_GAME), NULL, 0, &rules, &err), &err);
    fixture table = fixture_of(rules);
    expect_ok(rd_game_place(table.game,
                            "den@a1 mouse@e3 lion@a3 hare@b1 / "
                            "den@f7 pit@f6 pit@e7 elephant@e4+ lion@a7 hare@b7 mouse@c7",
                            &err),
              &err);
    char move[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, bot_decision(table.game, "greedy", 1), move);
    assert_string_equal(move, "e3-e4");

    enum { GAMES = 20, LEAST_WINS = 15 };
    int wins = 0;
    for (int seed = 0; seed < GAMES; seed++) {
        rd_game_reset(table.game);
        play_bots(&table, "greedy", "random", seed, INT_MAX);
        wins += rd_game_state(table.game)->winner == 0;
    }
    assert_in_range(wins, LEAST_WINS, GAMES);
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bots_solve_every_puzzle),
        cmocka_unit_test(test_a_house_game_is_played_with_sense),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

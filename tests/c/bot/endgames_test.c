/* Won endgames, which must be won before the draw limit against `greedy`'s defence. */
#include <limits.h>

#include "bot/playing.h"

typedef struct {
    const char *game, *pieces;
} endgame;

static const endgame ENDGAMES[] = {
    /* No miner is left, so the last piece must be cornered. */
    {"stratego", "flag@a1 bomb@a2 bomb@b1 major@e2 major@f2 / "
                 "flag@j10 bomb@j9 bomb@i10 sergeant@e8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 marshal@j1 captain@j2 captain@i1 / "
                 "flag@a10 bomb@a9 bomb@b10 lieutenant@e8 sergeant@j9"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 colonel@e3 captain@i2 / "
                 "flag@e10 bomb@d10 bomb@f10 bomb@e9 lieutenant@b8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 general@b4 major@f2 lieutenant@j3 / "
                 "flag@j10 bomb@j9 bomb@i10 sergeant@e6 sergeant@a9"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 captain@a4 captain@j4 lieutenant@e1 / "
                 "flag@c10 bomb@b10 bomb@d10 bomb@c9 spy@h8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 marshal@e4 general@f3 colonel@j2 / "
                 "flag@a10 bomb@a9 bomb@b10 major@f8 captain@i7"},
    /* The miner must get through. */
    {"stratego", "flag@a1 bomb@a2 bomb@b1 general@e3 miner@f1 colonel@b3 / "
                 "flag@e10 bomb@d10 bomb@f10 bomb@e9 bomb@a10 captain@h8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 marshal@e4 miner@j1 miner@c1 / "
                 "flag@j10 bomb@j9 bomb@i10 major@b8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 colonel@b4 major@i3 miner@e1 / "
                 "flag@a10 bomb@a9 bomb@b10 bomb@j10 bomb@f8 lieutenant@e8"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 major@e4 captain@f4 miner@e2 miner@f2 / "
                 "flag@g10 bomb@f10 bomb@h10 bomb@g9 bomb@b8 sergeant@a7 scout@j9"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 general@j4 colonel@a4 miner@d2 / "
                 "flag@b10 bomb@a10 bomb@c10 bomb@b9 bomb@i7 bomb@j7 major@f9"},
    /* The flag is one of several pieces that have never moved. */
    {"stratego", "flag@a1 bomb@a2 bomb@b1 major@e3 captain@f3 sergeant@g3 scout@j2 miner@h1 / "
                 "flag@c10 bomb@f10 bomb@j10 bomb@h8 sergeant@a9"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 colonel@e4 miner@b3 miner@i2 scout@j4 / "
                 "flag@h8 bomb@a10 bomb@e10 bomb@j10 bomb@c7 captain@f9"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 marshal@f4 lieutenant@a3 sergeant@j3 scout@e1 scout@f1 / "
                 "flag@d9 bomb@i9 bomb@a7 captain@g10"},
    {"stratego", "flag@a1 bomb@a2 bomb@b1 general@e2 major@i4 miner@b4 / "
                 "flag@j7 bomb@b10 bomb@e10 bomb@h10 lieutenant@a8"},
    {"barrage", "flag@a1 bomb@a2 marshal@b1 general@e4 miner@i3 / "
                "flag@j10 bomb@d9 miner@b8"},
    {"duel", "flag@a1 bomb@a2 bomb@b1 marshal@e4 general@f2 miner@j3 / "
             "flag@e10 bomb@d10 bomb@f10 spy@a9"},
    /* A flag that moves must be caught, or ours must run. */
    {"generals", "flag@a1 colonel@d3 major@f3 private@b2 / "
                 "flag@e8"},
    {"generals", "flag@e1 five-star-general@d3 spy@f3 major@b2 captain@h2 / "
                 "flag@a8 sergeant@e7"},
    {"generals", "flag@i1 five-star-general@e3 four-star-general@b2 private@h2 private@e1 / "
                 "flag@e8 major@c7"},
    {"generals", "flag@e2 spy@e3 spy@c2 colonel@g2 major@a2 captain@i2 / "
                 "flag@i8 sergeant@b7 captain@f7"},
    {"generals", "flag@a4 three-star-general@b5 private@e2 private@h2 / "
                 "flag@i8 private@h7"},
    {"generals", "flag@c1 one-star-general@c3 colonel@f3 private@h1 private@a2 / "
                 "flag@d8 private@d7"},
    /* The flag is in one of two headquarters, behind mines. */
    {"luzhanqi",
     "flag@b1 landmine@a1 landmine@b2 landmine@c1 commander@a6 engineer@e2 division-leader@e6 / "
     "flag@d12 landmine@d11 landmine@c12 landmine@e12 platoon-leader@b12 company-leader@c9"},
    {"luzhanqi",
     "flag@b1 landmine@a1 landmine@b2 landmine@c1 corps-leader@c6 brigade-leader@a2 engineer@e3 "
     "engineer@a4 / "
     "flag@b12 landmine@b11 landmine@a12 landmine@c12 company-leader@d12 battalion-leader@b8"},
    {"luzhanqi", "flag@b1 landmine@a1 landmine@b2 landmine@c1 commander@e6 regiment-leader@a5 "
                 "bomb@d3 company-leader@c2 / "
                 "flag@d12 landmine@d11 landmine@e11 platoon-leader@b12 platoon-leader@b10"},
    {"luzhanqi", "flag@b1 landmine@a1 landmine@b2 landmine@c1 division-leader@a6 "
                 "division-leader@e6 engineer@c2 / "
                 "flag@b12 landmine@a11 landmine@b11 landmine@d12 company-leader@d8"},
    {"luzhanqi-open",
     "flag@b1 landmine@a1 landmine@b2 landmine@c1 commander@c6 brigade-leader@a3 engineer@e2 / "
     "flag@d12 landmine@d11 landmine@c12 landmine@e12 regiment-leader@c9"},
    {"luzhanqi-open", "flag@b1 landmine@a1 landmine@b2 landmine@c1 corps-leader@a6 "
                      "regiment-leader@e6 company-leader@c4 bomb@b3 / "
                      "flag@b12 landmine@b11 landmine@a12 landmine@c12 battalion-leader@d10"},
    /* Every mine must go before the flag can. */
    {"land-battle", "flag@b1 landmine@a1 commander@a6 engineer@e2 engineer@a2 division-leader@e6 / "
                    "flag@d12 landmine@d11 landmine@a12 company-leader@c9"},
    {"land-battle",
     "flag@b1 landmine@a1 landmine@c1 corps-leader@c6 brigade-leader@e5 engineer@a3 engineer@e2 / "
     "flag@b12 landmine@b11 landmine@e11 platoon-leader@d8"},
    {"land-battle-open",
     "flag@b1 landmine@a1 commander@a6 division-leader@e6 engineer@e2 engineer@c2 / "
     "flag@d12 landmine@d11 landmine@c12 landmine@e12 battalion-leader@b10"},
};

static int count_failures(const char *bot, size_t every, int seeds) {
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(ENDGAMES); i += every) {
        for (int seed = 0; seed < seeds; seed++) {
            fixture table = fixture_placed(ENDGAMES[i].game, "", ENDGAMES[i].pieces);
            play_bots_within(&table, (rd_budget){0}, bot, "greedy", seed, INT_MAX);
            const rd_state *end = rd_game_state(table.game);
            if (end->winner != 0) {
                print_error("endgame %zu, seed %d: %s at ply %d\n", i, seed, end->reason, end->ply);
                failures++;
            }
            fixture_close(&table);
        }
    }
    return failures;
}

static void test_the_top_level_finishes_them(void **state) {
    (void)state;

    /* Hidden ranks leave some luck in them, and its play differs a little between processors. */
    assert_in_range(count_failures("level5", (size_t)test_rounds(4, 1), test_rounds(1, 2)), 0,
                    test_rounds(1, 2));
}

static void test_greedy_finishes_them(void **state) {
    (void)state;
    assert_int_equal(count_failures("greedy", 3, test_rounds(1, 4)), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_top_level_finishes_them),
        cmocka_unit_test(test_greedy_finishes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

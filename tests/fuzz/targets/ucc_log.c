/* The UCC manager's log. */
#include "harness/checks.h"
#include "harness/target.h"

static const char SETUPS[] = "./my bot RED SETUP\n7BFB78B898\n86B754B7B8\n5493s24356\n9619959969\n"
                             "./B BLUE SETUP\n99F9956969\n5493s24356\n86B754B7B8\n7B1B78B898\n";

static void make_seeds(seed_list *seeds) {
    static const char *const GAMES[] = {
        "1 RED: 1 3 DOWN OK\n1 BLU: 9 6 UP OK\n2 RED: 1 4 DOWN OK\n2 BLU: 9 5 DOWN OK\n"
        "3 RED: 1 5 DOWN KILLS 6 9\n3 BLU: 9 6 UP OK\n4 RED: 1 6 RIGHT VICTORY_FLAG\n"
        "Game ends on RED's turn - REASON: Captured the flag\n./my bot RED VICTORY 4 146 146\n",

        "1 RED: 9 3 DOWN 3 BOTHDIE 9 9\n1 BLU: SURRENDER OK\n"
        "Game ends on BLUE's turn - REASON: This player has surrendered!\n"
        "./B BLUE SURRENDER 1 146 146\n",

        "1 RED: 0 0 UP ILLEGAL\n1 BLU: 1 6 UP 1 OK\n2 RED: junk\n"
        "Game ends on RED's turn - REASON: Response timeout\n./my bot RED ILLEGAL 2 148 148\n",

        "1 RED: 0 3 DOWN OK\n1 BLU: 1 6 UP 1 OK\n"
        "Game ends on BLUE's turn - REASON: Game declared a draw after 2 turns\n"
        "./B BLUE DRAW_DEFAULT 2 148 148\n",
    };
    for (size_t index = 0; index < COUNT_OF(GAMES); index++) {
        seeds_print(seeds, "%s%s", SETUPS, GAMES[index]);
    }
    seeds_print(seeds, "a RED SETUP\nINVALID!\nb BLUE SETUP\nINVALID!\n");
}

const fuzz_target ucc_log_target = {
    .name = "ucc_log", .make_seeds = make_seeds, .run = try_game_file};

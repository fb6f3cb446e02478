#include "cli/arena/run.h"

static rd_status run(invocation *call) {
    return arena_command(call, ARENA_MATCH);
}

const command MATCH_COMMAND = {
    .name = "match",
    .summary = "play bots against each other",
    .usage = "GAME [NAME=]BOT [NAME=]BOT... [OPTIONS]",
    .about =
        "Plays games between bots: one BOT for each seat, or one for each team. Games come in\n"
        "pairs, with the same setups and the seats swapped. Without a time limit, the result\n"
        "depends on the seed alone. Under mpirun, the games are spread over the ranks.",
    .examples = "match barrage greedy random --games 20\n"
                "match duel level1 random --games 4 --seed 7 --save duels --json\n"
                "match duel level1 random --games 6 --seed 7 --save duels --resume\n"
                "match barrage new=greedy old=random --sprt 0,100",
    .flags =
        (const flag[]){
            {"games", "N", "how many games to play (default 100; no limit with --sprt)", false},
            {"sprt", "ELO0,ELO1", "stop once it is clear which is the first bot's lead", false},
            {"alpha", "P", "the test's chance of wrongly accepting ELO1 (default 0.05)", false},
            {"beta", "P", "its chance of wrongly accepting ELO0 (default 0.05)", false},
            ARENA_FLAGS,
            {0}},
    .least_words = 2,
    .most_words = 1 + RD_MAX_SEATS,
    .run = run,
};

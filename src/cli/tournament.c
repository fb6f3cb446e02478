#include <limits.h>

#include "cli/arena/run.h"
#include "cli/arguments.h"

static rd_status run(invocation *call) {
    return arena_command(call,
                         argument_text(call, "gauntlet") ? ARENA_GAUNTLET : ARENA_ROUND_ROBIN);
}

const command TOURNAMENT_COMMAND = {
    .name = "tournament",
    .summary = "rate several bots in a round robin or a gauntlet",
    .usage = "GAME [NAME=]BOT [NAME=]BOT... [OPTIONS]",
    .about = "Plays a match between every two bots, all with the same setups, and rates them on\n"
             "one scale. In a free-for-all, every four meet. Without a time limit, the result\n"
             "depends on the seed alone. Under mpirun, the games are spread over the ranks.",
    .examples = "tournament barrage level1 greedy random --games 4\n"
                "tournament duel level1 greedy random --gauntlet --games 2 --save duels --json",
    .flags = (const flag[]){{"games", "N", "how many games in each match (default 100)", false},
                            {"gauntlet", NULL, "play only the first bot's matches", false},
                            ARENA_FLAGS,
                            {0}},
    .least_words = 3,
    .most_words = INT_MAX,
    .run = run,
};

#include <limits.h>
#include <string.h>

#include "cli/arguments.h"
#include "protocols/guest/guest.h"

enum { STRONGEST_LEVEL = 5, NAME_SIZE = PATH_MAX + RD_CODE_SIZE };

static rd_status read_name(invocation *call, char name[NAME_SIZE]) {
    const char *weights = argument_text(call, "weights");
    const char *chosen = argument_text(call, "bot");
    if (chosen && (weights || argument_text(call, "level"))) {
        return usage_error(call, "give either --bot, or --level and --weights");
    }
    int level = STRONGEST_LEVEL;
    TRY(argument_int(call, "level", 1, STRONGEST_LEVEL, &level));
    if (chosen) {
        snprintf(name, NAME_SIZE, "%s", chosen);
    } else {
        snprintf(name, NAME_SIZE, "level%d%s%s", level, weights ? "@" : "", weights ? weights : "");
    }
    return RD_OK;
}

static rd_status run(invocation *call) {
    char name[NAME_SIZE];
    guest_plan plan = {.bot = name,
                       .prefers_host_seed = !argument_text(call, "seed"),
                       .input = stdin,
                       .output = stdout};
    TRY(read_name(call, name));
    TRY(argument_secret_seed(call, &plan.seed));
    TRY(argument_budget(call, &plan.budget));
    const char *protocol = argument_text(call, "protocol");
    const rd_status status = guest_run(protocol ? protocol : "redoubt", &plan, &call->error);
    return blame_file(call, call->error.line > 0 ? "standard input" : NULL, status);
}

const command BOT_COMMAND = {
    .name = "bot",
    .summary = "play as a bot for another program",
    .usage = "[--protocol P] [OPTIONS]",
    .about = "Plays one game on standard input and output, for a referee that speaks one of the\n"
             "protocols. A referee that passes no arguments needs a script that runs this.",
    .examples = "bot --protocol ucc --level 3 --movetime 500\nbot --protocol junqi",
    .flags = (const flag[]){{"protocol", "P", "redoubt (the default), ucc or junqi", false},
                            {"level", "N", "from 1 to 5 (default 5)", false},
                            {"weights", "FILE", "play by a file that `train` wrote", false},
                            {"bot", "BOT", "any built-in bot, instead of a level", false},
                            {"seed", "N", "its random state (default: a new one each time)", false},
                            FLAG_MOVETIME,
                            FLAG_NODES,
                            {0}},
    .run = run,
};

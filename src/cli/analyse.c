#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/records.h"
#include "cli/review_wording.h"
#include "display/terminal.h"
#include "review/review_json.h"

static bool show_progress(void *context, const review *so_far, double share) {
    progress_show(context, share,
                  so_far->judged <= so_far->plies ? "judging positions" : "weighing moves");
    return true;
}

static rd_status print_review_json(invocation *call, const review *whole) {
    json_t *value = review_json(rd_record_rules(call->record), whole);
    char *text = value ? json_dumps(value, JSON_COMPACT | REVIEW_JSON_PRECISION) : NULL;
    json_decref(value);
    if (!text) {
        return error_no_memory(&call->error);
    }
    const rd_status status = write_output(call, NULL, NULL, text, strlen(text));
    free(text);
    say("\n");
    return status;
}

static rd_status run(invocation *call) {
    rd_budget budget = {.nodes = REVIEW_USUAL_NODES};
    TRY(argument_budget(call, &budget));
    TRY(load_record(call, call->words[0]));
    progress bar = progress_start();
    const review_terms terms = {.nodes = budget.nodes,
                                .chances_only = argument_text(call, "chances") != NULL,
                                .advance = show_progress,
                                .context = &bar};
    review whole;
    rd_status status = review_record(call->record, &terms, &whole, &call->error);
    progress_hide(&bar);
    if (status == RD_OK && call->json) {
        status = print_review_json(call, &whole);
    } else if (status == RD_OK) {
        review_say_graph(rd_record_rules(call->record), &whole);
        if (!terms.chances_only) {
            review_say_points(rd_record_rules(call->record), &whole);
        }
    }
    review_free(&whole);
    return status;
}

const command ANALYSE_COMMAND = {
    .name = "analyse",
    .summary = "review a game: winning chances and turning points",
    .usage = "FILE [OPTIONS]",
    .about = "Gives the winning chances after each ply, judged with every rank known, and the "
             "turning points, each with a better move and the reason. A move is judged by what "
             "its player knew, so bad luck is told apart from a mistake.",
    .examples = "position stratego --pieces \"flag@a1 major@e5 / flag@j10 general@e6+\" "
                "--moves e5-e6 --save rash.redoubt\nanalyse rash.redoubt",
    .flags =
        (const flag[]){{"nodes", "N", "positions to weigh for each ply (default 1000)", false},
                       {"chances", NULL, "give only the winning chances, which is quicker", false},
                       FLAG_JSON,
                       {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};

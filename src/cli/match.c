#include "arena/match.h"

#include <inttypes.h>
#include <signal.h>

#include "cli/arguments.h"
#include "cli/display/wording.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/terminal.h"

enum { USUAL_GAMES = 100, MOST_GAMES = 100 * 1000 * 1000, PERCENT = 100, NAME_COLUMN = 10 };

typedef struct {
    const match_plan *plan;
    progress line;
} watcher;

static atomic_bool interrupted;

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
}

/* The handler serves once, so a second Ctrl-C does not wait for a bot that is still thinking. */
static void catch_interrupt(void) {
    const struct sigaction action = {.sa_handler = note_interrupt,
                                     .sa_flags = SA_RESTART | SA_RESETHAND};
    struct sigaction before;
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        sigaction(SIGINT, &action, NULL);
    }
}

static void show_progress(void *context, const match_result *so_far) {
    watcher *self = context;
    const tally *first = &so_far->players[0];
    char note[RD_MESSAGE_SIZE];
    snprintf(note, sizeof note, "%s +%d =%d -%d", self->plan->players[0], first->wins, first->draws,
             first->losses);
    progress_show(&self->line, (double)so_far->games / self->plan->games, note);
}

static double mean_plies(const match_result *result) {
    return (double)result->plies / result->games;
}

static json_t *player_json(const char *name, tally results) {
    const score points = score_of(results);
    return json_pack("{s:o, s:i, s:i, s:i, s:i, s:f, s:[f, f]}", "name", text_json(name), "wins",
                     results.wins, "draws", results.draws, "losses", results.losses, "forfeits",
                     results.forfeits, "score", points.mean, "interval", points.low, points.high);
}

static json_t *match_json(const match_plan *plan, const match_result *result) {
    json_t *players = json_array();
    for (int index = 0; index < plan->player_count; index++) {
        json_array_append_new(players, player_json(plan->players[index], result->players[index]));
    }
    json_t *seat_wins = json_array();
    for (int seat = 0; seat < rd_rules_describe(plan->rules)->seats; seat++) {
        json_array_append_new(seat_wins, json_integer(result->seat_wins[seat]));
    }
    json_t *endings = json_object();
    for (int index = 0; index < result->ending_count; index++) {
        json_object_set_new(endings, result->endings[index].reason,
                            json_integer(result->endings[index].games));
    }
    return json_pack("{s:i, s:o, s:f, s:o, s:o}", "games", result->games, "players", players,
                     "mean_plies", mean_plies(result), "seat_wins", seat_wins, "endings", endings);
}

static void print_match(const match_plan *plan, const match_result *result) {
    const rd_rules_info *info = rd_rules_describe(plan->rules);
    say("%s: %d game%s, seed %" PRIu64 "\n\n", info->title, result->games, plural(result->games),
        plan->seed);
    say_bold("%-*s   Wins  Draws Losses Forfeits   Score  95%% interval\n", NAME_COLUMN, "Bot");
    for (int index = 0; index < plan->player_count; index++) {
        const tally own = result->players[index];
        const score points = score_of(own);
        say("%-*s %6d %6d %6d %8d  %5.1f%%  %.1f%% to %.1f%%\n", NAME_COLUMN, plan->players[index],
            own.wins, own.draws, own.losses, own.forfeits, PERCENT * points.mean,
            PERCENT * points.low, PERCENT * points.high);
    }
    say("\nMean length: %.1f plies\nWins by seat:", mean_plies(result));
    for (int seat = 0; seat < info->seats; seat++) {
        say("%s %s %d", seat ? "," : "", rd_rules_seat(plan->rules, (rd_seat)seat)->name,
            result->seat_wins[seat]);
    }
    say("\nHow the games ended:\n");
    for (int index = 0; index < result->ending_count; index++) {
        say("%7d  %s\n", result->endings[index].games,
            word_reason(plan->rules, result->endings[index].reason).text);
    }
    if (plan->folder) {
        say("The records are in %s\n", plan->folder);
    }
}

static rd_status report(invocation *call, const match_plan *plan, const match_result *result) {
    if (result->games == 0) {
        return RD_OK;
    }
    if (call->json) {
        return print_json(match_json(plan, result), &call->error);
    }
    print_match(plan, result);
    return RD_OK;
}

static rd_status run(invocation *call) {
    match_plan plan = {
        .players = call->words + 1,
        .player_count = call->word_count - 1,
        .games = USUAL_GAMES,
        .seed = 1,
        .folder = argument_text(call, "save"),
        .stop = &interrupted,
        .report = show_progress,
    };
    TRY(argument_int(call, "games", 1, MOST_GAMES, &plan.games));
    TRY(argument_seed(call, &plan.seed));
    TRY(argument_budget(call, &plan.budget));
    TRY(argument_workers(call, &plan.workers));
    TRY(argument_rules(call, call->words[0]));
    watcher watching = {&plan, progress_start()};
    plan.rules = call->rules;
    plan.context = &watching;
    catch_interrupt();
    match_result result;
    const rd_status status = match_run(&plan, &result, &call->error);
    progress_hide(&watching.line);
    TRY(status);
    TRY(report(call, &plan, &result));
    if (interrupted) {
        /* Ending by the signal tells a shell or a script that the match was cut short. */
        fflush(stdout);
        fprintf(stderr, "redoubt: stopped after %d of %d games\n", result.games, plan.games);
        raise(SIGINT);
    }
    return RD_OK;
}

const command MATCH_COMMAND = {
    .name = "match",
    .summary = "play bots against each other",
    .usage = "GAME BOT BOT... [OPTIONS]",
    .about =
        "Plays games between bots: one BOT for each seat, or one for each team. They move one\n"
        "seat on after every game. Without --movetime, the result depends on the seed alone.",
    .examples = "match barrage greedy random --games 20\n"
                "match duel level1 random --games 4 --seed 7 --save duels --json",
    .flags = (const flag[]){{"games", "N", "how many games to play (default 100)", false},
                            {"seed", "N", "picks the games (default 1)", false},
                            FLAG_JOBS,
                            FLAG_MOVETIME,
                            FLAG_NODES,
                            {"save", "DIR", "save a record of each game in this folder", false},
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .least_words = 2,
    .most_words = 1 + RD_MAX_SEATS,
    .run = run,
};

#include "cli/arena/options.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "core/spelling.h"
#include "players/player.h"
#include "support/clock.h"
#include "support/files.h"

enum {
    USUAL_GAMES = 100,
    HOUR_MS = 3600 * MS_PER_SECOND,
    DAY_SECONDS = 24 * 3600,
    WIDEST_ELO = 2000,
    NUMBER_SIZE = 32,
};
static const double USUAL_ERROR_RATE = 0.05;
static const double LEAST_ERROR_RATE = 1e-9;
static const double MOST_ERROR_RATE = 0.49;

static bool to_number(span text, double least, double most, double *out) {
    char copy[NUMBER_SIZE];
    if (text.length == 0 || !span_copy(text, copy, sizeof copy)) {
        return false;
    }
    char *end = NULL;
    *out = strtod(copy, &end);
    return *end == '\0' && *out >= least && *out <= most;
}

static bool to_milliseconds(span seconds, int least, int *out) {
    double value = 0;
    if (!to_number(seconds, 0, DAY_SECONDS, &value)) {
        return false;
    }
    *out = (int)lround(value * MS_PER_SECOND);
    return *out >= least;
}

static rd_status refuse(invocation *call, const char *name, const char *wanted) {
    return usage_error(call, "--%s takes %s, not \"" SPAN_FORMAT "\"", name, wanted,
                       SPAN_ARGS(span_of(argument_text(call, name))));
}

/* One value for all the bots, or one for each. */
static rd_status read_each(invocation *call, const char *name, int most, int bots, int *values) {
    const char *text = argument_text(call, name);
    if (!text || !strchr(text, ',')) {
        TRY(argument_int(call, name, 0, most, &values[0]));
        for (int index = 1; index < bots; index++) {
            values[index] = values[0];
        }
        return RD_OK;
    }
    span rest = span_of(text);
    for (int index = 0; index < bots; index++) {
        span value;
        const bool more = span_split(rest, ',', &value, &rest);
        if (more != (index + 1 < bots) || !span_to_int(value, 0, most, &values[index])) {
            return refuse(call, name, "one whole number, or one for each bot with commas between");
        }
    }
    return RD_OK;
}

static rd_status read_bots(invocation *call, arena_plan *plan) {
    plan->bot_count = call->word_count - 1;
    if (plan->bot_count > ARENA_MAX_BOTS) {
        return usage_error(call, "%d bots are more than the limit of %d", plan->bot_count,
                           ARENA_MAX_BOTS);
    }
    int movetimes[ARENA_MAX_BOTS] = {0};
    int nodes[ARENA_MAX_BOTS] = {0};
    TRY(read_each(call, "movetime", HOUR_MS, plan->bot_count, movetimes));
    TRY(read_each(call, "nodes", INT_MAX, plan->bot_count, nodes));
    const char *specs[ARENA_MAX_BOTS];
    for (int index = 0; index < plan->bot_count; index++) {
        plan->bots[index] = arena_bot_of(call->words[index + 1]);
        plan->bots[index].budget =
            (rd_budget){.movetime_ms = movetimes[index], .nodes = nodes[index]};
        specs[index] = plan->bots[index].spec;
    }
    TRY(argument_rules_for(call, call->words[0], specs, plan->bot_count));
    plan->rules = call->rules;
    return RD_OK;
}

static rd_status read_times(invocation *call, arena_plan *plan) {
    plan->timeout_ms = PLAYER_USUAL_TIMEOUT_MS;
    const char *timeout = argument_text(call, "timeout");
    if (timeout && !to_milliseconds(span_of(timeout), 1, &plan->timeout_ms)) {
        return refuse(call, "timeout", "seconds, from 0.001 up to a day");
    }
    const char *clock = argument_text(call, "clock");
    if (!clock) {
        return RD_OK;
    }
    span base;
    span increment;
    const bool has_increment = span_split(span_of(clock), '+', &base, &increment);
    if (!to_milliseconds(base, 1, &plan->clock.base_ms) ||
        (has_increment && !to_milliseconds(increment, 0, &plan->clock.increment_ms))) {
        return refuse(call, "clock", "seconds and any increment, such as 60 or 10+0.1");
    }
    return RD_OK;
}

static rd_status read_setups(invocation *call, arena_plan *plan) {
    const char *text = argument_text(call, "setups");
    const rd_rules_info *info = rd_rules_describe(plan->rules);
    const arena_bot *refuser = NULL;
    const bool can_share = !info->has_setup || arena_plan_can_share_setups(plan, &refuser);
    plan->setups = can_share ? SETUPS_DRAWN : SETUPS_OWN;
    if (!text) {
        return RD_OK;
    }
    plan->setups = SETUPS_DRAWN;
    spelling search = spelling_of(span_of(text));
    while (plan->setups < SETUPS_SUPPLIED &&
           !span_is(span_of(text), setup_source_name(plan->setups))) {
        spelling_offer(&search, setup_source_name(plan->setups++));
    }
    if (plan->setups == SETUPS_SUPPLIED && !info->has_setup) {
        return usage_error(call, "%s has no setups to supply", info->name);
    }
    if (plan->setups == SETUPS_SUPPLIED && search.nearest && !file_exists(text)) {
        error_write(&call->error, "usage", "--setups: there is no file \"%s\"", text);
        spelling_suggest(&search, &call->error);
        return RD_ERR_SYNTAX;
    }
    if (plan->setups != SETUPS_OWN && !can_share) {
        return usage_error(
            call, "the protocol of " SPAN_FORMAT " cannot hand it a setup; use --setups own",
            SPAN_ARGS(span_of(refuser->label)));
    }
    return RD_OK;
}

static rd_status read_error_rate(invocation *call, const char *name, double *out) {
    const char *text = argument_text(call, name);
    *out = USUAL_ERROR_RATE;
    if (text && !argument_text(call, "sprt")) {
        return usage_error(call, "--%s goes with --sprt", name);
    }
    if (text && !to_number(span_of(text), LEAST_ERROR_RATE, MOST_ERROR_RATE, out)) {
        return refuse(call, name, "a chance above 0 and below a half");
    }
    return RD_OK;
}

static rd_status read_sprt(invocation *call, arena_plan *plan) {
    sprt *test = &plan->test;
    TRY(read_error_rate(call, "alpha", &test->alpha));
    TRY(read_error_rate(call, "beta", &test->beta));
    const char *text = argument_text(call, "sprt");
    plan->has_sprt = text != NULL;
    span low;
    span high;
    if (text &&
        (!span_split(span_of(text), ',', &low, &high) ||
         !to_number(low, -WIDEST_ELO, WIDEST_ELO, &test->elo0) ||
         !to_number(high, -WIDEST_ELO, WIDEST_ELO, &test->elo1) || test->elo0 >= test->elo1)) {
        return refuse(call, "sprt", "two Elo differences, the lower first, such as 0,10");
    }
    return RD_OK;
}

rd_status arena_read_options(invocation *call, arena_plan *plan) {
    TRY(read_sprt(call, plan));
    plan->games = plan->has_sprt ? ARENA_MAX_GAMES : USUAL_GAMES;
    plan->seed = 1;
    TRY(argument_int(call, "games", 1, ARENA_MAX_GAMES, &plan->games));
    TRY(argument_seed(call, &plan->seed));
    TRY(argument_workers(call, &plan->workers));
    TRY(read_times(call, plan));
    plan->folder = argument_text(call, "save");
    plan->resumes = argument_text(call, "resume") != NULL;
    plan->transcripts = argument_text(call, "transcripts");
    if (plan->resumes && !plan->folder) {
        return usage_error(call, "--resume goes with --save DIR");
    }
    TRY(read_bots(call, plan));
    return read_setups(call, plan);
}

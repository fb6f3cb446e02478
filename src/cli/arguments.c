#include "cli/arguments.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "core/spelling.h"
#include "jobs/jobs.h"
#include "players/player.h"
#include "support/rules_source.h"

enum { DECIMAL = 10, MAX_SEAT_WORDS = 2 * RD_MAX_SEATS, HOUR_MS = 3600 * 1000 };

static rd_status find_flag(invocation *call, span typed, const flag **out) {
    const bool is_long = span_starts_with(typed, "--");
    const span name = span_skip(typed, is_long ? 2 : 1);
    spelling search = spelling_of(name);
    for (const flag *known = call->command->flags; known->name; known++) {
        if (is_long && span_is(name, known->name)) {
            *out = known;
            return RD_OK;
        }
        spelling_offer(&search, known->name);
    }
    spelling_offer(&search, "help");
    error_write(&call->error, "usage", "%s has no option " SPAN_FORMAT, call->command->name,
                SPAN_ARGS(typed));
    if (search.nearest) {
        error_append(&call->error, "; did you mean --%s?", search.nearest);
    }
    return RD_ERR_SYNTAX;
}

/* `next` is the argument after this one, or NULL. */
static rd_status take_flag(invocation *call, const char *argument, const char *next,
                           bool *took_next) {
    const char *equals = strchr(argument, '=');
    const flag *known = NULL;
    TRY(find_flag(call, (span){argument, strcspn(argument, "=")}, &known));
    if (!known->repeats && known->value && argument_text(call, known->name)) {
        return usage_error(call, "--%s is given twice", known->name);
    }
    if (!known->value && equals) {
        return usage_error(call, "--%s takes no value", known->name);
    }
    const char *value = equals ? equals + 1 : "";
    if (known->value && !equals) {
        if (!next || span_starts_with(span_of(next), "--")) {
            return usage_error(call, "--%s needs a value: --%s %s", known->name, known->name,
                               known->value);
        }
        value = next;
        *took_next = true;
    }
    call->given[call->given_count++] = (given_flag){known, value};
    return RD_OK;
}

static rd_status check_word_count(invocation *call) {
    const command *self = call->command;
    if (call->word_count > self->most_words) {
        return usage_error(call, "unexpected argument \"" SPAN_FORMAT "\"",
                           SPAN_ARGS(span_of(call->words[self->most_words])));
    }
    if (call->word_count < self->least_words) {
        return usage_error(call, "an argument is missing: redoubt %s %.*s", self->name,
                           (int)strcspn(self->usage, "\n"), self->usage);
    }
    return RD_OK;
}

static bool asks_for_help(int count, char **arguments) {
    for (int index = 0; index < count && strcmp(arguments[index], "--") != 0; index++) {
        if (strcmp(arguments[index], "--help") == 0 || strcmp(arguments[index], "-h") == 0) {
            return true;
        }
    }
    return false;
}

rd_status arguments_parse(invocation *call, int count, char **arguments) {
    call->wants_help = asks_for_help(count, arguments);
    if (call->wants_help) {
        return RD_OK;
    }
    call->words = (const char **)calloc((size_t)count + 1, sizeof *call->words);
    call->given = calloc((size_t)count + 1, sizeof *call->given);
    if (!call->words || !call->given) {
        return error_no_memory(&call->error);
    }
    bool flags_ended = false;
    for (int index = 0; index < count; index++) {
        const char *argument = arguments[index];
        if (flags_ended || argument[0] != '-' || argument[1] == '\0') {
            call->words[call->word_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else {
            bool took_next = false;
            const char *next = index + 1 < count ? arguments[index + 1] : NULL;
            TRY(take_flag(call, argument, next, &took_next));
            index += took_next;
        }
    }
    call->json = argument_text(call, "json") != NULL;
    return check_word_count(call);
}

void arguments_free(invocation *call) {
    free((void *)call->words);
    free(call->given);
}

const char *argument_nth(const invocation *call, const char *name, int wanted) {
    for (int index = 0; index < call->given_count; index++) {
        if (strcmp(call->given[index].flag->name, name) == 0 && wanted-- == 0) {
            return call->given[index].value;
        }
    }
    return NULL;
}

const char *argument_text(const invocation *call, const char *name) {
    return argument_nth(call, name, 0);
}

rd_status argument_int(invocation *call, const char *name, int least, int most, int *out) {
    const char *text = argument_text(call, name);
    if (text && !span_to_int(span_of(text), least, most, out)) {
        return usage_error(call, "--%s takes a whole number from %d to %d, not \"" SPAN_FORMAT "\"",
                           name, least, most, SPAN_ARGS(span_of(text)));
    }
    return RD_OK;
}

rd_status argument_seed(invocation *call, uint64_t *out) {
    const char *text = argument_text(call, "seed");
    if (!text) {
        return RD_OK;
    }
    char *end = NULL;
    errno = 0;
    *out = strtoull(text, &end, DECIMAL);
    if (!text_is_digit(text[0]) || *end != '\0' || errno != 0) {
        return usage_error(
            call, "--seed takes a whole number from 0 to %" PRIu64 ", not \"" SPAN_FORMAT "\"",
            UINT64_MAX, SPAN_ARGS(span_of(text)));
    }
    return RD_OK;
}

rd_status argument_secret_seed(invocation *call, uint64_t *out) {
    if (!argument_text(call, "seed") && getentropy(out, sizeof *out) != 0) {
        return error_syntax(&call->error, "no-randomness",
                            "the system gives no random numbers; pass --seed");
    }
    return argument_seed(call, out);
}

rd_status argument_budget(invocation *call, rd_budget *out) {
    TRY(argument_int(call, "movetime", 0, HOUR_MS, &out->movetime_ms));
    return argument_int(call, "nodes", 0, INT_MAX, &out->nodes);
}

rd_status argument_workers(invocation *call, int *out) {
    *out = jobs_default_workers();
    return argument_int(call, "jobs", 1, JOBS_MAX_WORKERS, out);
}

rd_status argument_rules(invocation *call, const char *game) {
    return argument_rules_for(call, game, NULL, 0);
}

/* Counts the settings, and lists them unless `out` is NULL. */
static size_t gather_settings(const invocation *call, const char *game, const char *const *bots,
                              int bot_count, const char **out) {
    size_t count = 0;
    for (int bot = 0; bot < bot_count; bot++) {
        const char *only_game = player_only_game(bots[bot]);
        if (only_game && !span_is(span_of(game), only_game)) {
            continue; /* The player will say that it cannot play this one. */
        }
        for (const char *const *needed = player_settings(bots[bot]); *needed; needed++, count++) {
            if (out) {
                out[count] = *needed;
            }
        }
    }
    for (int index = 0; argument_nth(call, "set", index); index++, count++) {
        if (out) {
            out[count] = argument_nth(call, "set", index);
        }
    }
    return count;
}

rd_status argument_rules_for(invocation *call, const char *game, const char *const *bots,
                             int bot_count) {
    const size_t count = gather_settings(call, game, bots, bot_count, NULL);
    const char **settings = (const char **)calloc(count + 1, sizeof *settings);
    if (!settings) {
        return error_no_memory(&call->error);
    }
    gather_settings(call, game, bots, bot_count, settings);
    const rd_status status = rules_open(game, settings, count, &call->rules, &call->error);
    free((void *)settings);
    return blame_file(call, rules_source_is_file(game) ? game : NULL, status);
}

rd_status argument_seat(const rd_rules *rules, const char *word, const char *const *others,
                        int *out, rd_error *err) {
    const int seats = rd_rules_describe(rules)->seats;
    if (span_to_int(span_of(word), 0, seats - 1, out)) {
        return RD_OK;
    }
    const char *words[MAX_SEAT_WORDS + 1] = {0};
    int count = 0;
    for (; count < seats; count++) {
        words[count] = rd_rules_seat(rules, (rd_seat)count)->name;
    }
    for (; others && *others && count < MAX_SEAT_WORDS; others++) {
        words[count++] = *others;
    }
    TRY(spelling_pick(span_of(word), words, "seat", out, err));
    *out += *out < seats ? 0 : RD_MAX_SEATS - seats;
    return RD_OK;
}

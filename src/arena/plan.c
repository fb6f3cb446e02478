#include "arena/plan.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "core/text.h"
#include "players/player.h"
#include "support/report.h"

const char *setup_source_name(setup_source source) {
    static const char *const NAMES[] = {"drawn", "random", "own", "supplied"};
    return NAMES[source];
}

arena_bot arena_bot_of(const char *argument) {
    arena_bot bot = {.argument = argument, .spec = argument};
    const size_t length = strcspn(argument, "=:@");
    size_t room = sizeof bot.label;
    if (length > 0 && argument[length] == '=') {
        bot.spec += length + 1;
        room = length < room ? length + 1 : room;
    }
    char label[sizeof bot.label];
    snprintf(label, room, "%s", argument);
    report_printable(label, bot.label, sizeof bot.label);
    return bot;
}

bool arena_plan_can_share_setups(const arena_plan *plan, const arena_bot **refuser) {
    for (int index = 0; index < plan->bot_count; index++) {
        if (!player_takes_setups(plan->bots[index].spec)) {
            *refuser = &plan->bots[index];
            return false;
        }
    }
    return true;
}

rd_status arena_plan_check_bots(const arena_plan *plan, rd_error *err) {
    for (int index = 0; index < plan->bot_count; index++) {
        player *trial = NULL;
        TRY(player_new(plan->rules, &(player_spec){.name = plan->bots[index].spec}, &trial, err));
        player_free(trial);
    }
    return RD_OK;
}

uint32_t arena_checksum(const void *bytes, size_t size) {
    return (uint32_t)crc32_z(0, bytes, size);
}

static void describe_bots(const arena_plan *plan, FILE *text) {
    for (int index = 0; index < plan->bot_count; index++) {
        const arena_bot *bot = &plan->bots[index];
        char printable[REPORT_SIZE];
        report_printable(bot->argument, printable, sizeof printable);
        fprintf(text, "bot %s\nmovetime %d\nnodes %d\n", printable, bot->budget.movetime_ms,
                bot->budget.nodes);
    }
}

static void describe_conditions(const arena_plan *plan, FILE *text) {
    static const char *const FORMATS[] = {"match", "round-robin", "gauntlet"};
    fprintf(text, "format %s\nseed %" PRIu64 "\nclock %d+%d ms\ntimeout %d ms\nsetups %s",
            FORMATS[plan->format], plan->seed, plan->clock.base_ms, plan->clock.increment_ms,
            plan->timeout_ms, setup_source_name(plan->setups));
    if (plan->setups == SETUPS_SUPPLIED) {
        fprintf(text, ", with the checksum %08" PRIx32,
                arena_checksum(plan->book.setups, plan->book.count * sizeof(rd_setup)));
    }
    fputc('\n', text);
}

/* A record with no steps states the rules in full, after its version line. */
static bool describe_rules(const rd_rules *rules, FILE *text) {
    rd_record *blank = NULL;
    char *lines = NULL;
    const bool written =
        rd_record_new(rules, &blank) == RD_OK && rd_record_write(blank, &lines) == RD_OK;
    if (written) {
        fputs(lines + strcspn(lines, "\n") + 1, text);
    }
    free(lines);
    rd_record_free(blank);
    return written;
}

rd_status arena_plan_describe(const arena_plan *plan, char **out, rd_error *err) {
    *out = NULL;
    size_t length = 0;
    FILE *text = open_memstream(out, &length);
    if (!text) {
        return error_no_memory(err);
    }
    fprintf(text, "redoubt arena %d\n", ARENA_DESCRIPTION_VERSION);
    describe_bots(plan, text);
    describe_conditions(plan, text);
    const bool whole = describe_rules(plan->rules, text) && !ferror(text);
    if (fclose(text) != 0 || !whole) {
        free(*out);
        *out = NULL;
        return error_no_memory(err);
    }
    return RD_OK;
}

/* A file of weights. Few changes to one would pass its checksum, so an input is also taken for a
 * header and some rows, which are repeated as often as the header says, and then sealed. */
#include <stdlib.h>
#include <string.h>

#include "bot/net/net.h"
#include "core/embedded.h"
#include "harness/checks.h"
#include "harness/target.h"

/* The layout is in docs/training.md. */
enum { ROW_COUNT_AT = 104, HEADER_SIZE = 112, ROW_SIZE = sizeof(float) + NET_WIDTH };
enum { SEED_ROWS = 5, MOST_ROWS = 10000, BOT_STEPS = 4 };

extern const embedded_file built_in_weights[];

static void make_seeds(seed_list *seeds) {
    static const char *const GAMES[] = {"micro", "duel", "luzhanqi-reveal", "legends-skirmish"};
    for (const embedded_file *file = built_in_weights; file->name; file++) {
        for (size_t index = 0; index < COUNT_OF(GAMES); index++) {
            if (strcmp(file->stem, GAMES[index]) == 0) {
                seeds_add(seeds, (span){file->start, HEADER_SIZE + (SEED_ROWS * ROW_SIZE)});
            }
        }
    }
}

static void seal(char *file, size_t length) {
    static const uint64_t BASIS = UINT64_C(0xcbf29ce484222325), PRIME = UINT64_C(0x100000001b3);
    uint64_t sum = BASIS;
    for (size_t at = 0; at < length; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, file + at, sizeof word);
        sum = (sum ^ word) * PRIME;
    }
    memcpy(file + length, &sum, sizeof sum);
}

static bool play_by(span file) {
    char game[RD_WEIGHTS_GAME_SIZE];
    rd_error err = {0};
    if (!is_accepted(rd_weights_game(file.start, file.length, game, &err), &err, file)) {
        return false;
    }
    const rd_rules *named = built_in_rules(span_of(game));
    const rd_rules *rules = named ? named : built_in_rules(span_of("micro"));
    rd_rng rng = rng_for(file);
    rd_bot *bot = NULL;
    rd_record *record = NULL;
    expect_ok(rd_bot_new(rules, rd_rng_below(&rng, 2) ? "level2" : "level5", 0, &bot, &err), &err);
    assert_int_equal(rd_record_new(rules, &record), RD_OK);
    const bool fits =
        is_accepted(rd_bot_load_weights(bot, file.start, file.length, &err), &err, file);
    for (int step = 0; fits && step < BOT_STEPS; step++) {
        use_bot(bot, record, &rng);
    }
    rd_record_free(record);
    rd_bot_free(bot);
    return fits;
}

static bool run(span input) {
    uint64_t rows = 0;
    if (input.length > HEADER_SIZE) {
        memcpy(&rows, input.start + ROW_COUNT_AT, sizeof rows);
    }
    if (play_by(input)) {
        return true;
    }
    if (input.length <= HEADER_SIZE || rows > MOST_ROWS) {
        return false;
    }
    const span given = span_skip(input, HEADER_SIZE);
    const size_t length = HEADER_SIZE + (rows * ROW_SIZE);
    char *file = malloc(length + sizeof(uint64_t));
    memcpy(file, input.start, HEADER_SIZE);
    for (size_t at = HEADER_SIZE; at < length; at += given.length) {
        memcpy(file + at, given.start, given.length < length - at ? given.length : length - at);
    }
    seal(file, length);
    const bool accepted = play_by((span){file, length + sizeof(uint64_t)});
    free(file);
    return accepted;
}

const fuzz_target weights_target = {
    .name = "weights", .make_seeds = make_seeds, .run = run, .is_binary = true};

/* Settings, as --set and a request give them: a game's name, then one on each line. */
#include <stdlib.h>

#include "harness/checks.h"
#include "harness/target.h"

enum { MOST_SETTINGS = 64, SEED_SIZE = 4096 };

static void make_seeds(seed_list *seeds) {
    static const char *const GAMES[] = {
        "stratego",   "duel",        "ultimate",     "generals", "luzhanqi-reveal",
        "luzhanqi-4", "land-battle", "sea-land-air", "legends",  "legends-skirmish"};
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        const rd_rules *rules = built_in_rules(span_of(GAMES[game]));
        char seed[SEED_SIZE];
        text_writer text = text_writer_on(seed, sizeof seed);
        text_write(&text, "%s\n", GAMES[game]);
        for (int index = 0; index < rd_rules_describe(rules)->options; index++) {
            const rd_option_info *option = rd_rules_option(rules, index);
            text_write(&text, "%s=%s\n", option->name, option->usual);
        }
        seeds_add(seeds, span_of(seed));
    }
}

static bool run(span input) {
    span rest = input;
    char *game = string_of(take_until(&rest, '\n'));
    char *settings[MOST_SETTINGS];
    size_t count = 0;
    while (rest.length > 0 && count < MOST_SETTINGS) {
        settings[count++] = string_of(take_until(&rest, '\n'));
    }
    rd_rules *rules = NULL;
    rd_error err = {0};
    const rd_status status =
        rd_rules_load(game, (const char *const *)settings, count, &rules, &err);
    while (count > 0) {
        free(settings[--count]);
    }
    free(game);
    if (rules) {
        rd_rng rng = rng_for(input);
        use_rules(rules, &rng);
    }
    rd_rules_free(rules);
    return is_accepted(status, &err, input);
}

const fuzz_target options_target = {.name = "options", .make_seeds = make_seeds, .run = run};

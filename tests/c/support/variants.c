#include "support/variants.h"

#include <stdio.h>

#include "support/testing.h"

enum { MOST_VARIANTS = 96, TITLE_SIZE = 160 };

static const test_variant WITH_OPTIONS[] = {
    {"stratego", "silent_defence=on scout_strike=off"},
    {"mini", "silent_defence=on rescue=on aggressor=on one_time_bombs=on"},
    {"generals", "announce=on"},
    {"generals", "flag_run=adjacent tournament=on"},
    {"generals", "flag_run=survive"},
    {"luzhanqi", "show_fights=on mine_survives=off centre_crossing=road quiet_loses=on"},
    {"luzhanqi", "flag_taker=weakest quiet_limit=300"},
    {"land-battle", "flag_taker=engineer platoon_beats_bomb=attack quiet_limit=300"},
    {"luzhanqi-reveal", "colour_by=two-in-a-row flag_shown=on"},
    {"land-battle-reconceal", "own_ranks=on"},
    {"luzhanqi-4", "visibility=allies first=west quiet_loses=on"},
    {"luzhanqi-4", "visibility=open flag_needs_mines=on"},
    {"sea-land-air", "open=on"},
    {"legends", "battle=castle attacker=evil castle=33 circle=forest"},
};

int run_on_every_variant(void (*test)(void **context)) {
    static test_variant variants[MOST_VARIANTS];
    static char titles[MOST_VARIANTS][TITLE_SIZE];
    struct CMUnitTest tests[MOST_VARIANTS];
    const size_t built_in = rd_catalog_count();
    const size_t count = built_in + COUNT_OF(WITH_OPTIONS);
    if (count > MOST_VARIANTS) {
        return 1;
    }
    for (size_t i = 0; i < count; i++) {
        variants[i] =
            i < built_in ? (test_variant){rd_catalog_name(i), ""} : WITH_OPTIONS[i - built_in];
        (void)snprintf(titles[i], TITLE_SIZE, "%s %s", variants[i].name, variants[i].settings);
        tests[i] = (struct CMUnitTest){
            .name = titles[i], .test_func = test, .initial_state = &variants[i]};
    }
    /* The usual macro takes its count from an array's size. */
    return _cmocka_run_group_tests("every variant", tests, count, NULL, NULL);
}

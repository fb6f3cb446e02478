/* Redoubt's own record. */
#include "harness/checks.h"
#include "harness/target.h"
#include "support/records.h"

enum { PLIES = 30 };

static const char *const TYPED[] = {
    "Club night\n\nredoubt record 1\nGame: Generals\n"
    "Position: flag@a1 spy@e4 private@d3 / flag@i8 colonel@e5 private@e6\n\n"
    "1. e4xe5 +  e6xe5 +   {the Spy lasted\none move}\n2. d3-d4!, e5-e4  # enough\n"
    "Resign: white\nResult: black\n",

    "> ```\r\n> redoubt record 1\r\n> game stratego\r\n> revision 1\r\n> set more_squares=off\r\n> "
    "set skip_limit=3\r\n"
    "> tag player red: Zoë\r\n> position flag@a1 scout@a4+ / flag@j10 marshal@e7\r\n"
    "> a4–a5\r\n> skip blue\r\n> draw agreed\r\n> result draw (agreement)\r\n",

    "redoubt record 1\n| [game]\n| parent = micro\ntimeout all\n",
    "redoubt record 1\ngame luzhanqi-4\nforfeit east\nabandon west\n",
};

static void make_seeds(seed_list *seeds) {
    for (size_t index = 0; index < COUNT_OF(TYPED); index++) {
        seeds_add(seeds, span_of(TYPED[index]));
    }
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        rd_record *record = sample_game(rd_catalog_name(index), "", PLIES);
        seeds_add_game(seeds, record, FORMAT_RECORD);
        rd_record_free(record);
    }
}

const fuzz_target record_target = {
    .name = "record", .make_seeds = make_seeds, .run = try_game_file};

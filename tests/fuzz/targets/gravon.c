/* Gravon's XML and GSN. */
#include "harness/checks.h"
#include "harness/target.h"
#include "support/records.h"

enum { PLIES = 16 };

/* Takes over the record. */
static void add_both_forms(seed_list *seeds, rd_record *record) {
    seeds_add_game(seeds, record, FORMAT_GRAVON);
    seeds_add_game(seeds, record, FORMAT_GSN);
    rd_record_free(record);
}

static void make_seeds(seed_list *seeds) {
    static const struct {
        const char *game;
        rd_call ending;
        rd_seat seat;
    } GAMES[] = {{"stratego", RD_CALL_RESIGN, 0},
                 {"barrage", RD_CALL_TIMEOUT, 1},
                 {"duel", RD_CALL_DRAW, RD_NONE}};
    for (size_t index = 0; index < COUNT_OF(GAMES); index++) {
        rd_record *record = sample_game(GAMES[index].game, "", PLIES);
        rd_error err = {0};
        expect_ok(rd_record_set_tag(record, "player red", "Zoë <&>", &err), &err);
        expect_ok(rd_record_call(record, GAMES[index].ending, GAMES[index].seat, &err), &err);
        add_both_forms(seeds, record);
    }
    add_both_forms(seeds, record_from_text("redoubt record 1\ngame stratego\n"
                                           "position flag@a1 scout@j4 / flag@j7 spy@e7\nj4-j7\n"));
}

const fuzz_target gravon_target = {
    .name = "gravon", .make_seeds = make_seeds, .run = try_game_file};

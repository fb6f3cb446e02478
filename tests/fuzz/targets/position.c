/* What --pieces and --moves take: a line each for the game, the pieces and the moves. */
#include <stdlib.h>

#include "harness/checks.h"
#include "harness/target.h"
#include "support/records.h"

static void make_seeds(seed_list *seeds) {
    static const char *const POSITIONS[] = {
        "stratego\nflag@a1 scout@a4+ bomb@b1 / flag@j10 marshal@e7 spy@a8\na4xa8 e7-e6",
        "duel\nflag@a1 miner@e9 / flag@j10 scout@a7\ne9-e8",
        "generals\nflag@a7 spy@e4 / flag@i8 private@e5\ne4-e5",
        "luzhanqi\nflag@b1 engineer@a2 / flag@b12 bomb@e11\na2-e11",
        "legends\n68@a1 37@e5 / 170@h8 160@e6 146@a7 157@g6 150@d8\ne5-e6",
        "legends\n7@d4 84@e4 / 126@d5\nd4-d5 e4:sac:d5",
    };
    for (size_t index = 0; index < COUNT_OF(POSITIONS); index++) {
        seeds_add(seeds, span_of(POSITIONS[index]));
    }
}

static rd_status play_word(rd_record *record, span text, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    char *word = string_of(text);
    rd_action action = 0;
    const rd_status status = rd_action_parse(rules, word, &action, err);
    free(word);
    TRY(status);

    char spelling[RD_ACTION_TEXT_SIZE];
    rd_action again = 0;
    rd_action_info parts;
    rd_action_describe(rules, action, &parts);
    rd_action_format(rules, action, spelling);
    expect_ok(rd_action_parse(rules, spelling, &again, err), err);
    assert_int_equal(again, action);
    return rd_record_play(record, record_state(record)->to_move, action, err);
}

static bool run(span input) {
    span rest = input;
    const rd_rules *rules = built_in_rules(take_until(&rest, '\n'));
    if (!rules) {
        return false;
    }
    rd_record *record = NULL;
    assert_int_equal(rd_record_new(rules, &record), RD_OK);
    char *pieces = string_of(take_until(&rest, '\n'));
    rd_error err = {0};
    rd_status status = rd_record_place(record, pieces, &err);
    free(pieces);
    if (status == RD_OK) {
        for (span word; status == RD_OK && span_next_word(&rest, &word);) {
            status = play_word(record, word, &err);
        }
        rd_rng rng = rng_for(input);
        use_record(record, &rng);
    }
    rd_record_free(record);
    return is_accepted(status, &err, input);
}

const fuzz_target position_target = {.name = "position", .make_seeds = make_seeds, .run = run};

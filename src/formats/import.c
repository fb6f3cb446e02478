#include "formats/import.h"

#include <stdio.h>

#include "record/parts.h"
#include "redoubt/action.h"
#include "redoubt/rules.h"

line_reader import_raw_lines(span data) {
    return (line_reader){.rest = span_skip_mark(data)};
}

rd_status import_move(rd_record *record, rd_square from, rd_square to, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    char word[2 * RD_SQUARE_NAME_SIZE];
    (void)snprintf(word, sizeof word, "%s-%s", rd_rules_square(rules, from)->name,
                   rd_rules_square(rules, to)->name);
    rd_action action = 0;
    if (rd_action_parse(rules, word, &action, err) == RD_OK) {
        return record_add_action(record, action, err);
    }
    /* Both squares exist, so the move was understood, and no piece can make it. */
    if (err) {
        err->ply = rd_game_state(rd_record_game(record))->ply + 1;
    }
    return RD_ERR_ILLEGAL;
}

void import_player_key(const rd_rules *rules, rd_seat seat, char out[RD_TAG_KEY_SIZE]) {
    (void)snprintf(out, RD_TAG_KEY_SIZE, "player %s", rd_rules_seat(rules, seat)->name);
}

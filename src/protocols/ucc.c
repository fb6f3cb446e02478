#include "protocols/ucc.h"

#include <stdio.h>
#include <stdlib.h>

#include "redoubt/rules.h"

enum { LAST = UCC_SIDE - 1, LONGEST_DISTANCE = 1000000 };

#define NO_REPETITION_RULES "two_squares=0", "more_squares=off"

const char *const UCC_SETTINGS[] = {NO_REPETITION_RULES, NULL};

/* Redoubt's letters for the same ranks stand below the protocol's. */
static const char THEIR_LETTERS[] = "123456789sBF";
static const char OUR_LETTERS[] = "M98765432SBF";

static const struct {
    const char *name;
    int x, y;
} DIRECTIONS[] = {{"UP", 0, -1}, {"DOWN", 0, 1}, {"LEFT", -1, 0}, {"RIGHT", 1, 0}};

static const char *const OUTCOMES[] = {
    [RD_OUTCOME_WIN] = "KILLS", [RD_OUTCOME_LOSS] = "DIES", [RD_OUTCOME_BOTH] = "BOTHDIE"};

rd_status ucc_load_rules(const char *const *extras, size_t extra_count, rd_rules **out,
                         rd_error *err) {
    static const char *const OWN[] = {NO_REPETITION_RULES, "quiet_limit=0", "ply_limit=0"};
    const char *settings[COUNT_OF(OWN) + UCC_MOST_EXTRAS];
    const size_t count = COUNT_OF(OWN) + extra_count;
    for (size_t index = 0; index < count; index++) {
        settings[index] = index < COUNT_OF(OWN) ? OWN[index] : extras[index - COUNT_OF(OWN)];
    }
    return rd_rules_load(UCC_GAME, settings, count, out, err);
}

rd_status ucc_require_game(const rd_rules *rules, rd_error *err) {
    static const char *const FREE[] = {"two_squares", "more_squares", "numbering", NULL};
    return ply_require_game(rules, "ucc", UCC_GAME, FREE, err);
}

const char *ucc_colour(rd_seat seat) {
    return seat == 0 ? "RED" : "BLUE";
}

rd_square ucc_square(const rd_rules *rules, int x, int y) {
    return rd_rules_square_at(rules, LAST - x, y);
}

char ucc_letter(const rd_rules *rules, rd_rank rank) {
    size_t index = 0;
    while (OUR_LETTERS[index] && OUR_LETTERS[index] != rd_rules_rank(rules, rank)->letter) {
        index++;
    }
    return THEIR_LETTERS[index];
}

int ucc_value(const rd_rules *rules, rd_rank rank) {
    return rd_rules_rank(rules, rank)->strength;
}

static rd_rank rank_of(const rd_rules *rules, char letter) {
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (ucc_letter(rules, (rd_rank)rank) == letter) {
            return (rd_rank)rank;
        }
    }
    return RD_NONE;
}

static rd_square setup_square(const rd_rules *rules, rd_seat seat, int row, int x) {
    return ucc_square(rules, x, seat == 0 ? row : UCC_SIDE - UCC_SETUP_ROWS + row);
}

rd_status ucc_read_setup_row(const rd_rules *rules, rd_seat seat, int row, span text,
                             rd_setup *setup, rd_error *err) {
    for (int x = 0; x < UCC_SIDE; x++) {
        const rd_rank rank = text.length == UCC_SIDE ? rank_of(rules, text.start[x]) : RD_NONE;
        if (rank == RD_NONE) {
            return error_syntax(err, "bad-setup", "a row of a setup is ten of the letters %s",
                                THEIR_LETTERS);
        }
        setup->pieces[setup->count].square = setup_square(rules, seat, row, x);
        setup->pieces[setup->count++].rank = rank;
    }
    return RD_OK;
}

void ucc_write_setup_row(const rd_rules *rules, rd_seat seat, int row, const rd_setup *setup,
                         char out[UCC_LINE_SIZE]) {
    for (int x = 0; x < UCC_SIDE; x++) {
        out[x] = ucc_letter(rules, ply_rank_in_setup(setup, setup_square(rules, seat, row, x)));
    }
    out[UCC_SIDE] = '\0';
}

static bool take_number(span *rest, int least, int most, int *out) {
    span after = *rest;
    span word;
    if (!span_next_word(&after, &word) || !span_to_int(word, least, most, out)) {
        return false;
    }
    *rest = after;
    return true;
}

rd_status ucc_read_move(const rd_rules *rules, span *rest, told_ply *out, rd_error *err) {
    int x = 0;
    int y = 0;
    span word;
    const bool is_complete = take_number(rest, 0, LAST, &x) && take_number(rest, 0, LAST, &y) &&
                             span_next_word(rest, &word);
    for (size_t index = 0; is_complete && index < COUNT_OF(DIRECTIONS); index++) {
        if (!span_is(word, DIRECTIONS[index].name)) {
            continue;
        }
        int distance = 1;
        take_number(rest, 1, LONGEST_DISTANCE, &distance);
        *out = (told_ply){.from = ucc_square(rules, x, y),
                          .to = ucc_square(rules, x + (distance * DIRECTIONS[index].x),
                                           y + (distance * DIRECTIONS[index].y)),
                          .attacker = RD_NONE,
                          .defender = RD_NONE};
        return out->to == RD_NONE ? error_illegal(err, "off-board", "the move leaves the board")
                                  : RD_OK;
    }
    return error_syntax(err, "bad-move",
                        "a move is X Y UP|DOWN|LEFT|RIGHT [DISTANCE], with X and Y from 0 to 9");
}

void ucc_write_move(const rd_rules *rules, const told_ply *ply, char out[UCC_LINE_SIZE]) {
    const rd_square_info *from = rd_rules_square(rules, ply->from);
    const rd_square_info *to = rd_rules_square(rules, ply->to);
    const int across = from->x - to->x;
    const int down = to->y - from->y;
    const int distance = abs(across) + abs(down);
    text_writer writer = text_writer_on(out, UCC_LINE_SIZE);
    for (size_t index = 0; index < COUNT_OF(DIRECTIONS); index++) {
        if (across == distance * DIRECTIONS[index].x && down == distance * DIRECTIONS[index].y) {
            text_write(&writer, "%d %d %s", LAST - from->x, from->y, DIRECTIONS[index].name);
        }
    }
    if (distance > 1) {
        text_write(&writer, " %d", distance);
    }
}

static rd_rank take_rank(const rd_rules *rules, span *rest) {
    span word;
    return span_next_word(rest, &word) && word.length == 1 ? rank_of(rules, word.start[0])
                                                           : RD_NONE;
}

rd_status ucc_read_outcome(const rd_rules *rules, span text, told_ply *out, rd_error *err) {
    span word = {0};
    span_next_word(&text, &word);
    for (size_t outcome = 0; outcome < COUNT_OF(OUTCOMES); outcome++) {
        if (span_is(word, OUTCOMES[outcome])) {
            out->outcome = (rd_outcome)outcome;
            out->attacker = take_rank(rules, &text);
            out->defender = take_rank(rules, &text);
            out->is_fight = out->attacker != RD_NONE && out->defender != RD_NONE;
        }
    }
    if ((out->is_fight || span_is(word, "OK")) && span_trim(text).length == 0) {
        return RD_OK;
    }
    return error_syntax(err, "bad-outcome",
                        "a move's outcome is OK, or KILLS, DIES or BOTHDIE and two ranks");
}

void ucc_write_outcome(const rd_rules *rules, const told_ply *ply, char out[UCC_LINE_SIZE]) {
    if (ply->is_fight) {
        (void)snprintf(out, UCC_LINE_SIZE, "%s %c %c", OUTCOMES[ply->outcome],
                       ucc_letter(rules, ply->attacker), ucc_letter(rules, ply->defender));
    } else {
        (void)snprintf(out, UCC_LINE_SIZE, "OK");
    }
}

/* A built-in bot on the UCC protocol. */
#include <string.h>

#include "protocols/guest/visit.h"
#include "protocols/ucc.h"

static rd_status set_up(visit *self, span colour, rd_error *err) {
    self->seat = span_is(colour, ucc_colour(0)) ? 0 : 1;
    if (!span_is(colour, ucc_colour(self->seat))) {
        return error_syntax(err, "bad-line", "the first line must start with RED or BLUE");
    }
    rd_rules *rules = NULL;
    rd_setup setup;
    TRY(ucc_load_rules(NULL, 0, &rules, err));
    TRY(visit_adopt_rules(self, rules, err));
    TRY(visit_set_up(self, &setup, err));
    for (int row = 0; row < UCC_SETUP_ROWS; row++) {
        char letters[UCC_LINE_SIZE];
        ucc_write_setup_row(rules, self->seat, row, &setup, letters);
        visit_say(self, "%s", letters);
    }
    return RD_OK;
}

/* The manager asks a side that is walled in, and has no pass. */
static rd_status move(visit *self, rd_error *err) {
    told_ply ply;
    rd_error cause = {0};
    const rd_status status = visit_choose(self, self->plan.budget, &ply, &cause);
    if (status == RD_ERR_NOMEM) {
        return error_no_memory(err);
    }
    char words[UCC_LINE_SIZE] = "SURRENDER";
    if (status == RD_OK) {
        ucc_write_move(self->rules, &ply, words);
    }
    visit_say(self, "%s", words);
    return RD_OK;
}

static rd_status note_move(visit *self, span line, rd_error *err) {
    told_ply ply;
    TRY(ucc_read_move(self->rules, &line, &ply, err));
    if (span_starts_with(span_trim(line), "VICTORY")) {
        return RD_OK;
    }
    TRY(ucc_read_outcome(self->rules, line, &ply, err));
    return shadow_tell(self->shadow, &ply, RD_NONE, err);
}

rd_status ucc_guest_line(visit *self, span line, rd_error *err) {
    span first = {0};
    span rest = line;
    span_next_word(&rest, &first);
    if (span_is(first, "QUIT")) {
        self->is_over = true;
        return RD_OK;
    }
    if (!self->shadow) {
        return set_up(self, first, err);
    }
    if (span_is(first, "START") || span_is(first, "SURRENDER")) {
        return RD_OK;
    }
    if (first.length != UCC_SIDE || line.length != UCC_SIDE) {
        return note_move(self, line, err);
    }
    /* The moves have told all that the board shows. */
    self->board_lines = (self->board_lines + 1) % UCC_SIDE;
    return self->board_lines == 0 ? move(self, err) : RD_OK;
}

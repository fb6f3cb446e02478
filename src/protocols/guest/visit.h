/* What the guests of the three protocols share. */
#ifndef PROTOCOLS_GUEST_VISIT_H
#define PROTOCOLS_GUEST_VISIT_H

#include "core/text.h"
#include "protocols/guest/guest.h"
#include "protocols/guest/shadow.h"

/* guest_run frees all of it. */
typedef struct {
    guest_plan plan;
    bool is_over;
    rd_rules *rules;
    rd_bot *bot;
    rd_seat seat;

    shadow *shadow;     /* For ucc and junqi. */
    int board_lines;    /* For ucc: of this turn's ten. */
    told_ply last_move; /* For junqi, whose RESULT does not repeat it. */
    int64_t time_left_ms;
    rd_view *view; /* For redoubt. */
} visit;

/* Each takes one line that is not blank. */
typedef rd_status line_handler(visit *self, span line, rd_error *err);
line_handler native_guest_line, ucc_guest_line, junqi_guest_line;

/* Takes over the rules, on failure too, and makes the bot for them. */
rd_status visit_adopt_rules(visit *self, rd_rules *rules, rd_error *err);

/* Has the bot choose a setup, and starts the shadow from it. */
rd_status visit_set_up(visit *self, rd_setup *out, rd_error *err);

/* The bot's move in the shadow's game. RD_ERR_ILLEGAL if it has none. */
rd_status visit_choose(visit *self, rd_budget budget, told_ply *out, rd_error *err);

void visit_say(const visit *self, const char *format, ...) PRINTF_LIKE(2);

#endif

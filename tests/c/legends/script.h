/* Legends tests are scripts: decisions and checks, separated by spaces.
 *
 *   a4-a5        play it                    .            pass until a turn begins
 *   ?a4-a5       it is legal                !a4-a5       it is not; !a4-a5=code also names the rule
 *   a4=37        that piece is there        a4=37/1      and seat 1 controls it; a4=- is empty
 *   a4+  a4~     it is known, or hidden     a4>7         its strength
 *   dead=37      in a graveyard             curse=22     in the slot; curse=- for none
 *   ask=turn/0   the prompt and its seat    options=7    how many decisions are legal
 *   sum=7        the attacker's strength in the latest fight or strike
 *   end=0/reason the winner, or - for a draw
 *
 * Unless a position sets others, its tiles give this ground:
 *
 *   8 SSSSDDDD
 *   7 FFSTDDMW
 *   6 DWSSDDPS
 *   5 FPMSFFPT
 *   4 FFFSDMMT
 *   3 FTFSMMMW
 *   2 FFFWFFMM
 *   1 MPDSTPSM
 *     abcdefgh */
#ifndef TESTS_LEGENDS_SCRIPT_H
#define TESTS_LEGENDS_SCRIPT_H

#include "support/testing.h"

enum { MOST_EVENTS = 512 };

typedef struct {
    rd_true_event events[MOST_EVENTS];
    int count;
} event_log;

rd_listener listener_of(event_log *log);

/* Adds the events to the log. */
void run_script(fixture *table, const char *script, event_log *log);

void expect_script(const char *game, const char *settings, const char *pieces, const char *script);

#endif

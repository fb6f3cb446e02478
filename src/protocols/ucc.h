/* The words of the University Computer Club's 2012 Stratego protocol, for its host, its bot and
 * its logs. Its board is ours turned half round: Red is at the top, and a1 is (9, 0). */
#ifndef PROTOCOLS_UCC_H
#define PROTOCOLS_UCC_H

#include "core/text.h"
#include "protocols/ply.h"
#include "redoubt/setup.h"

enum { UCC_SIDE = 10, UCC_SETUP_ROWS = 4, UCC_LINE_SIZE = 48, UCC_MOST_EXTRAS = 2 };

#define UCC_GAME "stratego"

/* Its bots know no rule against repetition. Ends with NULL. */
extern const char *const UCC_SETTINGS[];

/* The manager's own rules, with up to UCC_MOST_EXTRAS more settings for what its command line
 * changes. */
rd_status ucc_load_rules(const char *const *extras, size_t extra_count, rd_rules **out,
                         rd_error *err);
rd_status ucc_require_game(const rd_rules *rules, rd_error *err);

const char *ucc_colour(rd_seat seat); /* "RED" or "BLUE" */
rd_square ucc_square(const rd_rules *rules, int x, int y);
char ucc_letter(const rd_rules *rules, rd_rank rank);

/* What a living piece adds to its side's figure in a result line. */
int ucc_value(const rd_rules *rules, rd_rank rank);

/* Rows count from the top of the seat's four. Reading adds the row's pieces to the setup. */
rd_status ucc_read_setup_row(const rd_rules *rules, rd_seat seat, int row, span text,
                             rd_setup *setup, rd_error *err);
void ucc_write_setup_row(const rd_rules *rules, rd_seat seat, int row, const rd_setup *setup,
                         char out[UCC_LINE_SIZE]);

/* Takes "x y DIR" or "x y DIR n" off the front of *rest. RD_ERR_ILLEGAL if it leaves the board. */
rd_status ucc_read_move(const rd_rules *rules, span *rest, told_ply *out, rd_error *err);
void ucc_write_move(const rd_rules *rules, const told_ply *ply, char out[UCC_LINE_SIZE]);

/* "OK", or "KILLS a d" and the like. */
rd_status ucc_read_outcome(const rd_rules *rules, span text, told_ply *out, rd_error *err);
void ucc_write_outcome(const rd_rules *rules, const told_ply *ply, char out[UCC_LINE_SIZE]);

#endif

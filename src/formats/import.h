/* What the readers of other programs' games share. */
#ifndef FORMATS_IMPORT_H
#define FORMATS_IMPORT_H

#include "core/text.h"
#include "redoubt/record.h"

/* Lines of bytes in any encoding, for telling what a file is. */
line_reader import_raw_lines(span data);

/* Plays a plain move or attack for the seat to move. */
rd_status import_move(rd_record *record, rd_square from, rd_square to, rd_error *err);

/* The tag that names a seat's player. */
void import_player_key(const rd_rules *rules, rd_seat seat, char out[RD_TAG_KEY_SIZE]);

#endif

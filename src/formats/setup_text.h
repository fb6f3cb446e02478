/* Our own file for one setup: a version line, then a record's "game" and "setup" lines. */
#ifndef FORMATS_SETUP_TEXT_H
#define FORMATS_SETUP_TEXT_H

#include "record/buffer.h"
#include "redoubt/setup.h"

bool setup_text_starts(span line);
rd_status setup_text_game(span data, char name[RD_CODE_SIZE], rd_error *err);
rd_status setup_text_read(span data, const rd_rules *rules, rd_seat seat, rd_setup *out,
                          rd_error *err);

/* Reads a setup with no heading: one line, or a row on each line. */
rd_status setup_text_read_bare(span data, const rd_rules *rules, rd_seat seat, rd_setup *out,
                               rd_error *err);

void setup_text_write(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                      record_buffer *out);

#endif

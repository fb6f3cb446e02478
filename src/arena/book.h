/* Setups that the user supplies. */
#ifndef ARENA_BOOK_H
#define ARENA_BOOK_H

#include "arena/plan.h"

/* Reads a file, or a folder's files in order of name, of any format. A game gives every seat's
 * setup, and a setup file the next seat's. The caller frees out->setups, whatever the result. */
rd_status setup_book_read(const char *path, const rd_rules *rules, setup_book *out, rd_error *err);

/* Gives every process the leader's book, which may be empty. */
rd_status setup_book_share(setup_book *book, rd_error *err);

#endif

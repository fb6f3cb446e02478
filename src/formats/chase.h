/* Test games for the more-squares rule: a board, the moves, and a verdict on one more move. */
#ifndef FORMATS_CHASE_H
#define FORMATS_CHASE_H

#include "core/text.h"
#include "redoubt/record.h"

bool chase_starts(span line);

/* A verdict that the rules do not share is RD_ERR_ILLEGAL. *out may be set on any failure. */
rd_status chase_read(span data, rd_record **out, rd_error *err);

#endif

/* The log that the UCC 2012 manager writes with -o. */
#ifndef FORMATS_UCC_LOG_H
#define FORMATS_UCC_LOG_H

#include "core/text.h"
#include "redoubt/record.h"

bool ucc_log_starts(span line);

/* As format_read_game. A game that the manager ended for an illegal move is a sound record of a
 * forfeit, provided that the move is illegal. */
rd_status ucc_log_read(span data, rd_record **out, rd_error *err);

#endif

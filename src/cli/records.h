/* Games on their way into and out of a command. The path "-" is standard input or output. */
#ifndef CLI_RECORDS_H
#define CLI_RECORDS_H

#include "cli/command.h"
#include "support/files.h"

rd_status read_input(const char *path, file_content *out, rd_error *err);

typedef rd_status file_saver(const char *path, const void *bytes, size_t length, rd_error *err);

/* NULL also means standard output. Text is made safe for a terminal, and other data is refused
 * there. */
rd_status write_output(invocation *call, const char *path, file_saver *save, const char *bytes,
                       size_t length);

/* Reads a game of any format into call->record and makes call->view for it. After RD_ERR_ILLEGAL
 * they may hold the game up to its fault. */
rd_status load_record(invocation *call, const char *path);

/* The same for a new game of call->rules. */
rd_status new_record(invocation *call);

/* `save` is format_save, or file_save for a file that this run has read or written. */
rd_status save_record(const rd_record *record, const char *path, file_saver *save, rd_error *err);

#define FLAG_PIECES                                                                                \
    { "pieces", "P", "each seat's pieces, as RANK@SQUARE, with / between seats", false }
#define FLAG_LOAD                                                                                  \
    { "load", "FILE", "start from the end of a record instead", false }
#define FLAG_MOVES                                                                                 \
    { "moves", "M", "decisions to play, separated by spaces", false }

/* Makes call->record and call->view from GAME and --pieces, or from --load, and plays --moves. */
rd_status reach_position(invocation *call, uint64_t seed);

#endif

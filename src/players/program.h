/* Exchanging lines with an outside bot that may do anything wrong. It starts with the first
 * question. Its first failure ends it, and every later call gives that failure again. */
#ifndef PLAYERS_PROGRAM_H
#define PLAYERS_PROGRAM_H

#include "core/text.h"
#include "players/player.h"

typedef struct program program;

enum {
    PROGRAM_LONGEST_LINE = 64 * 1024,
    PROGRAM_MOST_BYTES = 1024 * 1024, /* Of output in reply to one question. */
};

/* Refuses an empty command, and a plain one whose program is missing. Copies the command, and
 * borrows the spec's `stop` and `transcript`. */
rd_status program_new(const char *command, const player_spec *spec, program **out, rd_error *err);
void program_free(program *self); /* Accepts NULL. */

/* Adds one line to those that go out with the next question. */
void program_queue(program *self, const char *format, ...) PRINTF_LIKE(2);

/* Sends the queued lines. The time allowed covers that and the reading of the whole answer. */
rd_status program_ask(program *self, int64_t allowed_ms, rd_error *err);

/* The next line that is not blank, trimmed. It is followed by a zero byte, and lives until the
 * next call. */
rd_status program_read(program *self, span *line, rd_error *err);

/* RD_OK until it has failed. */
rd_status program_failure(const program *self, rd_error *err);

/* Ends the program for a fault that the protocol found, and quotes the line. */
rd_status program_blame(program *self, const char *code, const char *complaint, span line,
                        rd_error *err);

/* Sends the queued lines, if it is running, and gives it a moment to exit. False if it had to be
 * killed. */
bool program_dismiss(program *self);

#endif

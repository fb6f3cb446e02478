/* A shell command as a child process, under a keeper that ends all that the command starts.
 *
 * The keeper is a small process between us and the command. It clears up when the command exits,
 * when we ask, and when we die without asking. */
#ifndef PLAYERS_CHILD_H
#define PLAYERS_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

/* A shell reports a death by signal as this plus the signal's number, and so does child_end. */
enum { CHILD_SIGNAL_STATUS = 128 };

typedef struct {
    pid_t keeper;
    int input, output, errors; /* Our ends of its standard streams. None of them blocks. */
    int input_anchor;          /* Its end of the input, held so that no write raises SIGPIPE. */
    int lifeline;              /* The keeper clears up once this closes. */
} child;

/* False, with errno set, if the machine refuses a pipe or a process. Safe on any thread. */
bool child_start(const char *command, child *out);

/* It reads the end of its input. */
void child_close_input(child *self);

/* Kills whatever is left, waits for it, and gives the command's exit status. */
int child_end(child *self);

#endif

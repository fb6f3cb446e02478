/* Lines from the keyboard. Ctrl-C, a hang-up and the end of input all read as "no more lines", so
 * that the caller can save first. */
#ifndef CLI_PLAY_INPUT_H
#define CLI_PLAY_INPUT_H

#include <stdbool.h>

enum { INPUT_SIZE = 1024 };

void input_start(void);

/* Gives the line trimmed. One that is too long is refused, and the prompt comes again. */
bool input_line(const char *prompt, char line[INPUT_SIZE]);

/* The same, but what is typed is never shown. */
bool input_hidden(const char *prompt, char line[INPUT_SIZE]);

/* False for no, and when there are no more lines. */
bool input_confirm(const char *question);

bool input_ended(void);

/* Forgets what has been typed ahead. */
void input_discard(void);

#endif

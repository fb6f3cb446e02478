/* The text of --help. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <stdio.h>

#include "cli/command.h"

/* `commands` ends with NULL. */
void help_overview(FILE *stream, const command *const *commands);
void help_command(FILE *stream, const command *self);

#endif

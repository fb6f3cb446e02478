/* Catching a mistyped command before any game is lost to it. */
#ifndef PLAYERS_COMMAND_H
#define PLAYERS_COMMAND_H

#include "redoubt/base.h"

/* Refuses an empty command, and one that starts with the plain name of a program that is not
 * there. Whatever needs a shell to understand is let through. */
rd_status command_check(const char *command, rd_error *err);

#endif

/* What `match` and `tournament` both do. */
#ifndef CLI_ARENA_RUN_H
#define CLI_ARENA_RUN_H

#include "cli/arena/options.h"

rd_status arena_command(invocation *call, arena_format format);

#endif

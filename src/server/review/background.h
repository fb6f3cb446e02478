/* Long work that nobody at a table is waiting for. It has threads of its own, so it never holds up
 * a bot's move, and they take only the processor time that is left over. */
#ifndef SERVER_REVIEW_BACKGROUND_H
#define SERVER_REVIEW_BACKGROUND_H

#include "server/base/fault.h"

/* Call it on the thread, before the work. */
void background_give_way(void);

/* For a queue that is full. */
rd_status background_busy(fault *why);

#endif

/* Sleeping between two looks for a message. */
#ifndef JOBS_PAUSE_H
#define JOBS_PAUSE_H

#include <time.h>

enum { PAUSE_STEP_NS = 10 * 1000, PAUSE_LONGEST_NS = 1000 * 1000 };

/* Each pause is longer than the last: short waits end promptly, and long ones cost little. */
static inline void pause_longer(long *nanoseconds) {
    if (*nanoseconds < PAUSE_LONGEST_NS) {
        *nanoseconds += PAUSE_STEP_NS;
    }
    nanosleep(&(struct timespec){.tv_nsec = *nanoseconds}, NULL);
}

#endif

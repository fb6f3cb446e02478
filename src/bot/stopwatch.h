/* The time, for budgets. */
#ifndef BOT_STOPWATCH_H
#define BOT_STOPWATCH_H

#include <time.h>

static inline double milliseconds_now(void) {
    static const double PER_SECOND = 1e3, NANOSECONDS = 1e6;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * PER_SECOND + (double)now.tv_nsec / NANOSECONDS;
}

#endif

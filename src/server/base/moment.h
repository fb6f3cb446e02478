/* The machine's time that never goes back. */
#ifndef SERVER_MOMENT_H
#define SERVER_MOMENT_H

#include <stdint.h>
#include <time.h>

static inline int64_t monotonic_ms(void) {
    const int64_t ms_a_second = 1000;
    const int64_t ns_a_ms = 1000000;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (now.tv_sec * ms_a_second) + (now.tv_nsec / ns_a_ms);
}

#endif

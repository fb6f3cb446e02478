#include "server/base/timer.h"

#include "support/clock.h"

enum { MICROSECONDS_A_MS = 1000 };

void timer_start(struct event *timer, int64_t ms) {
    /* Otherwise libevent would count from the start of this round of its loop. */
    event_base_update_cache_time(event_get_base(timer));
    event_add(timer,
              &(struct timeval){ms / MS_PER_SECOND, (ms % MS_PER_SECOND) * MICROSECONDS_A_MS});
}

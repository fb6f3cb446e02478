/* Setting libevent's timers. */
#ifndef SERVER_TIMER_H
#define SERVER_TIMER_H

#include <stdint.h>

#include <event2/event.h>

/* In place of any time that it had. One made with EV_PERSIST goes on at this interval. */
void timer_start(struct event *timer, int64_t ms);

#endif

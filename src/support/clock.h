/* Time that only runs forward, for deadlines and for measuring. */
#ifndef SUPPORT_CLOCK_H
#define SUPPORT_CLOCK_H

#include <stdint.h>

enum { MS_PER_SECOND = 1000 };

#define CLOCK_NEVER INT64_MAX

int64_t clock_now_ns(void);
int64_t clock_now_ms(void);
double clock_now_seconds(void);

#endif

/* Time that only runs forward, for deadlines and for measuring. */
#ifndef SUPPORT_CLOCK_H
#define SUPPORT_CLOCK_H

#include <stdint.h>

int64_t clock_now_ms(void);

#endif

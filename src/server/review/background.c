#include "server/review/background.h"

#include <event2/http.h>
#include <sys/resource.h>

void background_give_way(void) {
#ifdef __linux__
    /* On Linux this changes only the calling thread; elsewhere it would slow the whole server. */
    enum { LOWEST_PRIORITY = 19 };
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
#endif
}

rd_status background_busy(fault *why) {
    why->http_status = HTTP_SERVUNAVAIL;
    return fault_refuse(why, "analysis-busy", "too much analysis is waiting; try again later");
}

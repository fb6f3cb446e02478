/* The real server on a thread of this process, with a new database, on a free loopback port. */
#ifndef FUZZ_HARNESS_LOCAL_SERVER_H
#define FUZZ_HARNESS_LOCAL_SERVER_H

/* One at a time. Gives its port. */
int local_server_start(void);
void local_server_stop(void);

#endif

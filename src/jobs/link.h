/* Messages between the processes that mpirun started. Any thread may send and receive. Waiting
 * sleeps, where MPI's own calls would spin on a processor that the jobs need. */
#ifndef JOBS_LINK_H
#define JOBS_LINK_H

#include "redoubt/base.h"

enum { LINK_LEADER = 0, LINK_ANY_RANK = -1 };

rd_status link_open(int *rank, int *size, rd_error *err);
void link_close(void);

/* Messages from one rank with one tag arrive in order. */
void link_send(int rank, int tag, const void *bytes, size_t size);

/* Whether a message is waiting. Fills in the sender for LINK_ANY_RANK. */
bool link_has_message(int *rank, int tag);
void link_receive(int rank, int tag, void *bytes, size_t size);

void link_broadcast(void *bytes, size_t size);

/* Ends every process, for a failure that leaves the others waiting for ever. */
void link_abort(void);

#endif

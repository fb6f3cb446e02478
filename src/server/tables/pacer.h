/* What is asked of a long game or a campaign takes time in proportion to its history, and many may
 * ask at once. So those tables together get at most half of the event loop: once they have held it
 * for a moment they rest for as long, and then take turns. Other tables never wait for this. */
#ifndef SERVER_PACER_H
#define SERVER_PACER_H

#include "server/tables/table.h"

enum { PACER_MOMENT_MS = 10 };

pacer *pacer_new(struct event_base *base);

/* Wakes the tables that wait. Their services must be stopping. */
void pacer_free(pacer *self);

/* Whether the table may run a task now. If not, it is woken when its turn comes. */
bool pacer_admits(table *asking);

/* Counts the time since `began`, of clock_now_seconds, as spent on the table. */
void pacer_charge(const table *worked, double began);

#endif

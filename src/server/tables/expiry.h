/* Deletes the games that have waited too long for their players. */
#ifndef SERVER_EXPIRY_H
#define SERVER_EXPIRY_H

#include "server/tables/hall.h"

/* A single game with an open seat, in which nobody has moved. */
bool table_is_unjoined(const table *self);

/* Spares a table that someone has open. */
void expiry_sweep(hall *served, time_t now);

#endif

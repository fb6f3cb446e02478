/* Rebuilds a seat's view from what an older protocol tells its bot.
 *
 * It keeps a game in which the opponent has any ranks that fit all that was told. A view depends
 * on nothing more, so that game's view is the very one that the referee would make. */
#ifndef PROTOCOLS_GUEST_SHADOW_H
#define PROTOCOLS_GUEST_SHADOW_H

#include "protocols/ply.h"

typedef struct shadow shadow;

/* For a two-player army game in which this seat has handed in this setup. Borrows the rules. */
rd_status shadow_new(const rd_rules *rules, rd_seat seat, const rd_setup *own, shadow **out,
                     rd_error *err);
void shadow_free(shadow *self); /* Accepts NULL. */

/* Goes on under the same game with other limits. The old rules must still be alive. */
rd_status shadow_change_rules(shadow *self, const rd_rules *rules, rd_error *err);

/* Notes either side's next ply. `shown` is the opponent's objective if it is on show once the ply
 * is played, and otherwise RD_NONE. */
rd_status shadow_tell(shadow *self, const told_ply *ply, rd_square shown, rd_error *err);

/* The view, which lives until the next call. RD_ERR_ILLEGAL unless some game fits what was told
 * and has this seat to move. */
rd_status shadow_look(shadow *self, const rd_view **out, rd_error *err);

#endif

/* How good a world is for the seat, between turns. */
#ifndef BOT_LEGENDS_APPRAISAL_H
#define BOT_LEGENDS_APPRAISAL_H

#include "bot/legends/outlook.h"

/* The lead in pieces, secrets and the result. It reads the cards that were drawn for hidden
 * pieces, so compare it only within one world. */
float appraise_material(const outlook *sight, const battle *world);

/* The safety of the Castle, and what the next turn threatens. It reads no hidden card. */
float appraise_position(const outlook *sight, const battle *world);

/* What an enemy piece on this square adds to the danger of the seat's Castle, on `castle`. */
float appraise_menace(const outlook *sight, const battle *world, rd_piece enemy, rd_square castle);

/* RD_NONE if the seat has none. */
rd_square appraise_castle_square(const outlook *sight, const battle *world);

#endif

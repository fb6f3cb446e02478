/* Which of people's games are kept out of training, so that figures measured on them are honest.
 * It goes by setup, with mirror images together, because players use a setup again and again. */
#ifndef TRAIN_HELD_OUT_H
#define TRAIN_HELD_OUT_H

#include "redoubt/record.h"
#include "redoubt/setup.h"

/* The setup with which a seat began. False if the game did not begin with setups. */
bool setup_in_record(const rd_record *record, rd_seat seat, rd_setup *out);

/* About one setup in sixteen. */
bool setup_is_held_out(const rd_rules *rules, rd_seat seat, const rd_setup *setup);

/* Whether any of its setups is. */
bool game_is_held_out(const rd_record *record);

#endif

/* Stands between a game and its players: they get views, and it checks their answers. */
#ifndef ARENA_REFEREE_H
#define ARENA_REFEREE_H

#include "players/player.h"
#include "redoubt/record.h"

/* The lowest seat that owes a decision, or RD_NONE. */
rd_seat referee_next_seat(const rd_state *state);

/* Asks for the seat's setup or action and adds it to the record, overwriting `view`. A player
 * that fails or breaks the rules forfeits, with the cause in the tag "forfeit SEAT". */
rd_status referee_ask(rd_record *record, rd_seat seat, player *asked, rd_view *view, rd_error *err);

/* The tag "WORD SEAT", such as "player red". */
rd_status referee_set_seat_tag(rd_record *record, const char *word, rd_seat seat, const char *value,
                               rd_error *err);
const char *referee_seat_tag(const rd_record *record, const char *word, rd_seat seat);

#endif

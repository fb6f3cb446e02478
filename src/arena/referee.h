/* Stands between a game and its players: they get views, and it checks their answers. */
#ifndef ARENA_REFEREE_H
#define ARENA_REFEREE_H

#include "players/player.h"
#include "redoubt/record.h"

/* The lowest seat that owes a decision, or RD_NONE. */
rd_seat referee_next_seat(const rd_state *state);

typedef struct {
    rd_record *record;
    rd_view *view;                 /* Overwritten for each question. */
    player *players[RD_MAX_SEATS]; /* NULL where a person sits, who is offered no draws. */
    player_clock *clock;           /* Runs for decisions, not setups. May be NULL. */
} referee_table;

/* Each of these makes a player that fails or breaks the rules forfeit, with "KIND: CAUSE" in the
 * tag "forfeit SEAT". They fail only for what is nobody's fault, such as PLAYER_STOPPED. */

/* Starts the seat's program, so that this is not charged to its clock. */
rd_status referee_greet(const referee_table *table, rd_seat seat, rd_error *err);

/* Asks for the seat's setup or decision, and adds it to the record. */
rd_status referee_take_turn(const referee_table *table, rd_seat seat, rd_error *err);

/* The same for a lone player, with no clock. */
rd_status referee_ask(rd_record *record, rd_seat seat, player *asked, rd_view *view, rd_error *err);

/* Tells every player how the game ended. */
void referee_finish(const referee_table *table);

typedef enum {
    FORFEIT_NONE,
    FORFEIT_CRASH,
    FORFEIT_TIMEOUT,
    FORFEIT_FLOOD,
    FORFEIT_JUNK,
    FORFEIT_ILLEGAL,
    FORFEIT_KINDS,
} forfeit_kind;

const char *referee_forfeit_name(forfeit_kind kind);
forfeit_kind referee_forfeit_of(const rd_record *record, rd_seat seat);

/* The tag "WORD SEAT", such as "player red". */
rd_status referee_set_seat_tag(rd_record *record, const char *word, rd_seat seat, const char *value,
                               rd_error *err);
const char *referee_seat_tag(const rd_record *record, const char *word, rd_seat seat);

#endif

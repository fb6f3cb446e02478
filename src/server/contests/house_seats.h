/* The house's bots at one game. Unlike a built-in bot, each lives from question to question. All of
 * this is for the event loop.
 *
 * Besides a person's commands, such a bot may answer with one of two of its own. */
#ifndef SERVER_HOUSE_SEATS_H
#define SERVER_HOUSE_SEATS_H

#include "redoubt/record.h"
#include "server/contests/contest.h"

#define HOUSE_FORFEITS "forfeit"       /* It broke its protocol or the rules. */
#define HOUSE_STANDS_DOWN "stand-down" /* It cannot go on, through no fault of its own. */
#define HOUSE_STAND_IN "level5"        /* Who then takes the seat. */

/* How long a bot that could not rejoin its game waits for a player who has left. */
enum { HOUSE_IDLE_SECONDS = 30 * 60 };

typedef struct house_seat house_seat;

/* Start with zeroes but for the house, which may be NULL. */
typedef struct {
    house_bots *house;
    house_seat *seats[RD_MAX_SEATS];
} house_seats;

/* Whether the name is no built-in bot's: it is the house's, or was before a restart. */
bool house_seats_answer_for(const char *bot);

bot_question *house_seats_ask(house_seats *self, shared_rules *rules, const rd_record *record,
                              bot_request asked);

/* Lets go of each bot that has heard of more steps than these. */
void house_seats_rewind(house_seats *self, size_t steps);

/* Whether one of them could not rejoin the game once let go. */
bool house_seats_are_irreplaceable(const house_seats *self);

/* Lets go of them all, telling them the result if there is one. */
void house_seats_dismiss(house_seats *self, const rd_record *record);

#endif

/* Who sits at a table, and what they have offered each other. Flat, so that a copy is a savepoint.
 */
#ifndef SERVER_SEATING_H
#define SERVER_SEATING_H

#include "server/base/fault.h"
#include "server/base/secrets.h"
#include "server/base/values.h"
#include "server/games/game_shelf.h"
#include "server/tables/clock.h"
#include "server/tables/fixture.h"
#include "server/tables/referee_office.h"

typedef enum { SEAT_OPEN, SEAT_HUMAN, SEAT_BOT } seat_kind;

typedef struct {
    seat_kind kind;
    char bot[RD_CODE_SIZE];
    char name[PLAYER_NAME_SIZE];
    char token[DIGEST_SIZE]; /* The digest of a person's token; kept while a bot stands in. */
    int serial;              /* How many decisions the seat has made. */
    char last_decision[DIGEST_SIZE]; /* To recognise the last one if it is sent again. */
} table_seat;

typedef struct {
    int count;
    table_seat seats[RD_MAX_SEATS];
    seat_set draw_offers, rematch_offers;
    seat_set takeback_askers, takeback_offers; /* Whose move would go, and who agrees. */
    int takebacks;
    game_clock clock;
    referee_office referee;
    table_fixture fixture;
    bool listed; /* In the lobby, until the game is over. */
    char rematch[TABLE_ID_SIZE];
    char replay_token[DIGEST_SIZE]; /* The digest of the uploader's token; empty unless a replay. */
} seating;

/* Reads a new table's "seats" and "lots". The token gets every "me" seat. */
rd_status seating_from_request(const json_t *request, int count, const char *token, seating *out,
                               fault *why);

/* The same, where a seat may also name one of the house's bots. */
rd_status seating_from_request_in(const house_bots *house, const json_t *request, int count,
                                  const char *token, seating *out, fault *why);

/* Seats the bot that the request's "bot" names. */
rd_status seating_place_bot(table_seat *seat, const json_t *request, fault *why);
void seating_place_person(table_seat *seat, const char *token);

/* The same players, each `places` seats further on, with fresh clocks and nothing decided or
 * offered. */
seating seating_turned(const seating *self, int places);

void seating_drop_takeback(seating *self);

bool seating_equal(const seating *first, const seating *second);

seat_set seating_of_kind(const seating *self, seat_kind kind);
seat_set seating_held_by(const seating *self, const char *token);
bool seating_is_replay(const seating *self);
bool seating_is_uploader(const seating *self, const char *token);

/* Table of web/src/api/types.ts. `summary` is the contest's. */
json_t *seating_to_public_json(const seating *self, const char *id, const json_t *summary);

/* For the database only: it holds the digests. */
json_t *seating_to_stored_json(const seating *self);
rd_status seating_from_stored_json(const json_t *stored, seating *out, rd_error *err);

#endif

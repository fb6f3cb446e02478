/* Who referees a table, or asks to. It is part of the seating. */
#ifndef SERVER_REFEREE_OFFICE_H
#define SERVER_REFEREE_OFFICE_H

#include "server/base/secrets.h"
#include "server/base/values.h"

enum { PLAYER_NAME_SIZE = 96 };

typedef struct {
    char token[DIGEST_SIZE]; /* A digest; empty while nobody asks. */
    char name[PLAYER_NAME_SIZE];
    int request; /* Counts those who have asked. */
    seat_set consents;
    bool appointed, paused;
} referee_office;

/* The token is the referee's, and all the players have agreed. */
bool referee_office_is_held(const referee_office *self, const char *token);

bool referee_office_equal(const referee_office *first, const referee_office *second);

/* Referee of web/src/api/referee.ts, or null. */
json_t *referee_office_to_json(const referee_office *self);

/* For the database only. Reading gives false if it is damaged. */
json_t *referee_office_to_stored_json(const referee_office *self);
bool referee_office_from_stored_json(json_t *stored, referee_office *out);

#endif

/* A club: an organiser, and members who are known by their private links. */
#ifndef SERVER_CLUB_H
#define SERVER_CLUB_H

#include "events/meet.h"
#include "server/storage/store.h"
#include "server/tables/seating.h"

enum {
    CLUB_ID_SIZE = TABLE_ID_SIZE,
    CLUB_MAX_MEMBERS = 1000,
    MOST_TITLE_LETTERS = 60,
    TITLE_SIZE = (4 * MOST_TITLE_LETTERS) + 1,
};

typedef struct {
    char name[PLAYER_NAME_SIZE];
    char token[DIGEST_SIZE]; /* A digest; empty for someone whom the organiser typed in. */
    bool retired;            /* Left off the ladders. */
} club_member;

typedef struct {
    char id[CLUB_ID_SIZE];
    char name[TITLE_SIZE];
    char organiser[DIGEST_SIZE];
    int member_count;
    club_member *members; /* A member's number is its index, for good. */
} club;

/* Free it either way. */
rd_status club_load(store *stored, const char *id, club *out, fault *why);
void club_free(club *self);

/* For the database only: it holds the digests. */
json_t *club_to_stored_json(const club *self);

bool club_is_organiser(const club *self, const char *token);

/* These give NOBODY if there is none. Names are compared without regard to ASCII's letter case. */
int club_member_with_token(const club *self, const char *token);
int club_member_named(const club *self, const char *name);

rd_status club_add_member(club *self, const char *name, int *out, fault *why);

/* A JSON string as a nickname: not empty, and not a bot's. */
rd_status club_read_nickname(const json_t *value, char out[PLAYER_NAME_SIZE], fault *why);

/* The request's "name", as that of a club or an event. */
rd_status club_read_title(const json_t *request, char out[TITLE_SIZE], fault *why);

rd_status club_refuse_name(const char *name, fault *why);

#endif

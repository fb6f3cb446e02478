/* One of a club's events, as it is stored. A game for the ladder is one too: a *challenge*, with a
 * single board, in which those who have yet to accept count as withdrawn. */
#ifndef SERVER_CLUB_EVENT_H
#define SERVER_CLUB_EVENT_H

#include "server/events/club.h"

typedef struct {
    char id[CLUB_ID_SIZE];
    char club[CLUB_ID_SIZE];
    char name[TITLE_SIZE];
    int64_t created;
    json_t *recipe; /* Of its rules. */
    json_t *clock;  /* As a request for a table gives it; may be null. */
    json_t *about;  /* EventTerms of web/src/events/api.ts. */
    bool chat, rated, challenge;
    bool joining; /* Anyone with its link may join. */
    bool finished;
    meet meet;
} club_event;

/* Ended by NULL, in the order of meet_format. */
extern const char *const meet_format_names[];

/* Free it after either, whatever the status. */
rd_status club_event_load(store *stored, const char *id, club_event *out, fault *why);
rd_status club_event_from_row(const json_t *row, const club *owner, club_event *out, fault *why);
void club_event_free(club_event *self);

/* Whether all its people are members of that club. */
rd_status club_event_check_members(const club_event *self, const club *owner, fault *why);

json_t *club_event_to_stored_json(const club_event *self);
void club_event_store(const club_event *self, store_change **chain);

const char *club_event_game(const club_event *self);

/* The person's nickname or bot; for NOBODY, the bot that stands in for a partner. */
const char *club_event_person_name(const club_event *self, const club *owner, int person);

/* The member in a board's seat, or NOBODY for a bot. */
int board_member(const meet *self, const meet_board *board, int seat);

static inline bool board_is_live(const meet_board *board) {
    return board->table[0] && board->at_table.kind == RESULT_NONE;
}

/* {scorers: [side], forfeit}, or null. */
json_t *result_to_json(meet_result result);
rd_status result_from_json(const json_t *value, int sides, meet_result *out, fault *why);

#endif

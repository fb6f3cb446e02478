/* Changes to clubs. A club's run one at a time: each reads what is stored, changes it, and is
 * answered once that is on disk, together with any tables that it opened. */
#ifndef SERVER_CLUBHOUSE_H
#define SERVER_CLUBHOUSE_H

#include "server/api/api.h"
#include "server/events/club_event.h"

typedef struct club_task club_task;
typedef struct club_listener club_listener;

typedef struct {
    site *site;
    json_t *bot_ratings;
    club_task *tasks;
    club_listener *listeners;
} clubhouse;

/* A club, perhaps one of its events, and whoever asks about them. */
typedef struct {
    clubhouse *house;
    club club;
    club_event event; /* Its id is empty if there is none. */
    const char *token;
    const json_t *request;
    bool organiser;
    int member; /* The one whom the token names, or NOBODY. */
    store_change *new_tables;
    bool event_deleted;
} club_visit;

static inline table_services *visit_services(const club_visit *visit) {
    return hall_services(visit->house->site->hall);
}

/* Fill in `house`, `token` and `request` first. With an event, the club's id may be NULL. Close the
 * visit whatever the status. */
rd_status visit_open(club_visit *visit, const char *club_id, const char *event_id, fault *why);
void visit_close(club_visit *visit);

rd_status visit_require_organiser(const club_visit *visit, fault *why);

/* It may change the visit's club and event, or make the event. If it fails, nothing is stored. */
typedef rd_status club_handler(club_visit *visit, json_t **body, fault *why);

typedef struct {
    const char *club_id, *event_id; /* The second is NULL for a change to the club alone. */
    club_handler *handle;           /* NULL only takes in the results of the event's tables. */
    const char *token;
    json_t *request;
    responder reply_to; /* May be left empty. */
} club_errand;

void clubhouse_submit(clubhouse *self, club_errand errand);

/* Looks at the tables of every live event of that club, or of all clubs if it is NULL. */
rd_status clubhouse_catch_up(clubhouse *self, const char *club_id, rd_error *err);

#endif

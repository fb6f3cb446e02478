/* A contest with its players, in memory.
 *
 * Whatever anyone wants of a table is a task, and tasks run one at a time. One that changes the
 * table is answered, and the watchers are told, only once the change is on disk; the others wait
 * until then. So nobody ever sees a move that a crash could take back. */
#ifndef SERVER_TABLE_H
#define SERVER_TABLE_H

#include <time.h>

#include "server/base/work_queue.h"
#include "server/contests/contest.h"
#include "server/net/clients.h"
#include "server/storage/stored_tables.h"
#include "server/tables/seating.h"

/* In steps or plies. Few games between people get this far. */
enum { TABLE_LONG_HISTORY = 1000 };

typedef struct table table;
typedef struct pacer pacer;

/* What all tables share. */
typedef struct {
    game_shelf *shelf;
    store *store;
    work_queue *thinkers; /* For bots. */
    work_queue
        *errands; /* One thread, for what is too slow for the event loop but takes no thought. */
    pacer *pacer;
    client_limits limits;
    clients *clients;
    int64_t grace_ms; /* How long a player may be gone before the others can act on it. */
    bool stopping;    /* The store and the queues take no more work. */
    void (*saved)(void *context, table *changed); /* After each change, unless it is NULL. */
    void *saved_context;
} table_services;

typedef struct table_task table_task;
typedef struct bot_turn bot_turn;

typedef struct table_watcher table_watcher;
struct table_watcher {
    table_watcher *next;
    void (*changed)(table_watcher *self); /* It may look at the table, but not leave it. */
    void (*tell)(table_watcher *self, json_t *message); /* Presence and talk; only lent. */
    const char *token;                                  /* Whose connection it is; may be NULL. */
};

struct table {
    table *next; /* In the hall. */
    table_services *services;
    char id[TABLE_ID_SIZE];
    json_t *definition;
    contest *contest;
    seating seating;
    bool damaged; /* A stored step no longer replays, so it can only be looked at. */
    int64_t last_seen[RD_MAX_SEATS]; /* When each seat's token was last in use. */
    json_t *talk;                    /* The latest remarks. */

    /* What the database holds, which is where a failed task returns to. */
    bool is_stored;
    seating stored_seating;
    size_t stored_steps;
    json_t *new_remark;      /* One that a task wants stored, or NULL. */
    json_t *withdrawn;       /* The text of the stored steps that a task has taken back. */
    store_change *companion; /* A task may leave another table's change here, to go with its own. */

    table_task *saving;                 /* The task whose change is being written, or NULL. */
    table_task *first_task, *last_task; /* Those that wait for it. */
    bool awaits_pacer;
    table *next_paced; /* Behind it in that line. */
    table_watcher *watchers;
    bot_turn *bot_turn; /* From when a bot is asked until its answer is played; otherwise NULL. */
    bool bots_paused;   /* After a failure, until the hall's next sweep. Time-outs wait too. */
    client_id sponsor;  /* The seated client who asked last, whose limits its bots count against. */
    size_t next_bot_offer; /* The step before which no bot offers a draw again. */
    time_t last_used;
};

/* A table that is not stored until its first task has run. Any thread may make one. */
rd_status table_new(table_services *services, json_t *definition, table **out, fault *why);
rd_status table_load(table_services *services, const char *id, table **out, fault *why);
void table_free(table *self); /* It must be idle. Accepts NULL. */

/* Nobody is watching, waiting or thinking. */
bool table_is_idle(const table *self);
bool table_is_read_only(const table *self);

/* The store's uptime, which is what clocks go by. */
int64_t table_now(const table *self);

typedef struct {
    const char *token; /* "" if there is none. */
    const json_t *request;
} petition;

/* It may change the seating and the contest. If it fails, that is undone. */
typedef rd_status (*table_handler)(table *self, petition asked, json_t **body, fault *why);

/* `token` and `request` may be NULL. The responder may be called before this returns. */
void table_submit(table *self, table_handler handler, const char *token, json_t *request,
                  responder reply_to);

/* The same for a task that comes from the network. */
void table_submit_for(table *self, client_id client, table_handler handler, const char *token,
                      json_t *request, responder reply_to);

/* Counts a new table against the client's limit, or refuses. */
rd_status table_spend_allowance(table_services *services, client_id client, fault *why);

/* The same for the plies that a new table starts with: a table more for each long history. */
rd_status table_spend_on_history(table_services *services, client_id client, int plies, fault *why);

/* Lets an idle table see that a clock has run out, or that the pacer's rest is over. */
void table_wake(table *self);

/* Plays the chance that is due, then gives all that the database lacks. For a task, and for a
 * table that is made only to be stored with one. */
rd_status table_prepare_change(table *self, store_change **out, fault *why);

/* For a task: takes back all but the first `kept` steps. */
void table_withdraw_steps(table *self, size_t kept);

void table_tell_company(table *self, json_t *message);
void table_watch(table *self, table_watcher *watcher);
void table_unwatch(table *self, table_watcher *watcher);

#endif

/* What a table hosts: anything that seats take decisions in, and that can be rebuilt from a
 * definition and a list of text lines. The table adds players, tokens, offers, storage and bots'
 * threads, and knows no rules. A new kind is a contest_kind listed in contest.c.
 *
 * A contest may be opened and given its stored steps on any thread. After that everything runs on
 * the event loop, except a question's `think`. */
#ifndef SERVER_CONTEST_H
#define SERVER_CONTEST_H

#include "redoubt/game.h"
#include "server/base/values.h"
#include "server/base/work_queue.h"
#include "server/games/game_shelf.h"
#include "server/games/view_json.h"

typedef struct contest_kind contest_kind;

/* The first member of a kind's own structure. */
typedef struct {
    const contest_kind *kind;
    int seats;
} contest;

typedef struct {
    seat_set pending;   /* They owe a decision. */
    seat_set delegated; /* Those of them that have handed it to a bot. */
    seat_set out;       /* They take no further part. */
    seat_set winners;
    bool over; /* There are no more secrets. */
} contest_standing;

/* How someone looks at a contest. The table has checked that they may. */
typedef struct {
    rd_seat viewer;    /* A seat, RD_SPECTATOR or RD_REFEREE. */
    int ply;           /* OUTLOOK_NOW, or an earlier moment. */
    int since;         /* How much of the viewer's log they already have. */
    int chapter;       /* Which log that is, where a contest has several. */
    sent_pieces *sent; /* NULL unless they take only the pieces that have changed. */
} outlook;

enum { OUTLOOK_NOW = INT32_MAX };

typedef enum { BOT_ASKED_TO_DECIDE, BOT_ASKED_FOR_DRAW } bot_topic;

typedef struct {
    rd_seat seat;
    const char *bot;
    bot_topic topic;
    bool may_resign, may_offer_draw; /* An offer comes with a move, as its "offers_draw". */
    int crowding; /* 1 if a thread is free; N if the bot would be in the Nth round of thinking. */
} bot_request;

/* Something for a bot to think about. It holds a copy of the seat's view and no way back to the
 * contest. The first member of a kind's own structure. */
typedef struct bot_question bot_question;
struct bot_question {
    /* On a worker thread. Gives a command as a person would send it, less "seat" and "serial". */
    rd_status (*think)(bot_question *self, json_t **command, rd_error *err);
    void (*release)(bot_question *self);
    work_queue *queue; /* Where it is thought about; NULL for the usual threads. */
};

struct contest_kind {
    const char *name;
    bool has_no_draws;

    /* From a request for a new table, the object that is stored and later given to `open`. */
    rd_status (*define)(game_shelf *shelf, const json_t *request, json_t **definition, fault *why);
    rd_status (*open)(game_shelf *shelf, const json_t *definition, contest **out, fault *why);
    void (*close)(contest *self);

    /* Its history. Truncating takes back what could not be stored. */
    size_t (*step_count)(const contest *self);
    const char *(*step_text)(const contest *self, size_t index);
    rd_status (*add_step)(contest *self, const char *text, rd_error *err);
    void (*truncate)(contest *self, size_t count);

    /* Each may add steps. `decide` gets every command that is not the table's own, and `settle`
     * plays whatever chance is due. */
    rd_status (*decide)(contest *self, rd_seat seat, const json_t *command, fault *why);
    rd_status (*call)(contest *self, rd_call call, rd_seat seat, rd_error *err);
    rd_status (*settle)(contest *self, rd_rng *rng, rd_error *err);

    contest_standing (*standing)(const contest *self);

    /* Public. "about" is merged into Table, and the rest into TableSummary. */
    json_t *(*summary)(const contest *self);

    /* Adds "view", "choices", "since" and "events" to a Snapshot. */
    rd_status (*observe)(const contest *self, outlook look, json_t *snapshot, rd_error *err);

    /* The rules that boards and setups follow now. Only lent. */
    shared_rules *(*rules)(const contest *self);

    /* The whole history as a file, secrets included: {"extension": ".txt", "text"}. `players` has a
     * name or NULL for each seat. */
    rd_status (*write_record)(contest *self, const char *const *players, json_t **out,
                              rd_error *err);

    rd_status (*ask_bot)(const contest *self, bot_request asked, bot_question **out, rd_error *err);

    /* NULL unless its bots answer with something other than a command. */
    rd_status (*take_answer)(contest *self, const json_t *reply, rd_error *err);
};

/* These pick the kind that the object's "contest" names; a game if it names none. */
rd_status contest_define(game_shelf *shelf, const json_t *request, json_t **definition, fault *why);
rd_status contest_open(game_shelf *shelf, const json_t *definition, contest **out, fault *why);

#endif

/* A game in which every seat acts on its own view: the trainer's, or one that a bot has made up. */
#ifndef BOT_LEARNED_SANDBOX_H
#define BOT_LEARNED_SANDBOX_H

#include "bot/learned/critic.h"
#include "bot/learned/nets.h"
#include "bot/learned/policy.h"
#include "bot/payoff.h"

typedef struct {
    army_game game;
    conduct record;
    uint8_t stale; /* The seats that have yet to take in the latest fight. */
    insight minds[RD_MAX_SEATS];
} sandbox;

/* One thread's working space. Nothing in it outlasts a call, but for remembered answers. */
typedef struct {
    const primer *book;
    const net *policy, *critic;
    situation field;
    belief_memo memo;
    army_view view;
    rank_odds odds[RD_MAX_PIECES];
    menu *choices;
    size_t action_count;
    rd_action actions[];
} workbench;

/* NULL when memory runs out. */
workbench *workbench_new(const primer *book, const weights *learned);
void workbench_use(workbench *bench, const weights *learned);
void workbench_free(workbench *bench);

/* For a game whose `game` has just been set up, or filled in from a view. */
void sandbox_start(sandbox *box, const primer *book);
void sandbox_copy(sandbox *to, const sandbox *from);

/* Brings a seat's insight up to date. True if it was formed afresh, and bench->odds with it. */
bool sandbox_ponder(sandbox *box, workbench *bench, rd_seat seat);

/* Fills in bench->field for the seat to move, which must have pondered. */
void sandbox_survey(sandbox *box, workbench *bench);

/* After a survey: lists the legal actions, and scores them in bench->choices. */
void sandbox_score(const sandbox *box, workbench *bench);

typedef struct {
    float expected_return, log_odds;
} verdict;

/* After a survey: the critic's opinion, for the seat to move. */
verdict sandbox_judge(const sandbox *box, const workbench *bench, bool among_people);

/* The action must be legal. */
void sandbox_play(sandbox *box, const primer *book, rd_action action);

/* All that the seat has been paid so far. */
float payoff_so_far(const primer *book, const army_game *game, rd_seat seat);

static inline const rd_state *sandbox_state(const sandbox *box) {
    return &box->game.head.state;
}

#endif

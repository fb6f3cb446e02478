/* One learned bot's nets and working space, and how it takes in a view. */
#ifndef BOT_LEARNED_THINKER_H
#define BOT_LEARNED_THINKER_H

#include "bot/learned/sandbox.h"
#include "bot/learned/worlds.h"

typedef struct {
    primer book;
    sandbox root; /* Its game is made up: only the public part, and the viewer's mind, are true. */
    sandbox line;
    worlds maker;
    army_view view;
    const weights *learned;
    workbench *bench;
} thinker;

/* Surveys a seat's view of a game in play, in bench->field. */
void thinker_survey(thinker *self, const army_view *view);

/* After a survey: gets ready to imagine games. False when memory runs out; otherwise call
 * thinker_finish. */
bool thinker_begin(thinker *self);
void thinker_finish(thinker *self);

/* Makes up another game as the root. */
void thinker_imagine(thinker *self, rd_rng *rng);

typedef struct {
    float pay;    /* All that the seat can expect to be paid. */
    float chance; /* Of winning. */
} forecast;

typedef struct {
    int turns; /* Of the seat's own, this one included. */
    bool among_people;
} horizon;

/* Plays the action in a copy of the root, and then the policy for every seat, each on its own
 * view. Adds the plies to *nodes. */
forecast thinker_try(thinker *self, rd_action action, horizon ahead, uint64_t seed, int *nodes);

/* The critic's opinion of the root for any seat that is still in the game. */
float thinker_chance(thinker *self, rd_seat seat, bool among_people);

#endif

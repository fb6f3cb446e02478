/* A bot with the room that it needs to give advice. For one thread at a time. */
#ifndef REVIEW_ADVISER_H
#define REVIEW_ADVISER_H

#include "redoubt/redoubt.h"

typedef struct {
    const rd_rules *rules;
    rd_bot *bot;
    rd_view *view;
    double *odds; /* Of `view`, once adviser_reckon has been called. */
    rd_action *actions;
    double *chances; /* One for each of `actions`. */
} adviser;

/* Call adviser_close whatever the result. */
rd_status adviser_open(adviser *self, const rd_rules *rules, uint64_t seed, rd_error *err);
void adviser_close(adviser *self);

rd_status adviser_reckon(adviser *self, rd_error *err);

/* By rank. */
const double *adviser_odds_of(const adviser *self, rd_piece piece);

/* Lists the actions of `view` and appraises them all. The best comes first. */
rd_status adviser_rank_actions(adviser *self, int nodes, size_t *count, rd_error *err);

#endif

/* Which moves were turning points, and of what kind. */
#ifndef REVIEW_POINTS_H
#define REVIEW_POINTS_H

#include "review/reasons.h"

enum { GLANCE_RIVALS = 4 };

/* A first impression of one decision. */
typedef struct {
    int ply;
    rd_seat seat;
    rd_action played;
    int rival_count;
    rd_action rivals[GLANCE_RIVALS]; /* The best of the other actions. */
    double cost;                     /* Of not playing the best, by what the player knew. */
    double before, after; /* With every rank known: before it, and once the others have replied. */
    double at_once;       /* The same, before any reply. */
} glance;

/* The inquiry's game must stand before the step. */
rd_status points_glance(const inquiry *study, const rd_step *step, int nodes, glance *out,
                        rd_error *err);

/* Fills in the true chances of every glance. They must still be in the order of play. */
void points_measure_swings(const rd_record *record, const review *judged, glance *glances);

/* How much the decision may have mattered. */
double glance_weight(const glance *seen);

/* Takes a long look, and adds a turning point if this is one. A full list drops its lightest. */
rd_status points_consider(const inquiry *study, const glance *seen, int nodes, review *out,
                          rd_error *err);

/* Adds a turning point if the game was resigned with fair chances left. */
rd_status points_add_resignation(const inquiry *study, int nodes, review *out, rd_error *err);

#endif

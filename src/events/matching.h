/* A largest matching in any graph, by Edmonds' blossom algorithm. */
#ifndef EVENTS_MATCHING_H
#define EVENTS_MATCHING_H

#include "events/history.h"

typedef struct {
    int size;
    bool linked[MEET_MAX_ENTRANTS][MEET_MAX_ENTRANTS];
} graph;

static inline void graph_set(graph *self, int first, int second, bool linked) {
    self->linked[first][second] = linked;
    self->linked[second][first] = linked;
}

/* Links the places in the field whose entrants have not met. */
void graph_of_strangers(graph *out, const lineup *among, const history *past);

/* Gives the number of pairs, and each vertex's mate or NOBODY. Vertices that are `taken` are left
 * out, and it may be NULL. Earlier vertices are served first. */
int matching_find(const graph *self, const bool *taken, int mates[MEET_MAX_ENTRANTS]);

#endif

#include "events/matching.h"

void graph_of_strangers(graph *out, const lineup *among, const history *past) {
    out->size = among->count;
    for (int i = 0; i < among->count; i++) {
        for (int j = 0; j < among->count; j++) {
            out->linked[i][j] = i != j && !past->meetings[among->entrants[i]][among->entrants[j]];
        }
    }
}

/* A tree of alternating paths from one unmatched root. Outer vertices lie at an even depth. */
typedef struct {
    const graph *graph;
    const bool *taken;
    int *mates;
    int parent[MEET_MAX_ENTRANTS];
    int base[MEET_MAX_ENTRANTS]; /* Of the shrunken odd cycle that a vertex is in. */
    bool outer[MEET_MAX_ENTRANTS];
    int queue[MEET_MAX_ENTRANTS];
    int queued;
} tree;

static bool may_pair(const tree *self, int vertex, int other) {
    return self->graph->linked[vertex][other] && !(self->taken && self->taken[other]);
}

static void make_outer(tree *self, int vertex) {
    if (!self->outer[vertex]) {
        self->outer[vertex] = true;
        self->queue[self->queued++] = vertex;
    }
}

static int common_base(const tree *self, int first, int second) {
    bool above_first[MEET_MAX_ENTRANTS] = {0};
    int vertex = self->base[first];
    above_first[vertex] = true;
    while (self->mates[vertex] != NOBODY) {
        vertex = self->base[self->parent[self->mates[vertex]]];
        above_first[vertex] = true;
    }
    vertex = self->base[second];
    while (!above_first[vertex]) {
        vertex = self->base[self->parent[self->mates[vertex]]];
    }
    return vertex;
}

/* Points one half of a cycle the other way round it too, so that a path may enter anywhere. */
static void mark_half(tree *self, int vertex, int across, int base, bool *in_cycle) {
    while (self->base[vertex] != base) {
        in_cycle[self->base[vertex]] = true;
        in_cycle[self->base[self->mates[vertex]]] = true;
        self->parent[vertex] = across;
        across = self->mates[vertex];
        vertex = self->parent[across];
    }
}

static void shrink_cycle(tree *self, int first, int second) {
    const int base = common_base(self, first, second);
    bool in_cycle[MEET_MAX_ENTRANTS] = {0};
    mark_half(self, first, second, base, in_cycle);
    mark_half(self, second, first, base, in_cycle);
    for (int vertex = 0; vertex < self->graph->size; vertex++) {
        if (in_cycle[self->base[vertex]]) {
            self->base[vertex] = base;
            make_outer(self, vertex);
        }
    }
}

/* The unmatched vertex at the end of an augmenting path, or NOBODY. */
static int grow(tree *self, int root) {
    for (int vertex = 0; vertex < self->graph->size; vertex++) {
        self->parent[vertex] = NOBODY;
        self->base[vertex] = vertex;
        self->outer[vertex] = false;
    }
    self->queued = 0;
    make_outer(self, root);
    for (int next = 0; next < self->queued; next++) {
        const int vertex = self->queue[next];
        for (int other = 0; other < self->graph->size; other++) {
            if (!may_pair(self, vertex, other) || self->base[vertex] == self->base[other]) {
                continue;
            }
            if (self->outer[other]) {
                shrink_cycle(self, vertex, other);
            } else if (self->parent[other] == NOBODY) {
                self->parent[other] = vertex;
                if (self->mates[other] == NOBODY) {
                    return other;
                }
                make_outer(self, self->mates[other]);
            }
        }
    }
    return NOBODY;
}

static void flip_path(tree *self, int end) {
    while (end != NOBODY) {
        const int before = self->parent[end];
        const int freed = self->mates[before];
        self->mates[end] = before;
        self->mates[before] = end;
        end = freed;
    }
}

/* Most vertices have a free neighbour, and need no tree. */
static int path_from(tree *self, int root) {
    for (int other = 0; other < self->graph->size; other++) {
        if (self->mates[other] == NOBODY && may_pair(self, root, other)) {
            self->parent[other] = root;
            return other;
        }
    }
    return grow(self, root);
}

int matching_find(const graph *self, const bool *taken, int mates[MEET_MAX_ENTRANTS]) {
    tree paths = {.graph = self, .taken = taken, .mates = mates};
    for (int vertex = 0; vertex < MEET_MAX_ENTRANTS; vertex++) {
        mates[vertex] = NOBODY;
    }
    int pairs = 0;
    for (int root = 0; root < self->size; root++) {
        if (mates[root] == NOBODY && !(taken && taken[root])) {
            const int end = path_from(&paths, root);
            flip_path(&paths, end);
            pairs += end != NOBODY;
        }
    }
    return pairs;
}

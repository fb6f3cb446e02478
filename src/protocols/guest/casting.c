/* A bipartite matching of pieces to the army's ranks, by augmenting paths. */
#include "protocols/guest/casting.h"

#include <string.h>

#include "core/engine.h"
#include "core/rng.h"

typedef struct {
    const casting *cast;
    rd_rank parts[RD_MAX_SETUP_PIECES];
    uint8_t holder[RD_MAX_SETUP_PIECES]; /* Of each part; RD_NONE while it is free. */
    bool tried[RD_MAX_SETUP_PIECES];
} matching;

void casting_start(casting *self, const rd_rules *rules, rd_seat seat, rd_rng *rng) {
    rd_setup_random(rules, seat, rng, &self->setup);
    for (int piece = 0; piece < self->setup.count; piece++) {
        self->allowed[piece] = 0;
        for (int rank = 0; rank < rules->info.ranks; rank++) {
            if (rd_setup_allows(rules, seat, self->setup.pieces[piece].square, (rd_rank)rank)) {
                self->allowed[piece] |= 1U << rank;
            }
        }
    }
}

void casting_rule_out(casting *self, rd_square start, rd_rank rank) {
    for (int piece = 0; piece < self->setup.count; piece++) {
        if (self->setup.pieces[piece].square == start) {
            self->allowed[piece] &= ~(1U << rank);
        }
    }
}

static bool allows(const casting *self, int piece, rd_rank rank) {
    return self->allowed[piece] >> rank & 1U;
}

bool casting_holds(const casting *self) {
    for (int piece = 0; piece < self->setup.count; piece++) {
        if (!allows(self, piece, self->setup.pieces[piece].rank)) {
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): each level tries a new part, so it is as deep as the army. */
static bool find_part(matching *match, int piece) {
    for (int part = 0; part < match->cast->setup.count; part++) {
        if (match->tried[part] || !allows(match->cast, piece, match->parts[part])) {
            continue;
        }
        match->tried[part] = true;
        if (match->holder[part] == RD_NONE || find_part(match, match->holder[part])) {
            match->holder[part] = (uint8_t)piece;
            return true;
        }
    }
    return false;
}

bool casting_draw(casting *self, rd_rng *rng) {
    const int count = self->setup.count;
    matching match = {.cast = self};
    for (int part = 0; part < count; part++) {
        match.parts[part] = self->setup.pieces[part].rank;
        match.holder[part] = RD_NONE;
    }
    rng_shuffle_bytes(rng, match.parts, count);
    for (int piece = 0; piece < count; piece++) {
        memset(match.tried, 0, sizeof match.tried);
        if (!find_part(&match, piece)) {
            return false;
        }
    }
    for (int part = 0; part < count; part++) {
        self->setup.pieces[match.holder[part]].rank = match.parts[part];
    }
    return true;
}

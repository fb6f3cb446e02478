#include "bot/learned/manners.h"

enum { GAMES_IMAGINED = 24, STALLED_PLIES = 60, DEADLOCKED_PLIES = 10, FEWEST_TO_CORNER = 2 };

static const float WELCOME_CHANCE = 0.35F; /* Below this a draw is always welcome. */
static const float STALLED_CHANCE = 0.55F; /* Below this too, once the game is going nowhere. */
static const float HOPELESS_CHANCE = 0.015F, HOPELESS_LEAD = -0.1F;

typedef struct {
    rank_set movers;
    int mover_count;
    bool objective_is_open;
} force;

static bool is_walled_in(const primer *book, const army_game *game, rd_square square) {
    const neighbourhood *around = &book->lore.around[square];
    for (int i = 0; i < around->count; i++) {
        const rd_piece piece = game->pub.at[around->squares[i]];
        if (piece == RD_NONE || !ranks_have(book->lore.obstacles, game->secret.ranks[piece])) {
            return false;
        }
    }
    return true;
}

static void count_forces(const primer *book, const army_game *game, rd_seat side, force *forces) {
    for (rd_piece number = 0; number < game->pub.piece_count; number++) {
        const army_piece *piece = &game->pub.pieces[number];
        const rd_rank rank = game->secret.ranks[number];
        const bool on_board = piece->place == RD_PLACE_BOARD;
        force *own = &forces[!are_friends(book, side, game->secret.sides[number])];
        const bool is_free = on_board ? book->map.ground[piece->square] != GROUND_LOCK
                                      : piece->place == RD_PLACE_RESERVE;
        if (is_free && ranks_have(book->lore.mobile, rank)) {
            own->movers |= rank_bit(rank);
            own->mover_count++;
        }
        if (on_board && ranks_have(book->lore.objectives, rank)) {
            own->objective_is_open |= !is_walled_in(book, game, piece->square);
        }
    }
}

static bool can_win(const primer *book, const force *own, const force *other) {
    if (other->objective_is_open || (own->movers & (book->lore.clearers | book->lore.runners))) {
        return true;
    }
    FOR_EACH_RANK(rank, other->movers) {
        rank_set removers = 0;
        FOR_EACH_RANK(attacker, own->movers) {
            removers |= (rank_set)outcome_removes_defender(book->lore.fight[attacker][rank]);
        }
        if (!removers) {
            return false;
        }
    }
    return own->mover_count >= FEWEST_TO_CORNER;
}

typedef struct {
    float chance;
    bool somebody_can_win, we_can_win;
} outlook;

static outlook look_out(thinker *self, rd_rng *rng) {
    const rd_seat seat = self->view.head.viewer;
    outlook found = {0};
    for (int i = 0; i < GAMES_IMAGINED; i++) {
        force forces[2] = {0};
        thinker_imagine(self, rng);
        count_forces(&self->book, &self->root.game, self->root.minds[seat].side, forces);
        found.chance += thinker_chance(self, seat, false) / GAMES_IMAGINED;
        found.we_can_win |= can_win(&self->book, &forces[0], &forces[1]);
        found.somebody_can_win |= found.we_can_win || can_win(&self->book, &forces[1], &forces[0]);
    }
    return found;
}

bool manners_accept_draw(thinker *self, rd_rng *rng) {
    const outlook found = look_out(self, rng);
    const bool stalled = self->view.head.state.quiet >= STALLED_PLIES;
    return !found.we_can_win || found.chance < (stalled ? STALLED_CHANCE : WELCOME_CHANCE);
}

bool manners_offer_draw(thinker *self, rd_rng *rng) {
    return self->view.head.state.quiet >= DEADLOCKED_PLIES && !look_out(self, rng).somebody_can_win;
}

bool manners_resign(thinker *self, rd_rng *rng) {
    const rd_seat seat = self->view.head.viewer;
    const bool has_partner = rules_team_of(self->book.lore.rules, seat) != seat_bit(seat);
    if (has_partner || expected_lead(&self->book, &self->root.minds[seat]) > HOPELESS_LEAD) {
        return false;
    }
    const outlook found = look_out(self, rng);
    return found.somebody_can_win && found.chance < HOPELESS_CHANCE;
}

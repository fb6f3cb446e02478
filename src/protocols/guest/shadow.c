#include "protocols/guest/shadow.h"

#include <stdlib.h>

#include "core/error.h"
#include "protocols/guest/casting.h"
#include "redoubt/redoubt.h"

/* Ranks that fit each piece's story may still end the game too soon, by leaving a side no move. */
enum { MOST_ATTEMPTS = 200, FIRST_CAPACITY = 256 };

typedef struct {
    told_ply ply;
    rd_square shown;
} noted_ply;

struct shadow {
    const rd_rules *rules;
    rd_seat seat;
    rd_setup own;
    casting opposing;
    bool objective_shown;
    rd_rng rng;

    noted_ply *plies;
    size_t count, capacity;
    size_t learned; /* The plies that have narrowed `opposing`. */
    rd_game *game;
    bool is_current; /* The game has played those, and goes on. */
    rd_view *view;
};

void shadow_free(shadow *self) {
    if (self) {
        rd_game_free(self->game);
        rd_view_free(self->view);
        free(self->plies);
        free(self);
    }
}

rd_status shadow_change_rules(shadow *self, const rd_rules *rules, rd_error *err) {
    rd_game_free(self->game);
    rd_view_free(self->view);
    self->view = NULL;
    self->rules = rules;
    self->is_current = false;
    if (rd_game_new(rules, &self->game) != RD_OK || rd_view_new(rules, &self->view) != RD_OK) {
        return error_no_memory(err);
    }
    return RD_OK;
}

rd_status shadow_new(const rd_rules *rules, rd_seat seat, const rd_setup *own, shadow **out,
                     rd_error *err) {
    shadow *self = *out = calloc(1, sizeof *self);
    if (!self) {
        return error_no_memory(err);
    }
    self->seat = seat;
    self->own = *own;
    rd_rng_seed(&self->rng, 0);
    casting_start(&self->opposing, rules, !seat, &self->rng);
    const rd_status status = shadow_change_rules(self, rules, err);
    if (status != RD_OK) {
        shadow_free(self);
        *out = NULL;
    }
    return status;
}

rd_status shadow_tell(shadow *self, const told_ply *ply, rd_square shown, rd_error *err) {
    if (self->count == RD_MAX_RECORD_STEPS) {
        return error_syntax(err, "too-long", "a game may have %d moves", RD_MAX_RECORD_STEPS);
    }
    if (self->count == self->capacity) {
        const size_t capacity = self->capacity ? 2 * self->capacity : FIRST_CAPACITY;
        noted_ply *plies = realloc(self->plies, capacity * sizeof *plies);
        if (!plies) {
            return error_no_memory(err);
        }
        self->plies = plies;
        self->capacity = capacity;
    }
    self->plies[self->count++] = (noted_ply){*ply, shown};
    return RD_OK;
}

static bool play(shadow *self, const told_ply *ply) {
    const rd_state *state = rd_game_state(self->game);
    rd_action action = 0;
    return ply_action(self->rules, ply->from, ply->to, &action, NULL) == RD_OK &&
           rd_game_play(self->game, state->to_move, action, NULL, NULL) == RD_OK &&
           state->phase == RD_PHASE_PLAY;
}

static bool replay(shadow *self) {
    rd_game_reset(self->game);
    bool goes_on =
        rd_game_set_up(self->game, self->seat, &self->own, NULL, NULL) == RD_OK &&
        rd_game_set_up(self->game, !self->seat, &self->opposing.setup, NULL, NULL) == RD_OK &&
        rd_game_state(self->game)->phase == RD_PHASE_PLAY;
    for (size_t index = 0; goes_on && index < self->learned; index++) {
        goes_on = play(self, &self->plies[index].ply);
    }
    return goes_on;
}

static rd_status refuse(const shadow *self, rd_error *err) {
    return error_illegal(err, "no-such-game", "by the rules, no game goes on after move %zu",
                         self->learned);
}

static rd_status make_current(shadow *self, rd_error *err) {
    for (int attempt = 0; !self->is_current; attempt++) {
        if (attempt == MOST_ATTEMPTS || !casting_draw(&self->opposing, &self->rng)) {
            return refuse(self, err);
        }
        self->is_current = replay(self);
    }
    rd_game_observe(self->game, self->seat, self->view);
    return RD_OK;
}

/* A piece that is not there has no place. */
static rd_piece_info piece_on(const shadow *self, rd_square square) {
    rd_piece_info info = {.place = RD_PLACE_NOWHERE, .seat = RD_NONE};
    const rd_piece piece = rd_view_piece_at(self->view, square);
    if (piece != RD_NONE) {
        rd_view_piece(self->view, piece, &info);
    }
    return info;
}

static bool can_travel(const shadow *self, rd_rank rank, const told_ply *ply) {
    rd_square reach[RD_MAX_SQUARES];
    int left = rd_army_reach(self->view, !self->seat, rank, ply->from, reach);
    while (left > 0 && reach[left - 1] != ply->to) {
        left--;
    }
    return left > 0;
}

/* Whether the opponent's piece in this ply may have this rank. */
static bool fits(const shadow *self, const noted_ply *noted, bool is_mover, rd_rank rank) {
    const told_ply *ply = &noted->ply;
    if (is_mover && !can_travel(self, rank, ply)) {
        return false;
    }
    if (!ply->is_fight) {
        return true;
    }
    const rd_rank named = is_mover ? ply->attacker : ply->defender;
    const rd_rank ours = piece_on(self, is_mover ? ply->to : ply->from).rank;
    const rd_outcome outcome =
        is_mover ? rd_army_fight(self->rules, rank, ours) : rd_army_fight(self->rules, ours, rank);
    if ((named != RD_NONE && named != rank) || outcome != ply->outcome ||
        rd_rules_rank(self->rules, rank)->objective) {
        return false;
    }
    rd_army_traits traits;
    rd_army_rank_traits(self->rules, rank, &traits);
    const bool falls = outcome != (is_mover ? RD_OUTCOME_WIN : RD_OUTCOME_LOSS);
    return self->objective_shown || (falls && traits.shows_objective) == (noted->shown != RD_NONE);
}

/* False if the ply makes no sense on this board. */
static bool learn(shadow *self, const noted_ply *noted) {
    const rd_piece_info mover = piece_on(self, noted->ply.from);
    const rd_piece_info target = piece_on(self, noted->ply.to);
    if (mover.seat != rd_view_state(self->view)->to_move ||
        target.seat != (noted->ply.is_fight ? !mover.seat : RD_NONE)) {
        return false;
    }
    const bool is_mover = mover.seat != self->seat;
    const bool shows = noted->shown != RD_NONE && !self->objective_shown;
    for (int index = 0; index < rd_rules_describe(self->rules)->ranks; index++) {
        const rd_rank rank = (rd_rank)index;
        if ((is_mover || noted->ply.is_fight) && !fits(self, noted, is_mover, rank)) {
            casting_rule_out(&self->opposing, is_mover ? mover.start : target.start, rank);
        }
        if (shows && !rd_rules_rank(self->rules, rank)->objective) {
            casting_rule_out(&self->opposing, noted->shown, rank);
        }
    }
    self->objective_shown |= shows;
    return true;
}

rd_status shadow_look(shadow *self, const rd_view **out, rd_error *err) {
    TRY(make_current(self, err));
    while (self->learned < self->count) {
        const noted_ply *noted = &self->plies[self->learned];
        if (!learn(self, noted)) {
            return error_illegal(err, "no-such-game", "move %zu does not fit the board",
                                 self->learned + 1);
        }
        self->learned++;
        self->is_current = casting_holds(&self->opposing) && play(self, &noted->ply);
        TRY(make_current(self, err));
    }
    if (rd_view_state(self->view)->to_move != self->seat) {
        return error_illegal(err, "not-your-turn", "it is the opponent's turn");
    }
    *out = self->view;
    return RD_OK;
}

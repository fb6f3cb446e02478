/* What one kind of player implements. Its own struct starts with a `struct player`. */
#ifndef PLAYERS_KIND_H
#define PLAYERS_KIND_H

#include "players/player.h"

/* All but `set_up`, `decide` and `free` may be NULL. */
typedef struct {
    rd_status (*start)(player *self, rd_error *err);
    void (*hear)(player *self, const rd_event *event);
    rd_status (*set_up)(player *self, rd_setup *out, rd_error *err);
    rd_status (*decide)(player *self, const rd_view *view, player_decision *out, rd_error *err);
    rd_status (*choose)(player *self, const rd_view *view, rd_action *out, rd_error *err);
    bool (*accepts_draw)(player *self, const rd_view *view);
    rd_status (*check)(const player *self, rd_error *err);
    bool (*finish)(player *self, const rd_view *view);
    void (*free)(player *self);
} player_kind;

struct player {
    const player_kind *kind;
    const rd_rules *rules;
    player_spec spec;
    rd_seat seat; /* Known from the first question or event on. */
    size_t events_seen;
    bool has_clock;
    player_clock clock;
};

/* How long to think about the next move: the spec's budget, within a share of any clock. */
rd_budget player_budget(const player *self);

/* Each makes a player from the part of a BOT argument that is its own. */
typedef rd_status player_maker(const rd_rules *rules, const char *text, const player_spec *spec,
                               player **out, rd_error *err);
player_maker built_in_player_new, ucc_player_new, junqi_player_new, native_player_new;

#endif

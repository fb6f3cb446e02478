/* What one kind of player implements. Its own struct starts with a `struct player`. */
#ifndef PLAYERS_KIND_H
#define PLAYERS_KIND_H

#include "players/player.h"

typedef struct {
    rd_status (*set_up)(player *self, rd_seat seat, rd_setup *out, rd_error *err);
    rd_status (*choose)(player *self, const rd_view *view, rd_action *out, rd_error *err);
    bool (*accepts_draw)(player *self, const rd_view *view);
    void (*free)(player *self);
} player_kind;

struct player {
    const player_kind *kind;
};

rd_status built_in_player_new(const rd_rules *rules, const player_spec *spec, player **out,
                              rd_error *err);

#endif

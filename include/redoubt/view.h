/* What one viewer may know of a game. Bots and clients get only views: they cannot leak a rank
 * that they never held. A view is a copy, and stays valid when the game moves on. */
#ifndef REDOUBT_VIEW_H
#define REDOUBT_VIEW_H

#include "redoubt/base.h"
#include "redoubt/game.h"

RD_BEGIN_API

/* A spectator's view of a new game. The caller owns *out, NULL on failure. Borrows the rules. */
rd_status rd_view_new(const rd_rules *rules, rd_view **out);
void rd_view_free(rd_view *view); /* Accepts NULL. */

/* Overwrites `to`, which must have been made from the same rules. */
void rd_view_copy(rd_view *to, const rd_view *from);

/* Overwrites the view, which must come from the same rules. The viewer is a seat, RD_SPECTATOR or
 * RD_REFEREE. Until play starts a seat sees no pieces but its own. Once the game is over, everyone
 * sees every rank. */
void rd_game_observe(const rd_game *game, rd_seat viewer, rd_view *view);

/* A view as one line of text, which the caller frees with free(); RD_ERR_ILLEGAL once the game is
 * over. It is for another process with the same release and rules, never for storage. Unpacking
 * overwrites the view. It detects damage but not forgery: take the text only from whoever started
 * the process. */
rd_status rd_view_pack(const rd_view *view, char **out, rd_error *err);
rd_status rd_view_unpack(rd_view *view, const char *text, rd_error *err);

/* Those that it was made from. */
const rd_rules *rd_view_rules(const rd_view *view);

/* Points into the view, so it changes when that is overwritten. */
const rd_state *rd_view_state(const rd_view *view);

/* A seat, RD_SPECTATOR or RD_REFEREE. */
rd_seat rd_view_viewer(const rd_view *view);

typedef enum {
    RD_PLACE_NOWHERE, /* Not in this game, or not yet in view. */
    RD_PLACE_BOARD,
    RD_PLACE_RESERVE,
    RD_PLACE_CAPTURED,
    RD_PLACE_ASIDE, /* Off the board for another reason: its player is out, say. */
} rd_place;

typedef struct {
    rd_place place;
    rd_square square;     /* RD_NONE unless on the board. */
    rd_square start;      /* Where it first stood, or RD_NONE. */
    rd_seat side;         /* The army, and so the colour, that it belongs to; RD_NONE face down. */
    rd_seat seat;         /* Who moves it; RD_NONE while that is not known or not settled. */
    rd_rank rank;         /* RD_NONE unless the viewer has seen it or can work it out. */
    rd_rank_set could_be; /* What fits all that the viewer has seen. Always holds the truth. */
    bool open;            /* At a real table the viewer could read it now, without memory. */
    bool shown;           /* Everyone knows its rank, the other seats included. */
    bool moved;
    bool face_down;
    uint64_t spare[1];
} rd_piece_info;

/* Pieces are numbered from 0 to this count, less one. */
int rd_view_piece_count(const rd_view *view);

/* What the viewer knows of one piece. */
void rd_view_piece(const rd_view *view, rd_piece piece, rd_piece_info *out);

/* RD_NONE if the square is empty. */
rd_piece rd_view_piece_at(const rd_view *view, rd_square square);

/* As in rd_square_info, but it knows ground that chance has laid. Lives as long as the rules. */
const char *rd_view_terrain(const rd_view *view, rd_square square);

/* The side that a seat plays: its own number, or what a flip decides (RD_NONE till then). */
rd_seat rd_view_side(const rd_view *view, rd_seat seat);

/* The viewer's own legal actions: the same set as rd_game_actions, perhaps in another order.
 * `out` and `capacity` are as they are there. */
size_t rd_view_actions(const rd_view *view, rd_action *out, size_t capacity);

RD_END_API
#endif

/* An army game and a view of it.
 *
 * The game keeps what is public apart from what is secret, and a view copies only the first. So a
 * field cannot leak by being forgotten, only by being put in army_public: whatever is stored there
 * must follow from what a spectator has seen. */
#ifndef ARMY_STATE_H
#define ARMY_STATE_H

#include "army/rules.h"

enum { ARMY_MAX_FIGHTS = 255, ARMY_MAX_CLUES = 12 };

/* An army_piece's flags. */
enum {
    PIECE_MOVED = 1 << 0,
    PIECE_FACE_DOWN = 1 << 1,
    PIECE_FACE_UP = 1 << 2, /* Shown for good, not just for the moment of a fight. */
    PIECE_STUCK = 1 << 3,
    PIECE_HAS_RESCUED = 1 << 4,
};

typedef struct {
    rd_square square, start;
    rd_seat side;  /* RD_NONE while face down. */
    uint8_t place; /* rd_place */
    uint8_t flags;
    rd_audience seen_by; /* Who has been shown its rank. */
} army_piece;

/* A fight that named neither rank, and so ties two pieces together. */
typedef struct {
    rd_piece attacker, defender;
    uint8_t outcome;
} army_fight;

typedef enum {
    CLUE_AMONG,    /* Some piece of the group has one of the ranks. */
    CLUE_REPELLED, /* The objective repelled the attacker when the group had been captured. */
} clue_kind;

/* Something learned about several pieces at once. */
typedef struct {
    byte_set group;
    rank_set ranks;
    uint8_t kind;
    rd_piece attacker, defender;
} army_clue;

/* What the rules remember of one side. */
typedef struct {
    rd_piece run_piece; /* Made the side's latest plies, run_length of them. */
    uint8_t run_length;
    uint8_t swings, heading; /* How many of the latest turned back, and how the last one went. */
    uint16_t chase_length;   /* How many of the latest positions its chase has been through. */
    rd_piece hunted, hunter;
    uint16_t escapes, shuttles;
    rd_piece arrival; /* Has just reached the far row, and may be a runner. */
    uint8_t rescues;
    bool lost_objective;
} side_memory;

typedef struct {
    rd_seat side;         /* That the seat plays. */
    rd_seat last_flipped; /* The side of the piece that it last turned up. */
    uint8_t skips;
} seat_memory;

typedef struct {
    bool started;
    bool has_fought;
    uint8_t piece_count, face_down_count, fight_count, clue_count;
    seat_memory seats[RD_MAX_SEATS];
    side_memory sides[RD_MAX_SEATS];
    rd_piece at[RD_MAX_SQUARES];
    army_piece pieces[RD_MAX_PIECES];
    rank_set could_be[RD_MAX_PIECES]; /* From each piece's own story; views narrow these further. */
    uint16_t first_fought[RD_MAX_PIECES]; /* The ply of its first fight; 0 if it has had none. */
    uint16_t fell_at[RD_MAX_PIECES];      /* The ply at which it left the board; 0 if it has not. */
    rd_army_ply recent[RD_ARMY_RECENT_PLIES];
    army_fight fights[ARMY_MAX_FIGHTS];
    army_clue clues[ARMY_MAX_CLUES];
} army_public;

typedef struct {
    rd_rank ranks[RD_MAX_PIECES];
    rd_seat sides[RD_MAX_PIECES];
} army_secret;

typedef struct {
    rd_game head;
    grid_state grid;       /* The same pieces again, if the rules have that path on. */
    network_state network; /* Likewise. */
    army_secret secret;
    army_public pub;
} army_game;

typedef struct {
    rd_view head;
    army_secret known; /* RD_NONE for whatever the viewer cannot tell. */
    rank_set could_be[RD_MAX_PIECES];
    army_public pub;
} army_view;

/* All that legal moves depend on. A game and a view each give one, so the same code lists the
 * moves of both, and a test that the lists agree shows that legality betrays nothing. */
typedef struct {
    const army_rules *rules;
    const army_public *pub;
    const rd_rank *ranks;
    int ply;
} army_scene;

static inline const army_rules *rules_of(const army_game *game) {
    return army_rules_of(game->head.rules);
}

static inline army_scene scene_of_game(const army_game *game) {
    return (army_scene){rules_of(game), &game->pub, game->secret.ranks, game->head.state.ply};
}

static inline army_scene scene_of_view(const army_view *view) {
    return (army_scene){army_rules_of(view->head.rules), &view->pub, view->known.ranks,
                        view->head.state.ply};
}

/* The ply played `back` plies before the latest, which must exist. */
static inline const rd_army_ply *recent_ply(const army_public *pub, int ply, int back) {
    return &pub->recent[(unsigned)(ply - 1 - back) % RD_ARMY_RECENT_PLIES];
}

static inline bool is_enemy_of(const army_rules *rules, const army_piece *piece, rd_seat side) {
    return piece->side != RD_NONE && !(rules->friends[side] & seat_bit(piece->side));
}

/* RD_NONE until a flip has settled the sides. */
static inline rd_seat seat_playing(const army_public *pub, rd_seat side) {
    for (int seat = 0; side != RD_NONE && seat < RD_MAX_SEATS; seat++) {
        if (pub->seats[seat].side == side) {
            return (rd_seat)seat;
        }
    }
    return RD_NONE;
}

#endif

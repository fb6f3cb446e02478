/* What rules, games and views have in common, and the table through which the public API reaches
 * an engine. An engine's own rules, game, view and sampler each start with the head given here. */
#ifndef CORE_ENGINE_H
#define CORE_ENGINE_H

#include "core/board.h"
#include "core/cpu.h"
#include "core/options.h"
#include "redoubt/action.h"
#include "redoubt/game.h"
#include "redoubt/sampler.h"
#include "redoubt/view.h"

typedef struct engine engine;

struct rd_rules {
    const engine *engine;
    cpu_level cpu; /* The fastest paths that may be taken. */
    rd_rules_info info;
    pool memory; /* Holds whatever the rules point to. */
    option_list options;
    rd_seat_info seats[RD_MAX_SEATS];
    const rd_rank_info *ranks;
    board board;
};

/* Flat, with no pointer into itself: a copy is a memcpy. */
struct rd_game {
    const rd_rules *rules;
    rd_state state;
};

/* Flat too. Every byte, padding included, must follow from what the viewer may know. */
struct rd_view {
    const rd_rules *rules;
    rd_state state;
    rd_seat viewer;
    int piece_count;
};

struct rd_sampler {
    const rd_rules *rules;
};

/* One `rank@square` of a position or a deal. */
typedef struct {
    rd_seat seat;
    rd_square square;
    rd_rank rank;
    bool shown;
} placed_piece;

/* In the order written. No square is solid or stands twice. */
typedef struct {
    int count;
    placed_piece pieces[RD_MAX_PIECES];
} placement;

rd_status placement_parse(const rd_rules *rules, span text, placement *out, rd_error *err);
void placement_format(const rd_rules *rules, const placement *pieces, text_writer *out);

/* Finds a rank by name, or writes an error with a suggestion. */
rd_status rules_parse_rank(const rd_rules *rules, span name, rd_rank *out, rd_error *err);

/* The public API has checked the phase and the seat before it calls any of these. */
struct engine {
    const char *name;
    const option_spec *options;
    const section_spec *sections;
    size_t rules_size, game_size, view_size;

    /* The rules arrive zeroed but for the engine, the options, the seats and what [game] says.
     * Fills in the board, the ranks, the rest of `info` and the engine's own part. */
    rd_status (*build)(rd_rules *rules, const variant *file, rd_error *err);

    /* The setup's count and ranks are in range; its squares are too, or are RD_NONE. */
    bool (*setup_allows)(const rd_rules *rules, rd_seat seat, rd_square square, rd_rank rank);
    rd_status (*setup_check)(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                             rd_error *err);
    void (*setup_random)(const rd_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out);
    void (*setup_format)(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                         text_writer *out);
    rd_status (*setup_parse)(const rd_rules *rules, rd_seat seat, span text, rd_setup *out,
                             rd_error *err);

    /* `out` arrives with every field unused. */
    void (*action_describe)(const rd_rules *rules, rd_action action, rd_action_info *out);
    void (*action_format)(const rd_rules *rules, rd_action action, text_writer *out);
    rd_status (*action_parse)(const rd_rules *rules, span word, rd_action *out, rd_error *err);

    /* The game arrives zeroed but for its head, with every seat owing a setup. */
    void (*start)(rd_game *game);
    /* Must check everything before it calls rd_game_reset. */
    rd_status (*place)(rd_game *game, const placement *pieces, rd_error *err);
    /* The setup is legal, and the seat is no longer pending. */
    void (*set_up)(rd_game *game, rd_seat seat, const rd_setup *setup, const rd_listener *listener);
    void (*roll)(const rd_game *game, rd_rng *rng, text_writer *out);
    rd_status (*chance)(rd_game *game, span outcome, const rd_listener *listener, rd_error *err);
    size_t (*actions)(const rd_game *game, rd_action *out, size_t capacity);
    rd_status (*play)(rd_game *game, rd_action action, const rd_listener *listener, rd_error *err);
    /* Either may be NULL: then no turn can be skipped, or a seat's leaving ends the game. */
    rd_status (*skip)(rd_game *game, const rd_listener *listener, rd_error *err);
    void (*leave)(rd_game *game, rd_seat seat, const char *reason, const rd_listener *listener);
    bool (*is_sound)(const rd_game *game, rd_error *err);

    /* The view arrives zeroed but for its head; this sets its piece_count. */
    void (*observe)(const rd_game *game, rd_view *view);
    void (*view_piece)(const rd_view *view, rd_piece piece, rd_piece_info *out);
    rd_piece (*view_piece_at)(const rd_view *view, rd_square square);
    size_t (*view_actions)(const rd_view *view, rd_action *out, size_t capacity);
    /* Either may be NULL: then terrain is the board's, or each seat plays its own side. */
    const char *(*view_terrain)(const rd_view *view, rd_square square);
    rd_seat (*view_side)(const rd_view *view, rd_seat seat);

    rd_sampler *(*sampler_new)(const rd_view *view); /* NULL when memory runs out. */
    void (*sampler_free)(rd_sampler *sampler);
    void (*sampler_draw)(rd_sampler *sampler, rd_rng *rng, rd_game *world);
};

static inline uint8_t seat_bit(rd_seat seat) {
    return (uint8_t)(1U << seat);
}

static inline uint8_t rules_all_seats(const rd_rules *rules) {
    return (uint8_t)((1U << rules->info.seats) - 1);
}

/* The seats of the team that this seat is in. */
uint8_t rules_team_of(const rd_rules *rules, rd_seat seat);

static inline void game_await(rd_game *game, rd_seat seat) {
    game->state.phase = RD_PHASE_PLAY;
    game->state.to_move = seat;
    game->state.pending = seat_bit(seat);
}

/* Ends the game for the winner's team, or as a draw for RD_NONE, and tells the listener. */
void game_end(rd_game *game, rd_seat winner, const char *reason, const rd_listener *listener);

/* An event at the game's present ply, with every other field unused, that everyone hears in full.
 */
rd_true_event event_begin(const rd_game *game, const char *kind, rd_seat seat);
void event_tell(const rd_listener *listener, const rd_true_event *event);

/* The audience of one seat, or else that of the spectators. */
static inline rd_audience audience_of(rd_seat viewer) {
    return viewer < RD_MAX_SEATS ? seat_bit(viewer) : RD_AUDIENCE_SPECTATORS;
}

/* Whether a seat, RD_SPECTATOR or RD_REFEREE is in an audience. */
bool audience_has(rd_audience audience, rd_seat viewer);

#endif

/* A game with its history: the rules, every step so far, and the events that they caused. It
 * holds every secret, so it is for referees, and for everyone once the game is over. A step that
 * fails leaves it unchanged. */
#ifndef REDOUBT_RECORD_H
#define REDOUBT_RECORD_H

#include "redoubt/base.h"
#include "redoubt/game.h"

RD_BEGIN_API

typedef struct rd_record rd_record;

enum {
    RD_RECORD_VERSION = 1,
    RD_MAX_RECORD_BYTES = 8 * 1024 * 1024,
    RD_MAX_RECORD_STEPS = 200000,
    RD_MAX_TAGS = 64,
    RD_TAG_KEY_SIZE = 48,
    RD_TAG_VALUE_SIZE = 1024,
};

/* The caller owns *out, which is NULL on failure. Borrows the rules. */
rd_status rd_record_new(const rd_rules *rules, rd_record **out);
void rd_record_free(rd_record *record); /* Accepts NULL. */

/* Those that it borrowed; or, if it was read from text, its own, which are freed with it. */
const rd_rules *rd_record_rules(const rd_record *record);

/* The game after the last step. */
const rd_game *rd_record_game(const rd_record *record);

/* Each adds one step, as the rd_game_ function of the same name plays it. A position can only be
 * the first step. */
rd_status rd_record_place(rd_record *record, const char *pieces, rd_error *err);
rd_status rd_record_set_up(rd_record *record, rd_seat seat, const rd_setup *setup, rd_error *err);
rd_status rd_record_chance(rd_record *record, const char *outcome, rd_error *err);
rd_status rd_record_play(rd_record *record, rd_seat seat, rd_action action, rd_error *err);
rd_status rd_record_call(rd_record *record, rd_call call, rd_seat seat, rd_error *err);

/* Rolls and adds chance steps for as long as the game waits for one. */
rd_status rd_record_roll(rd_record *record, rd_rng *rng, rd_error *err);

/* A step as one line of the record format, for storing a game step by step. The text lives until
 * the record next changes. rd_record_add_step takes the same text. */
size_t rd_record_step_count(const rd_record *record);
const char *rd_record_step_text(const rd_record *record, size_t index);
rd_status rd_record_add_step(rd_record *record, const char *text, rd_error *err);

typedef enum {
    RD_STEP_POSITION,
    RD_STEP_SETUP,
    RD_STEP_CHANCE,
    RD_STEP_ACTION,
    RD_STEP_CALL,
} rd_step_kind;

typedef struct {
    rd_step_kind kind;
    rd_seat seat;       /* Whose setup, action or call it is; otherwise RD_NONE. */
    rd_action action;   /* For RD_STEP_ACTION. */
    rd_call call;       /* For RD_STEP_CALL. */
    int ply;            /* Plies played once this step is. */
    size_t event_count; /* The record's events so far, this step's included. */
} rd_step;

/* Lives until the record next changes. */
const rd_step *rd_record_step(const rd_record *record, size_t index);

/* The text of a position, a setup or an outcome of chance, as rd_game_place, rd_setup_parse and
 * rd_game_chance take it. Of any other step, its whole line. Lives as the step's text does. */
const char *rd_record_step_argument(const rd_record *record, size_t index);

/* Plays one step on `game`, which is of the record's rules and has had just the steps before it.
 * This goes through a game in one pass, where rd_record_seek starts afresh each time. */
void rd_record_replay_step(const rd_record *record, size_t index, rd_game *game);

/* Forgets all but the first `count` steps, with their events. */
void rd_record_truncate(rd_record *record, size_t count);

/* Overwrites `game`, made from the record's rules, with the game after that many plies and any
 * other steps before the next. A ply past the end gives the end. */
void rd_record_seek(const rd_record *record, int ply, rd_game *game);

/* Pass each through rd_event_observe before it reaches a player. It lives until the record next
 * changes. */
size_t rd_record_event_count(const rd_record *record);
const rd_true_event *rd_record_event(const rd_record *record, size_t index);

/* Notes that do not affect play: "date", "event", or "player red". Both are copied and trimmed.
 * A key is words of ASCII letters, digits, "-" and "_", kept in lower case. A value that is not one
 * line of UTF-8 is refused, and an empty one removes the tag. rd_record_tag gives NULL for a tag
 * that is not there; a value lives until its tag is next set. */
rd_status rd_record_set_tag(rd_record *record, const char *key, const char *value, rd_error *err);
const char *rd_record_tag(const rd_record *record, const char *key);

/* The keys, in the order in which they were first set. Each lives until a tag is removed. */
size_t rd_record_tag_count(const rd_record *record);
const char *rd_record_tag_key(const rd_record *record, size_t index);

/* The record as text, ending in a zero byte. The caller frees *out with free(). */
rd_status rd_record_write(const rd_record *record, char **out);

/* Reads Redoubt's own format and replays it. The caller owns *out, which owns its rules. If a step
 * is refused, or the stated result is not the game's, the status is RD_ERR_ILLEGAL and *out still
 * holds the game up to that step; after any other failure *out is NULL. */
rd_status rd_record_read(const char *text, size_t length, rd_record **out, rd_error *err);

RD_END_API
#endif

/* Loading a variant, and reading its board, pieces and options. */
#ifndef REDOUBT_RULES_H
#define REDOUBT_RULES_H

#include "redoubt/base.h"

RD_BEGIN_API

enum { RD_MAX_VARIANT_BYTES = 65536 };

/* The built-in variants, each family's usual game before its relatives. */
size_t rd_catalog_count(void);
const char *rd_catalog_name(size_t index);

/* Loads a built-in variant. Each setting is "option=value"; with none, `settings` may be NULL. The
 * caller owns *out, which is NULL on failure. A misspelt name, option or value gets a suggestion in
 * the message. */
rd_status rd_rules_load(const char *name, const char *const *settings, size_t setting_count,
                        rd_rules **out, rd_error *err);

/* The same from the text of a variant file, which is copied. Its parent must be built in. */
rd_status rd_rules_parse(const char *text, size_t length, const char *const *settings,
                         size_t setting_count, rd_rules **out, rd_error *err);

/* Accepts NULL. Everything made from the rules must be freed first. */
void rd_rules_free(rd_rules *rules);

typedef struct {
    const char *name;     /* "barrage" */
    const char *title;    /* "Barrage" */
    const char *summary;  /* One line of English. */
    const char *family;   /* The group that players find it in, which also picks its art. */
    const char *engine;   /* "army" or "legends": says which further header applies. */
    const char *source;   /* The text given to rd_rules_parse; NULL for a built-in variant. */
    int revision;         /* Rises when a change to the variant can stop old records replaying. */
    bool reconstruction;  /* Some of the rules are ours, and players should be told. */
    bool has_setup;       /* Players hand in a setup before play. */
    bool has_private;     /* During play a seat knows things that the others do not. */
    bool shows_aids;      /* Displays may show what has been learned of hidden pieces. */
    bool drawn_as_points; /* Points joined by lines, not a grid of cells. */
    int seats;
    int width, height; /* Of the grid that the squares lie on; not every cell need be a square. */
    int squares, links, rails, ranks, options;
    int setup_pieces;   /* How many pieces a setup puts on the board; in Legends, at most. */
    size_t max_actions; /* No seat ever has more. */
} rd_rules_info;

/* The counts here bound the indexes of the functions below. */
const rd_rules_info *rd_rules_describe(const rd_rules *rules);

/* South is the side of row 1, west that of column a. */
typedef enum { RD_SOUTH, RD_EAST, RD_NORTH, RD_WEST } rd_edge;

typedef struct {
    const char *name; /* One word in lower case: "red". Also names the side of that number. */
    int team;         /* The lowest seat of its team. */
    rd_edge edge;     /* Where the player sits. */
} rd_seat_info;

/* For a seat below `seats`. */
const rd_seat_info *rd_rules_seat(const rd_rules *rules, rd_seat seat);

enum { RD_SQUARE_NAME_SIZE = 4 };

typedef struct {
    char name[RD_SQUARE_NAME_SIZE]; /* "a1" */
    uint8_t x, y;                   /* From 0, with a1 at (0, 0). */
    const char *terrain;            /* "lake". Where chance lays the ground, ask the view. */
    bool solid;                     /* No piece ever stands here. */
    bool safe;                      /* A piece here cannot be attacked in the ordinary way. */
    bool locks;                     /* A piece here never moves again. */
    rd_seat home;                   /* Who sets up here, or RD_NONE. */
} rd_square_info;

/* For a square below `squares`. */
const rd_square_info *rd_rules_square(const rd_rules *rules, rd_square square);

/* RD_NONE where the board has no such square. Names may be in either letter case. */
rd_square rd_rules_square_at(const rd_rules *rules, int x, int y);
rd_square rd_rules_find_square(const rd_rules *rules, const char *name);

/* Two squares a step apart. */
typedef struct {
    rd_square a, b;
    bool rail;
} rd_link;

/* For an index below `links`. */
const rd_link *rd_rules_link(const rd_rules *rules, int index);

/* A railway line, from end to end. It may bend. */
typedef struct {
    const rd_square *squares;
    int length;
} rd_rail;

/* For an index below `rails`. */
const rd_rail *rd_rules_rail(const rd_rules *rules, int index);

typedef struct {
    const char *name;       /* As in records and commands: "five-star-general". */
    const char *title;      /* In English: "Five-star General". */
    const char *simplified; /* Its Chinese names, or NULL. */
    const char *traditional;
    const char *emblem; /* Names the picture to draw; a display may not have it. */
    char letter;        /* As in written setups; 0 where pieces have no letters. */
    int count;          /* In one army, at least 1; 0 where players choose their armies. */
    int strength;       /* Higher is stronger; 0 for a piece with none. */
    bool mobile;
    bool objective; /* Losing it loses the game. */
} rd_rank_info;

/* For a rank below `ranks`. */
const rd_rank_info *rd_rules_rank(const rd_rules *rules, rd_rank rank);

/* By name, in either letter case, or by a title that no other rank has; else RD_NONE. */
rd_rank rd_rules_find_rank(const rd_rules *rules, const char *name);

typedef enum {
    RD_OPTION_SWITCH, /* "on" or "off" */
    RD_OPTION_NUMBER,
    RD_OPTION_CHOICE,
    RD_OPTION_TEXT,
} rd_option_type;

typedef struct {
    const char *name;  /* With underscores: "two_squares". */
    const char *label; /* In plain English; NULL for an option that forms should not offer. */
    rd_option_type type;
    const char *const *choices; /* For a switch or a choice. */
    int choice_count;
    int least, most;   /* For a number. */
    const char *usual; /* The variant's own value. */
    const char *value; /* The value in force. A record stores those that differ from `usual`. */
} rd_option_info;

/* For an index below `options`. */
const rd_option_info *rd_rules_option(const rd_rules *rules, int index);

/* NULL if the variant has no such option. */
const rd_option_info *rd_rules_find_option(const rd_rules *rules, const char *name);

RD_END_API
#endif

/* Gravon's games. Its XML and its older GSN spell the same few facts differently, so each is read
 * into a gravon_game and written from one. */
#ifndef FORMATS_GRAVON_H
#define FORMATS_GRAVON_H

#include "record/buffer.h"
#include "redoubt/record.h"

enum {
    GRAVON_WIDTH = 10,
    GRAVON_CELLS = GRAVON_WIDTH * GRAVON_WIDTH, /* Numbered row by row from A1. */
    GRAVON_SEATS = 2,
    GRAVON_RANKS = 12,
    GRAVON_CELL_NAME_SIZE = 3,
    GRAVON_NAME_SIZE = 256,
    GRAVON_EMPTY = 'A',
    GRAVON_LAKE = '_',
};

typedef enum {
    GRAVON_CLASSIC,
    GRAVON_BARRAGE,
    GRAVON_FREE,
    GRAVON_LIGHTNING,
    GRAVON_DUEL,
    GRAVON_TYPES,
} gravon_type;

typedef enum {
    GRAVON_UNFINISHED = -1,
    GRAVON_STUCK = 0,
    GRAVON_FLAG_TAKEN = 1,
    GRAVON_BOTH_STUCK = 2,
    GRAVON_RESIGNED = 3,
    GRAVON_AGREED = 4,
    GRAVON_BOTH_GONE = 10,
    GRAVON_PLAYER_CLOCK = 11,
    GRAVON_GAME_CLOCK = 12,
    GRAVON_ABSENT_CLOCK = 13,
    GRAVON_OPPONENT_GONE = 14,
} gravon_ending;

typedef struct {
    uint8_t from, to;
    int line;
} gravon_move;

typedef struct {
    gravon_type type;
    char field[GRAVON_CELLS + 1]; /* Empty if the game ended before both setups were in. */
    gravon_move *moves;
    size_t move_count, move_capacity;
    char names[GRAVON_SEATS][GRAVON_NAME_SIZE]; /* Empty where there is none. */
    gravon_ending ending;
    rd_seat winner; /* RD_NONE for a draw. */
    int field_line, result_line;
} gravon_game;

/* gravon_game.c */

extern const char *const GRAVON_RANK_NAMES[GRAVON_RANKS];

gravon_game gravon_game_new(void);
void gravon_game_free(gravon_game *game);

/* The built-in variant that a type is played by; NULL for Ultimate Lightning. */
const char *gravon_variant(gravon_type type);

/* `rank` is an index into GRAVON_RANK_NAMES. */
char gravon_letter(rd_seat seat, int rank);
bool gravon_piece(char letter, rd_seat *seat, int *rank); /* False where there is no piece. */

typedef struct {
    char text[GRAVON_CELL_NAME_SIZE];
} gravon_label;

gravon_label gravon_cell_name(int cell);
rd_square gravon_square(const rd_rules *rules, int cell);

rd_status gravon_set_field(gravon_game *game, span letters, int line, rd_error *err);
rd_status gravon_add_move(gravon_game *game, gravon_move move, rd_error *err);
rd_status gravon_read_move(gravon_game *game, span from, span to, int line, rd_error *err);

/* `red` is the number by which the format names Red as the winner; Blue and a draw follow it. */
rd_status gravon_set_result(gravon_game *game, span code, span winner, int red, int line,
                            rd_error *err);
int gravon_winner_number(const gravon_game *game, int red);

/* Ignores the names that stand for nobody, such as "Player 1". */
void gravon_set_name(gravon_game *game, rd_seat seat, span name);

/* gravon_xml.c and gravon_gsn.c */

bool gravon_xml_starts(span line);
rd_status gravon_xml_read(span data, gravon_game *game, rd_error *err);
void gravon_xml_write(const gravon_game *game, record_buffer *out);

bool gravon_gsn_starts(span line);
rd_status gravon_gsn_read(span data, gravon_game *game, rd_error *err);
rd_status gravon_gsn_write(const gravon_game *game, record_buffer *out, rd_error *err);

/* gravon_start.c */

/* A record of the game's rules and field, with no move played. *out may be set on failure too. */
rd_status gravon_start(const gravon_game *game, const char *const *settings, size_t setting_count,
                       rd_record **out, rd_error *err);

/* gravon_ending.c */

/* Ends the replayed game as the file says, or refuses an ending that the board contradicts. */
rd_status gravon_finish(const gravon_game *game, rd_record *record, rd_error *err);
gravon_ending gravon_ending_of(const rd_record *record);

/* gravon_import.c and gravon_export.c */

rd_status gravon_import(const gravon_game *game, rd_record **out, rd_error *err);
rd_status gravon_export(const rd_record *record, gravon_game *out, rd_error *err);

/* Writes where each piece of a game on Gravon's board stands. False if it has no letter for one. */
bool gravon_field_of(const rd_view *view, char field[GRAVON_CELLS + 1]);

#endif

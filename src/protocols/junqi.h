/* The words of the China Computer Games Championship's protocol for Luzhanqi, version 1.0, for its
 * host and its bot. Each engine sees itself at the bottom, so every point depends on the seat. */
#ifndef PROTOCOLS_JUNQI_H
#define PROTOCOLS_JUNQI_H

#include "core/text.h"
#include "protocols/ply.h"

enum {
    JUNQI_POINT_SIZE = 3,
    JUNQI_MOVE_SIZE = 5,
    JUNQI_ARRAY_SIZE = 26,
    JUNQI_USUAL_SECONDS = 1800,
    JUNQI_MOST_SECONDS = 9999,
    JUNQI_MOST_STEPS = 99,
};

#define JUNQI_GAME "luzhanqi"
#define JUNQI_NO_MOVE "0000"

/* The championship's limit on quiet moves. Ends with NULL. */
extern const char *const JUNQI_SETTINGS[];

rd_status junqi_require_game(const rd_rules *rules, rd_error *err);

/* RD_NONE and "00" stand for each other. Reading gives RD_NONE for any text that is no point. */
rd_square junqi_read_point(const rd_rules *rules, rd_seat seat, span text);
void junqi_write_point(const rd_rules *rules, rd_seat seat, rd_square square,
                       char out[JUNQI_POINT_SIZE]);

rd_status junqi_read_move(const rd_rules *rules, rd_seat seat, span text, told_ply *out,
                          rd_error *err);
void junqi_write_move(const rd_rules *rules, rd_seat seat, const told_ply *ply,
                      char out[JUNQI_MOVE_SIZE]);

/* The digit that tells how a move ended. */
rd_status junqi_read_result(span text, told_ply *out, rd_error *err);
int junqi_result(const told_ply *ply);

/* The 25 letters of ARRAY. Reading does not check the setup against the rules. */
rd_status junqi_read_array(const rd_rules *rules, rd_seat seat, span text, rd_setup *out,
                           rd_error *err);
void junqi_write_array(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                       char out[JUNQI_ARRAY_SIZE]);

#endif

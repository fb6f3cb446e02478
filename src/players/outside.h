/* What the players that are programs share, whatever their protocol. */
#ifndef PLAYERS_OUTSIDE_H
#define PLAYERS_OUTSIDE_H

#include "players/kind.h"
#include "players/program.h"
#include "protocols/ply.h"
#include "redoubt/action.h"
#include "redoubt/rules.h"

/* A protocol's own struct starts with this. */
typedef struct {
    player head;
    program *bot;
} outside;

/* Makes a zeroed struct of that size. */
rd_status outside_new(size_t size, const player_kind *kind, const char *command,
                      const player_spec *spec, player **out, rd_error *err);
rd_status outside_check(const player *self, rd_error *err);
void outside_free(player *self);

typedef enum { OFF_THE_CLOCK, ON_THE_CLOCK } question_timing;

/* Sends the queued lines and reads the first line of the answer. */
rd_status outside_ask(outside *self, question_timing timing, span *line, rd_error *err);

/* Blames the line for a reader's failure, if `status` is one: as junk, or as against the rules. */
rd_status outside_judge(outside *self, rd_status status, span line, const rd_error *refusal,
                        rd_error *err);

/* Each ends the program unless what it sent in `line` is legal. */
rd_status outside_check_setup(outside *self, const rd_setup *setup, span line, rd_error *err);
rd_status outside_check_action(outside *self, const rd_view *view, rd_action action, span line,
                               rd_error *err);
rd_status outside_check_ply(outside *self, const rd_view *view, const told_ply *ply, span line,
                            rd_action *out, rd_error *err);

/* The refusal of a protocol that can tell a bot of no game but one it has played from the start. */
rd_status outside_cannot_join(const char *protocol, rd_error *err);

#endif

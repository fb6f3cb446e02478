/* Fights, and the other ways in which pieces are shown and removed. */
#ifndef ARMY_FIGHT_H
#define ARMY_FIGHT_H

#include "army/state.h"

/* Tells the listener, with each piece's rank for those who know it. */
void tell_about_pieces(const army_game *game, rd_true_event *event, const rd_listener *listener);

void turn_face_up(army_game *game, rd_piece piece, const rd_listener *listener);

/* Removes a piece, with all that follows from its rank. */
void capture(army_game *game, rd_piece piece, const rd_listener *listener);

/* In both, `event` describes the move that led here. It is read only if there is a listener. */
void fight(army_game *game, rd_piece attacker, rd_piece defender, gait_kind manner,
           rd_true_event *event, const rd_listener *listener);

/* Removes the piece if an enemy on or round the square shoots it down. */
bool intercept(army_game *game, rd_piece piece, rd_square square, rd_true_event *event,
               const rd_listener *listener);

#endif

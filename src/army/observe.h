/* Makes views, and answers questions about them. */
#ifndef ARMY_OBSERVE_H
#define ARMY_OBSERVE_H

#include "army/state.h"

void army_observe(const rd_game *head, rd_view *view_head);
void army_view_piece(const rd_view *head, rd_piece piece, rd_piece_info *out);
rd_piece army_view_piece_at(const rd_view *head, rd_square square);
rd_seat army_view_side(const rd_view *head, rd_seat seat);
size_t army_view_actions(const rd_view *head, rd_action *out, size_t capacity);

/* The pieces that must be lying face down, of either side. Returns how many. */
int list_face_down(const army_view *view, army_secret *out);

#endif

/* The network path: the same actions as actions.h lists, in the same order, from sets and tables.
 * It plays any board, but no variant with spots, rescues or a reserve. */
#ifndef ARMY_FAST_NETWORK_H
#define ARMY_FAST_NETWORK_H

#include "army/state.h"

/* Call it after grid_derive. */
rd_status network_derive(army_rules *rules, rd_error *err);

/* From a view, the sets are right only for the viewer's own moves. */
void network_gather(const army_scene *scene, network_state *out);

size_t network_actions(const army_scene *scene, const network_state *sets, rd_seat seat,
                       rd_action *out, size_t capacity);

/* As reach_gait, for the piece on `from` and the gaits that it may be ordered to use. */
const gait *network_gait_to(const army_game *game, rd_square from, rd_square to);

/* These two leave the rules on repetition to the caller, and may say no to what is legal. */
const gait *network_sure_gait(const army_game *game, rd_seat side, rd_square from, rd_square to);
bool network_surely_has_move(const army_game *game, rd_seat side);

#endif

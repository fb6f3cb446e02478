/* Draws games that fit a view.
 *
 * Where no fight ties two unknown pieces together, as for either seat of a two-player game, each
 * army is drawn exactly uniformly (counting.h). Otherwise a chain of swaps draws all the armies
 * together, nearly uniformly (chain.h). Draws that break a clue are thrown away. */
#ifndef ARMY_SAMPLE_SAMPLER_H
#define ARMY_SAMPLE_SAMPLER_H

#include "army/state.h"

rd_sampler *army_sampler_new(const rd_view *view);
void army_sampler_free(rd_sampler *head);
void army_sampler_draw(rd_sampler *head, rd_rng *rng, rd_game *world_head);

#endif

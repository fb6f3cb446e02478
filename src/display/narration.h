/* Tells a viewer what has happened. */
#ifndef DISPLAY_NARRATION_H
#define DISPLAY_NARRATION_H

#include "display/scene.h"

/* Prints what the scene's viewer heard of the record's events, from the one of index `first` up to
 * the view's ply. */
void narrate(const scene *shown, const rd_record *record, size_t first);

/* The index of the first event of that ply or a later one. */
size_t first_event_of_ply(const rd_record *record, int ply);

#endif

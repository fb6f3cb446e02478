/* The key to the labels, with each side's losses. */
#ifndef DISPLAY_ROSTER_H
#define DISPLAY_ROSTER_H

#include "display/canvas.h"
#include "display/scene.h"

void roster_draw(canvas *page, const scene *shown);

#endif

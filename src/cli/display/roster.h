/* The key to the labels, with each side's losses. */
#ifndef CLI_DISPLAY_ROSTER_H
#define CLI_DISPLAY_ROSTER_H

#include "cli/display/canvas.h"
#include "cli/display/scene.h"

void roster_draw(canvas *page, const scene *shown);

#endif

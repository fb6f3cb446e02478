/* A position as a picture that needs no other file. */
#ifndef CLI_DISPLAY_SVG_H
#define CLI_DISPLAY_SVG_H

#include <stdio.h>

#include "cli/display/scene.h"

void svg_write(FILE *out, const scene *shown);

#endif

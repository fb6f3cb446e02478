/* A position as a picture that needs no other file. */
#ifndef DISPLAY_SVG_H
#define DISPLAY_SVG_H

#include <stdio.h>

#include "display/scene.h"

void svg_write(FILE *out, const scene *shown);

#endif

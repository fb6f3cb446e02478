/* How sides and ground look, in a terminal and in a picture. */
#ifndef DISPLAY_PALETTE_H
#define DISPLAY_PALETTE_H

#include "display/scene.h"

typedef struct {
    uint8_t code;    /* Of a terminal's 256 colours. */
    const char *hex; /* For SVG. */
} colour;

typedef struct {
    const char *name;
    colour body, edge, ink;
} side_look;

/* By the side's name where that is a colour. RD_NONE is the back of a face-down piece. */
const side_look *look_of_side(const rd_rules *rules, rd_seat side);

typedef struct {
    const char *name;
    const char *sign, *ascii_sign; /* NULL for plain ground. */
    colour fill;
} ground_look;

const ground_look *look_of_ground(const scene *shown, rd_square square);

#endif

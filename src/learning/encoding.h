/* A variant as a learning agent meets it: a view is planes and features, and a decision is one or
 * more indexes into a fixed action space. docs/python.md gives the layout.
 *
 * Everything is turned so that the seat sits at row 0. Cell numbers go row by row from its left. */
#ifndef LEARNING_ENCODING_H
#define LEARNING_ENCODING_H

#include "redoubt/base.h"

/* Rises with any change to the meaning of a plane, a feature or an action index. */
enum { ENCODING_VERSION = 1 };

typedef struct encoding encoding; /* Immutable, so threads may share it. */

/* Neighbouring planes, features or action indexes with one meaning. */
typedef struct {
    const char *name;
    int start, count;
} group;

typedef struct {
    int size;
    int group_count;
    const group *groups; /* Those that the variant has no use for are empty. */
} group_list;

typedef struct {
    int rows, columns;
    group_list planes, features, actions;
    int cell_bytes; /* Of packed planes: a bit for each, the lowest first, in whole words. */
    int mask_bytes; /* Of a packed mask, likewise. */
} encoding_shape;

/* The caller owns *out, which is NULL on failure. Borrows the rules. */
rd_status encoding_new(const rd_rules *rules, encoding **out);
void encoding_free(encoding *self); /* Accepts NULL. */

const encoding_shape *encoding_describe(const encoding *self);
int encoding_cell(const encoding *self, rd_seat seat, rd_square square);

/* The cells that each index of the "move" group leaves and reaches, in turn. */
const int32_t *encoding_move_cells(const encoding *self);

/* The meaning of an index of the "word" group, counted from the group's start. */
const char *encoding_word(const encoding *self, int word);

/* From a bit to a byte for each plane, or for each action. */
void encoding_unpack_planes(const encoding *self, const uint64_t *packed, uint8_t *out);
void encoding_unpack_mask(const encoding *self, const uint64_t *packed, uint8_t *out);

#endif

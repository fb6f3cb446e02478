/* A view and the way it is to be shown. Everything drawn or told comes from one of these, so a
 * display cannot say more than its viewer knows. */
#ifndef DISPLAY_SCENE_H
#define DISPLAY_SCENE_H

#include "redoubt/redoubt.h"

/* Short text that is returned by value. */
enum { PHRASE_SIZE = 512 };
typedef struct {
    char text[PHRASE_SIZE];
} phrase;

typedef enum {
    LABELS_TEN_HIGH,
    LABELS_ONE_HIGH,
    LABELS_LETTERS,
    LABELS_SIMPLIFIED,
    LABELS_TRADITIONAL,
} label_style;

typedef struct dialect dialect;

typedef struct {
    const rd_view *view;
    const rd_rules *rules;
    const rd_rules_info *info;
    const dialect *dialect;
    label_style labels;
    rd_edge bottom;
    bool aids;     /* What the viewer has learned may be shown, not just what lies open. */
    rd_event last; /* Its `from` and `to` are marked; both are RD_NONE before any move. */
} scene;

/* With NULL for the word, the style that the variant's options ask for. */
rd_status labels_pick(const rd_rules *rules, const char *word, label_style *out, rd_error *err);

/* Turned to the viewer's side. Borrows the view. */
scene scene_of(const rd_view *view, label_style labels);

/* Marks the last move that the viewer heard of, up to the view's ply. */
void scene_mark_last_move(scene *self, const rd_record *record);

/* As rd_view_piece, less whatever the table's aids would have added when they are off. */
rd_piece_info scene_piece(const scene *self, rd_piece piece);

/* The side to draw it as: that of whoever moves it, or RD_NONE while it lies face down. */
rd_seat scene_colour(const scene *self, const rd_piece_info *about);

/* A few characters for a rank. */
phrase scene_label(const scene *self, rd_rank rank);

/* From the top left, as the viewer sees the board. */
typedef struct {
    int column, row;
} grid_point;

grid_point scene_size(const scene *self);
grid_point scene_locate(const scene *self, rd_square square);

/* What a column or a row of the picture is called: "a" or "1". */
phrase scene_column_name(const scene *self, int column);
phrase scene_row_name(const scene *self, int row);

#endif

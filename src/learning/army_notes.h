/* What one seat knows of an army game's pieces, in the form that observations need.
 *
 * Most plies only move a piece, and teach nobody anything. So a batch keeps each seat's notes, and
 * makes no new view while they hold. Notes come from a view, and are joined only with what is
 * public. */
#ifndef LEARNING_ARMY_NOTES_H
#define LEARNING_ARMY_NOTES_H

#include "army/state.h"
#include "learning/layout.h"

enum {
    /* Enough to see a piece's three moves between two squares. */
    ARMY_RECENT_PLIES = 6,
    ARMY_MAX_CELL_WORDS = 2,
};

enum {
    PLANE_FACE_DOWN = COMMON_PLANE_GROUPS,
    PLANE_BLOCKED,
    PLANE_SAFE,
    PLANE_LOCKS,
    PLANE_RAIL,
    PLANE_WATER,
};

enum {
    FEATURE_CAPTURED_UNKNOWN = COMMON_FEATURE_GROUPS,
    FEATURE_OWN_RESERVE,
    FEATURE_RESERVES,
    FEATURE_PLACING,
    FEATURE_NO_SIDE,
};

struct army_notes {
    bool reusable;

    /* The public facts that they were taken under. */
    rank_set could_be[RD_MAX_PIECES];
    uint32_t conditions[RD_MAX_PIECES];

    uint64_t planes[ARMY_MAX_CELL_WORDS][RD_MAX_PIECES + 1]; /* By piece + 1; first, no piece. */
    float features[];
};

/* NULL if memory runs out. Free them with free(). */
army_notes *army_notes_new(const encoding *code);

void army_notes_take(army_notes *notes, const encoding *code, const rd_view *view);

/* Whether a new view would give the same notes. They must be from earlier in the same game. */
bool army_notes_hold(const army_notes *notes, const rd_state *state, const army_public *pub);

/* Overwrites the sheet, whose view is not read. */
void army_notes_draw(const army_notes *notes, const sheet *page, const army_public *pub, int ply);

/* The same from the sheet's view, keeping no notes. */
void army_draw_view(const sheet *page);

#endif

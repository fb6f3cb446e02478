/* All that the commands say differently for one engine. Any function may be NULL. */
#ifndef DISPLAY_DIALECT_H
#define DISPLAY_DIALECT_H

#include "core/text.h"
#include "display/scene.h"

struct dialect {
    const char *engine;

    /* For a rank that has a letter. */
    phrase (*label)(const scene *shown, rd_rank rank);

    /* Writes one of the engine's own events as sentences, or nothing. */
    void (*tell)(const scene *shown, const rd_event *event, text_writer *out);

    /* Tells several events as one, from that of index `first`. Returns how many, or 0 to leave
     * that event to `tell`. */
    size_t (*tell_together)(const scene *shown, const rd_record *record, size_t first,
                            text_writer *out);

    /* What a piece shows on the board, if that is more than its label. */
    phrase (*token)(const scene *shown, rd_rank rank);

    /* A letter to stand before a piece, for the ground that it hides. */
    phrase (*ground_mark)(const scene *shown, rd_square square);

    const char *key; /* Lines to add to the key of the board. */

    /* Writes lines for an army that chance will place. */
    void (*list_army)(const scene *shown, const rd_setup *army, text_writer *out);

    /* Whether the viewer is asked only so that the asking tells nothing. */
    bool (*can_only_pass)(const rd_view *view);

    /* Writes lines on what a rank can do. */
    void (*explain_rank)(const scene *shown, rd_rank rank, text_writer *out);

    /* Writes lines to stand under the board: what is being asked, say. */
    void (*status)(const scene *shown, text_writer *out);
};

const dialect *dialect_of(const rd_rules *rules);

extern const dialect ARMY_DIALECT;
extern const dialect LEGENDS_DIALECT;

#endif

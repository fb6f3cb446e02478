/* Actions as numbers and as words. */
#ifndef ARMY_NOTATION_H
#define ARMY_NOTATION_H

#include "army/rules.h"

/* An action's bytes are, from the lowest: to, from, extra, tag. A plain move has only the first
 * two. A rescue's tag adds the captured piece's slot in the army, and its extra is the square;
 * the extra of a spot or a deployment is the rank. */
typedef enum { TAG_MOVE, TAG_FLIP, TAG_DEPLOY, TAG_SPOT, TAG_RESCUE } action_tag;

enum { ACTION_FROM_SHIFT = 8, ACTION_EXTRA_SHIFT = 16, ACTION_TAG_SHIFT = 24 };

static inline rd_action action_move(unsigned from, unsigned to) {
    return from << ACTION_FROM_SHIFT | to;
}

static inline rd_action action_with(rd_action move, unsigned tag, unsigned extra) {
    return tag << ACTION_TAG_SHIFT | extra << ACTION_EXTRA_SHIFT | move;
}

static inline rd_square action_to(rd_action action) {
    return (rd_square)action;
}

static inline rd_square action_from(rd_action action) {
    return (rd_square)(action >> ACTION_FROM_SHIFT);
}

static inline uint8_t action_extra(rd_action action) {
    return (uint8_t)(action >> ACTION_EXTRA_SHIFT);
}

static inline bool action_is_plain(rd_action action) {
    return action >> ACTION_EXTRA_SHIFT == 0;
}

static inline action_tag action_kind(rd_action action) {
    const unsigned tag = action >> ACTION_TAG_SHIFT;
    return tag < TAG_RESCUE ? (action_tag)tag : TAG_RESCUE;
}

static inline int action_rescue_slot(rd_action action) {
    return (int)(action >> ACTION_TAG_SHIFT) - TAG_RESCUE;
}

void army_action_describe(const rd_rules *head, rd_action action, rd_action_info *out);
void army_action_format(const rd_rules *head, rd_action action, text_writer *out);
rd_status army_action_parse(const rd_rules *head, span word, rd_action *out, rd_error *err);

#endif

/* Decisions as people type them: "flip a1" for "a1:flip", "deploy scout h3" for "deploy:scout@h3".
 */
#ifndef CLI_PLAY_LOOSE_H
#define CLI_PLAY_LOOSE_H

#include "core/text.h"
#include "redoubt/redoubt.h"

typedef struct {
    size_t count;
    bool complete; /* There is just one, and every word of it was typed. */
} loose_matches;

/* Moves to the front the actions whose kind the line names, and which hold all its other words
 * too, in any order. */
loose_matches loose_filter(const rd_rules *rules, span line, rd_action *actions, size_t count);

#endif

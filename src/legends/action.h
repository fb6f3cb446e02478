/* An action packs a kind and up to three bytes. Unused bytes are zero. */
#ifndef LEGENDS_ACTION_H
#define LEGENDS_ACTION_H

#include "legends/rules.h"

/* Using a power has its word for a kind, and so have "put", "raise" and "guess". */
enum {
    DO_MOVE = RD_LEGENDS_WORDS,
    DO_MOVE_AGAIN,
    DO_PASS,
    DO_ACCEPT,
    DO_PICK,
    DO_TERRAIN,
    DO_VALUE,
    DO_SWAP,
    DO_EMPTY,
    ACTION_KINDS,
};

typedef struct {
    uint8_t kind;
    rd_square from, to;
    uint8_t extra; /* A rank, word, terrain, value or third square; 1 to pick an attacker. */
} decision;

enum { FROM_SHIFT = 8, TO_SHIFT = 16, EXTRA_SHIFT = 24 };

static inline rd_action action_of(unsigned kind, unsigned from, unsigned to, unsigned extra) {
    return kind | from << FROM_SHIFT | to << TO_SHIFT | extra << EXTRA_SHIFT;
}

static inline decision decision_of(rd_action action) {
    return (decision){(uint8_t)action, (uint8_t)(action >> FROM_SHIFT),
                      (uint8_t)(action >> TO_SHIFT), (uint8_t)(action >> EXTRA_SHIFT)};
}

/* Collects legal actions, and notices one that is being looked for. */
typedef struct {
    rd_action *out;
    size_t capacity, count;
    rd_action wanted;
    bool found;
} choices;

static inline void offer(choices *list, unsigned kind, unsigned from, unsigned to, unsigned extra) {
    const rd_action action = action_of(kind, from, to, extra);
    if (list->count < list->capacity) {
        list->out[list->count] = action;
    }
    list->count++;
    list->found |= action == list->wanted;
}

static inline void offer_each(choices *list, unsigned kind, unsigned from, square_set targets,
                              unsigned extra) {
    FOR_EACH(to, targets) {
        offer(list, kind, from, (unsigned)to, extra);
    }
}

/* Whether a number is an action at all, legal or not. */
bool lg_action_exists(const rd_rules *rules, rd_action action);

void lg_action_describe(const rd_rules *rules, rd_action action, rd_action_info *out);
void lg_action_format(const rd_rules *rules, rd_action action, text_writer *out);
rd_status lg_action_parse(const rd_rules *rules, span word, rd_action *out, rd_error *err);

#endif

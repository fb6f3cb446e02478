/* Decisions as text, and taken apart for a display.
 *
 * An action may name a hidden rank (which reserve piece comes on, say), so it is for the seat
 * that takes it and for the referee. Everyone else learns of it through events. */
#ifndef REDOUBT_ACTION_H
#define REDOUBT_ACTION_H

#include "redoubt/base.h"

RD_BEGIN_API

enum { RD_ACTION_TEXT_SIZE = 80 };

/* The army games have these; unused fields are RD_NONE.
 *
 *   kind      text                         fields
 *   "move"    a4-a5 (attacks too)          from, to
 *   "flip"    a4:flip                      from = to
 *   "spot"    a4-a5:spot:bomb, a4:spot:bomb   from, to (equal without a step), rank
 *   "rescue"  e9-e10:rescue:miner@a1       from, to, rank, target; see `number`
 *   "deploy"  deploy:scout@e2              to, rank */
typedef struct {
    const char *kind;
    rd_square from, to;
    rd_square target;
    rd_rank rank;
    int number; /* For a rescue: which captured piece of that rank, from 1 ("miner.2@a1"). */
    uint64_t spare[1];
} rd_action_info;

/* The action must come from a list of legal actions or from rd_action_parse. */
void rd_action_describe(const rd_rules *rules, rd_action action, rd_action_info *out);

/* One word for such an action, which rd_action_parse reads back. */
void rd_action_format(const rd_rules *rules, rd_action action, char out[RD_ACTION_TEXT_SIZE]);

/* Reads one word, in either letter case, with "x" allowed for "-". It does not test legality,
 * and fails with RD_ERR_SYNTAX. */
rd_status rd_action_parse(const rd_rules *rules, const char *word, rd_action *out, rd_error *err);

RD_END_API
#endif

/* Reviews and advice as JSON, the same for the command and the server. Ranks, squares and moves go
 * by name, so that a stored review outlives a change of their numbers. NULL means no memory. */
#ifndef REVIEW_REVIEW_JSON_H
#define REVIEW_REVIEW_JSON_H

#include <jansson.h>

#include "review/review.h"

enum { REVIEW_JSON_VERSION = 1 };

/* Print with this flag: a chance has four decimals, which a double holds only nearly. */
#define REVIEW_JSON_PRECISION JSON_REAL_PRECISION(6)

json_t *review_json(const rd_rules *rules, const review *whole);

/* For each seat, its chances as far as they have been judged. */
json_t *review_chances_json(const rd_rules *rules, const review *so_far);

json_t *review_chance_json(double chance);

/* {"word", "from", "to"}, with null for a square that the action lacks. */
json_t *review_move_json(const rd_rules *rules, rd_action action);

#endif

/* Finds the plainest true thing to say of a turning point. */
#ifndef REVIEW_REASONS_H
#define REVIEW_REASONS_H

#include "review/adviser.h"
#include "review/review.h"

typedef struct {
    const rd_record *record;
    adviser *eyes; /* Its view is overwritten. */
    rd_game *game; /* So is this. */
} inquiry;

/* Why `better` was better than `played`, by what the player knew. */
rd_status reason_for_mistake(const inquiry *work, turning_point *point, rd_error *err);

/* What hidden piece made the move turn out as it did. The code stays NULL if none did. */
rd_status reason_for_luck(const inquiry *work, turning_point *point, rd_error *err);

/* The reason with this code and no arguments. */
review_reason reason_plain(const char *code);

#endif

/* A review in the terminal. */
#ifndef CLI_REVIEW_WORDING_H
#define CLI_REVIEW_WORDING_H

#include "review/review.h"

void review_say_graph(const rd_rules *rules, const review *whole);
void review_say_points(const rd_rules *rules, const review *whole);

#endif

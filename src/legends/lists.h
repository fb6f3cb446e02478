/* Lists of cards, as the engine and the campaign both read and build them. */
#ifndef LEGENDS_LISTS_H
#define LEGENDS_LISTS_H

#include "core/text.h"
#include "redoubt/setup.h"

/* Takes the next item off a list separated by commas or spaces. */
bool lg_next_item(span *rest, span *item);

void lg_add_to_list(rd_setup *list, rd_rank rank);

#endif

/* Legends in words: parts of its dialect. */
#ifndef DISPLAY_LEGENDS_WORDING_H
#define DISPLAY_LEGENDS_WORDING_H

#include "display/dialect.h"

void legends_tell(const scene *shown, const rd_event *event, text_writer *out);
size_t legends_tell_sum(const scene *shown, const rd_record *record, size_t first,
                        text_writer *out);
void legends_status(const scene *shown, text_writer *out);

/* legends_cards.c */
phrase legends_token(const scene *shown, rd_rank rank);
void legends_explain_term(const scene *shown, const rd_legends_term *term, text_writer *out);
void legends_explain_rank(const scene *shown, rd_rank rank, text_writer *out);
void legends_list_army(const scene *shown, const rd_setup *army, text_writer *out);

#endif

/* Legends in words: parts of its dialect. */
#ifndef CLI_DISPLAY_LEGENDS_WORDING_H
#define CLI_DISPLAY_LEGENDS_WORDING_H

#include "cli/display/dialect.h"

void legends_tell(const scene *shown, const rd_event *event, text_writer *out);
void legends_explain_rank(const scene *shown, rd_rank rank, text_writer *out);
void legends_status(const scene *shown, text_writer *out);

#endif

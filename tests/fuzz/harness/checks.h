/* What must hold of whatever a parser gives back. Each of the use_ functions does with it what the
 * program would go on to do, since a parser's fault often shows only then. */
#ifndef FUZZ_HARNESS_CHECKS_H
#define FUZZ_HARNESS_CHECKS_H

#include "formats/formats.h"
#include "harness/input.h"

/* Whether the status is RD_OK. A refusal must have a code and a message, which is UTF-8 if the
 * input is. */
bool is_accepted(rd_status status, const rd_error *err, span input);

/* Writes and reads it again, and plays on a little. */
void use_record(rd_record *record, rd_rng *rng);

/* Describes them, and starts a game between bots. */
void use_rules(const rd_rules *rules, rd_rng *rng);

/* Makes the next decision of the record, if there is one. */
void use_bot(rd_bot *bot, rd_record *record, rd_rng *rng);

void use_setup(const rd_rules *rules, rd_seat seat, const rd_setup *setup);

/* Saves and reads it again, and goes on to the next battle's first moves. */
void use_campaign(rd_campaign *campaign, rd_rng *rng);

/* The whole of a target for a file that holds a game, or a setup. */
bool try_game_file(span file);
bool try_setup_file(span file, const rd_rules *rules);

#endif

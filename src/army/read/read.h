/* From a variant's entries to army rules. docs/variants.md describes every key. */
#ifndef ARMY_READ_READ_H
#define ARMY_READ_READ_H

#include "army/rules.h"

extern const option_spec ARMY_OPTIONS[];
extern const section_spec ARMY_SECTIONS[];

rd_status army_build(rd_rules *head, const variant *file, rd_error *err);

/* The steps of army_build, in the order that it takes them. */
rd_status read_terrains(army_rules *rules, const variant *file, rd_error *err);
rd_status read_board(army_rules *rules, const variant *file, rd_error *err);
rd_status read_pieces(army_rules *rules, const variant *file, rd_error *err);
rd_status read_gaits(army_rules *rules, const variant *file, rd_error *err);
rd_status read_combat(army_rules *rules, const variant *file, rd_error *err);
rd_status read_play(army_rules *rules, const variant *file, rd_error *err);
rd_status check_consistency(const army_rules *rules, const variant *file, rd_error *err);

/* The line to blame when an army does not fit. */
const variant_entry *army_size_entry(const variant *file);

/* Takes the next name off a list that is separated by commas or spaces. */
bool next_listed(span *rest, span *name);

/* A list of names, as a bit for each. "any" is every piece; one that this army lacks is skipped. */
rd_status parse_terrains(const army_rules *rules, span list, uint16_t *out, rd_error *err);
rd_status parse_pieces(const army_rules *rules, const variant *file, span list, rank_set *out,
                       rd_error *err);

#endif

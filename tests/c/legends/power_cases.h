/* A case for every power of every piece, with results worked out from the rules alone.
 *
 * A case runs once for each entry of `pieces`. An entry is an id, which replaces X in the other
 * fields, and may add ":values" that replace Y and Z. The test adds 73@c1 and 143@h8, so that
 * each side can always move. A piece listed for the other side's seat is a stolen one. */
#ifndef TESTS_LEGENDS_POWER_CASES_H
#define TESTS_LEGENDS_POWER_CASES_H

typedef struct {
    const char *word, *pieces, *settings, *position, *script;
} power_case;

/* Each ends with an entry that has no word. */
extern const power_case passive_cases[], action_cases[], ability_cases[], magic_cases[];

#endif

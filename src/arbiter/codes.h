/* The codes on a set of stickers. They follow from the set's number and the army, so that a printed
 * set works on any device. web/src/arbiter/codes.ts mirrors this, and a test compares the two.
 * Printed sets outlive the program: the way that codes are dealt must never change. */
#ifndef ARBITER_CODES_H
#define ARBITER_CODES_H

#include "arbiter/suitability.h"

enum { CODES_MOST_PIECES = 160, CODES_SET_TEXT_SIZE = 16 };

typedef struct {
    int code;
    rd_seat side;
    rd_rank rank;
} coded_piece;

typedef struct {
    char number[CODES_SET_TEXT_SIZE]; /* "123-456-789" */
    int count;
    coded_piece pieces[CODES_MOST_PIECES]; /* By side, then by rank. */
} code_set;

/* A new set, from any random number. */
void codes_make(const rd_rules *rules, uint32_t random, code_set *out);

/* The set with this number. One that is mistyped, or is for another army, is nearly always
 * refused, with the code "bad-set". */
rd_status codes_read(const rd_rules *rules, const char *number, code_set *out, rd_error *err);

/* An index of `pieces`, or -1. One wrong digit, or two swapped, never gives another piece. */
int codes_find(const code_set *set, const char *code);

#endif

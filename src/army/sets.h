/* Small sets as bits. */
#ifndef ARMY_SETS_H
#define ARMY_SETS_H

#include "redoubt/army.h"

typedef uint32_t rank_set;

static inline rank_set rank_bit(int rank) {
    return (rank_set)1 << rank;
}

static inline bool ranks_have(rank_set set, int rank) {
    return set >> rank & 1U;
}

static inline bool ranks_single(rank_set set) {
    return (set & (set - 1)) == 0;
}

static inline rd_rank ranks_first(rank_set set) {
    return (rd_rank)__builtin_ctz(set);
}

/* Takes the lowest member out of a set that is not empty. */
static inline rd_rank ranks_pop(rank_set *set) {
    const rd_rank rank = ranks_first(*set);
    *set &= *set - 1;
    return rank;
}

enum { SET_WORD_BITS = 64, BYTE_SET_WORDS = 4 };

/* A set of squares, or of pieces. */
typedef struct {
    uint64_t words[BYTE_SET_WORDS];
} byte_set;

static inline bool set_has(const byte_set *set, uint8_t member) {
    return set->words[member / SET_WORD_BITS] >> (member % SET_WORD_BITS) & 1U;
}

static inline void set_add(byte_set *set, uint8_t member) {
    set->words[member / SET_WORD_BITS] |= UINT64_C(1) << (member % SET_WORD_BITS);
}

/* Takes the lowest member out. False when the set is empty. */
static inline bool set_pop(byte_set *set, uint8_t *member) {
    for (int i = 0; i < BYTE_SET_WORDS; i++) {
        if (set->words[i]) {
            *member = (uint8_t)(i * SET_WORD_BITS + __builtin_ctzll(set->words[i]));
            set->words[i] &= set->words[i] - 1;
            return true;
        }
    }
    return false;
}

/* The squares of a small grid, a1 in the lowest bit. */
__extension__ typedef unsigned __int128 bitboard;
enum { BITBOARD_SQUARES = 128 };

#endif

/* Sets of squares, pieces, words and ranks. */
#ifndef LEGENDS_SETS_H
#define LEGENDS_SETS_H

#include "redoubt/base.h"

typedef uint64_t square_set;
typedef uint64_t piece_set;

#define BIT(member) (UINT64_C(1) << (member))

/* Visits the members of a set, lowest first, as it was when the loop began. */
#define FOR_EACH(member, set)                                                                      \
    for (uint64_t member##_rest = (set), (member) = 0;                                             \
         member##_rest && ((member) = set_first(member##_rest), true);                             \
         member##_rest &= member##_rest - 1)

static inline uint8_t set_first(uint64_t set) {
    return (uint8_t)__builtin_ctzll(set);
}

static inline int set_size(uint64_t set) {
    return __builtin_popcountll(set);
}

static inline bool set_has(uint64_t set, unsigned member) {
    return (set >> member) & 1U;
}

/* The empty set for RD_NONE. */
static inline uint64_t set_of(uint8_t member) {
    return member == RD_NONE ? 0 : BIT(member);
}

static inline uint8_t set_nth(uint64_t set, int index) {
    for (; index > 0; index--) {
        set &= set - 1;
    }
    return set_first(set);
}

static inline uint8_t set_random(uint64_t set, rd_rng *rng) {
    return set_nth(set, (int)rd_rng_below(rng, (uint32_t)set_size(set)));
}

static inline void ranks_keep(rd_rank_set *set, const rd_rank_set *kept) {
    for (int i = 0; i < RD_RANK_SET_WORDS; i++) {
        set->words[i] &= kept->words[i];
    }
}

static inline void ranks_drop(rd_rank_set *set, const rd_rank_set *dropped) {
    for (int i = 0; i < RD_RANK_SET_WORDS; i++) {
        set->words[i] &= ~dropped->words[i];
    }
}

static inline void ranks_join(rd_rank_set *set, const rd_rank_set *added) {
    for (int i = 0; i < RD_RANK_SET_WORDS; i++) {
        set->words[i] |= added->words[i];
    }
}

static inline void ranks_remove(rd_rank_set *set, rd_rank rank) {
    set->words[rank / RD_RANK_SET_WORD_BITS] &= ~BIT(rank % RD_RANK_SET_WORD_BITS);
}

static inline int ranks_size(const rd_rank_set *set) {
    int size = 0;
    for (int i = 0; i < RD_RANK_SET_WORDS; i++) {
        size += set_size(set->words[i]);
    }
    return size;
}

/* RD_NONE if the set has too few members. */
static inline rd_rank ranks_nth(const rd_rank_set *set, int index) {
    for (int i = 0; i < RD_RANK_SET_WORDS; i++) {
        const int size = set_size(set->words[i]);
        if (index < size) {
            return (rd_rank)(i * RD_RANK_SET_WORD_BITS + set_nth(set->words[i], index));
        }
        index -= size;
    }
    return RD_NONE;
}

/* RD_NONE if the set is empty. */
static inline rd_rank ranks_random(const rd_rank_set *set, rd_rng *rng) {
    const int size = ranks_size(set);
    return size ? ranks_nth(set, (int)rd_rng_below(rng, (uint32_t)size)) : RD_NONE;
}

#endif

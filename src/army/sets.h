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

/* For loops that must not branch: RD_NONE gives some rank's bit, which the caller must not need. */
static inline rank_set rank_bit_or_junk(rd_rank rank) {
    return rank_bit(rank % RD_ARMY_MAX_RANKS);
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

/* The lowest and the highest bit of a word that is not empty. */
static inline int word_first(uint64_t word) {
    return __builtin_ctzll(word);
}

static inline int word_last(uint64_t word) {
    return __builtin_clzll(word) ^ (SET_WORD_BITS - 1);
}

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

static inline void set_toggle_if(byte_set *set, uint8_t member, bool wanted) {
    set->words[member / SET_WORD_BITS] ^= (uint64_t)wanted << (member % SET_WORD_BITS);
}

static inline void set_toggle_all(byte_set *set, const byte_set *members) {
    for (int i = 0; i < BYTE_SET_WORDS; i++) {
        set->words[i] ^= members->words[i];
    }
}

static inline bool set_is_empty(const byte_set *set) {
    uint64_t any = 0;
    for (int i = 0; i < BYTE_SET_WORDS; i++) {
        any |= set->words[i];
    }
    return any == 0;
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

/* Of a bitboard that is not empty. It chooses the word by arithmetic, as a branch would miss. */
static inline int bitboard_first(bitboard squares) {
    const uint64_t low = (uint64_t)squares;
    const uint64_t use_high = -(uint64_t)(low == 0);
    const uint64_t word = low | ((uint64_t)(squares >> SET_WORD_BITS) & use_high);
    return word_first(word) + (int)(SET_WORD_BITS & use_high);
}

/* Shifts by 1 to 63 squares, which is cheaper than a shift by any number. */
static inline bitboard bitboard_raised(bitboard squares, int by) {
    const uint64_t low = (uint64_t)squares;
    const uint64_t high = (uint64_t)(squares >> SET_WORD_BITS) << by | low >> (SET_WORD_BITS - by);
    return (bitboard)high << SET_WORD_BITS | low << by;
}

static inline bitboard bitboard_lowered(bitboard squares, int by) {
    const uint64_t high = (uint64_t)(squares >> SET_WORD_BITS);
    const uint64_t low = (uint64_t)squares >> by | high << (SET_WORD_BITS - by);
    return (bitboard)(high >> by) << SET_WORD_BITS | low;
}

#endif

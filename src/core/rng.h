/* Shuffling, and the generator's step for loops that draw too often to afford a call. */
#ifndef CORE_RNG_H
#define CORE_RNG_H

#include "redoubt/base.h"

enum { RNG_WORD_BITS = 64, RNG_HALF_BITS = 32 };

static inline uint64_t rng_rotate(uint64_t word, int bits) {
    return word << bits | word >> (RNG_WORD_BITS - bits);
}

/* Blackman and Vigna's xoshiro256**. The shifts and multipliers are that algorithm's own. */
static inline uint64_t rng_next(rd_rng *rng) {
    uint64_t *state = rng->state;
    const uint64_t result = rng_rotate(state[1] * 5, 7) * 9;
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rng_rotate(state[3], 45);
    return result;
}

/* Lemire's method: scale by multiplying, and redraw the few values that would bias it. */
static inline uint32_t rng_below(rd_rng *rng, uint32_t bound) {
    for (;;) {
        const uint64_t scaled = (rng_next(rng) >> RNG_HALF_BITS) * bound;
        const uint32_t fraction = (uint32_t)scaled;
        if (fraction >= bound || fraction >= -bound % bound) {
            return (uint32_t)(scaled >> RNG_HALF_BITS);
        }
    }
}

/* Puts bytes in a uniformly random order. */
void rng_shuffle_bytes(rd_rng *rng, uint8_t *bytes, int count);

#endif

/* Blackman and Vigna's xoshiro256** generator, seeded through SplitMix64. The shifts and
 * multipliers are those algorithms' own. */
#include "core/engine.h"

enum { WORD_BITS = 64, HALF_BITS = 32, DOUBLE_BITS = 53 };

static uint64_t rotate_left(uint64_t word, int bits) {
    return word << bits | word >> (WORD_BITS - bits);
}

void rd_rng_seed(rd_rng *rng, uint64_t seed) {
    for (size_t i = 0; i < COUNT_OF(rng->state); i++) {
        seed += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t mixed = (seed ^ seed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
        rng->state[i] = mixed ^ mixed >> 31;
    }
}

uint64_t rd_rng_next(rd_rng *rng) {
    uint64_t *state = rng->state;
    const uint64_t result = rotate_left(state[1] * 5, 7) * 9;
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

/* Lemire's method: scale by multiplying, and redraw the few values that would bias it. */
uint32_t rd_rng_below(rd_rng *rng, uint32_t bound) {
    for (;;) {
        const uint64_t scaled = (rd_rng_next(rng) >> HALF_BITS) * bound;
        const uint32_t fraction = (uint32_t)scaled;
        if (fraction >= bound || fraction >= -bound % bound) {
            return (uint32_t)(scaled >> HALF_BITS);
        }
    }
}

double rd_rng_unit(rd_rng *rng) {
    const uint64_t steps = UINT64_C(1) << DOUBLE_BITS;
    return (double)(rd_rng_next(rng) >> (WORD_BITS - DOUBLE_BITS)) / (double)steps;
}

void rng_shuffle_bytes(rd_rng *rng, uint8_t *bytes, int count) {
    for (int last = count - 1; last > 0; last--) {
        const uint32_t picked = rd_rng_below(rng, (uint32_t)last + 1);
        const uint8_t kept = bytes[last];
        bytes[last] = bytes[picked];
        bytes[picked] = kept;
    }
}

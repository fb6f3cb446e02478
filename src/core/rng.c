#include "core/rng.h"

#include "core/error.h"

enum { DOUBLE_BITS = 53 };

/* Through SplitMix64, whose shifts and multipliers these are. */
void rd_rng_seed(rd_rng *rng, uint64_t seed) {
    for (size_t i = 0; i < COUNT_OF(rng->state); i++) {
        seed += UINT64_C(0x9E3779B97F4A7C15);
        uint64_t mixed = (seed ^ seed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
        mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
        rng->state[i] = mixed ^ mixed >> 31;
    }
}

uint64_t rd_rng_next(rd_rng *rng) {
    return rng_next(rng);
}

uint32_t rd_rng_below(rd_rng *rng, uint32_t bound) {
    return rng_below(rng, bound);
}

double rd_rng_unit(rd_rng *rng) {
    const uint64_t steps = UINT64_C(1) << DOUBLE_BITS;
    return (double)(rng_next(rng) >> (RNG_WORD_BITS - DOUBLE_BITS)) / (double)steps;
}

void rng_shuffle_bytes(rd_rng *rng, uint8_t *bytes, int count) {
    rd_rng local = *rng; /* Stays in registers, which `bytes` cannot alias. */
    for (int last = count - 1; last > 0; last--) {
        const uint32_t picked = rng_below(&local, (uint32_t)last + 1);
        const uint8_t kept = bytes[last];
        bytes[last] = bytes[picked];
        bytes[picked] = kept;
    }
    *rng = local;
}

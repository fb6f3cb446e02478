#include "army/fast/bundle.h"

#if CPU_IS_X86
#include <immintrin.h>

enum { BATCH = 4 };

/* A loop that ends with the bits is mispredicted once a bundle; whole batches mostly are not. */
TARGET_AVX2 static size_t unpack_in_batches(const bundle *bundles, const bundle *end,
                                            rd_action *out) {
    size_t count = 0;
    for (; bundles != end; bundles++) {
        const rd_action first = bundles->first;
        uint64_t bits = bundles->bits;
        rd_action *next = out + count;
        count += (size_t)_mm_popcnt_u64(bits);
        do {
            for (int i = 0; i < BATCH; i++) {
                *next++ = first + (rd_action)_tzcnt_u64(bits);
                bits = _blsr_u64(bits);
            }
        } while (bits);
    }
    return count;
}
#endif

size_t bundles_unpack(cpu_level cpu, const bundle *bundles, const bundle *end, rd_action *out) {
#if CPU_IS_X86
    if (cpu >= CPU_AVX2) {
        return unpack_in_batches(bundles, end, out);
    }
#else
    (void)cpu;
#endif
    size_t count = 0;
    for (; bundles != end; bundles++) {
        for (uint64_t bits = bundles->bits; bits; bits &= bits - 1) {
            out[count++] = bundles->first + (rd_action)word_first(bits);
        }
    }
    return count;
}

/* From a bit to a byte for each value. */
#include <limits.h>
#include <string.h>

#include "core/engine.h"
#include "learning/layout.h"

#if CPU_IS_X86
#include <immintrin.h>
#endif

static const uint64_t EVERY_BYTE = 0x0101010101010101;
static const uint64_t OWN_BIT_OF_EACH_BYTE = 0x8040201008040201;

typedef void word_spreader(uint64_t word, uint8_t out[WORD_BITS]);

ALWAYS_INLINE void spread_plainly(uint64_t word, uint8_t out[WORD_BITS]) {
    for (int first = 0; first < WORD_BITS; first += CHAR_BIT, word >>= CHAR_BIT) {
        const uint64_t kept = ((uint8_t)word * EVERY_BYTE) & OWN_BIT_OF_EACH_BYTE;
        const uint64_t ones = ((kept + (INT8_MAX * EVERY_BYTE)) >> (CHAR_BIT - 1)) & EVERY_BYTE;
        memcpy(out + first, &ones, sizeof ones);
    }
}

/* Each word is written whole, and its padding overwritten by the next run, while there is room. */
ALWAYS_INLINE void unpack_with(word_spreader *spread, const uint64_t *packed, size_t runs,
                               size_t run_length, uint8_t *out) {
    const size_t size = runs * run_length;
    for (size_t run_start = 0; run_start < size; run_start += run_length) {
        for (size_t at = run_start; at < run_start + run_length; at += WORD_BITS, packed++) {
            if (at + WORD_BITS <= size) {
                spread(*packed, out + at);
            } else {
                uint8_t last[WORD_BITS];
                spread(*packed, last);
                memcpy(out + at, last, size - at);
            }
        }
    }
}

#if CPU_IS_X86
TARGET_AVX2 ALWAYS_INLINE void spread_with_avx2(uint64_t word, uint8_t out[WORD_BITS]) {
    const long long every_byte = (long long)EVERY_BYTE;
    const __m256i sources = _mm256_setr_epi64x(0, every_byte, 2 * every_byte, 3 * every_byte);
    const __m256i bits = _mm256_set1_epi64x((long long)OWN_BIT_OF_EACH_BYTE);
    for (size_t first = 0; first < WORD_BITS; first += sizeof(__m256i)) {
        const __m256i bytes = _mm256_shuffle_epi8(_mm256_set1_epi32((int)(word >> first)), sources);
        const __m256i ones = _mm256_min_epu8(_mm256_and_si256(bytes, bits), _mm256_set1_epi8(1));
        _mm256_storeu_si256((__m256i *)(out + first), ones);
    }
}

TARGET_AVX2 static void unpack_with_avx2(const uint64_t *packed, size_t runs, size_t run_length,
                                         uint8_t *out) {
    unpack_with(spread_with_avx2, packed, runs, run_length, out);
}
#endif

static void unpack(const encoding *code, const uint64_t *packed, int runs, int run_length,
                   uint8_t *out) {
#if CPU_IS_X86
    if (code->rules->cpu >= CPU_AVX2) {
        unpack_with_avx2(packed, (size_t)runs, (size_t)run_length, out);
        return;
    }
#else
    (void)code;
#endif
    unpack_with(spread_plainly, packed, (size_t)runs, (size_t)run_length, out);
}

void encoding_unpack_planes(const encoding *self, const uint64_t *packed, uint8_t *out) {
    unpack(self, packed, self->cells, self->shape.planes.size, out);
}

void encoding_unpack_mask(const encoding *self, const uint64_t *packed, uint8_t *out) {
    unpack(self, packed, 1, self->shape.actions.size, out);
}

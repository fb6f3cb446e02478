#include "core/pool.h"

#include <stdlib.h>

enum { BLOCK_UNITS = 512 };

struct pool_block {
    pool_block *earlier;
    size_t used, capacity;
    max_align_t units[];
};

void *pool_alloc(pool *memory, size_t size) {
    const size_t units = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t);
    pool_block *block = memory->latest;
    if (!block || block->used + units > block->capacity) {
        const size_t capacity = units > BLOCK_UNITS ? units : BLOCK_UNITS;
        block = calloc(1, sizeof *block + capacity * sizeof(max_align_t));
        if (!block) {
            return NULL;
        }
        block->earlier = memory->latest;
        block->capacity = capacity;
        memory->latest = block;
    }
    void *start = block->units + block->used;
    block->used += units;
    return start;
}

char *pool_string(pool *memory, span text) {
    char *copy = pool_alloc(memory, text.length + 1);
    if (copy) {
        span_copy(text, copy, text.length + 1);
    }
    return copy;
}

void pool_free(pool *memory) {
    while (memory->latest) {
        pool_block *earlier = memory->latest->earlier;
        free(memory->latest);
        memory->latest = earlier;
    }
}

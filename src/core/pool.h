/* Many small allocations that are freed together. */
#ifndef CORE_POOL_H
#define CORE_POOL_H

#include "core/text.h"

typedef struct pool_block pool_block;

/* All zero is an empty pool. */
typedef struct {
    pool_block *latest;
} pool;

/* Zeroed, and aligned for any type. Both give NULL when memory runs out. */
void *pool_alloc(pool *memory, size_t size);
char *pool_string(pool *memory, span text);

void pool_free(pool *memory);

#endif

/* A snapshot is hundreds of small blocks that live for a moment. glibc merges and splits them again
 * for every one, which came to a third of the cost of a move, so the event loop keeps its spare
 * blocks. They are malloc's own, and may still be given to free. */
#include "server/base/json_memory.h"

#include <stdbool.h>
#include <stdlib.h>

#include <jansson.h>

#include "server/base/memory.h"

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>

/* glibc's small blocks hold 24, 40, 56... bytes. */
enum { SMALLEST = 24, STEP = 16, SIZES = 8, MOST_SPARES = 2048 };

typedef struct spare {
    struct spare *next;
} spare;

static struct {
    spare *first;
    int count;
} shelves[SIZES];

static _Thread_local bool owns_shelves;

static void *take(size_t size) {
    const size_t shelf = size <= SMALLEST ? 0 : (size - SMALLEST + STEP - 1) / STEP;
    if (!owns_shelves || shelf >= SIZES || !shelves[shelf].first) {
        return must_have(malloc(size));
    }
    spare *block = shelves[shelf].first;
    shelves[shelf].first = block->next;
    shelves[shelf].count--;
    return block;
}

static void give_back(void *memory) {
    const size_t size = malloc_usable_size(memory);
    const size_t shelf = size < SMALLEST ? SIZES : (size - SMALLEST) / STEP;
    if (!owns_shelves || shelf >= SIZES || shelves[shelf].count == MOST_SPARES) {
        free(memory);
        return;
    }
    spare *block = memory;
    block->next = shelves[shelf].first;
    shelves[shelf].first = block;
    shelves[shelf].count++;
}

void json_memory_install(void) {
    owns_shelves = true;
    json_set_alloc_funcs(take, give_back);
}

#else

static void *take(size_t size) {
    return must_have(malloc(size));
}

void json_memory_install(void) {
    json_set_alloc_funcs(take, free);
}

#endif

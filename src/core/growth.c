#include "core/growth.h"

#include <stdlib.h>

void *array_with_room(void *items, size_t item_size, size_t needed, size_t *capacity) {
    if (needed <= *capacity) {
        return items;
    }
    const size_t larger = 2 * needed;
    void *moved = realloc(items, larger * item_size);
    if (moved) {
        *capacity = larger;
    }
    return moved;
}

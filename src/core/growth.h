/* Arrays that grow as they are filled. */
#ifndef CORE_GROWTH_H
#define CORE_GROWTH_H

#include <stddef.h>

/* The array, moved if need be, with room for `needed` items, which is at least one. NULL if memory
 * runs out, and then the old array is intact. */
void *array_with_room(void *items, size_t item_size, size_t needed, size_t *capacity);

#endif

/* Where UTF-8 text may be cut. */
#ifndef CORE_UTF8_H
#define CORE_UTF8_H

#include <stdbool.h>

enum { UTF8_TAIL_MASK = 0xC0, UTF8_TAIL = 0x80 };

/* Whether the byte goes on with a character that an earlier one began. */
static inline bool utf8_is_tail(char byte) {
    return ((unsigned char)byte & UTF8_TAIL_MASK) == UTF8_TAIL;
}

#endif

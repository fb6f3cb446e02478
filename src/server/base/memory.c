#include "server/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void memory_ran_out(void) {
    fputs("redoubt: out of memory\n", stderr);
    abort();
}

void *must_have(void *allocated) {
    if (!allocated) {
        memory_ran_out();
    }
    return allocated;
}

void *must_allocate(size_t size) {
    return must_have(calloc(1, size > 0 ? size : 1));
}

char *must_copy(const char *text) {
    return must_have(strdup(text));
}

static void *must_resize(void *block, size_t size) {
    return must_have(realloc(block, size > 0 ? size : 1));
}

static void *must_take(size_t size) {
    return must_resize(NULL, size);
}

void event_memory_install(void) {
    event_set_mem_functions(must_take, must_resize, free);
}

struct event *must_make_event(struct event_base *base, evutil_socket_t source, short what,
                              event_callback_fn callback, void *context) {
    return must_have(event_new(base, source, what, callback, context));
}

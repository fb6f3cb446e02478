/* Allocation that cannot fail. The server stops when memory runs out: whatever it acknowledged is
 * on disk, while a reply with parts silently missing would mislead. */
#ifndef SERVER_MEMORY_H
#define SERVER_MEMORY_H

#include <stddef.h>

#include <event2/event.h>

_Noreturn void memory_ran_out(void);

/* Passes on what an allocating call returned, unless that is NULL. */
void *must_have(void *allocated) __attribute__((returns_nonnull));

/* Zeroed. */
void *must_allocate(size_t size) __attribute__((returns_nonnull));

char *must_copy(const char *text) __attribute__((returns_nonnull));

/* Makes libevent stop the program too, since it ignores some of its own failures to add a header
 * or a line. Call it before any other of its functions. */
void event_memory_install(void);

/* As libevent's event_new. Free it with event_free. */
struct event *must_make_event(struct event_base *base, evutil_socket_t source, short what,
                              event_callback_fn callback, void *context);

#endif

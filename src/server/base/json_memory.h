/* Where jansson gets its memory. */
#ifndef SERVER_BASE_JSON_MEMORY_H
#define SERVER_BASE_JSON_MEMORY_H

/* Makes jansson stop the program when memory runs out, so that no reply is silently cut short.
 * Call it once, on the thread of the event loop. */
void json_memory_install(void);

#endif

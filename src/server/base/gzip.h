/* Compressing replies. */
#ifndef SERVER_GZIP_H
#define SERVER_GZIP_H

#include <stddef.h>

typedef enum { GZIP_QUICKLY, GZIP_TIGHTLY } gzip_effort;

/* The caller frees the result with free(). */
char *gzip_compress(const char *bytes, size_t length, gzip_effort effort, size_t *packed_length);

#endif

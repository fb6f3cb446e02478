/* The arbiter as one HTML file that needs no server. */
#ifndef SERVER_ARBITER_FILE_H
#define SERVER_ARBITER_FILE_H

#include "redoubt/rules.h"

/* Fails as arbiter_accepts does. The caller frees *html with free(). */
rd_status arbiter_file_make(const rd_rules *rules, char **html, size_t *length, rd_error *err);

#endif

/* The database's tables, and the migrations that bring an older file up to date. */
#ifndef SERVER_SCHEMA_H
#define SERVER_SCHEMA_H

#include "redoubt/base.h"

/* Tables with a version of their own. */
typedef struct {
    const char *name;
    const char *const *migrations; /* Ended by NULL. */
} schema_feature;

/* Makes the file, or brings an older one up to date. One from a newer Redoubt, or from another
 * program, is refused and left untouched.
 *
 * `features` lists all that there are, and ends with {0}. With NULL their tables are left alone. */
rd_status schema_prepare(const char *path, const schema_feature *features, rd_error *err);

#endif

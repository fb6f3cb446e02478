/* Saving a game or a setup under a name that the user chose. */
#ifndef FORMATS_SAVING_H
#define FORMATS_SAVING_H

#include "redoubt/base.h"

/* As file_save, but it replaces only a game or a setup that this version reads. Anything else, such
 * as a damaged record or a newer one, fails with the code "exists" and the cause. */
rd_status format_save(const char *path, const void *bytes, size_t length, rd_error *err);

/* That refusal alone. */
rd_status format_check_replaceable(const char *path, rd_error *err);

#endif

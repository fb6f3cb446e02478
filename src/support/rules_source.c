#include "support/rules_source.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "support/files.h"

bool rules_source_is_file(const char *game) {
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        if (span_is(span_of(game), rd_catalog_name(index))) {
            return false;
        }
    }
    return strpbrk(game, "./") != NULL || file_exists(game);
}

rd_status rules_open(const char *game, const char *const *settings, size_t setting_count,
                     rd_rules **out, rd_error *err) {
    if (!rules_source_is_file(game)) {
        return rd_rules_load(game, settings, setting_count, out, err);
    }
    *out = NULL;
    file_content file;
    TRY(file_read(game, RD_MAX_VARIANT_BYTES, &file, err));
    const rd_status status =
        rd_rules_parse(file.bytes, file.length, settings, setting_count, out, err);
    free(file.bytes);
    return status;
}

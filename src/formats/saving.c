#include "formats/saving.h"

#include <stdlib.h>

#include "core/error.h"
#include "formats/formats.h"
#include "support/files.h"

static rd_status try_to_read(file_content file, rd_error *err) {
    if (format_describe(format_detect(file.bytes, file.length))->is_setup) {
        char game[RD_CODE_SIZE];
        return format_setup_game(file.bytes, file.length, game, err);
    }
    rd_record *record = NULL;
    const rd_status status = format_read_game(file.bytes, file.length, &record, err);
    rd_record_free(record);
    return status;
}

static rd_status check_readable(const char *path, rd_error *err) {
    file_content file;
    TRY(file_read(path, RD_MAX_RECORD_BYTES, &file, err));
    const rd_status status = try_to_read(file, err);
    free(file.bytes);
    return status;
}

rd_status format_check_replaceable(const char *path, rd_error *err) {
    rd_error cause = {0};
    if (file_has_content(path) && check_readable(path, &cause) != RD_OK) {
        error_write(err, "exists", "is not replaced, since it cannot be read: %s", cause.message);
        return error_at_line(err, cause.line, RD_ERR_SYNTAX);
    }
    return RD_OK;
}

rd_status format_save(const char *path, const void *bytes, size_t length, rd_error *err) {
    TRY(format_check_replaceable(path, err));
    return file_save(path, bytes, length, err);
}

#include "formats/samples.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void need_outside_data(void) {
    if (access(OUTSIDE_DATA, R_OK) != 0) {
        print_message("skipped: there are no outside games in " OUTSIDE_DATA "\n");
        skip();
    }
}

file_contents load_file(const char *format, ...) {
    char path[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);

    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_msg("cannot open %s", path);
        abort();
    }
    assert_int_equal(fseek(stream, 0, SEEK_END), 0);
    file_contents file = {.length = (size_t)ftell(stream)};
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    file.bytes = calloc(file.length + 1, 1);
    assert_int_equal(fread(file.bytes, 1, file.length, stream), file.length);
    assert_int_equal(fclose(stream), 0);
    return file;
}

rd_record *game_from(file_contents file) {
    rd_record *record = NULL;
    rd_error err = {0};
    expect_ok(format_read_game(file.bytes, file.length, &record, &err), &err);
    return record;
}

file_contents game_as(const rd_record *record, file_format format) {
    file_contents file;
    rd_error err = {0};
    expect_ok(format_write_game(record, format, &file, &err), &err);
    assert_int_equal(format_detect(file.bytes, file.length), format);
    return file;
}

file_contents edited(const char *text, const char *old, const char *replacement) {
    expect_contains(text, old);
    const char *found = strstr(text, old);
    file_contents file = {.length = strlen(text) - strlen(old) + strlen(replacement)};
    file.bytes = malloc(file.length + 1);
    (void)snprintf(file.bytes, file.length + 1, "%.*s%s%s", (int)(found - text), text, replacement,
                   found + strlen(old));
    return file;
}

rd_error expect_game_refused(file_contents file, rd_status status, const char *words) {
    rd_record *record = NULL;
    rd_error err = {0};
    const rd_status given = format_read_game(file.bytes, file.length, &record, &err);
    expect_contains(err.message, words);
    if (given != status) {
        fail_msg("\"%s\" came with status %d", err.message, given);
    }
    assert_int_equal(record != NULL, status == RD_ERR_ILLEGAL);
    rd_record_free(record);
    return err;
}

int count_events(const rd_record *record, const char *kind) {
    int count = 0;
    for (size_t index = 0; index < rd_record_event_count(record); index++) {
        count += strcmp(rd_record_event(record, index)->event.kind, kind) == 0;
    }
    return count;
}

const char *option_value(const rd_record *record, const char *name) {
    return rd_rules_find_option(rd_record_rules(record), name)->value;
}

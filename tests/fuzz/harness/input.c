#include "harness/input.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena/plan.h"
#include "support/testing.h"

enum { MOST_GAMES = 128 };

span take_until(span *rest, char separator) {
    const char *end = memchr(rest->start, separator, rest->length);
    const span taken = {rest->start, end ? (size_t)(end - rest->start) : rest->length};
    *rest = span_skip(*rest, taken.length + (end ? 1 : 0));
    return taken;
}

char *string_of(span text) {
    return strndup(text.start, text.length);
}

rd_rng rng_for(span input) {
    rd_rng rng;
    rd_rng_seed(&rng, arena_checksum(input.start, input.length));
    return rng;
}

const rd_rules *built_in_rules(span name) {
    static rd_rules *loaded[MOST_GAMES];
    assert_true(rd_catalog_count() <= MOST_GAMES);
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        if (span_is(name, rd_catalog_name(index))) {
            loaded[index] = loaded[index] ? loaded[index] : load_rules(rd_catalog_name(index), "");
            return loaded[index];
        }
    }
    return NULL;
}

const rd_map *built_in_map(void) {
    static rd_map *map;
    if (!map) {
        rd_error err = {0};
        expect_ok(rd_map_parse(rd_map_built_in(), strlen(rd_map_built_in()), &map, &err), &err);
    }
    return map;
}

void scratch_make(char folder[PATH_MAX]) {
    const char *parent = getenv("TMPDIR");
    snprintf(folder, PATH_MAX, "%s/redoubt-fuzz-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(folder));
}

void scratch_remove(const char *folder) {
    DIR *listing = opendir(folder);
    assert_non_null(listing);
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        unlinkat(dirfd(listing), entry->d_name, 0);
    }
    closedir(listing);
    assert_int_equal(rmdir(folder), 0);
}

void scratch_save(const char *folder, const char *name, span bytes, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.start, 1, bytes.length, file), bytes.length);
    assert_int_equal(fclose(file), 0);
}

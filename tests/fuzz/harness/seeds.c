#include "harness/seeds.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/files.h"
#include "support/records.h"

enum { LONGEST_PRINTED_SEED = 64 * 1024 };

const char SMALL_MAP[] = "version = 1\ntitle = Two keeps\n"
                         "castles_to_win = 2\nenemy_castles_to_win = 1\n"
                         "territory = 1 | 0 | 0 | good | west | Keep | - | 34 | dwarf\n"
                         "territory = 2 | 1 | 0 | good | west | Ford | forest | - | -\n"
                         "territory = 3 | 3 | 0 | evil | east | Fen | - | - | -\n"
                         "territory = 4 | 4 | 0 | evil | east | Lair | marsh | 170 | skeleton\n"
                         "bridges = 2-3\n";

void seeds_add(seed_list *seeds, span bytes) {
    assert_true(seeds->count < MOST_SEEDS && bytes.length > 0);
    char *copy = malloc(bytes.length);
    memcpy(copy, bytes.start, bytes.length);
    seeds->items[seeds->count++] = (span){copy, bytes.length};
}

void seeds_print(seed_list *seeds, const char *format, ...) {
    char text[LONGEST_PRINTED_SEED];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 1, sizeof text - 1);
    seeds_add(seeds, (span){text, (size_t)length});
}

void seeds_add_game(seed_list *seeds, const rd_record *record, file_format format) {
    file_contents file;
    rd_error err = {0};
    expect_ok(format_write_game(record, format, &file, &err), &err);
    seeds_add(seeds, (span){file.bytes, file.length});
    free(file.bytes);
}

void seeds_add_files(seed_list *seeds, const char *pattern) {
    char whole[PATH_MAX];
    snprintf(whole, sizeof whole, PROJECT_DIR "/%s", pattern);
    glob_t found;
    assert_int_equal(glob(whole, 0, NULL, &found), 0);
    for (size_t index = 0; index < found.gl_pathc; index++) {
        file_content file;
        rd_error err = {0};
        expect_ok(file_read(found.gl_pathv[index], RD_MAX_RECORD_BYTES, &file, &err), &err);
        seeds_add(seeds, (span){file.bytes, file.length});
        free(file.bytes);
    }
    globfree(&found);
}

void seeds_free(seed_list *seeds) {
    while (seeds->count > 0) {
        free((char *)seeds->items[--seeds->count].start);
    }
}

rd_record *sample_game(const char *name, const char *settings, int plies) {
    rd_rng rng;
    rd_rng_seed(&rng, (uint64_t)plies);
    rd_record *record = record_of(load_rules(name, settings));
    record_random_play(record, &rng, plies);
    return record;
}

/* Reading files of any format in tests, and finding the outside games that some tests replay. */
#ifndef TESTS_FORMATS_SAMPLES_H
#define TESTS_FORMATS_SAMPLES_H

#include "formats/formats.h"
#include "support/records.h"

#define OUTSIDE_DATA PROJECT_DIR "/../shared/data/"

/* Skips the running test, with a message, if the outside games are not there. */
void need_outside_data(void);

/* The caller frees the bytes. */
file_contents load_file(const char *format, ...) PRINTF_LIKE(1);

/* These fail the test if the game is refused. */
rd_record *game_from(file_contents file);
file_contents game_as(const rd_record *record, file_format format);

/* A copy of the text with the first `old` replaced, which must be there. The caller frees it. */
file_contents edited(const char *text, const char *old, const char *replacement);

/* The file must be refused with this status and these words. Gives the error. */
rd_error expect_game_refused(file_contents file, rd_status status, const char *words);

int count_events(const rd_record *record, const char *kind);
const char *option_value(const rd_record *record, const char *name);

#endif

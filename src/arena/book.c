#include "arena/book.h"

#include <stdlib.h>
#include <string.h>

#include "arena/blame.h"
#include "core/text.h"
#include "formats/formats.h"
#include "jobs/jobs.h"
#include "redoubt/rules.h"
#include "support/files.h"
#include "support/folders.h"

enum { MOST_FILES = 100 * 1000 };

static size_t seats_of(const rd_rules *rules) {
    return (size_t)rd_rules_describe(rules)->seats;
}

static rd_status take_setups(const rd_record *game, const rd_rules *rules, setup_book *book,
                             rd_error *err) {
    const size_t seats = seats_of(rules);
    if (book->count % seats != 0) {
        return error_syntax(err, "setups", "is a game, but the setup files before it lack a seat");
    }
    size_t found = 0;
    for (size_t index = 0; index < rd_record_step_count(game); index++) {
        const rd_step *step = rd_record_step(game, index);
        if (step->kind == RD_STEP_SETUP && step->seat < seats) {
            /* A setup's text, unlike its numbers, holds under other rules. */
            TRY(rd_setup_parse(rules, step->seat, rd_record_step_argument(game, index),
                               &book->setups[book->count + step->seat], err));
            found++;
        }
    }
    if (found != seats) {
        return error_syntax(err, "setups", "has setups for %zu of the %zu seats", found, seats);
    }
    book->count += seats;
    return RD_OK;
}

static rd_status add_game(file_content file, const rd_rules *rules, setup_book *book,
                          rd_error *err) {
    rd_record *game = NULL;
    rd_status status = format_read_game(file.bytes, file.length, &game, err);
    if (game) { /* What went wrong later in the game does not matter here. */
        status = take_setups(game, rules, book, err);
    }
    rd_record_free(game);
    return status;
}

static rd_status add_content(file_content file, const rd_rules *rules, setup_book *book,
                             rd_error *err) {
    const file_format format = format_detect(file.bytes, file.length);
    if (format != FORMAT_RECORD && !format_describe(format)->is_setup) {
        return add_game(file, rules, book, err);
    }
    /* Unknown text is detected as a record too, and may be the bare rows of a setup. */
    const rd_seat seat = (rd_seat)(book->count % seats_of(rules));
    rd_error fault = {0};
    const rd_status status =
        format_read_setup(file.bytes, file.length, rules, seat, &book->setups[book->count], &fault);
    if (status != RD_OK && strcmp(fault.code, "not-a-setup") == 0) {
        return add_game(file, rules, book, err);
    }
    if (status != RD_OK && err) {
        *err = fault;
    }
    book->count += status == RD_OK;
    return status;
}

static rd_status add_file(const char *path, const rd_rules *rules, setup_book *book,
                          rd_error *err) {
    file_content file;
    TRY(file_read(path, RD_MAX_RECORD_BYTES, &file, err));
    const rd_status status = add_content(file, rules, book, err);
    free(file.bytes);
    return status;
}

static rd_status add_files(const char *path, const path_list *files, const rd_rules *rules,
                           setup_book *book, rd_error *err) {
    const size_t seats = seats_of(rules);
    if (files->count == 0 || files->count > MOST_FILES) {
        return error_syntax(err, "setups", "%s has %zu files; setups take from 1 to %d", path,
                            files->count, MOST_FILES);
    }
    book->setups = calloc(files->count * seats, sizeof *book->setups);
    if (!book->setups) {
        return error_no_memory(err);
    }
    for (size_t index = 0; index < files->count; index++) {
        const char *file = files->paths[index];
        TRY(arena_blame(file, add_file(file, rules, book, err), err));
    }
    if (book->count % seats != 0) {
        return error_syntax(err, "setups", "%s: each game needs %zu setups, which leaves %zu over",
                            path, seats, book->count % seats);
    }
    return RD_OK;
}

rd_status setup_book_read(const char *path, const rd_rules *rules, setup_book *out, rd_error *err) {
    *out = (setup_book){0};
    path_list files = {0};
    rd_status status = folder_exists(path) ? folder_list(path, true, &files, err)
                                           : path_list_add(&files, path, err);
    if (arena_blame(path, status, err) == RD_OK) {
        status = add_files(path, &files, rules, out, err);
    }
    path_list_free(&files);
    return status;
}

rd_status setup_book_share(setup_book *book, rd_error *err) {
    jobs_share(&book->count, sizeof book->count);
    if (book->count == 0) {
        return RD_OK;
    }
    if (!jobs_is_leader()) {
        book->setups = calloc(book->count, sizeof *book->setups);
    }
    TRY(jobs_agree(book->setups ? RD_OK : error_no_memory(err), err));
    jobs_share(book->setups, book->count * sizeof *book->setups);
    return RD_OK;
}

/* Tells the formats apart, and hands each to its own reader or writer. */
#include "formats/formats.h"

#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"
#include "formats/chase.h"
#include "formats/gravon.h"
#include "formats/import.h"
#include "formats/junqi.h"
#include "formats/setup_text.h"
#include "formats/ucc_log.h"
#include "record/lines.h"
#include "redoubt/rules.h"

static const format_info FORMATS[FORMAT_COUNT] = {
    [FORMAT_RECORD] = {"redoubt", "Redoubt record", ".redoubt", .writable = true},
    [FORMAT_GRAVON] = {"gravon", "Gravon XML", ".xml", .writable = true},
    [FORMAT_GSN] = {"gsn", "Gravon GSN", ".gsn", .writable = true},
    [FORMAT_JGS] = {"jgs", "QQ Junqi game", ".jgs", .writable = false},
    [FORMAT_CHASE] = {"chase", "chase test game", ".chase", .writable = false},
    [FORMAT_UCC] = {"ucc", "UCC log", ".log", .writable = false},
    [FORMAT_SETUP] = {"setup", "Redoubt setup", ".setup", .is_setup = true, .writable = true},
    [FORMAT_JQL] = {"jql", "QQ Junqi setup", ".jql", .is_setup = true, .writable = true},
};

const format_info *format_describe(file_format format) {
    return &FORMATS[format];
}

rd_status format_find(const char *name, file_format *out, rd_error *err) {
    const span typed = span_skip(span_of(name), name[0] == '.' ? 1 : 0);
    const char *names[FORMAT_COUNT + 1] = {NULL};
    for (int format = 0; format < FORMAT_COUNT; format++) {
        if (span_is(typed, FORMATS[format].extension + 1)) {
            *out = (file_format)format;
            return RD_OK;
        }
        names[format] = FORMATS[format].name;
    }
    int format = 0;
    TRY(spelling_pick(typed, names, "format", &format, err));
    *out = (file_format)format;
    return RD_OK;
}

static bool record_starts(span line) {
    int version = 0;
    return record_is_version_line(line, "record", &version);
}

/* A text is of the format whose first line comes first, whatever title stands above that. */
static file_format detect_text(span data) {
    static const struct {
        file_format format;
        bool (*starts)(span line);
    } OPENINGS[] = {
        {FORMAT_RECORD, record_starts},     {FORMAT_SETUP, setup_text_starts},
        {FORMAT_GRAVON, gravon_xml_starts}, {FORMAT_GSN, gravon_gsn_starts},
        {FORMAT_CHASE, chase_starts},       {FORMAT_UCC, ucc_log_starts},
    };
    line_reader reader = import_raw_lines(data);
    span line;
    while (lines_next(&reader, &line)) {
        for (size_t index = 0; index < COUNT_OF(OPENINGS); index++) {
            if (OPENINGS[index].starts(line)) {
                return OPENINGS[index].format;
            }
        }
    }
    return FORMAT_RECORD;
}

static bool is_wide_xml(span data) {
    return span_starts_with(data, "\xFF\xFE<") ||
           (span_starts_with(data, "\xFE\xFF") && span_starts_with(span_skip(data, 3), "<"));
}

file_format format_detect(const void *data, size_t length) {
    const span bytes = {data, length < RD_MAX_RECORD_BYTES ? length : RD_MAX_RECORD_BYTES};
    if (jgs_detect(bytes)) {
        return FORMAT_JGS;
    }
    if (jql_detect(bytes)) {
        return FORMAT_JQL;
    }
    return is_wide_xml(bytes) ? FORMAT_GRAVON : detect_text(bytes);
}

static rd_status check_size(size_t length, rd_error *err) {
    if (length > RD_MAX_RECORD_BYTES) {
        return error_syntax(err, "too-large", "the file is over the limit of %d bytes",
                            RD_MAX_RECORD_BYTES);
    }
    return RD_OK;
}

static rd_status read_gravon(span data, file_format format, rd_record **out, rd_error *err) {
    gravon_game game = gravon_game_new();
    rd_status status = format == FORMAT_GSN ? gravon_gsn_read(data, &game, err)
                                            : gravon_xml_read(data, &game, err);
    if (status == RD_OK) {
        status = gravon_import(&game, out, err);
    }
    gravon_game_free(&game);
    return status;
}

static rd_status read_own_record(span data, rd_record **out, rd_error *err) {
    const rd_status status = rd_record_read(data.start, data.length, out, err);
    if (status == RD_ERR_SYNTAX && err && strcmp(err->code, "unknown-format") == 0) {
        error_append(err, "; nor is it Gravon XML, GSN, .jgs or a UCC log");
    }
    return status;
}

static rd_status read_game(span data, rd_record **out, rd_error *err) {
    const file_format format = format_detect(data.start, data.length);
    switch (format) {
    case FORMAT_RECORD:
        return read_own_record(data, out, err);
    case FORMAT_GRAVON:
    case FORMAT_GSN:
        return read_gravon(data, format, out, err);
    case FORMAT_JGS:
        return jgs_read(data, out, err);
    case FORMAT_CHASE:
        return chase_read(data, out, err);
    case FORMAT_UCC:
        return ucc_log_read(data, out, err);
    default:
        return error_syntax(err, "not-a-game", "this is a %s, not a game", FORMATS[format].title);
    }
}

rd_status format_read_game(const void *data, size_t length, rd_record **out, rd_error *err) {
    *out = NULL;
    TRY(check_size(length, err));
    const rd_status status = read_game((span){data, length}, out, err);
    if (status != RD_OK && status != RD_ERR_ILLEGAL) {
        rd_record_free(*out);
        *out = NULL;
    }
    return status;
}

/* Passes what was written to the caller, or frees it if the writing failed. */
static rd_status hand_over(record_buffer written, rd_status status, file_contents *out,
                           rd_error *err) {
    if (status == RD_OK && !written.failed) {
        *out = (file_contents){written.bytes, written.length};
        return RD_OK;
    }
    free(written.bytes);
    return status == RD_OK ? error_no_memory(err) : status;
}

static rd_status write_gravon(const rd_record *record, file_format format, file_contents *out,
                              rd_error *err) {
    gravon_game game = gravon_game_new();
    record_buffer written = {0};
    rd_status status = gravon_export(record, &game, err);
    if (status == RD_OK && format == FORMAT_GSN) {
        status = gravon_gsn_write(&game, &written, err);
    } else if (status == RD_OK) {
        gravon_xml_write(&game, &written);
    }
    gravon_game_free(&game);
    return hand_over(written, status, out, err);
}

rd_status format_write_game(const rd_record *record, file_format format, file_contents *out,
                            rd_error *err) {
    *out = (file_contents){0};
    if (FORMATS[format].is_setup || !FORMATS[format].writable) {
        return error_syntax(err, "does-not-fit",
                            "a game can be written as redoubt, gravon or gsn, but not as %s",
                            FORMATS[format].name);
    }
    if (format != FORMAT_RECORD) {
        return write_gravon(record, format, out, err);
    }
    if (rd_record_write(record, &out->bytes) != RD_OK) {
        return error_no_memory(err);
    }
    out->length = strlen(out->bytes);
    return RD_OK;
}

static rd_status refuse_as_setup(file_format format, rd_error *err) {
    return error_syntax(err, "not-a-setup", "this is a game (%s), not a setup",
                        FORMATS[format].title);
}

rd_status format_setup_game(const void *data, size_t length, char name[RD_CODE_SIZE],
                            rd_error *err) {
    const file_format format = format_detect(data, length);
    if (format == FORMAT_JQL) {
        span_copy(span_of(JQL_USUAL_GAME), name, RD_CODE_SIZE);
        return RD_OK;
    }
    if (format == FORMAT_SETUP || format == FORMAT_RECORD) {
        return setup_text_game((span){data, length}, name, err);
    }
    return refuse_as_setup(format, err);
}

static rd_status check_takes_setup(const rd_rules *rules, rd_seat seat, rd_error *err) {
    const rd_rules_info *info = rd_rules_describe(rules);
    if (!info->has_setup) {
        return error_syntax(err, "does-not-fit", "%s has no setups", info->title);
    }
    if (seat >= info->seats) {
        return error_syntax(err, "no-such-seat", "there is no seat %d in this game", seat);
    }
    return RD_OK;
}

rd_status format_read_setup(const void *data, size_t length, const rd_rules *rules, rd_seat seat,
                            rd_setup *out, rd_error *err) {
    TRY(check_takes_setup(rules, seat, err));
    const span bytes = {data, length};
    const file_format format = format_detect(data, length);
    switch (format) {
    case FORMAT_JQL:
        return jql_read(bytes, rules, seat, out, err);
    case FORMAT_SETUP:
        return setup_text_read(bytes, rules, seat, out, err);
    case FORMAT_RECORD:
        return setup_text_read_bare(bytes, rules, seat, out, err);
    default:
        return refuse_as_setup(format, err);
    }
}

rd_status format_write_setup(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                             file_format format, file_contents *out, rd_error *err) {
    *out = (file_contents){0};
    TRY(check_takes_setup(rules, seat, err));
    TRY(rd_setup_check(rules, seat, setup, err));
    record_buffer written = {0};
    rd_status status = RD_OK;
    if (format == FORMAT_JQL) {
        status = jql_write(rules, seat, setup, &written, err);
    } else if (format == FORMAT_SETUP) {
        setup_text_write(rules, seat, setup, &written);
    } else {
        status = error_syntax(err, "does-not-fit",
                              "a setup can be written as setup or jql, but not as %s",
                              FORMATS[format].name);
    }
    return hand_over(written, status, out, err);
}

/* Game and setup files of every format that Redoubt knows, read from and written to memory.
 *
 * A format is told by content, never by a file's name. Everything here is safe on any thread. */
#ifndef FORMATS_FORMATS_H
#define FORMATS_FORMATS_H

#include "redoubt/record.h"

typedef enum {
    FORMAT_RECORD, /* "redoubt": our own record; also any text that is none of the others. */
    FORMAT_GRAVON, /* "gravon": Gravon's StraDoS2 XML. */
    FORMAT_GSN,    /* "gsn": Gravon's older text form. */
    FORMAT_JGS,    /* "jgs": a four-player QQ Junqi game. */
    FORMAT_CHASE,  /* "chase": two Stratego setups and a line of moves. */
    FORMAT_UCC,    /* "ucc": a log of the UCC 2012 manager. */
    FORMAT_SETUP,  /* "setup": our own text for one setup. */
    FORMAT_JQL,    /* "jql": one QQ Junqi setup. */
    FORMAT_COUNT,
} file_format;

typedef struct {
    const char *name;      /* For a --to flag or a URL: "gravon". */
    const char *title;     /* For people: "Gravon XML". */
    const char *extension; /* The usual one, with its dot: ".xml". */
    bool is_setup;         /* It holds one setup, not a game. */
    bool writable;
} format_info;

const format_info *format_describe(file_format format);

/* By name or extension (with or without the dot). A misspelt name gets a suggestion. */
rd_status format_find(const char *name, file_format *out, rd_error *err);

file_format format_detect(const void *data, size_t length);

/* Reads a game of any format and replays it under the rules it was played by. The caller frees
 * *out with rd_record_free, and it owns its rules.
 *
 * RD_ERR_ILLEGAL: a step or the stated result breaks the rules, and *out holds the game up to it.
 * RD_ERR_SYNTAX: unreadable, a setup file, or over RD_MAX_RECORD_BYTES; *out is NULL. */
rd_status format_read_game(const void *data, size_t length, rd_record **out, rd_error *err);

/* The contents of a file. The caller frees `bytes` with free(); a zero byte follows the last. */
typedef struct {
    char *bytes;
    size_t length;
} file_contents;

/* RD_ERR_SYNTAX, with the reason, if the format cannot hold this game. */
rd_status format_write_game(const rd_record *record, file_format format, file_contents *out,
                            rd_error *err);

/* The built-in game that a setup file was saved for, for a caller that has no game in mind. */
rd_status format_setup_game(const void *data, size_t length, char name[RD_CODE_SIZE],
                            rd_error *err);

/* Reads a setup file, or the bare line of rd_setup_format, for this seat of this game. A setup
 * saved from another seat or game is accepted if it is legal here. RD_ERR_ILLEGAL if it is not. */
rd_status format_read_setup(const void *data, size_t length, const rd_rules *rules, rd_seat seat,
                            rd_setup *out, rd_error *err);

/* RD_ERR_SYNTAX, with the reason, if the format cannot hold a setup of this game. */
rd_status format_write_setup(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                             file_format format, file_contents *out, rd_error *err);

#endif

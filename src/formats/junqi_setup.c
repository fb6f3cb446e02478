/* A setup block lists the same points in the same order as the game's written setup, so each is
 * the other with letters for bytes. */
#include "formats/junqi.h"

#include <string.h>

#include "redoubt/rules.h"

enum { ROW_LENGTH = 5, MARK_AT = 16, MARK_SIZE = 4, BLOCK_AT = 20, FILE_SIZE = 50 };

static const char SIGNATURE[MARK_AT] = "QQGame JQL File";
static const char MARK[MARK_SIZE] = {0x57, 0x04, 0x00, 0x00};

/* Indexed by byte; 01 is not used. */
static const char LETTERS[] = ".?FMB987654321";

/* Whether this game has QQ's army and QQ's half board. */
static bool has_qq_setups(const rd_rules *rules) {
    static const int CAMPS = 5;
    const rd_rules_info *info = rd_rules_describe(rules);
    for (int rank = 0; rank < info->ranks; rank++) {
        const char letter = rd_rules_rank(rules, (rd_rank)rank)->letter;
        if (letter == '\0' || !strchr(LETTERS, letter)) {
            return false;
        }
    }
    return info->drawn_as_points && info->has_setup &&
           info->setup_pieces == JUNQI_BLOCK_SIZE - CAMPS;
}

static rd_status refuse_game(const rd_rules *rules, rd_error *err) {
    return error_syntax(err, "does-not-fit",
                        "a .jql file holds a setup for Land Battle Chess, not for %s",
                        rd_rules_describe(rules)->title);
}

rd_status junqi_read_block(const uint8_t block[JUNQI_BLOCK_SIZE], const rd_rules *rules,
                           rd_seat seat, rd_setup *out, rd_error *err) {
    char text[RD_SETUP_TEXT_SIZE];
    text_writer rows = text_writer_on(text, sizeof text);
    for (int index = 0; index < JUNQI_BLOCK_SIZE; index++) {
        if (block[index] >= strlen(LETTERS) || LETTERS[block[index]] == '?') {
            return error_syntax(err, "bad-piece", "byte %02X, in row %d at place %d, is no piece",
                                block[index], index / ROW_LENGTH + 1, index % ROW_LENGTH + 1);
        }
        const bool starts_row = index > 0 && index % ROW_LENGTH == 0;
        text_write(&rows, "%s%c", starts_row ? "/" : "", LETTERS[block[index]]);
    }
    return rd_setup_parse(rules, seat, text, out, err);
}

static bool has_mark(span data) {
    return data.length >= BLOCK_AT && memcmp(data.start + MARK_AT, MARK, MARK_SIZE) == 0;
}

/* Other editors write their own signature. */
bool jql_detect(span data) {
    return has_mark(data) || span_starts_with(data, "QQGame JQL");
}

rd_status jql_read(span data, const rd_rules *rules, rd_seat seat, rd_setup *out, rd_error *err) {
    if (data.length != FILE_SIZE) {
        return error_syntax(err, "bad-length", "a .jql file has %d bytes, and this one has %zu",
                            FILE_SIZE, data.length);
    }
    if (!has_mark(data)) {
        return error_syntax(err, "bad-header", "bytes 16 to 19 of a .jql file must be 57 04 00 00");
    }
    if (!has_qq_setups(rules)) {
        return refuse_game(rules, err);
    }
    return junqi_read_block((const uint8_t *)data.start + BLOCK_AT, rules, seat, out, err);
}

rd_status jql_write(const rd_rules *rules, rd_seat seat, const rd_setup *setup, record_buffer *out,
                    rd_error *err) {
    if (!has_qq_setups(rules)) {
        return refuse_game(rules, err);
    }
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, text);
    record_buffer_add(out, (span){SIGNATURE, sizeof SIGNATURE});
    record_buffer_add(out, (span){MARK, sizeof MARK});
    for (const char *letter = text; *letter; letter++) {
        const char *found = strchr(LETTERS, *letter);
        if (found) {
            const char byte = (char)(found - LETTERS);
            record_buffer_add(out, (span){&byte, 1});
        }
    }
    return out->failed || out->length == FILE_SIZE ? RD_OK : refuse_game(rules, err);
}

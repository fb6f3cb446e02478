#include "bot/net/weights.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"

enum { FORMAT_VERSION = 1, ENGINE_NAME_SIZE = 16, WORD_BYTES = 4, LONG_BYTES = 8 };

static const char MAGIC[] = "RDWEIGHT";

/* Numbers are little-endian. The rows follow, and then the checksum of all that precedes it. */
typedef struct {
    char magic[sizeof MAGIC - 1];
    uint8_t version[WORD_BYTES];
    uint8_t revision[WORD_BYTES];
    char engine[ENGINE_NAME_SIZE];
    char game[RD_WEIGHTS_GAME_SIZE];
    uint8_t plies[LONG_BYTES];
    uint8_t row_count[LONG_BYTES];
} file_header;

/* Each weight is its byte times the row's scale, a float. */
typedef struct {
    uint8_t scale[WORD_BYTES];
    int8_t bytes[NET_WIDTH];
} file_row;

/* Far above what training gives, and far enough below overflow. */
static const float LARGEST_SCALE = 100;

static uint64_t number_in(const uint8_t *bytes, int size) {
    uint64_t number = 0;
    for (int i = size - 1; i >= 0; i--) {
        number = number << CHAR_BIT | bytes[i];
    }
    return number;
}

static void put_number(uint8_t *bytes, int size, uint64_t number) {
    for (int i = 0; i < size; i++, number >>= CHAR_BIT) {
        bytes[i] = (uint8_t)number;
    }
}

/* FNV-1a, over words instead of bytes. */
static uint64_t checksum_of(const uint8_t *bytes, size_t length) {
    static const uint64_t BASIS = UINT64_C(0xcbf29ce484222325), PRIME = UINT64_C(0x100000001b3);
    uint64_t sum = BASIS;
    for (size_t at = 0; at + WORD_BYTES <= length; at += WORD_BYTES) {
        sum = (sum ^ number_in(bytes + at, WORD_BYTES)) * PRIME;
    }
    return sum;
}

size_t blueprint_first_row(const blueprint *nets, int net_index) {
    size_t rows = 0;
    for (int i = 0; i < net_index; i++) {
        rows += NET_FIXED_ROWS + nets->fact_counts[i];
    }
    return rows;
}

size_t blueprint_rows(const blueprint *nets) {
    return blueprint_first_row(nets, nets->net_count);
}

size_t weights_size(const blueprint *nets) {
    return sizeof(weights) + blueprint_rows(nets) * sizeof(net_row);
}

weights *weights_new(const blueprint *nets, const char *game, rd_rng *rng) {
    weights *fresh = net_allocate(weights_size(nets));
    for (int i = 0; fresh && i < nets->net_count; i++) {
        net_randomise((net *)&fresh->rows[blueprint_first_row(nets, i)], nets->fact_counts[i], rng);
    }
    if (fresh) {
        snprintf(fresh->game, sizeof fresh->game, "%s", game);
    }
    return fresh;
}

static size_t file_size_for(size_t rows) {
    return sizeof(file_header) + rows * sizeof(file_row) + LONG_BYTES;
}

size_t weights_file_size(const blueprint *nets) {
    return file_size_for(blueprint_rows(nets));
}

static bool is_name(const char *field, size_t size) {
    const char *end = memchr(field, '\0', size);
    for (const char *letter = field; end && letter < end; letter++) {
        if ((unsigned char)*letter < ' ') {
            return false;
        }
    }
    return end && end > field;
}

rd_status weights_check(const void *data, size_t length, char game[RD_WEIGHTS_GAME_SIZE],
                        rd_error *err) {
    const file_header *header = data;
    if (length < offsetof(file_header, revision) ||
        memcmp(header->magic, MAGIC, sizeof header->magic) != 0) {
        return error_syntax(err, "weights", "this is not a file of Redoubt weights");
    }
    const uint64_t version = number_in(header->version, WORD_BYTES);
    if (version > FORMAT_VERSION) {
        return error_syntax(err, "newer-version",
                            "these weights are in format %u, from a newer Redoubt; this one reads "
                            "format %d",
                            (unsigned)version, FORMAT_VERSION);
    }
    if (version != FORMAT_VERSION) {
        return error_syntax(err, "weights", "these weights are damaged: they name no format");
    }
    const uint64_t rows = length < sizeof *header ? 0 : number_in(header->row_count, LONG_BYTES);
    if (length > RD_MAX_WEIGHTS_BYTES || rows > RD_MAX_WEIGHTS_BYTES) {
        return error_syntax(err, "weights", "weights may take at most %d bytes",
                            RD_MAX_WEIGHTS_BYTES);
    }
    if (length != file_size_for(rows)) {
        return error_syntax(err, "weights", "these weights are %s: %zu bytes instead of %zu",
                            length < file_size_for(rows) ? "cut off" : "too long", length,
                            file_size_for(rows));
    }
    const uint8_t *checksum = (const uint8_t *)data + length - LONG_BYTES;
    if (number_in(checksum, LONG_BYTES) != checksum_of(data, length - LONG_BYTES)) {
        return error_syntax(err, "weights", "these weights are damaged: their checksum is wrong");
    }
    if (!is_name(header->engine, sizeof header->engine) ||
        !is_name(header->game, sizeof header->game)) {
        return error_syntax(err, "weights", "these weights do not name their game");
    }
    memcpy(game, header->game, RD_WEIGHTS_GAME_SIZE);
    return RD_OK;
}

static rd_status check_fit(const blueprint *nets, const file_header *header, rd_error *err) {
    if (strcmp(header->engine, nets->engine) != 0) {
        return error_syntax(err, "weights", "these weights are for %s, a game of another kind",
                            header->game);
    }
    const uint64_t revision = number_in(header->revision, WORD_BYTES);
    if (revision > nets->revision) {
        return error_syntax(err, "newer-version",
                            "these weights have nets of revision %u, from a newer Redoubt; this "
                            "one reads revision %u",
                            (unsigned)revision, (unsigned)nets->revision);
    }
    if (revision != nets->revision ||
        number_in(header->row_count, LONG_BYTES) != blueprint_rows(nets)) {
        return error_syntax(err, "version",
                            "these weights have nets of revision %u that this Redoubt does not "
                            "know; it reads revision %u",
                            (unsigned)revision, (unsigned)nets->revision);
    }
    return RD_OK;
}

static bool unpack_row(const file_row *packed, net_row *row) {
    const uint32_t bits = (uint32_t)number_in(packed->scale, WORD_BYTES);
    float scale = 0;
    memcpy(&scale, &bits, sizeof scale);
    for (int i = 0; i < NET_WIDTH; i++) {
        row->at[i] = scale * (float)packed->bytes[i];
    }
    return scale >= 0 && scale <= LARGEST_SCALE;
}

rd_status weights_read(const blueprint *nets, const void *data, size_t length, weights **out,
                       rd_error *err) {
    const file_header *header = data;
    char game[RD_WEIGHTS_GAME_SIZE];
    *out = NULL;
    TRY(weights_check(data, length, game, err));
    TRY(check_fit(nets, header, err));
    weights *learned = net_allocate_unfilled(weights_size(nets));
    if (!learned) {
        return error_no_memory(err);
    }
    memset(learned, 0, sizeof *learned);
    memcpy(learned->game, game, sizeof game);
    learned->plies = number_in(header->plies, LONG_BYTES);
    const file_row *packed = (const file_row *)(header + 1);
    for (size_t row = 0, rows = blueprint_rows(nets); row < rows; row++) {
        if (!unpack_row(&packed[row], &learned->rows[row])) {
            net_free(learned);
            return error_syntax(err, "weights", "row %zu of these weights is out of range", row);
        }
    }
    *out = learned;
    return RD_OK;
}

static void pack_row(const net_row *row, file_row *packed) {
    float largest = 0;
    for (int i = 0; i < NET_WIDTH; i++) {
        largest = fmaxf(largest, fabsf(row->at[i]));
    }
    const float scale = largest / INT8_MAX;
    uint32_t bits = 0;
    memcpy(&bits, &scale, sizeof bits);
    put_number(packed->scale, WORD_BYTES, bits);
    for (int i = 0; i < NET_WIDTH; i++) {
        packed->bytes[i] = (int8_t)(isnormal(scale) ? lrintf(row->at[i] / scale) : 0);
    }
}

void weights_write(const blueprint *nets, const weights *learned, uint8_t *file) {
    const size_t rows = blueprint_rows(nets);
    file_header *header = (file_header *)file;
    memset(header, 0, sizeof *header);
    memcpy(header->magic, MAGIC, sizeof header->magic);
    put_number(header->version, WORD_BYTES, FORMAT_VERSION);
    put_number(header->revision, WORD_BYTES, nets->revision);
    snprintf(header->engine, sizeof header->engine, "%s", nets->engine);
    snprintf(header->game, sizeof header->game, "%s", learned->game);
    put_number(header->plies, LONG_BYTES, learned->plies);
    put_number(header->row_count, LONG_BYTES, rows);
    for (size_t row = 0; row < rows; row++) {
        pack_row(&learned->rows[row], (file_row *)(header + 1) + row);
    }
    const size_t checked = file_size_for(rows) - LONG_BYTES;
    put_number(file + checked, LONG_BYTES, checksum_of(file, checked));
}

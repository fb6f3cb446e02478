#include "train/held_out.h"

#include <string.h>

#include "redoubt/rules.h"
#include "redoubt/view.h"

enum { HELD_OUT_BITS = 4, HASH_BITS = 64 };

bool setup_in_record(const rd_record *record, rd_seat seat, rd_setup *out) {
    const rd_rules *rules = rd_record_rules(record);
    for (size_t i = 0; i < rd_record_step_count(record); i++) {
        const rd_step *step = rd_record_step(record, i);
        if (step->kind == RD_STEP_SETUP && step->seat == seat) {
            return rd_setup_parse(rules, seat, rd_record_step_argument(record, i), out, NULL) ==
                   RD_OK;
        }
    }
    return false;
}

/* Each row is read the way round that the flag says. */
static uint64_t hash_of(const char *rows, bool mirrored) {
    static const uint64_t SCRAMBLER = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t hash = 0;
    while (*rows) {
        const size_t length = strcspn(rows, "/");
        for (size_t i = 0; i < length; i++) {
            hash = (hash ^ hash >> HASH_BITS / 2) * SCRAMBLER;
            hash += (unsigned char)rows[mirrored ? length - 1 - i : i];
        }
        rows += length + (rows[length] == '/');
    }
    return hash * SCRAMBLER;
}

bool setup_is_held_out(const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    char rows[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, rows);
    return (hash_of(rows, false) + hash_of(rows, true)) >> (HASH_BITS - HELD_OUT_BITS) == 0;
}

bool game_is_held_out(const rd_record *record) {
    const rd_rules *rules = rd_record_rules(record);
    for (rd_seat seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        rd_setup setup;
        if (setup_in_record(record, seat, &setup) && setup_is_held_out(rules, seat, &setup)) {
            return true;
        }
    }
    return false;
}

#include "arbiter/codes.h"

#include <limits.h>
#include <stdio.h>

#include "core/text.h"

enum {
    DECIMAL = 10,
    CODE_MODULUS = 11,
    SHORTEST_CODE = 100,
    MOST_CODES = 1000,
    SET_MODULUS = 97,
    SET_DIGITS = 9,
    SET_GROUP = 1000,
    SET_CHOICES = SET_GROUP * SET_GROUP * SET_GROUP / SET_MODULUS,
    ARMY_MIXER = 31,
};

/* What a set's number leaves when divided by SET_MODULUS. */
static uint32_t army_remainder(const rd_rules *rules) {
    int remainder = 0;
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        const int count = rd_rules_rank(rules, (rd_rank)rank)->count;
        remainder = (remainder * ARMY_MIXER + count) % SET_MODULUS;
    }
    return (uint32_t)remainder;
}

/* A counter through MurmurHash3's finaliser: 32 bits, which JavaScript can repeat exactly. */
static uint32_t next_random(uint32_t *state) {
    static const uint32_t STEP = 0x9e3779b9U;
    static const uint32_t FIRST_MIXER = 0x85ebca6bU;
    static const uint32_t SECOND_MIXER = 0xc2b2ae35U;
    enum { LONG_SHIFT = 16, SHORT_SHIFT = 13 };
    uint32_t mixed = *state += STEP;
    mixed = (mixed ^ mixed >> LONG_SHIFT) * FIRST_MIXER;
    mixed = (mixed ^ mixed >> SHORT_SHIFT) * SECOND_MIXER;
    return mixed ^ mixed >> LONG_SHIFT;
}

/* The check of an ISBN: each digit counts as many times as its place. */
static bool checks_out(int code) {
    int sum = 0;
    for (int place = 1; code > 0; place++, code /= DECIMAL) {
        sum += place * (code % DECIMAL);
    }
    return sum % CODE_MODULUS == 0;
}

/* All codes of the shortest length that has enough. */
static int list_codes(int needed, int codes[MOST_CODES]) {
    int count = 0;
    for (int least = SHORTEST_CODE; count < needed; least *= DECIMAL) {
        count = 0;
        for (int code = least; code < least * DECIMAL; code++) {
            if (checks_out(code)) {
                codes[count++] = code;
            }
        }
    }
    return count;
}

static void list_pieces(const rd_rules *rules, code_set *set) {
    set->count = 0;
    for (int side = 0; side < ARBITER_SIDES; side++) {
        for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
            int copies = rd_rules_rank(rules, (rd_rank)rank)->count;
            while (copies-- > 0 && set->count < CODES_MOST_PIECES) {
                set->pieces[set->count++] =
                    (coded_piece){.side = (rd_seat)side, .rank = (rd_rank)rank};
            }
        }
    }
}

static void deal(const rd_rules *rules, uint32_t number, code_set *set) {
    snprintf(set->number, sizeof set->number, "%03u-%03u-%03u", number / SET_GROUP / SET_GROUP,
             number / SET_GROUP % SET_GROUP, number % SET_GROUP);
    list_pieces(rules, set);
    int codes[MOST_CODES] = {0};
    int unused = list_codes(set->count, codes);
    for (int index = 0; index < set->count && unused > 0; index++) {
        const uint32_t drawn = next_random(&number) % (uint32_t)unused;
        set->pieces[index].code = codes[drawn];
        codes[drawn] = codes[--unused];
    }
}

void codes_make(const rd_rules *rules, uint32_t random, code_set *out) {
    deal(rules, random % SET_CHOICES * SET_MODULUS + army_remainder(rules), out);
}

rd_status codes_read(const rd_rules *rules, const char *number, code_set *out, rd_error *err) {
    uint32_t value = 0;
    int digits = 0;
    bool clean = true;
    for (const char *next = number; *next; next++) {
        if (text_is_digit(*next)) {
            value = value * DECIMAL + (uint32_t)(*next - '0');
            digits++;
        } else {
            clean &= *next == '-' || *next == ' ';
        }
    }
    if (!clean || digits != SET_DIGITS || value % SET_MODULUS != army_remainder(rules)) {
        return error_syntax(err, "bad-set",
                            "\"" SPAN_FORMAT "\" is not the number of a set of stickers for %s; "
                            "it is the nine digits at the top of the sheet",
                            SPAN_ARGS(span_of(number)), rd_rules_describe(rules)->name);
    }
    deal(rules, value, out);
    return RD_OK;
}

int codes_find(const code_set *set, const char *code) {
    int wanted = 0;
    const bool is_number = span_to_int(span_of(code), 0, INT_MAX, &wanted);
    for (int index = 0; is_number && index < set->count; index++) {
        if (set->pieces[index].code == wanted) {
            return index;
        }
    }
    return -1;
}

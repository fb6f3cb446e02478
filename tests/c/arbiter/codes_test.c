#include "arbiter/codes.h"

#include <stdio.h>
#include <string.h>

#include "support/testing.h"

static void a_slip_never_names_another_piece_or_set(void **context) {
    (void)context;
    rd_rules *rules = load_rules("sea-land-air", "");
    code_set set;
    code_set other;
    codes_make(rules, 123456, &set);
    assert_int_equal(set.count, 74);
    for (int index = 0; index < set.count; index++) {
        char code[16];
        snprintf(code, sizeof code, "%d", set.pieces[index].code);
        assert_int_equal(codes_find(&set, code), index);
        for (int slip = 0; slip < 30; slip++) {
            char wrong[16];
            memcpy(wrong, code, sizeof wrong);
            wrong[slip / 10] = (char)('0' + slip % 10);
            assert_true(strcmp(wrong, code) == 0 || codes_find(&set, wrong) < 0);
        }
        const char swapped[] = {code[1], code[0], code[2], '\0'};
        assert_true(code[0] == code[1] || codes_find(&set, swapped) < 0);
    }
    assert_int_equal(codes_read(rules, set.number, &other, NULL), RD_OK);
    assert_int_equal(other.pieces[73].code, set.pieces[73].code);
    set.number[5] ^= 1;
    assert_int_equal(codes_read(rules, set.number, &other, NULL), RD_ERR_SYNTAX);
    rd_rules_free(rules);
}

/* Pearson's test that each piece gets each of the 82 codes equally often. */
static void a_code_says_nothing_of_its_piece(void **context) {
    (void)context;
    enum { CODES = 82, EXPECTED = 50, PIECES = 42 };
    static int seen[PIECES][1000];
    rd_rules *rules = load_rules("generals", "");
    for (uint32_t number = 0; number < CODES * EXPECTED; number++) {
        code_set set;
        codes_make(rules, number, &set);
        for (int piece = 0; piece < PIECES; piece++) {
            seen[piece][set.pieces[piece].code]++;
        }
    }
    for (int piece = 0; piece < PIECES; piece++) {
        double distance = 0;
        int used = 0;
        for (int code = 0; code < 1000; code++) {
            const double excess = seen[piece][code] ? seen[piece][code] - EXPECTED : 0;
            distance += excess * excess / EXPECTED;
            used += seen[piece][code] > 0;
        }
        assert_int_equal(used, CODES);
        assert_true(distance < 145); /* Five standard deviations above the mean of 81. */
    }
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_never_names_another_piece_or_set),
        cmocka_unit_test(a_code_says_nothing_of_its_piece),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each power of each piece takes effect. */
#include <string.h>

#include "core/text.h"
#include "legends/power_cases.h"
#include "legends/script.h"

enum { TEXT_SIZE = 512, VALUES = 3, ROSTER = 204, POWERS = 323 };

static const power_case *const tables[] = {passive_cases, action_cases, ability_cases, magic_cases};

static void fill_in(const char *pattern, span entry, text_writer *out) {
    span values[VALUES];
    for (int i = 0; i < VALUES; i++) {
        span_split(entry, ':', &values[i], &entry);
    }
    for (; *pattern; pattern++) {
        if (*pattern >= 'X' && *pattern <= 'Z') {
            text_write(out, SPAN_FORMAT, SPAN_ARGS(values[*pattern - 'X']));
        } else {
            text_write(out, "%c", *pattern);
        }
    }
}

static void run_case(const power_case *tested, span entry) {
    char texts[3][TEXT_SIZE];
    text_writer settings = text_writer_on(texts[0], TEXT_SIZE);
    text_writer position = text_writer_on(texts[1], TEXT_SIZE);
    text_writer script = text_writer_on(texts[2], TEXT_SIZE);
    fill_in(tested->settings, entry, &settings);
    text_write(&position, "73@c1 ");
    fill_in(tested->position, entry, &position);
    text_write(&position, " 143@h8");
    fill_in(tested->script, entry, &script);
    expect_script("legends", settings.buffer, position.buffer, script.buffer);
}

static void powers_take_effect(void **state) {
    for (const power_case *tested = *state; tested->word; tested++) {
        for (span rest = span_of(tested->pieces), entry; span_next_word(&rest, &entry);) {
            run_case(tested, entry);
        }
    }
}

static int cases_for(const char *id, const char *word) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const power_case *tested = tables[i]; tested->word; tested++) {
            for (span rest = span_of(tested->pieces), entry; span_next_word(&rest, &entry);) {
                span piece;
                span_split(entry, ':', &piece, &entry);
                count += span_is(piece, id) && strcmp(tested->word, word) == 0;
            }
        }
    }
    return count;
}

static void no_power_is_missed(void **state) {
    (void)state;
    rd_rules *rules = load_rules("legends", "");
    assert_int_equal(rd_rules_describe(rules)->ranks, ROSTER);
    int powers = 0;
    for (int rank = 0; rank < ROSTER; rank++) {
        const char *id = rd_rules_rank(rules, (rd_rank)rank)->name;
        int alike[RD_LEGENDS_WORDS] = {0};
        const rd_legends_term *power = rd_legends_card_of(rules, (rd_rank)rank)->powers;
        for (; power; power = power->next, powers++) {
            const char *word = rd_legends_word_name(power->word);
            if (cases_for(id, word) < ++alike[power->word]) {
                fail_msg("no case for the %s of %s", word, id);
            }
        }
    }
    assert_int_equal(powers, POWERS);
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(powers_take_effect, (void *)passive_cases),
        cmocka_unit_test_prestate(powers_take_effect, (void *)action_cases),
        cmocka_unit_test_prestate(powers_take_effect, (void *)ability_cases),
        cmocka_unit_test_prestate(powers_take_effect, (void *)magic_cases),
        cmocka_unit_test(no_power_is_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "campaign/campaign_testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "core/text.h"

const rd_map *lands;

int load_lands(void **state) {
    rd_map *map = NULL;
    rd_error err = {0};
    expect_ok(rd_map_parse(rd_map_built_in(), strlen(rd_map_built_in()), &map, &err), &err);
    lands = *state = map;
    return 0;
}

int free_lands(void **state) {
    rd_map_free(*state);
    return 0;
}

rd_territory_set territories(const char *numbers) {
    rd_territory_set set = 0;
    span rest = span_of(numbers);
    for (span word; span_next_word(&rest, &word);) {
        int id = 0;
        assert_true(span_to_int(word, 1, RD_MAX_TERRITORIES, &id));
        set |= rd_territory_bit(id);
    }
    return set;
}

rd_territory_set holding(rd_seat seat, const char *changed) {
    return rd_map_describe(lands)->homes[seat] ^ territories(changed);
}

rd_muster muster_of(rd_seat seat, const char *changed, int territory, const char *collection) {
    rd_collection owned;
    rd_error err = {0};
    expect_ok(rd_collection_parse(lands, seat, collection, &owned, &err), &err);
    rd_muster muster;
    muster_for(lands, seat, holding(seat, changed), territory, &owned, &muster);
    return muster;
}

rd_setup army_of(const rd_muster *muster, const char *text) {
    rd_setup army;
    rd_error err = {0};
    expect_ok(rd_muster_read(muster, text, &army, &err), &err);
    return army;
}

void replace_piece(rd_setup *army, int id, int by) {
    for (int index = 0; index < army->count; index++) {
        if (army->pieces[index].rank == id - 1) {
            army->pieces[index].rank = (rd_rank)(by - 1);
            return;
        }
    }
    fail_msg("the army has no #%d", id);
}

const char *problems_of(const rd_muster *muster, const rd_setup *army) {
    static char codes[4096];
    campaign_notice problems[MUSTER_MAX_PROBLEMS];
    text_writer text = text_writer_on(codes, sizeof codes);
    const int count = muster_problems(muster, army, problems);
    for (int index = 0; index < count; index++) {
        text_write(&text, "%s%s", index ? " " : "", problems[index].code);
    }
    return codes;
}

void add_steps(rd_campaign *campaign, const char *steps) {
    for (span rest = span_of(steps); rest.length > 0;) {
        span step;
        char text[RD_CHANCE_TEXT_SIZE];
        rd_error err = {0};
        span_split(rest, ';', &step, &rest);
        assert_true(span_copy(step, text, sizeof text));
        expect_ok(rd_campaign_add_step(campaign, text, &err), &err);
    }
}

rd_campaign *campaign_after(rd_campaign_settings settings, const char *steps) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    expect_ok(rd_campaign_new(NULL, 0, &settings, &campaign, &err), &err);
    add_steps(campaign, steps);
    return campaign;
}

void expect_step_refused(rd_campaign *campaign, const char *step, const char *code) {
    char *before = save_of(campaign, RD_REFEREE);
    const rd_campaign_state *state = rd_campaign_status(campaign);
    char old_state[sizeof *state];
    memcpy(old_state, state, sizeof old_state);
    rd_error err = {0};
    assert_int_not_equal(rd_campaign_add_step(campaign, step, &err), RD_OK);
    assert_string_equal(err.code, code);
    char *after = save_of(campaign, RD_REFEREE);
    assert_string_equal(after, before);
    assert_memory_equal(state, old_state, sizeof old_state);
    free(before);
    free(after);
}

char *save_of(const rd_campaign *campaign, rd_seat viewer) {
    char *text = NULL;
    assert_int_equal(rd_campaign_write(campaign, viewer, &text), RD_OK);
    return text;
}

rd_campaign *campaign_of(const char *save) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    expect_ok(rd_campaign_read(save, strlen(save), &campaign, &err), &err);
    return campaign;
}

char *replaced(const char *text, const char *old, const char *by) {
    const char *found = strstr(text, old);
    assert_non_null(found);
    const size_t size = strlen(text) + strlen(by) + 1;
    char *changed = malloc(size);
    snprintf(changed, size, "%.*s%s%s", (int)(found - text), text, by, found + strlen(old));
    return changed;
}

int line_of(const char *text, const char *part) {
    const char *found = strstr(text, part);
    assert_non_null(found);
    int line = 1;
    for (; text < found; text++) {
        line += *text == '\n';
    }
    return line;
}

void decide_battle(rd_campaign *campaign, int territory, rd_seat winner) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    rd_error err = {0};
    rd_rng rng;
    rd_rng_seed(&rng, (uint64_t)territory);
    expect_ok(rd_campaign_target(campaign, state->attacker, territory, &err), &err);
    for (int seat = 0; seat < 2; seat++) {
        rd_setup army = {0};
        rd_muster_fill(rd_campaign_muster(campaign, (rd_seat)seat), &rng, &army, NULL);
        expect_ok(rd_campaign_set_up(campaign, (rd_seat)seat, &army, &err), &err);
    }
    expect_ok(rd_campaign_resign(campaign, winner == GOOD ? EVIL : GOOD, &err), &err);
    if (state->phase == RD_CAMPAIGN_DEBRIEF) {
        add_steps(campaign, "continue good; continue evil");
    }
}

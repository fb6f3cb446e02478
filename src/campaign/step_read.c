/* One step, from its line of text. Each `rest` runs to the end of the line, so it is a string. */
#include "campaign/briefing.h"
#include "campaign/campaign.h"
#include "core/spelling.h"

enum { DECIMAL = 10 };

static rd_status take_side(span *rest, rd_seat *out, rd_error *err) {
    span word = {rest->start, 0};
    span_next_word(rest, &word);
    return side_parse(word, out, err);
}

static rd_status read_seed(rd_campaign *self, span rest, rd_error *err) {
    const span digits = span_trim(rest);
    uint64_t seed = 0;
    bool fits = digits.length > 0;
    for (size_t index = 0; fits && index < digits.length; index++) {
        fits = text_is_digit(digits.start[index]) &&
               !__builtin_mul_overflow(seed, DECIMAL, &seed) &&
               !__builtin_add_overflow(seed, digits.start[index] - '0', &seed);
    }
    return fits ? rd_campaign_seed(self, seed, err)
                : error_syntax(err, "bad-save", "a seed is a whole number below 2^64");
}

static rd_status read_collection(rd_campaign *self, span rest, rd_error *err) {
    rd_seat seat = 0;
    rd_collection collection;
    TRY(take_side(&rest, &seat, err));
    TRY(rd_collection_parse(self->map, seat, rest.start, &collection, err));
    return rd_campaign_collect(self, seat, &collection, err);
}

static rd_status read_delegation(rd_campaign *self, span rest, rd_error *err) {
    const char *names[RD_DUTIES + 1] = {0};
    for (int duty = 0; duty < RD_DUTIES; duty++) {
        names[duty] = rd_duty_name((rd_duty)duty);
    }
    rd_seat seat = 0;
    TRY(take_side(&rest, &seat, err));
    span word = {rest.start, 0};
    char bot[RD_CODE_SIZE];
    span_next_word(&rest, &word);
    span_copy(word, bot, sizeof bot);
    rd_delegation delegation = {bot, 0};
    while (span_next_word(&rest, &word)) {
        int duty = 0;
        TRY(spelling_pick(word, names, "duty", &duty, err));
        delegation.duties |= 1U << duty;
    }
    if (!delegation.duties && !span_is(span_of(bot), "none")) {
        return error_syntax(err, "bad-save", "a delegation is a bot and its duties, or \"none\"");
    }
    return rd_campaign_delegate(self, seat, delegation, err);
}

static rd_status read_target(rd_campaign *self, span rest, rd_error *err) {
    int territory = 0;
    TRY(rd_map_find(self->map, rest.start, &territory, err));
    return rd_campaign_target(self, self->state.attacker, territory, err);
}

static rd_status read_setup(rd_campaign *self, span rest, rd_error *err) {
    rd_seat seat = 0;
    rd_setup army;
    TRY(take_side(&rest, &seat, err));
    TRY(require_phase(self, is_undecided(self), err));
    TRY(rd_muster_read(&self->musters[seat], rest.start, &army, err));
    return rd_campaign_set_up(self, seat, &army, err);
}

static rd_status read_undo(rd_campaign *self, span rest, rd_error *err) {
    const char *const names[] = {campaign_entry_name(RD_ENTRY_TARGET),
                                 campaign_entry_name(RD_ENTRY_RESULT), NULL};
    int entry = 0;
    TRY(spelling_pick(span_trim(rest), names, "entry", &entry, err));
    return rd_campaign_undo(self, (rd_entry)entry, err);
}

static const struct {
    const char *word;
    rd_status (*read)(rd_campaign *self, span rest, rd_error *err);
    rd_status (*by_side)(rd_campaign *self, rd_seat seat, rd_error *err); /* Or this. */
} STEPS[] = {
    {"seed", .read = read_seed},
    {"collection", .read = read_collection},
    {"delegate", .read = read_delegation},
    {"target", .read = read_target},
    {"setup", .read = read_setup},
    {"undo", .read = read_undo},
    {"toss", .by_side = campaign_toss},
    {"resign", .by_side = rd_campaign_resign},
    {"continue", .by_side = rd_campaign_continue},
    {"result", .by_side = rd_campaign_enter_result},
    {"concede", .by_side = rd_campaign_concede},
};

static rd_status read_step(rd_campaign *campaign, const char *text, rd_error *err) {
    span rest = span_of(text);
    span word = {text, 0};
    span_next_word(&rest, &word);
    for (size_t index = 0; index < COUNT_OF(STEPS); index++) {
        if (!span_is(word, STEPS[index].word)) {
            continue;
        }
        if (STEPS[index].read) {
            return STEPS[index].read(campaign, rest, err);
        }
        rd_seat seat = 0;
        TRY(side_parse(span_trim(rest), &seat, err));
        return STEPS[index].by_side(campaign, seat, err);
    }
    /* A decision is one word. A record's other lines, such as an agreed draw, have no place. */
    if (span_is(word, "chance")) {
        return battle_add_step(campaign, text, err);
    }
    if (span_trim(rest).length == 0 && campaign->record) {
        const rd_seat seat = rd_game_state(rd_record_game(campaign->record))->to_move;
        return rd_campaign_play(campaign, seat == RD_NONE ? 0 : seat, text, err);
    }
    spelling search = spelling_of(word);
    for (size_t index = 0; index < COUNT_OF(STEPS); index++) {
        spelling_offer(&search, STEPS[index].word);
    }
    error_write(err, "bad-save", "\"" SPAN_FORMAT "\" is not a step that can come here",
                SPAN_ARGS(word));
    spelling_suggest(&search, err);
    return RD_ERR_SYNTAX;
}

/* By way of a copy: the text may be one of the campaign's own, which move as it grows. */
rd_status campaign_add_line(rd_campaign *self, span text, rd_error *err) {
    char line[STEP_SIZE];
    if (!span_copy(text, line, sizeof line)) {
        return error_syntax(err, "bad-save", "this line is too long to be a step");
    }
    return read_step(self, line, err);
}

rd_status rd_campaign_add_step(rd_campaign *campaign, const char *text, rd_error *err) {
    return campaign_add_line(campaign, span_of(text), err);
}

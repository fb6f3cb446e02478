#include "harness/checks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "protocols/native.h"
#include "support/records.h"

enum { FURTHER_PLIES = 6, OPENING_PLIES = 24, BOT_STEPS = 6, BOT_NODES = 8, CAMPAIGN_STEPS = 8 };

/* Bots are slow to make, so only a share of the inputs meets one. */
enum { ONE_IN_FOR_BOTS = 4 };

static bool is_utf8(span text) {
    line_reader lines;
    return lines_open(&lines, text.start, text.length, NULL) == RD_OK;
}

bool is_accepted(rd_status status, const rd_error *err, span input) {
    if (status != RD_OK) {
        printf("Refused: %s\n", err->message);
        assert_int_not_equal(status, RD_ERR_NOMEM);
        assert_true(err->code[0] != '\0' && err->message[0] != '\0');
        if (!is_utf8(span_of(err->message)) && is_utf8(input)) {
            fail_msg("the message is not UTF-8: %s", err->message);
        }
    }
    return status == RD_OK;
}

static void expect_sound(const rd_game *game) {
    rd_error err = {0};
    if (!rd_game_is_sound(game, &err)) {
        fail_msg("the game is unsound: %s", err.message);
    }
}

/* The caller frees it. */
static rd_view *view_of(const rd_game *game, rd_seat viewer) {
    rd_view *view = NULL;
    assert_int_equal(rd_view_new(rd_game_rules(game), &view), RD_OK);
    rd_game_observe(game, viewer, view);
    return view;
}

static void draw_a_world(const rd_game *game, rd_seat viewer, rd_rng *rng) {
    rd_view *view = view_of(game, viewer);
    rd_sampler *sampler = NULL;
    rd_game *world = NULL;
    assert_int_equal(rd_sampler_new(view, &sampler), RD_OK);
    assert_int_equal(rd_game_new(rd_game_rules(game), &world), RD_OK);
    rd_sampler_draw(sampler, rng, world);
    expect_sound(world);
    rd_game_free(world);
    rd_sampler_free(sampler);
    rd_view_free(view);
}

void use_record(rd_record *record, rd_rng *rng) {
    const rd_state *state = record_state(record);
    expect_sound(rd_record_game(record));
    rd_view_free(view_of(rd_record_game(record), RD_SPECTATOR));
    if (rd_rng_below(rng, 2) == 0) {
        record_random_play(record, rng, state->ply + FURTHER_PLIES);
        expect_sound(rd_record_game(record));
    }
    if (state->phase == RD_PHASE_PLAY) {
        draw_a_world(rd_record_game(record), state->to_move, rng);
    }
    expect_round_trip(record);
}

void use_bot(rd_bot *bot, rd_record *record, rd_rng *rng) {
    const rd_state *state = record_state(record);
    rd_error err = {0};
    expect_ok(rd_record_roll(record, rng, &err), &err);
    if (state->phase == RD_PHASE_SETUP) {
        const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
        rd_setup setup;
        rd_bot_setup(bot, seat, &setup);
        expect_ok(rd_record_set_up(record, seat, &setup, &err), &err);
    } else if (state->phase == RD_PHASE_PLAY) {
        rd_view *view = view_of(rd_record_game(record), state->to_move);
        rd_action action = 0;
        expect_ok(rd_bot_choose(bot, view, (rd_budget){.nodes = BOT_NODES}, &action, &err), &err);
        expect_ok(rd_record_play(record, state->to_move, action, &err), &err);
        rd_view_free(view);
    }
}

void use_rules(const rd_rules *rules, rd_rng *rng) {
    json_t *described = native_rules(rules);
    assert_non_null(described);
    json_decref(described);

    rd_record *record = NULL;
    assert_int_equal(rd_record_new(rules, &record), RD_OK);
    if (rd_rng_below(rng, ONE_IN_FOR_BOTS) == 0) {
        rd_bot *bot = NULL;
        rd_error err = {0};
        const char *name = rd_rng_below(rng, 2) == 0 ? "greedy" : "level2";
        expect_ok(rd_bot_new(rules, name, rd_rng_next(rng), &bot, &err), &err);
        for (int step = 0; step < BOT_STEPS; step++) {
            use_bot(bot, record, rng);
        }
        rd_bot_free(bot);
    }
    record_random_play(record, rng, OPENING_PLIES);
    use_record(record, rng);
    rd_record_free(record);
}

void use_setup(const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    rd_error err = {0};
    expect_ok(rd_setup_check(rules, seat, setup, &err), &err);
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, text);

    static const file_format FORMATS[] = {FORMAT_SETUP, FORMAT_JQL};
    for (size_t index = 0; index < COUNT_OF(FORMATS); index++) {
        file_contents file;
        if (format_write_setup(rules, seat, setup, FORMATS[index], &file, NULL) == RD_OK) {
            rd_setup again;
            char text_again[RD_SETUP_TEXT_SIZE];
            expect_ok(format_read_setup(file.bytes, file.length, rules, seat, &again, &err), &err);
            rd_setup_format(rules, seat, &again, text_again);
            assert_string_equal(text, text_again);
            free(file.bytes);
        }
    }
}

static void expect_save_round_trip(const rd_campaign *campaign, rd_seat viewer) {
    char *save = NULL;
    char *save_again = NULL;
    rd_campaign *again = NULL;
    rd_error err = {0};
    assert_int_equal(rd_campaign_write(campaign, viewer, &save), RD_OK);
    expect_ok(rd_campaign_read(save, strlen(save), &again, &err), &err);
    assert_int_equal(rd_campaign_write(again, viewer, &save_again), RD_OK);
    assert_string_equal(save, save_again);
    rd_campaign_free(again);
    free(save_again);
    free(save);
}

void use_campaign(rd_campaign *campaign, rd_rng *rng) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    rd_error err = {0};
    expect_ok(rd_campaign_roll(campaign, rng, &err), &err);
    for (rd_seat seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        /* A campaign that is over refuses, and so does a keeper's. */
        (void)rd_campaign_delegate(campaign, seat, (rd_delegation){"random", RD_WHOLE_CAMPAIGN},
                                   NULL);
    }
    for (int step = 0; step < CAMPAIGN_STEPS && state->bots_pending; step++) {
        expect_ok(rd_campaign_play_bot(campaign, &err), &err);
    }
    expect_save_round_trip(campaign, rd_rng_below(rng, 2) == 0 ? RD_REFEREE : 0);
}

/* Few games fit Gravon's formats, but one that is written must read back. */
static void convert(const rd_record *record, file_format format) {
    file_contents file;
    if (format_write_game(record, format, &file, NULL) == RD_OK) {
        rd_record *again = NULL;
        rd_error err = {0};
        expect_ok(format_read_game(file.bytes, file.length, &again, &err), &err);
        assert_int_equal(record_state(again)->ply, record_state(record)->ply);
        assert_int_equal(record_state(again)->winners, record_state(record)->winners);
        rd_record_free(again);
        free(file.bytes);
    }
}

bool try_game_file(span file) {
    rd_record *record = NULL;
    rd_error err = {0};
    const rd_status status = format_read_game(file.start, file.length, &record, &err);
    assert_int_equal(record != NULL, status == RD_OK || status == RD_ERR_ILLEGAL);
    rd_rng rng = rng_for(file);
    if (status == RD_OK) {
        convert(record, rd_rng_below(&rng, 2) == 0 ? FORMAT_GRAVON : FORMAT_GSN);
    }
    if (record) {
        use_record(record, &rng);
    }
    rd_record_free(record);
    return is_accepted(status, &err, file);
}

bool try_setup_file(span file, const rd_rules *rules) {
    char game[RD_CODE_SIZE];
    rd_error err = {0};
    is_accepted(format_setup_game(file.start, file.length, game, &err), &err, file);
    bool fits_a_seat = false;
    for (rd_seat seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        rd_setup setup;
        err = (rd_error){0};
        if (is_accepted(format_read_setup(file.start, file.length, rules, seat, &setup, &err), &err,
                        file)) {
            use_setup(rules, seat, &setup);
            fits_a_seat = true;
        }
    }
    return fits_a_seat;
}

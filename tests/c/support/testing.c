#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "core/engine.h"

enum { MOST_SETTINGS = 16, SETTING_SIZE = 128 };

void expect_ok(rd_status status, const rd_error *err) {
    if (status != RD_OK) {
        fail_msg("line %d, ply %d: %s (%s)", err->line, err->ply, err->message, err->code);
    }
}

rd_rules *load_rules(const char *name, const char *settings) {
    char texts[MOST_SETTINGS][SETTING_SIZE];
    const char *list[MOST_SETTINGS];
    size_t count = 0;
    for (span rest = span_of(settings), word; span_next_word(&rest, &word); count++) {
        assert_true(count < MOST_SETTINGS && span_copy(word, texts[count], SETTING_SIZE));
        list[count] = texts[count];
    }
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(rd_rules_load(name, list, count, &rules, &err), &err);
    return rules;
}

int test_rounds(int quick, int full) {
    const char *wanted = getenv("REDOUBT_FULL");
    return wanted && strcmp(wanted, "1") == 0 ? full : quick;
}

fixture fixture_of(rd_rules *rules) {
    fixture table = {.rules = rules};
    assert_int_equal(rd_game_new(rules, &table.game), RD_OK);
    assert_int_equal(rd_view_new(rules, &table.view), RD_OK);
    return table;
}

fixture fixture_placed(const char *name, const char *settings, const char *pieces) {
    fixture table = fixture_of(load_rules(name, settings));
    rd_error err = {0};
    expect_ok(rd_game_place(table.game, pieces, &err), &err);
    return table;
}

void fixture_close(fixture *table) {
    rd_view_free(table->view);
    rd_game_free(table->game);
    rd_rules_free(table->rules);
}

static rd_action action_named(const fixture *table, const char *word) {
    rd_action action = 0;
    rd_error err = {0};
    expect_ok(rd_action_parse(table->rules, word, &action, &err), &err);
    return action;
}

void play_all(fixture *table, const char *moves) {
    for (span rest = span_of(moves), word; span_next_word(&rest, &word);) {
        char text[RD_ACTION_TEXT_SIZE];
        span_copy(word, text, sizeof text);
        const bool listed = is_listed(table, text);
        const rd_seat seat = rd_game_state(table->game)->to_move;
        rd_error err = {0};
        expect_ok(rd_game_play(table->game, seat, action_named(table, text), NULL, &err), &err);
        if (!listed) {
            fail_msg("%s was accepted but not listed", text);
        }
        if (!rd_game_is_sound(table->game, &err)) {
            fail_msg("after %s: %s", text, err.message);
        }
    }
}

rd_action *legal_actions(const rd_game *game, size_t *count) {
    const size_t capacity = rd_rules_describe(rd_game_rules(game))->max_actions;
    rd_action *actions = malloc(capacity * sizeof *actions);
    assert_non_null(actions);
    *count = rd_game_actions(game, rd_game_state(game)->to_move, actions, capacity);
    assert_true(*count <= capacity);
    return actions;
}

bool is_listed(const fixture *table, const char *move) {
    const rd_action wanted = action_named(table, move);
    size_t count = 0;
    rd_action *actions = legal_actions(table->game, &count);
    bool listed = false;
    for (size_t i = 0; i < count; i++) {
        listed |= actions[i] == wanted;
    }
    free(actions);
    return listed;
}

void expect_refused(fixture *table, const char *move, const char *code) {
    if (is_listed(table, move)) {
        fail_msg("%s is listed as legal", move);
    }
    rd_game *before = NULL;
    assert_int_equal(rd_game_new(table->rules, &before), RD_OK);
    rd_game_copy(before, table->game);

    rd_error err = {0};
    const rd_seat seat = rd_game_state(table->game)->to_move;
    assert_int_equal(rd_game_play(table->game, seat, action_named(table, move), NULL, &err),
                     RD_ERR_ILLEGAL);
    assert_string_equal(err.code, code);
    assert_memory_equal(before, table->game, table->rules->engine->game_size);
    rd_game_free(before);
}

void expect_end(const fixture *table, rd_seat winner, const char *reason) {
    const rd_state *state = rd_game_state(table->game);
    assert_int_equal(state->phase, RD_PHASE_OVER);
    assert_string_equal(state->reason, reason);
    assert_int_equal(state->winner, winner);
}

rd_piece_info piece_seen(fixture *table, rd_seat viewer, const char *square) {
    rd_game_observe(table->game, viewer, table->view);
    const rd_square found = rd_rules_find_square(table->rules, square);
    assert_int_not_equal(found, RD_NONE);
    rd_piece_info info;
    rd_view_piece(table->view, rd_view_piece_at(table->view, found), &info);
    return info;
}

void advance_to_play(rd_game *game, rd_rng *rng) {
    const rd_state *state = rd_game_state(game);
    rd_error err = {0};
    while (state->phase == RD_PHASE_SETUP || state->phase == RD_PHASE_CHANCE) {
        if (state->phase == RD_PHASE_SETUP) {
            const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
            rd_setup setup;
            rd_setup_random(rd_game_rules(game), seat, rng, &setup);
            expect_ok(rd_game_set_up(game, seat, &setup, NULL, &err), &err);
        } else {
            char outcome[RD_CHANCE_TEXT_SIZE];
            rd_game_roll(game, rng, outcome);
            expect_ok(rd_game_chance(game, outcome, NULL, &err), &err);
        }
    }
}

rd_action random_action(const rd_game *game, rd_rng *rng) {
    size_t count = 0;
    rd_action *actions = legal_actions(game, &count);
    assert_true(count > 0);
    const rd_action action = actions[rd_rng_below(rng, (uint32_t)count)];
    free(actions);
    return action;
}

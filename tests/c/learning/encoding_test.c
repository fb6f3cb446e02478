/* On every variant: what a seat cannot tell apart is encoded alike, and the masks lead to exactly
 * the legal actions and to legal setups. */
#include <stdlib.h>
#include <string.h>

#include "arrays.h"
#include "learning/army_notes.h"
#include "learning/desk.h"
#include "support/testing.h"
#include "support/twins.h"
#include "support/variants.h"

enum { MOST_PLIES = 200, MOST_NOTED_PLIES = 600, PLIES_BETWEEN_CHECKS = 7 };

static void write_turn(desk *work, const rd_game *game, rd_seat seat, const observation_rows *out) {
    const partial_decision nothing = {0};
    const request asked = desk_ask(work, game, seat);
    decision_mask(work->code, &asked, &nothing, work->mask);
    desk_write_mask(work, work->mask, out, 0);
    desk_write_observation(work, game, (observer){seat, &nothing, NULL}, out, 0);
}

static void expect_twins_alike(desk *work, const twins *pair) {
    observation_rows rows[2];
    for (int twin = 0; twin < 2; twin++) {
        rows[twin] = rows_new(work->code, 1, false);
        write_turn(work, rd_record_game(pair->records[twin]), pair->viewer, &rows[twin]);
    }
    expect_same_rows(work->code, 1, rows[0], rows[1]);
    rows_free(rows[0]);
    rows_free(rows[1]);
}

static void check_secrecy(desk *work, rd_rng *rng) {
    for (int seat = 0; seat < work->code->info->seats; seat++) {
        twins pair = twins_make(work->code->rules, (rd_seat)seat, MOST_PLIES, rng);
        expect_twins_alike(work, &pair);
        if (twins_rewind_to_turn(&pair)) {
            expect_twins_alike(work, &pair);
        }
        twins_free(&pair);
    }
}

/* Follows every index of the mask, and ticks off the action at the end of each path. */
static void walk(const encoding *code, const request *asked, const partial_decision *partial,
                 bool *reached) {
    uint64_t *mask = malloc((size_t)code->shape.mask_bytes);
    decision_mask(code, asked, partial, mask);
    for (int index = 0; index < code->shape.actions.size; index++) {
        if (!has_bit(mask, index)) {
            continue;
        }
        partial_decision next = *partial;
        rd_action action = 0;
        if (!decision_choose(code, asked, &next, index, &action)) {
            assert_int_equal(next.part_count, partial->part_count + 1);
            walk(code, asked, &next, reached);
            continue;
        }
        size_t found = 0;
        while (found < asked->legal_count && asked->legal[found] != action) {
            found++;
        }
        assert_true(found < asked->legal_count);
        assert_false(reached[found]);
        reached[found] = true;
    }
    free(mask);
}

static void expect_right_words(const encoding *code, const request *asked) {
    for (size_t each = 0; each < asked->legal_count; each++) {
        int32_t parts[DECISION_MAX_PARTS];
        spell_action(code, asked->seat, asked->legal[each], parts);
        rd_action_info info;
        rd_action_describe(code->rules, asked->legal[each], &info);
        const int word = parts[0] - code->actions[ACTION_WORD].start;
        if (word >= 0) {
            assert_string_equal(encoding_word(code, word), info.kind);
        }
    }
}

static void expect_each_action_once(const encoding *code, const request *asked) {
    bool *reached = calloc(asked->legal_count, sizeof *reached);
    walk(code, asked, &(partial_decision){0}, reached);
    assert_null(memchr(reached, false, asked->legal_count));
    free(reached);
}

/* Notes kept from earlier plies must give what a new view gives. */
static void expect_notes_fresh(desk *work, const rd_game *game, army_notes *notes) {
    const rd_seat seat = rd_game_state(game)->to_move;
    const partial_decision nothing = {0};
    observation_rows rows[2];
    for (int noted = 0; noted < 2; noted++) {
        const observer who = {seat, &nothing, noted ? notes : NULL};
        rows[noted] = rows_new(work->code, 1, true);
        desk_write_observation(work, game, who, &rows[noted], 0);
    }
    expect_same_rows(work->code, 1, rows[0], rows[1]);
    rows_free(rows[0]);
    rows_free(rows[1]);
}

static void check_notes(desk *work, rd_rng *rng) {
    rd_game *game = NULL;
    assert_int_equal(rd_game_new(work->code->rules, &game), RD_OK);
    army_notes *notes[RD_MAX_SEATS];
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        notes[seat] = army_notes_new(work->code);
    }
    const rd_state *state = rd_game_state(game);
    advance_to_play(game, rng);
    while (state->phase == RD_PHASE_PLAY && state->ply < MOST_NOTED_PLIES) {
        expect_notes_fresh(work, game, notes[state->to_move]);
        assert_int_equal(rd_game_play(game, state->to_move, random_action(game, rng), NULL, NULL),
                         RD_OK);
    }
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        free(notes[seat]);
    }
    rd_game_free(game);
}

static void check_actions(desk *work, rd_rng *rng) {
    rd_game *game = NULL;
    assert_int_equal(rd_game_new(work->code->rules, &game), RD_OK);
    const rd_state *state = rd_game_state(game);
    for (advance_to_play(game, rng); state->phase == RD_PHASE_PLAY && state->ply < MOST_PLIES;
         advance_to_play(game, rng)) {
        const request asked = desk_ask(work, game, state->to_move);
        expect_right_words(work->code, &asked);
        if (state->ply % PLIES_BETWEEN_CHECKS == 0) {
            expect_each_action_once(work->code, &asked);
        }
        assert_int_equal(rd_game_play(game, asked.seat, random_action(game, rng), NULL, NULL),
                         RD_OK);
    }
    rd_game_free(game);
}

/* Any legal setup can be reached: the masks rule out none. */
static void check_setups(desk *work, rd_rng *rng) {
    const encoding *code = work->code;
    const rd_seat seat = (rd_seat)rd_rng_below(rng, (uint32_t)code->info->seats);
    const request asked = {.seat = seat, .wants_setup = true};
    rd_setup goal;
    rd_setup_random(code->rules, seat, rng, &goal);
    partial_decision partial = {0};
    for (bool done = false; !done;) {
        const int index = code->engine->index_toward(code, seat, &partial, &goal);
        decision_mask(code, &asked, &partial, work->mask);
        assert_true(has_bit(work->mask, index));
        done = decision_choose(code, &asked, &partial, index, NULL);
    }
    char texts[2][RD_SETUP_TEXT_SIZE];
    rd_setup_format(code->rules, seat, &goal, texts[0]);
    rd_setup_format(code->rules, seat, &partial.draft, texts[1]);
    assert_string_equal(texts[0], texts[1]);
}

static void the_encoding_keeps_secrets_and_spells_every_action(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules = load_rules(tested->name, tested->settings);
    encoding *code = NULL;
    desk work;
    assert_int_equal(encoding_new(rules, &code), RD_OK);
    assert_int_equal(desk_open(&work, code), RD_OK);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int round = test_rounds(1, 10); round > 0; round--) {
        check_secrecy(&work, &rng);
        check_actions(&work, &rng);
        if (code->engine == &ARMY_ENCODING) {
            check_notes(&work, &rng);
        }
        if (code->info->has_setup) {
            check_setups(&work, &rng);
        }
    }
    desk_close(&work);
    encoding_free(code);
    rd_rules_free(rules);
}

int main(void) {
    return run_on_every_variant(the_encoding_keeps_secrets_and_spells_every_action);
}

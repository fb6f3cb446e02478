/* What the learned army bots make of a view, in every variant. */
#include <stdlib.h>
#include <string.h>

#include "army/notation.h"
#include "bot/learned/thinker.h"
#include "bot/playing.h"
#include "support/variants.h"

typedef struct {
    fixture table;
    thinker *self;
    weights *learned;
    rd_rng rng;
} study;

static study study_of(rd_rules *rules) {
    study desk = {.table = fixture_of(rules), .self = net_allocate(sizeof(thinker))};
    rd_rng_seed(&desk.rng, 5);
    desk.learned = weights_new(&army_blueprint, "any", &desk.rng);
    primer_init(&desk.self->book, rules);
    desk.self->bench = workbench_new(&desk.self->book, desk.learned);
    advance_to_play(desk.table.game, &desk.rng);
    return desk;
}

static void study_close(study *desk) {
    workbench_free(desk->self->bench);
    net_free(desk->self);
    net_free(desk->learned);
    fixture_close(&desk->table);
}

static void survey_mover(study *desk) {
    rd_game_observe(desk->table.game, rd_game_state(desk->table.game)->to_move, desk->table.view);
    thinker_survey(desk->self, (const army_view *)desk->table.view);
}

static void expect_odds_that_fit(const thinker *self, const army_game *truth) {
    for (rd_piece piece = 0; piece < truth->pub.piece_count; piece++) {
        if (truth->pub.pieces[piece].side == RD_NONE || !self->view.could_be[piece]) {
            continue;
        }
        float sum = 0;
        for (int rank = 0; rank < self->book.rank_count; rank++) {
            const float odds = self->bench->odds[piece].at[rank];
            assert_int_equal(odds > 0, ranks_have(self->view.could_be[piece], rank));
            sum += odds;
        }
        assert_float_equal(sum, 1, 1e-4);
    }
}

/* Steps along links, through empty squares or, at the cost of one more, our own movers. */
static void walk_from(const situation *field, rd_square start, int *steps) {
    const doctrine *lore = &field->book->lore;
    for (int square = 0; square < lore->info->squares; square++) {
        steps[square] = square == start ? 0 : FAR_AWAY;
    }
    for (int round = 0; round <= field->walked; round++) {
        for (int square = 0; square < lore->info->squares; square++) {
            const bool is_slow = field->ground.slow.at[square];
            if (steps[square] + is_slow != round ||
                !(square == start || is_slow || field->ground.open.at[square])) {
                continue;
            }
            for (int i = 0; i < lore->around[square].count; i++) {
                int *next = &steps[lore->around[square].squares[i]];
                *next = round + 1 < *next ? round + 1 : *next;
            }
        }
    }
}

static void expect_true_distances(const situation *field, int index) {
    int steps[RD_MAX_SQUARES];
    walk_from(field, foe_square(field, index), steps);
    for (int square = 0; square < field->book->lore.info->squares; square++) {
        for (int layer = 0; layer <= field->walked; layer++) {
            const bool reached = field->within[layer].at[square] & foe_bit(index);
            if (steps[square] <= layer || !field->book->map.lines_are_roads) {
                assert_int_equal(reached, steps[square] <= layer);
            }
        }
    }
}

static void expect_facts_in_range(const thinker *self, const army_game *truth) {
    fact facts[MOST_CRITIC_FACTS];
    const int count = critic_facts_of(&self->bench->field, &truth->secret, true, facts);
    for (int i = 0; i < count; i++) {
        assert_in_range(facts[i], 0, sizeof(critic_facts) - 1);
    }
    size_t action_count = 0;
    rd_action *actions = legal_actions(&truth->head, &action_count);
    const menu *choices = self->bench->choices;
    policy_score(self->bench->policy, &self->bench->field, actions, action_count,
                 self->bench->choices);
    assert_int_equal(choices->count, action_count);
    for (size_t i = 0; i < action_count; i++) {
        assert_in_range(choices->options[i].own.count, 1, MENU_MOST_FACTS);
        assert_in_range(choices->options[i].group.count, 0, MENU_MOST_FACTS);
    }
    for (const fact *listed = choices->facts; listed < choices->next; listed++) {
        assert_in_range(*listed, 0, army_blueprint.fact_counts[NET_POLICY] - 1);
    }
    free(actions);
}

static void expect_worlds_that_fit(study *desk) {
    thinker *self = desk->self;
    rd_view *seen = NULL;
    rd_error err;
    assert_int_equal(rd_view_new(desk->table.rules, &seen), RD_OK);
    assert_true(thinker_begin(self));
    for (int draw = 0; draw < 3; draw++) {
        worlds_draw(&self->maker, &desk->rng);
        assert_true(rd_game_is_sound(&self->maker.game.head, &err));
        rd_game_observe(&self->maker.game.head, self->view.head.viewer, seen);
        assert_memory_equal(((army_view *)seen)->could_be, self->view.could_be,
                            sizeof self->view.could_be);
    }
    thinker_finish(self);
    rd_view_free(seen);
}

static void test_a_survey_is_true_to_the_view(void **context) {
    enum { PLIES_BETWEEN = 37 };
    const test_variant *kind = *context;
    rd_rules *rules = load_rules(kind->name, kind->settings);
    if (!is_army_game(rules) || !primer_suits(rules)) {
        rd_rules_free(rules);
        skip();
    }
    study desk = study_of(rules);
    const army_game *truth = (const army_game *)desk.table.game;
    const rd_state *state = &truth->head.state;
    while (state->phase == RD_PHASE_PLAY && state->ply < test_rounds(120, 1500)) {
        if (state->ply % PLIES_BETWEEN == 0) {
            survey_mover(&desk);
            expect_odds_that_fit(desk.self, truth);
            expect_true_distances(&desk.self->bench->field,
                                  state->ply % desk.self->bench->field.mind->foe_count);
            expect_facts_in_range(desk.self, truth);
            expect_worlds_that_fit(&desk);
        }
        rd_game_play(desk.table.game, state->to_move, random_action(desk.table.game, &desk.rng),
                     NULL, NULL);
    }
    study_close(&desk);
}

int main(void) {
    return run_on_every_variant(test_a_survey_is_true_to_the_view);
}

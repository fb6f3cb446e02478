#include "bot/learned/thinker.h"

#include <string.h>

/* Lines are played a little more soberly than in training, where the policy must explore. */
static const float LINE_TEMPERATURE = 0.6F;

/* Each later verdict on a line counts this much more than the one before. */
static const float LATER_WEIGHT = 2;

static const float HASTE = 0.996F;

/* Makes a win in hand worth more than the hope of winning with more material. */
static const float FINISHING_PAY = 0.1F;

void thinker_survey(thinker *self, const army_view *view) {
    workbench *bench = self->bench;
    insight *mind = &self->root.minds[view->head.viewer];
    self->view = *view;
    conduct_recall(&self->root.record, &self->book, &view->pub, view->head.state.ply);
    insight_form(mind, &self->book, &bench->memo, view, &self->root.record, bench->odds);
    situation_survey(&bench->field, &self->book, &self->view.pub, &self->view.head.state,
                     &self->root.record, mind);
}

bool thinker_begin(thinker *self) {
    return worlds_open(&self->maker, &self->view, self->bench->odds);
}

void thinker_finish(thinker *self) {
    worlds_close(&self->maker);
}

void thinker_imagine(thinker *self, rd_rng *rng) {
    const army_rules *rules = self->book.rules;
    const uint8_t others = rules_all_seats(&rules->head) & ~seat_bit(self->view.head.viewer);

    /* Where fights name both ranks, what the others know of us does not depend on what they are. */
    const bool minds_hold = self->maker.draws > 0 && rules->head.info.seats == 2 &&
                            rules->fights_show == SHOW_BOTH && rules->sight == SIGHT_OWN;
    worlds_draw(&self->maker, rng);
    self->root.game = self->maker.game;
    self->root.stale = minds_hold ? self->root.stale : others;
    for (rd_seat seat = 0; seat < rules->head.info.seats; seat++) {
        if (self->root.stale & ~self->view.head.state.out & seat_bit(seat)) {
            sandbox_ponder(&self->root, self->bench, seat);
        } else if (others & seat_bit(seat)) {
            insight_retell(&self->root.minds[seat], &self->book, &self->root.game);
        }
    }
}

static forecast final_forecast(const thinker *self, rd_seat seat) {
    return (forecast){payoff_so_far(&self->book, &self->line.game, seat),
                      score_for(sandbox_state(&self->line), seat)};
}

/* Gumbel noise that depends on the action and not on its place in the list. Lines with the same
 * seed then play the same moves wherever they can, and differ only by their first. */
static float luck_of(rd_action action, uint64_t seed) {
    static const uint64_t SCRAMBLER = UINT64_C(0x9e3779b97f4a7c15);
    static const float LOT_UNIT = 0x1p-23F;
    enum { HALF_BITS = 32, SPARE_BITS = 41 };
    uint64_t bits = (seed * SCRAMBLER + action) * SCRAMBLER;
    bits = (bits ^ bits >> HALF_BITS) * SCRAMBLER;
    return -logf(-logf(((float)(bits >> SPARE_BITS) + 1.0F / 2) * LOT_UNIT));
}

static void play_policy(thinker *self, uint64_t seed) {
    static const float BEYOND_LUCK = 5;
    workbench *bench = self->bench;
    sandbox_score(&self->line, bench);
    const float *scores = bench->choices->scores;
    float top = scores[0];
    for (size_t i = 1; i < bench->action_count; i++) {
        top = scores[i] > top ? scores[i] : top;
    }
    size_t chosen = 0;
    float best = -INFINITY;
    for (size_t i = 0; i < bench->action_count; i++) {
        const float lag = (scores[i] - top) / LINE_TEMPERATURE;
        const float drawn = lag < -BEYOND_LUCK ? best : lag + luck_of(bench->actions[i], seed);
        chosen = drawn > best ? i : chosen;
        best = drawn > best ? drawn : best;
    }
    sandbox_play(&self->line, &self->book, bench->actions[chosen]);
}

forecast thinker_try(thinker *self, rd_action action, horizon ahead, uint64_t seed, int *nodes) {
    sandbox *line = &self->line;
    const rd_state *state = sandbox_state(line);
    const rd_seat seat = sandbox_state(&self->root)->to_move;
    sandbox_copy(line, &self->root);
    sandbox_play(line, &self->book, action);
    ++*nodes;

    /* If the seat drops out, its partner's verdicts stand in for its own. */
    const uint8_t team = rules_team_of(self->book.lore.rules, seat);
    forecast mean = {0};
    float weight = 0;
    for (int turns = 1; state->phase == RD_PHASE_PLAY && (team & ~state->out); ++*nodes) {
        sandbox_ponder(line, self->bench, state->to_move);
        sandbox_survey(line, self->bench);
        if (state->to_move == seat ||
            ((state->out >> seat & 1U) && (team >> state->to_move & 1U))) {
            const verdict opinion = sandbox_judge(line, self->bench, ahead.among_people);
            const float pay =
                payoff_so_far(&self->book, &line->game, seat) + opinion.expected_return;
            weight = weight / LATER_WEIGHT + 1;
            mean.pay += (pay - mean.pay) / weight;
            mean.chance += (chance_of(opinion.log_odds) - mean.chance) / weight;
            if (turns++ >= ahead.turns) {
                return mean;
            }
        }
        play_policy(self, seed + (uint64_t)state->ply);
    }
    if (state->phase == RD_PHASE_PLAY) {
        return (forecast){-1, 0};
    }

    /* The sooner the better for a win, and the later the better for a loss. */
    forecast end = final_forecast(self, seat);
    end.pay += end.chance == 1 ? FINISHING_PAY : 0;
    end.pay *= powf(HASTE, (float)(state->ply - sandbox_state(&self->root)->ply));
    return end;
}

float thinker_chance(thinker *self, rd_seat seat, bool among_people) {
    rd_state *state = &self->root.game.head.state;
    const rd_seat to_move = state->to_move;
    const uint8_t team = rules_team_of(self->book.lore.rules, seat);
    const uint8_t movers = rules_team_of(self->book.lore.rules, to_move);
    const bool two_teams = (team | movers | state->out) == rules_all_seats(self->book.lore.rules);

    /* The critic knows only the mover's chance. With a third team about, the seat pretends. */
    const bool pretends = team != movers && !two_teams;
    if (pretends && (state->out & seat_bit(seat))) {
        return 0;
    }
    state->to_move = pretends ? seat : to_move;
    sandbox_ponder(&self->root, self->bench, state->to_move);
    sandbox_survey(&self->root, self->bench);
    const float chance = chance_of(sandbox_judge(&self->root, self->bench, among_people).log_odds);
    state->to_move = to_move;
    return pretends || team == movers ? chance : 1 - chance;
}

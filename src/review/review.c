/* Three passes: the chances after every ply; a glance at every decision; and a long look at the
 * decisions that seemed to matter. The last draws its games afresh, since the worst of hundreds of
 * noisy glances is mostly noise. */
#include "review/review.h"

#include <math.h>
#include <stdlib.h>

#include "core/error.h"
#include "redoubt/advice.h"
#include "review/points.h"
#include "review/walk.h"

enum { REVIEW_SEED = 1, MOST_SUSPECTS = 2 * REVIEW_MOST_POINTS };

/* Where each pass begins, as a share of the whole work. */
static const double GLANCES_BEGIN = 0.3;
static const double LONG_LOOKS_BEGIN = 0.7;

typedef struct {
    inquiry study;
    const review_terms *terms;
    review *out;
    glance *glances; /* One for each ply. */
} reviewer;

const char *verdict_name(verdict kind) {
    static const char *const NAMES[] = {"inaccuracy", "mistake", "blunder", "bad-luck",
                                        "good-luck"};
    return NAMES[kind];
}

static rd_status advance(const reviewer *self, double share, rd_error *err) {
    if (self->terms->advance && !self->terms->advance(self->terms->context, self->out, share)) {
        return error_illegal(err, "stopped", "the review was stopped");
    }
    return RD_OK;
}

static int team_count(const rd_rules *rules) {
    int teams = 0;
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        teams += rd_rules_seat(rules, (rd_seat)seat)->team == seat;
    }
    return teams;
}

static rd_status judge_seats(const reviewer *self, double *chances, rd_error *err) {
    const adviser *eyes = self->study.eyes;
    const rd_phase phase = rd_game_state(self->study.game)->phase;
    const int teams = team_count(eyes->rules);
    for (int seat = 0; seat < rd_rules_describe(eyes->rules)->seats; seat++) {
        const int team = rd_rules_seat(eyes->rules, (rd_seat)seat)->team;
        if (team != seat) {
            chances[seat] = chances[team];
        } else if (phase != RD_PHASE_PLAY && phase != RD_PHASE_OVER) {
            chances[seat] = 1.0 / teams;
        } else if (teams == 2 && seat > 0) {
            chances[seat] = 1 - chances[0];
        } else {
            TRY(rd_bot_judge(eyes->bot, self->study.game, (rd_seat)seat,
                             (rd_budget){.nodes = self->terms->nodes}, &chances[seat], err));
        }
    }
    return RD_OK;
}

static rd_status judge_plies(const reviewer *self, rd_error *err) {
    review *out = self->out;
    const double whole = self->terms->chances_only ? 1 : GLANCES_BEGIN;
    walk path = walk_from(self->study.record, 0, self->study.game);
    for (int ply = 0; ply <= out->plies; ply++) {
        TRY(judge_seats(self, out->chances[ply], err));
        out->judged++;
        TRY(advance(self, whole * out->judged / (out->plies + 1), err));
        walk_on(&path);
    }
    return RD_OK;
}

static rd_status glance_at_plies(const reviewer *self, rd_error *err) {
    const int plies = self->out->plies;
    walk path = walk_from(self->study.record, 0, self->study.game);
    for (int done = 0; done < plies; done++) {
        TRY(points_glance(&self->study, walk_ahead(&path), self->terms->nodes, &self->glances[done],
                          err));
        TRY(advance(self, GLANCES_BEGIN + (LONG_LOOKS_BEGIN - GLANCES_BEGIN) * done / plies, err));
        walk_on(&path);
    }
    points_measure_swings(self->study.record, self->out, self->glances);
    return RD_OK;
}

static int most_suspect_first(const void *a, const void *b) {
    const double difference = glance_weight(b) - glance_weight(a);
    if (difference != 0) {
        return difference > 0 ? 1 : -1;
    }
    return ((const glance *)a)->ply - ((const glance *)b)->ply;
}

static int earliest_first(const void *a, const void *b) {
    return ((const turning_point *)a)->ply - ((const turning_point *)b)->ply;
}

static rd_status look_at_suspects(const reviewer *self, rd_error *err) {
    review *out = self->out;
    const int nodes = self->terms->nodes;
    qsort(self->glances, (size_t)out->plies, sizeof *self->glances, most_suspect_first);
    const int suspects = out->plies < MOST_SUSPECTS ? out->plies : MOST_SUSPECTS;
    TRY(points_add_resignation(&self->study, nodes, out, err));
    for (int i = 0; i < suspects; i++) {
        TRY(points_consider(&self->study, &self->glances[i], nodes, out, err));
        TRY(advance(self, LONG_LOOKS_BEGIN + (1 - LONG_LOOKS_BEGIN) * i / suspects, err));
    }
    qsort(out->points, (size_t)out->point_count, sizeof *out->points, earliest_first);
    return RD_OK;
}

static rd_status run_passes(reviewer *self, rd_error *err) {
    review *out = self->out;
    out->chances = calloc((size_t)out->plies + 1, sizeof *out->chances);
    self->glances = calloc((size_t)out->plies + 1, sizeof *self->glances);
    if (!out->chances || !self->glances ||
        rd_game_new(self->study.eyes->rules, &self->study.game) != RD_OK) {
        return error_no_memory(err);
    }
    TRY(judge_plies(self, err));
    if (self->terms->chances_only) {
        return RD_OK;
    }
    TRY(glance_at_plies(self, err));
    return look_at_suspects(self, err);
}

rd_status review_record(const rd_record *record, const review_terms *terms, review *out,
                        rd_error *err) {
    *out = (review){.plies = rd_game_state(rd_record_game(record))->ply};
    adviser eyes;
    reviewer self = {.study = {.record = record, .eyes = &eyes}, .terms = terms, .out = out};
    rd_status status = adviser_open(&eyes, rd_record_rules(record), REVIEW_SEED, err);
    if (status == RD_OK) {
        status = run_passes(&self, err);
    }
    free(self.glances);
    rd_game_free(self.study.game);
    adviser_close(&eyes);
    return status;
}

void review_free(review *self) {
    free(self->chances);
    self->chances = NULL;
}

bool turning_point_is_luck(const turning_point *point) {
    return point->verdict == VERDICT_BAD_LUCK || point->verdict == VERDICT_GOOD_LUCK;
}

double turning_point_weight(const turning_point *point) {
    return turning_point_is_luck(point) ? fabs(point->after - point->before)
                                        : point->best_chance - point->played_chance;
}

#include "review/points.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "core/error.h"
#include "redoubt/advice.h"
#include "review/walk.h"

enum {
    LONG_LOOK = 8,     /* Times the nodes of a glance. */
    SAME_EPISODE = 16, /* Plies within which the same better move is the same turning point. */
};

/* In winning chances given away. */
static const double INACCURACY = 0.03;
static const double MISTAKE = 0.07;
static const double BLUNDER = 0.15;

static const double LUCK = 0.06;           /* The least swing that is told as luck. */
static const double WORTH_FIGHTING = 0.25; /* A resignation with these chances came too soon. */

static int long_look(int nodes) {
    return nodes > INT_MAX / LONG_LOOK ? INT_MAX : nodes * LONG_LOOK;
}

rd_status points_glance(const inquiry *study, const rd_step *step, int nodes, glance *out,
                        rd_error *err) {
    adviser *eyes = study->eyes;
    *out = (glance){.ply = step->ply, .seat = step->seat, .played = step->action};
    if (rd_game_actions(study->game, step->seat, eyes->actions, 1) == 1) {
        return RD_OK;
    }
    rd_game_observe(study->game, step->seat, eyes->view);
    size_t count = 0;
    TRY(adviser_rank_actions(eyes, nodes, &count, err));
    for (size_t i = 0; i < count; i++) {
        if (eyes->actions[i] == step->action) {
            out->cost = eyes->chances[0] - eyes->chances[i];
        } else if (out->rival_count < GLANCE_RIVALS) {
            out->rivals[out->rival_count++] = eyes->actions[i];
        }
    }
    return RD_OK;
}

/* A prompt with one answer is no decision, so a move's consequences run on past those. */
void points_measure_swings(const rd_record *record, const review *judged, glance *glances) {
    const int seats = rd_rules_describe(rd_record_rules(record))->seats;
    int next_choice = judged->plies; /* In plies played before it. */
    int next_own_choice[RD_MAX_SEATS];
    for (int seat = 0; seat < seats; seat++) {
        next_own_choice[seat] = judged->plies;
    }
    for (int done = judged->plies - 1; done >= 0; done--) {
        glance *seen = &glances[done];
        seen->before = judged->chances[done][seen->seat];
        seen->at_once = judged->chances[next_choice][seen->seat];
        seen->after = judged->chances[next_own_choice[seen->seat]][seen->seat];
        if (seen->rival_count > 0) {
            next_choice = next_own_choice[seen->seat] = done;
        }
    }
}

static double swing_of(const glance *seen) {
    return fmax(seen->at_once - seen->before, seen->before - fmin(seen->at_once, seen->after));
}

double glance_weight(const glance *seen) {
    return seen->rival_count == 0 ? 0 : fmax(seen->cost, swing_of(seen) * INACCURACY / LUCK);
}

/* A chance that is missed for several moves running is one turning point. So is one fight, which
 * is one player's bad luck or mistake and the other's good luck. */
static bool same_episode(const turning_point *a, const turning_point *b, int seats) {
    const int apart = abs(a->ply - b->ply);
    if (a->seat != b->seat) {
        return turning_point_is_luck(a) && turning_point_is_luck(b) && apart < seats &&
               a->reason.square == b->reason.square;
    }
    return !turning_point_is_luck(a) && !turning_point_is_luck(b) && !a->resigned && !b->resigned &&
           a->better == b->better && apart <= SAME_EPISODE;
}

/* Whoever lost by a fight wants to hear of it more than whoever gained. */
static double claim_of(const turning_point *point) {
    return turning_point_weight(point) / (point->verdict == VERDICT_GOOD_LUCK ? 2 : 1);
}

static void add_point(review *out, const turning_point *point, int seats) {
    turning_point *rival = NULL;
    for (int i = 0; i < out->point_count && !rival; i++) {
        rival = same_episode(&out->points[i], point, seats) ? &out->points[i] : NULL;
    }
    if (!rival && out->point_count < REVIEW_MOST_POINTS) {
        out->points[out->point_count++] = *point;
        return;
    }
    if (!rival) {
        rival = out->points;
        for (int i = 1; i < out->point_count; i++) {
            const bool lighter = claim_of(&out->points[i]) < claim_of(rival);
            if (lighter) {
                rival = &out->points[i];
            }
        }
    }
    if (claim_of(point) > claim_of(rival)) {
        *rival = *point;
    }
}

static rd_status compare_rivals(const inquiry *study, const glance *seen, int nodes,
                                turning_point *point, rd_error *err) {
    rd_action actions[1 + GLANCE_RIVALS] = {seen->played};
    double chances[1 + GLANCE_RIVALS];
    for (int i = 0; i < seen->rival_count; i++) {
        actions[1 + i] = seen->rivals[i];
    }
    walk_from(study->record, seen->ply - 1, study->game);
    rd_game_observe(study->game, seen->seat, study->eyes->view);
    TRY(rd_bot_appraise(study->eyes->bot, study->eyes->view, (rd_budget){.nodes = long_look(nodes)},
                        actions, 1 + (size_t)seen->rival_count, chances, err));
    int best = 0;
    for (int i = 1; i <= seen->rival_count; i++) {
        if (chances[i] > chances[best]) {
            best = i;
        }
    }
    point->better = actions[best];
    point->played_chance = chances[0];
    point->best_chance = chances[best];
    return RD_OK;
}

/* Of the moves that the player might well have made, the one that would have turned out best. */
static rd_status find_hindsight(const inquiry *study, const glance *seen, int nodes,
                                turning_point *point, rd_error *err) {
    double best = point->after;
    for (int i = 0; i < seen->rival_count; i++) {
        double chance = 0;
        walk_from(study->record, seen->ply - 1, study->game);
        TRY(rd_game_play(study->game, seen->seat, seen->rivals[i], NULL, err));
        if (rd_game_state(study->game)->phase == RD_PHASE_CHANCE) {
            continue;
        }
        TRY(rd_bot_judge(study->eyes->bot, study->game, seen->seat, (rd_budget){.nodes = nodes},
                         &chance, err));
        if (chance > best) {
            best = chance;
            point->better = seen->rivals[i];
            point->has_better = true;
        }
    }
    return RD_OK;
}

static verdict verdict_of(double cost) {
    if (cost >= BLUNDER) {
        return VERDICT_BLUNDER;
    }
    return cost >= MISTAKE ? VERDICT_MISTAKE : VERDICT_INACCURACY;
}

static rd_status explain_swing(const inquiry *study, const glance *seen, int nodes,
                               turning_point *point, rd_error *err) {
    const bool rose = seen->at_once - seen->before >= LUCK;
    point->verdict = rose ? VERDICT_GOOD_LUCK : VERDICT_BAD_LUCK;
    point->after = rose ? seen->at_once : fmin(seen->at_once, seen->after);
    TRY(reason_for_luck(study, point, err));
    return point->reason.code && !rose ? find_hindsight(study, seen, nodes, point, err) : RD_OK;
}

rd_status points_consider(const inquiry *study, const glance *seen, int nodes, review *out,
                          rd_error *err) {
    if (glance_weight(seen) < INACCURACY / 2) {
        return RD_OK;
    }
    turning_point point = {.ply = seen->ply,
                           .seat = seen->seat,
                           .played = seen->played,
                           .before = seen->before,
                           .after = seen->after};
    TRY(compare_rivals(study, seen, nodes, &point, err));
    const double cost = point.best_chance - point.played_chance;
    const bool won_with_it = seen->at_once >= 1;
    if (cost >= INACCURACY && !won_with_it) {
        point.verdict = verdict_of(cost);
        point.has_better = true;
        TRY(reason_for_mistake(study, &point, err));
    } else if (swing_of(seen) >= LUCK) {
        TRY(explain_swing(study, seen, nodes, &point, err));
    }
    if (point.reason.code) {
        add_point(out, &point, rd_rules_describe(study->eyes->rules)->seats);
    }
    return RD_OK;
}

rd_status points_add_resignation(const inquiry *study, int nodes, review *out, rd_error *err) {
    const rd_step *call = walk_final_call(study->record);
    walk_from(study->record, out->plies, study->game);
    if (!call || call->call != RD_CALL_RESIGN || out->plies == 0 ||
        rd_game_state(study->game)->to_move != call->seat) {
        return RD_OK;
    }
    adviser *eyes = study->eyes;
    size_t count = 0;
    rd_game_observe(study->game, call->seat, eyes->view);
    TRY(adviser_rank_actions(eyes, long_look(nodes), &count, err));
    if (eyes->chances[0] >= WORTH_FIGHTING) {
        out->points[out->point_count++] = (turning_point){
            .ply = out->plies + 1,
            .seat = call->seat,
            .verdict = verdict_of(eyes->chances[0]),
            .resigned = true,
            .has_better = true,
            .better = eyes->actions[0],
            .best_chance = eyes->chances[0],
            .before = out->chances[out->plies][call->seat],
            .reason = reason_plain("resigned-early"),
        };
    }
    return RD_OK;
}

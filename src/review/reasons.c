#include "review/reasons.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "review/attack.h"
#include "review/walk.h"

enum { INTRUDER_STEPS = 4 }; /* An enemy this near the objective is after it. */

static const double CERTAIN = 0.995;
static const double LIKELY = 0.5;
static const double RISKY = 0.2;  /* Of losing the attacker: enough to be worth a word. */
static const double GAMBLE = 0.7; /* A fight that is won at better odds than these is no luck. */

/* What followed a move, until its player was next to move. */
typedef struct {
    bool game_lost;
    bool piece_taken; /* By another seat's attack. */
    bool taker_known; /* Before the move. */
    rd_piece victim;
    rd_rank victim_rank, taker_rank;
    rd_square square;
} sequel;

review_reason reason_plain(const char *code) {
    return (review_reason){.code = code, .own = RD_NONE, .enemy = RD_NONE, .square = RD_NONE};
}

static review_reason of_own_attack(const char *code, const attack *fight, double odds) {
    return (review_reason){code, fight->attacker_rank, fight->defender_rank, fight->to, odds};
}

static review_reason of_sequel(const char *code, const sequel *then) {
    return (review_reason){code, then->victim_rank, then->taker_rank, then->square, 0};
}

static rd_status look_as(const inquiry *work, int ply, rd_seat seat, rd_error *err) {
    walk_from(work->record, ply, work->game);
    rd_game_observe(work->game, seat, work->eyes->view);
    return adviser_reckon(work->eyes, err);
}

static bool are_allies(const rd_rules *rules, rd_seat a, rd_seat b) {
    return rd_rules_seat(rules, a)->team == rd_rules_seat(rules, b)->team;
}

static bool is_fight(const rd_event *event) {
    return strcmp(event->kind, "fight") == 0 || strcmp(event->kind, "strike") == 0;
}

static bool ended_in(const rd_event *fight, const char *outcome) {
    return strcmp(fight->detail, outcome) == 0;
}

/* The seat's turn, with any prompts in it, and then the turns of the others. */
typedef struct {
    size_t first_event, event_end;
    bool ends_game;
} round_span;

static round_span round_from(const rd_record *record, int ply, rd_seat seat) {
    const size_t first = walk_steps_to(record, ply - 1);
    const size_t steps = rd_record_step_count(record);
    round_span span = {.first_event = first ? rd_record_step(record, first - 1)->event_count : 0};
    span.event_end = span.first_event;
    bool others_began = false;
    for (size_t index = first; index < steps; index++) {
        const rd_step *step = rd_record_step(record, index);
        bool own_move = false;
        for (size_t at = span.event_end; at < step->event_count; at++) {
            const rd_event *event = &rd_record_event(record, at)->event;
            const bool moves = strcmp(event->kind, "move") == 0 || is_fight(event) ||
                               strcmp(event->kind, "flip") == 0;
            own_move |= moves && event->seat == seat;
            others_began |= moves && event->seat != seat;
        }
        if ((own_move && others_began) || step == walk_final_call(record)) {
            return span;
        }
        span.event_end = step->event_count;
    }
    span.ends_game = rd_game_state(rd_record_game(record))->phase == RD_PHASE_OVER;
    return span;
}

/* The adviser's view must be the seat's, from before the move. */
static sequel sequel_of(const inquiry *work, const turning_point *point) {
    const round_span span = round_from(work->record, point->ply, point->seat);
    const unsigned winners = rd_game_state(rd_record_game(work->record))->winners;
    sequel then = {.game_lost = span.ends_game && winners && !(winners >> point->seat & 1U)};
    for (size_t at = span.first_event; at < span.event_end && !then.piece_taken; at++) {
        const rd_event *event = &rd_record_event(work->record, at)->event;
        if (!is_fight(event) || event->seat == point->seat ||
            !(ended_in(event, "win") || ended_in(event, "both"))) {
            continue;
        }
        rd_piece_info victim;
        rd_piece_info taker;
        rd_view_piece(work->eyes->view, event->other, &victim);
        rd_view_piece(work->eyes->view, event->piece, &taker);
        const bool fair_trade = ended_in(event, "both") && event->rank == event->other_rank;
        if (victim.seat == point->seat && !fair_trade) {
            then.piece_taken = true;
            then.taker_known = taker.rank != RD_NONE;
            then.victim = event->other;
            then.victim_rank = event->other_rank;
            then.taker_rank = event->rank;
            then.square = event->to;
        }
    }
    return then;
}

/* The fight that the move began, as the referee knows it; or NULL. */
static const rd_event *fight_of(const inquiry *work, const turning_point *point,
                                const attack *made) {
    const round_span span = round_from(work->record, point->ply, point->seat);
    for (size_t at = span.first_event; at < span.event_end; at++) {
        const rd_event *event = &rd_record_event(work->record, at)->event;
        if (is_fight(event) && event->piece == made->attacker && event->other == made->defender) {
            return event;
        }
    }
    return NULL;
}

static bool blame_attack(const attack *made, review_reason *out) {
    const bool known = made->defender_rank != RD_NONE;
    if (made->loses >= CERTAIN) {
        *out = of_own_attack(known ? "doomed-attack" : "hopeless-attack", made, 1);
    } else if (made->loses >= RISKY) {
        *out = of_own_attack("risky-attack", made, made->loses);
    } else if (known && made->wins < LIKELY) {
        *out = of_own_attack("poor-trade", made, 0);
    } else {
        return false;
    }
    return true;
}

static bool regret_attack(const attack *missed, review_reason *out) {
    if (missed->wins >= CERTAIN && missed->defender_rank != RD_NONE) {
        *out = of_own_attack("missed-capture", missed, 1);
    } else if (missed->wins >= LIKELY) {
        *out = of_own_attack("missed-attack", missed, missed->wins);
    } else if (missed->defender_rank != RD_NONE && missed->loses < LIKELY) {
        *out = of_own_attack("missed-trade", missed, 0);
    } else {
        return false;
    }
    return true;
}

static rd_piece piece_moved_by(const adviser *eyes, rd_action action) {
    rd_action_info step;
    rd_action_describe(eyes->rules, action, &step);
    return step.from == RD_NONE ? RD_NONE : rd_view_piece_at(eyes->view, step.from);
}

/* A threat that the opponent did not carry out: the surest capture that the seat could see. */
static rd_status find_threat(const inquiry *work, turning_point *point, rd_error *err) {
    adviser *eyes = work->eyes;
    const rd_piece moved = piece_moved_by(eyes, point->played);
    const rd_piece saved = piece_moved_by(eyes, point->better);
    TRY(look_as(work, point->ply, point->seat, err));
    const rd_seat next = rd_game_state(work->game)->to_move;
    if (next == RD_NONE || are_allies(eyes->rules, next, point->seat)) {
        return RD_OK;
    }
    const size_t count = rd_game_actions(work->game, next, eyes->actions,
                                         rd_rules_describe(eyes->rules)->max_actions);
    double worst = LIKELY;
    for (size_t i = 0; i < count; i++) {
        attack threat;
        if (attack_of(eyes, eyes->actions[i], &threat) && threat.wins > worst &&
            (threat.defender == moved || threat.defender == saved)) {
            worst = threat.wins;
            point->reason =
                (review_reason){threat.attacker_rank == RD_NONE ? "hidden-threat" : "open-threat",
                                threat.defender_rank, threat.attacker_rank, threat.to, threat.wins};
        }
    }
    return RD_OK;
}

/* Slower ways to win may be rated as highly, but the quickest is the one to show. */
static void prefer_sure_win(const inquiry *work, turning_point *point) {
    adviser *eyes = work->eyes;
    const size_t count =
        rd_view_actions(eyes->view, eyes->actions, rd_rules_describe(eyes->rules)->max_actions);
    for (size_t i = 0; i < count; i++) {
        attack blow;
        if (eyes->actions[i] != point->played && attack_of(eyes, eyes->actions[i], &blow) &&
            blow.takes_objective >= CERTAIN) {
            point->better = eyes->actions[i];
        }
    }
}

static rd_square objective_square(const adviser *eyes, rd_seat seat) {
    for (int id = 0; id < rd_view_piece_count(eyes->view); id++) {
        rd_piece_info piece;
        rd_view_piece(eyes->view, (rd_piece)id, &piece);
        if (piece.seat == seat && piece.rank != RD_NONE &&
            rd_rules_rank(eyes->rules, piece.rank)->objective) {
            return piece.square;
        }
    }
    return RD_NONE;
}

/* Only a blunder is put down to an intruder: a smaller slip nearby may have another cause. */
static bool blame_defence(const adviser *eyes, turning_point *point) {
    const rd_square home = objective_square(eyes, point->seat);
    if (point->verdict != VERDICT_BLUNDER || home == RD_NONE) {
        return false;
    }
    const rd_square_info *goal = rd_rules_square(eyes->rules, home);
    int nearest = INTRUDER_STEPS + 1;
    for (int id = 0; id < rd_view_piece_count(eyes->view); id++) {
        rd_piece_info piece;
        rd_view_piece(eyes->view, (rd_piece)id, &piece);
        if (piece.square == RD_NONE || piece.seat == RD_NONE || !piece.moved ||
            are_allies(eyes->rules, piece.seat, point->seat)) {
            continue;
        }
        const rd_square_info *at = rd_rules_square(eyes->rules, piece.square);
        const int steps = abs(at->x - goal->x) + abs(at->y - goal->y);
        if (steps < nearest) {
            nearest = steps;
            point->reason = (review_reason){"weak-defence", RD_NONE, piece.rank, piece.square, 0};
        }
    }
    return nearest <= INTRUDER_STEPS;
}

rd_status reason_for_mistake(const inquiry *work, turning_point *point, rd_error *err) {
    TRY(look_as(work, point->ply - 1, point->seat, err));
    prefer_sure_win(work, point);
    const sequel then = sequel_of(work, point);
    attack made;
    attack missed;
    const bool attacked = attack_of(work->eyes, point->played, &made);
    const bool could_attack = attack_of(work->eyes, point->better, &missed);
    review_reason *why = &point->reason;
    if (could_attack && missed.takes_objective >= LIKELY) {
        const bool sure = missed.takes_objective >= CERTAIN;
        *why = of_own_attack(sure ? "missed-win" : "missed-try", &missed, missed.takes_objective);
    } else if (then.game_lost) {
        *why = reason_plain("lost-at-once");
    } else if ((attacked && blame_attack(&made, why)) || blame_defence(work->eyes, point)) {
        return RD_OK;
    } else if (then.piece_taken) {
        const bool walked = rd_view_piece_at(work->eyes->view, then.square) != then.victim;
        const char *known = walked ? "walked-into" : "left-hanging";
        *why = of_sequel(then.taker_known ? known : "left-exposed", &then);
    } else if (!could_attack || !regret_attack(&missed, why)) {
        *why = reason_plain("position");
        return find_threat(work, point, err);
    }
    return RD_OK;
}

rd_status reason_for_luck(const inquiry *work, turning_point *point, rd_error *err) {
    TRY(look_as(work, point->ply - 1, point->seat, err));
    const bool good = point->verdict == VERDICT_GOOD_LUCK;
    attack made;
    const rd_event *fight =
        attack_of(work->eyes, point->played, &made) ? fight_of(work, point, &made) : NULL;
    if (fight && (made.defender_rank == RD_NONE || made.attacker_rank == RD_NONE)) {
        const bool won = ended_in(fight, "win");
        const bool traded_up = good && ended_in(fight, "both");
        review_reason why = {NULL, fight->rank, fight->other_rank, made.to, made.wins};
        if (!good && !won) {
            why.code = "unlucky-attack";
        } else if (good && won) {
            why.code = made.wins < GAMBLE ? "lucky-attack" : "lucky-find";
        } else if (traded_up) {
            why.code = "lucky-find";
        }
        if (why.code) {
            point->reason = why;
            return RD_OK;
        }
    }
    const sequel then = sequel_of(work, point);
    if (!good && then.piece_taken && !then.taker_known) {
        point->reason = of_sequel("ambushed", &then);
    }
    return RD_OK;
}

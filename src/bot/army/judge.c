#include "bot/army/judge.h"

#include <math.h>
#include <string.h>

#include "bot/army/odds.h"
#include "redoubt/action.h"

enum { MEMORY_PLIES = 64, MEMORY_SLOTS = 101, MEMORY_STRIDE = 37 };

static const float CHASE_FATIGUE = 0.75F; /* What each fruitless chase leaves of a plan. */
static const float RETURN_FATIGUE = 0.4F; /* The same for each return to a square. */
static const float RETURN_COST = 0.2F;
static const float FIRST_MOVE_COST = 0.08F; /* It shows that the piece is no obstacle. */
static const float RETREAT_SHARE = 0.4F;    /* Of the promise that a move gives up. */
static const float MOST_TEMPO = 16;
static const float ADVANCE_VALUE = 0.02F;
static const float SHELTER_VALUE = 0.25F;
static const float TRAPPED_SHARE = 0.4F, CRAMPED_SHARE = 0.08F;
static const float FORK_SHARE = 0.35F;
static const float FLIP_VALUE = 0.8F;
static const float FLIPPED_PREY_SHARE = 0.4F;
static const float SPOTTER_SECRECY = 0.3F;
static const float DEPLOY_VALUE = 1.2F, DEPLOY_SHARE = 0.2F;

static const plan *plan_of(const judge *mind, const troop *ours) {
    return mind->plans.of[ours - mind->field.troops];
}

/* The risk of being caught next turn on a square that has few safe ways out. */
static float cramp(const judge *mind, const troop *ours, const plan *way, rd_square square) {
    const survey *field = &mind->field;
    const neighbourhood *around = &field->lore->around[square];
    if (field->lore->squares[square]->safe) {
        return 0;
    }
    float looming = 0;
    for (int i = 0; i < around->count; i++) {
        const troop *there = field->at[around->squares[i]];
        if (!there || there == ours) {
            looming = fmaxf(looming, way->harm[around->squares[i]]);
        }
    }
    int exits = 0;
    for (int i = 0; i < around->count; i++) {
        const troop *there = field->at[around->squares[i]];
        exits += (!there || there == ours) && way->harm[around->squares[i]] < looming / 2;
    }
    return exits > 1 ? 0 : looming * (exits == 0 ? TRAPPED_SHARE : CRAMPED_SHARE);
}

/* Of two pieces attacked at once, only one can get away. */
static float fork_gain(const judge *mind, const troop *ours, rd_square to) {
    const survey *field = &mind->field;
    const neighbourhood *around = &field->lore->around[to];
    float best = 0;
    float second = 0;
    for (int i = 0; i < around->count; i++) {
        const troop *target = field->at[around->squares[i]];
        if (target && target->allegiance == TROOP_ENEMY && target->moved &&
            !field->lore->squares[target->square]->safe) {
            const float gain = fight_attack(field, &mind->prices, ours, target).gain;
            second = fmaxf(second, fminf(gain, best));
            best = fmaxf(best, gain);
        }
    }
    return FORK_SHARE * second;
}

/* A plan can wait a turn, so however good it is, one move of it is worth only so much. */
static float tempo(const judge *mind, float promise) {
    return promise / (1 + promise / (MOST_TEMPO + mind->prices.pace));
}

static float progress_of(const judge *mind, const troop *ours, rd_square to, int returns) {
    const plan *way = plan_of(mind, ours);
    if (!way) {
        return 0;
    }
    const float here = way->promise[ours->square];
    const float there = way->promise[to];
    float wish = mind->plans.in_the_way[ours - mind->field.troops];
    float gain = cramp(mind, ours, way, ours->square) - cramp(mind, ours, way, to);
    if (there > here) {
        wish = fmaxf(wish, way->survival[to] * there * powf(CHASE_FATIGUE, (float)ours->chases));
        gain += fork_gain(mind, ours, to);
    } else if (wish <= here) {
        wish = 0;
        gain += RETREAT_SHARE * (tempo(mind, there) - tempo(mind, here));
    }
    return gain + tempo(mind, wish) * powf(RETURN_FATIGUE, (float)returns);
}

/* Small likings that settle a move when nothing else does. */
static float habits(const judge *mind, const troop *ours, rd_square to) {
    const survey *field = &mind->field;
    const doctrine *lore = field->lore;
    const uint8_t *depth = lore->depth[field->seat];
    const int advance = (depth[to] > depth[ours->square]) - (depth[to] < depth[ours->square]);
    const int shelter = lore->squares[to]->safe - lore->squares[ours->square]->safe;
    return ADVANCE_VALUE * (float)advance + SHELTER_VALUE * (float)shelter -
           (ours->moved || ours->shown ? 0 : FIRST_MOVE_COST);
}

static float judge_step(const judge *mind, const troop *ours, rd_square to) {
    const survey *field = &mind->field;
    const doctrine *lore = field->lore;
    const int returns = survey_departures(field, ours, to);
    const float harm = threats_to(&mind->map, ours, to).worst;
    const float score = -threats_left(&mind->map, (change){.mover = ours, .to = to, .harm = harm}) -
                        RETURN_COST * (float)returns;
    if (!(ours->ranks & lore->fighters)) {
        return score + races_objective_gain(&mind->chase, ours, to);
    }
    const float lost = lore->squares[to]->locks ? 1 : fight_flak(field, ours, to);
    return score + progress_of(mind, ours, to, returns) + habits(mind, ours, to) +
           defence_gain(&mind->watch, ours, to) + races_hunt_gain(&mind->chase, ours, to) -
           lost * worth_of_troop(&mind->prices, lore, ours);
}

static float judge_attack(const judge *mind, const troop *ours, const troop *target) {
    const doctrine *lore = mind->field.lore;
    const prospect fight = fight_attack(&mind->field, &mind->prices, ours, target);
    const stride *way = troop_gait(lore, ours);
    const bool enters = way->enters[target->square];
    const float staying = threats_to(&mind->map, ours, ours->square).worst;
    const float winning =
        threats_to(&mind->map, ours, enters ? target->square : ours->square).worst;
    float harm = fight.wins * winning + fmaxf(1 - fight.wins - fight.dies, 0) * staying;
    if (lore->traits[way->example].fires) {
        harm = 0;
    }
    /* Once the objective is taken, nothing else matters. */
    const float ends = lore->info->seats == 2 ? troop_odds(target, lore->objectives) : 0;
    const bool must_fight =
        lore->stalling_loses && mind->field.state->quiet + 1 == mind->field.state->quiet_limit;
    return fight.gain + (must_fight ? WORTH_OF_GAME * fmaxf(fight.kills, fight.dies) : 0) -
           (1 - ends) *
               threats_left(&mind->map, (change){ours, target->square, harm, target, fight.kills});
}

/* A face-down piece, supposing that it turns out to be of this side. Gives the odds of that. */
static float suppose_side(const survey *field, rd_square square, rd_seat side, troop *out) {
    *out = (troop){.allegiance = side == field->side ? TROOP_OWN : TROOP_ENEMY,
                   .place = RD_PLACE_NOWHERE,
                   .square = square,
                   .side = side,
                   .shown = true,
                   .moved = true};
    float total = 0;
    FOR_EACH_RANK(rank, field->lore->all) {
        total += field->face_down[side][rank];
    }
    FOR_EACH_RANK(rank, field->lore->all) {
        if (field->face_down[side][rank] > 0) {
            out->ranks |= rank_bits_of(rank);
            out->odds[rank] = field->face_down[side][rank] / total;
        }
    }
    return total;
}

/* The enemy moves next: it may take what we turn up, or use it against what stands near. */
static float judge_flip(const judge *mind, rd_square square) {
    const survey *field = &mind->field;
    const doctrine *lore = field->lore;
    troop turned;
    const float ours = suppose_side(field, square, field->side, &turned);
    float harm = ours * threats_to(&mind->map, &turned, square).worst;

    const float theirs = suppose_side(field, square, field->enemy_side, &turned);
    const neighbourhood *around = &lore->around[square];
    float worst = 0;
    float prey = 0;
    for (int i = 0; i < around->count; i++) {
        const troop *beside = field->at[around->squares[i]];
        if (!beside || beside->allegiance != TROOP_OWN) {
            continue;
        }
        if (!lore->squares[beside->square]->safe) {
            worst =
                fmaxf(worst, fight_defend(field, &mind->prices, beside, &turned, lore->mobile, 0));
        }
        float victims = 0;
        FOR_EACH_RANK(rank, turned.ranks & fight_victims(lore, beside, true) & ~lore->objectives) {
            victims += turned.odds[rank] * mind->prices.values[turned.side][rank];
        }
        prey = fmaxf(prey, beside->mobility * victims);
    }
    harm += theirs * worst;
    return FLIP_VALUE * mind->prices.pace + FLIPPED_PREY_SHARE * theirs * prey -
           threats_left(&mind->map, (change){.harm = harm});
}

/* An attack on a face-down piece turns it up, and is a fight only if it is the enemy's. */
static float judge_blind_attack(const judge *mind, const troop *ours, rd_square square) {
    const survey *field = &mind->field;
    troop turned;
    const float theirs = suppose_side(field, square, field->enemy_side, &turned);
    const prospect fight = fight_attack(field, &mind->prices, ours, &turned);
    const float harm = theirs * fight.wins * threats_to(&mind->map, ours, square).worst +
                       (1 - theirs) * threats_to(&mind->map, ours, ours->square).worst;
    return theirs * fight.gain - threats_left(&mind->map, (change){ours, square, harm, &turned, 0});
}

static float judge_move(const judge *mind, rd_square from, rd_square to) {
    const troop *ours = mind->field.at[from];
    const troop *target = mind->field.at[to];
    if (from == to || ours->mobility <= 0) {
        return -threats_left(&mind->map, (change){0}) - RETURN_COST;
    }
    if (!target) {
        return judge_step(mind, ours, to);
    }
    if (target->allegiance == TROOP_FACE_DOWN) {
        return judge_blind_attack(mind, ours, to);
    }
    return judge_attack(mind, ours, target);
}

static float spot_gain(const judge *mind, const rd_action_info *spot) {
    const survey *field = &mind->field;
    const rd_square ahead = doctrine_ahead(field->lore, field->seat, spot->to);
    const troop *target = ahead == RD_NONE ? NULL : field->at[ahead];
    const float cost = field->at[spot->from]->shown ? 0 : SPOTTER_SECRECY;
    if (!target || target->side == RD_NONE || !(target->ranks & rank_bits_of(spot->rank))) {
        return -cost - RETURN_COST;
    }
    const float odds = target->odds[spot->rank];
    if (field->lore->objectives & rank_bits_of(spot->rank)) {
        return worth_of_suspect(&mind->prices, odds) - cost;
    }
    return odds * (mind->prices.values[target->side][spot->rank] + mind->prices.pace) - cost;
}

/* What a piece of this rank is worth less the risk that it runs, once put on the board. */
static float arrival_gain(const judge *mind, rd_rank rank, rd_square square, float share) {
    const survey *field = &mind->field;
    troop arrival = {.place = RD_PLACE_RESERVE, .side = field->side, .ranks = rank_bits_of(rank)};
    arrival.odds[rank] = 1;
    return share * mind->prices.values[field->side][rank] +
           ADVANCE_VALUE * (float)field->lore->depth[field->seat][square] -
           threats_to(&mind->map, &arrival, square).worst;
}

void judge_actions(judge *mind, lapses faults, const rd_action *actions, size_t count,
                   float *scores) {
    const survey *field = &mind->field;
    mind->watch = (defence){.field = field};
    if (!faults.overlooks_danger) {
        defence_plan(&mind->watch, field, &mind->prices);
    }
    threats_map(&mind->map, field, &mind->prices, faults.overlooks_danger);
    plans_make(&mind->plans, &mind->map);
    races_plan(&mind->chase, field, &mind->prices);

    /* Spots and rescues come in runs that share a move. */
    rd_action_info judged = {.from = RD_NONE};
    float move_score = 0;
    for (size_t i = 0; i < count; i++) {
        rd_action_info action;
        rd_action_describe(field->lore->rules, actions[i], &action);
        if (strcmp(action.kind, "flip") == 0) {
            scores[i] = judge_flip(mind, action.to);
            continue;
        }
        if (strcmp(action.kind, "deploy") == 0) {
            scores[i] = DEPLOY_VALUE + arrival_gain(mind, action.rank, action.to, DEPLOY_SHARE) -
                        threats_left(&mind->map, (change){0});
            continue;
        }
        if (action.from != judged.from || action.to != judged.to) {
            move_score = judge_move(mind, action.from, action.to);
            judged = action;
        }
        scores[i] = move_score;
        if (strcmp(action.kind, "spot") == 0) {
            scores[i] += spot_gain(mind, &action);
        } else if (strcmp(action.kind, "rescue") == 0) {
            scores[i] += arrival_gain(mind, action.rank, action.target, 1);
        }
    }
}

/* Which pieces slip the mind changes slowly, so that a mistake is followed through. */
static void forget(survey *field, float forgetfulness) {
    for (int i = 0; i < field->enemy_count; i++) {
        troop *enemy = field->enemies[i];
        const int spell = field->state->ply / MEMORY_PLIES;
        const int slot =
            (int)(enemy - field->troops + spell * spell) * MEMORY_STRIDE % MEMORY_SLOTS;
        if (enemy->moved && !enemy->open && (float)slot < forgetfulness * MEMORY_SLOTS) {
            odds_forget(field, enemy);
        }
    }
}

bool judge_survey(judge *mind, const doctrine *lore, const rd_view *view, lapses faults) {
    survey_take(&mind->field, lore, view);
    if (mind->field.side == RD_NONE || mind->field.enemy_side == RD_NONE) {
        return false;
    }
    odds_estimate(&mind->field);
    forget(&mind->field, faults.forgetfulness);
    worth_appraise(&mind->prices, &mind->field);
    return true;
}

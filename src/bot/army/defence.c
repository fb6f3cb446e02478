#include "bot/army/defence.h"

#include <math.h>

enum { WATCHED_STEPS = 9 };

static const float RAID_MENACE = 22; /* Of an enemy beside an objective that it has not seen. */
static const float KNOWN_OBJECTIVE_FACTOR = 2.5F;
static const float RUN_MENACE = 450;
static const float MENACE_DECAY = 0.64F; /* For each further step. */
static const float COVER_DECAY = 0.72F;  /* For each step by which a keeper would be late. */
static const float LEAST_MENACE = 0.3F;
static const float BOUNTY_SHARE = 0.35F;
static const float POST_VALUE = 3;
static const float COVER_SHARE = 0.8F;

static void watch_intruder(defence *watch, const troop *enemy, rd_square goal, int steps,
                           float stake, bool runs) {
    if (steps > WATCHED_STEPS) {
        return;
    }
    const float menace = stake * powf(MENACE_DECAY, (float)(steps - 1));
    if (menace < LEAST_MENACE) {
        return;
    }
    intruder *slot = &watch->intruders[0];
    if (watch->count < MOST_INTRUDERS) {
        slot = &watch->intruders[watch->count++];
    } else {
        for (int i = 1; i < MOST_INTRUDERS; i++) {
            slot = watch->intruders[i].menace < slot->menace ? &watch->intruders[i] : slot;
        }
        if (slot->menace >= menace) {
            return;
        }
    }
    slot->piece = enemy;
    slot->goal = goal;
    slot->runs = runs;
    slot->steps = steps;
    slot->menace = menace;
}

/* Behind a wall of obstacles, an objective need fear only those who can clear them. */
static void watch_objective(defence *watch, const worth *prices, const troop *objective) {
    const survey *field = watch->field;
    const doctrine *lore = field->lore;
    bool walls[RD_MAX_SQUARES] = {0};
    for (int i = 0; i < field->own_count; i++) {
        walls[field->own[i]->square] = !(field->own[i]->ranks & ~lore->obstacles);
    }
    uint8_t open_steps[RD_MAX_SQUARES];
    doctrine_walk(lore, objective->square, walls, open_steps);

    const float stake = RAID_MENACE * prices->exposed[objective->side] *
                        (objective->shown ? KNOWN_OBJECTIVE_FACTOR : 1);
    for (int i = 0; i < field->enemy_count; i++) {
        const troop *enemy = field->enemies[i];
        if (!enemy->moved || enemy->locked) {
            continue;
        }
        if (open_steps[enemy->square] <= WATCHED_STEPS) {
            watch_intruder(watch, enemy, objective->square, open_steps[enemy->square], stake,
                           false);
        } else {
            watch_intruder(watch, enemy, objective->square,
                           lore->steps[objective->square][enemy->square],
                           stake * troop_odds(enemy, lore->clearers), false);
        }
    }
}

static void watch_runner(defence *watch, const troop *enemy) {
    const doctrine *lore = watch->field->lore;
    const float odds = troop_odds(enemy, lore->runners);
    const int steps = lore->far_row[enemy->side] - lore->depth[enemy->side][enemy->square];
    if (odds <= 0 || !enemy->moved) {
        return;
    }
    if (steps == 0) {
        /* It has arrived. Unless that was just now, it is no runner, or the game would be over. */
        const survey *field = watch->field;
        if (field->ply_count == 0 || field->plies[0].to != enemy->square) {
            return;
        }
    }
    rd_square goal = enemy->square;
    for (rd_square next = goal; next != RD_NONE; next = doctrine_ahead(lore, enemy->side, next)) {
        goal = next;
    }
    watch_intruder(watch, enemy, goal, steps, RUN_MENACE * odds, true);
}

/* The moves by which a keeper on this square would be too late. Against a raid it must be able to
 * strike each square beside the objective that the intruder is making for. */
static int lateness(const doctrine *lore, const intruder *raid, rd_square square) {
    if (raid->runs) {
        return lore->steps[square][raid->goal] - raid->steps + 1;
    }
    const uint8_t *from_intruder = lore->steps[raid->piece->square];
    const neighbourhood *doors = &lore->around[raid->goal];
    int late = 0;
    for (int i = 0; i < doors->count; i++) {
        const rd_square door = doors->squares[i];
        const int behind = lore->steps[square][door] - (raid->steps - 1);
        if (from_intruder[door] < from_intruder[raid->goal] && behind > late) {
            late = behind;
        }
    }
    return late;
}

static float cover_from(const defence *watch, const intruder *raid, const troop *ours,
                        rd_square square) {
    const survey *field = watch->field;
    const int late = lateness(field->lore, raid, square);
    const float stops = raid->stops[ours - field->troops];
    return late <= 0 || stops <= 0 ? stops : stops * powf(COVER_DECAY, (float)late);
}

static void post_keepers(const defence *watch, intruder *raid) {
    const survey *field = watch->field;
    const doctrine *lore = field->lore;

    raid->best_cover = 0;
    raid->second_cover = 0;
    raid->keeper = NULL;
    for (int i = 0; i < field->own_count; i++) {
        const troop *ours = field->own[i];
        float *stops = &raid->stops[ours - field->troops];
        *stops = 0;
        if (ours->mobility > 0 && !(ours->ranks & lore->objectives)) {
            *stops = raid->runs ? 1 : troop_odds(raid->piece, fight_victims(lore, ours, false));
        }
        const float cover = cover_from(watch, raid, ours, ours->square);
        if (cover > raid->best_cover) {
            raid->second_cover = raid->best_cover;
            raid->best_cover = cover;
            raid->keeper = ours;
        } else if (cover > raid->second_cover) {
            raid->second_cover = cover;
        }
    }
}

/* A piece beside the objective closes a line to enemies that strike from afar. */
static float post_value(const survey *field, const worth *prices) {
    float rangers = 0;
    for (int i = 0; i < field->enemy_count; i++) {
        rangers += troop_odds(field->enemies[i], field->lore->rangers);
    }
    const float calm = fmaxf(1 - prices->impatience, 0);
    return POST_VALUE * fminf(rangers, 1) * calm * prices->exposed[field->side];
}

void defence_plan(defence *watch, const survey *field, worth *prices) {
    const doctrine *lore = field->lore;
    *watch = (defence){.field = field, .post_value = post_value(field, prices)};
    for (const troop *piece = field->troops; piece < field->troops + field->troop_count; piece++) {
        const bool friendly = piece->allegiance == TROOP_OWN || piece->allegiance == TROOP_ALLY;
        if (piece->place != RD_PLACE_BOARD) {
            continue;
        }
        if (friendly && !(piece->ranks & ~lore->objectives)) {
            watch_objective(watch, prices, piece);
            watch->objective = piece->allegiance == TROOP_OWN ? piece : watch->objective;
        } else if (piece->allegiance == TROOP_ENEMY) {
            watch_runner(watch, piece);
        }
    }
    for (int i = 0; i < watch->count; i++) {
        intruder *raid = &watch->intruders[i];
        post_keepers(watch, raid);
        prices->bounty[raid->piece->square] += BOUNTY_SHARE * raid->menace;
    }
}

float defence_gain(const defence *watch, const troop *ours, rd_square to) {
    float gain = 0;
    if (watch->objective && !watch->objective->locked) {
        const uint8_t *steps = watch->field->lore->steps[watch->objective->square];
        gain = watch->post_value * (float)((steps[to] == 1) - (steps[ours->square] == 1));
    }
    for (int i = 0; i < watch->count; i++) {
        const intruder *raid = &watch->intruders[i];
        const float others = raid->keeper == ours ? raid->second_cover : raid->best_cover;
        const float cover = fmaxf(others, cover_from(watch, raid, ours, to));
        gain += COVER_SHARE * raid->menace * (cover - raid->best_cover);
    }
    return gain;
}

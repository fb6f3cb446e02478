#include "bot/army/races.h"

#include <math.h>
#include <string.h>

enum { MOST_QUARRY = 5, WARY_STEPS = 4 };

static const float SURE_CATCH = 0.8F; /* The odds of winning that make a piece a hunter. */
static const float HUNT_SHARE = 0.5F; /* Of the quarry's value, for taking all its room. */
static const float SURE_RUN_DECAY = 0.97F;
static const float NEARNESS_FEAR = 20; /* Of an enemy beside our objective; less further off. */
static const float OBJECTIVE_AT_REST = 0.6F;
static const float ADVANCE_VALUE = 4; /* Of a runner's safe step forward, at full impatience. */

/* Walks over empty squares, entering only those that it reaches before a rival could strike there.
 * `head_start` moves have been spent already. Gives the number of squares reached. */
static int outrun(const survey *field, rd_square from, int head_start, const uint8_t *rival_steps,
                  uint8_t *steps) {
    rd_square queue[RD_MAX_SQUARES] = {from};
    memset(steps, FAR_AWAY, RD_MAX_SQUARES);
    steps[from] = (uint8_t)head_start;
    int tail = 1;
    for (int head = 0; head < tail; head++) {
        const neighbourhood *around = &field->lore->around[queue[head]];
        const int time = steps[queue[head]] + 1;
        for (int i = 0; i < around->count; i++) {
            const rd_square next = around->squares[i];
            if (steps[next] == FAR_AWAY && !field->at[next] && rival_steps[next] > time) {
                steps[next] = (uint8_t)time;
                queue[tail++] = next;
            }
        }
    }
    return tail;
}

static void draw_nearer(const doctrine *lore, uint8_t *nearest, rd_square square) {
    const uint8_t *steps = lore->steps[square];
    for (int other = 0; other < lore->info->squares; other++) {
        nearest[other] = steps[other] < nearest[other] ? steps[other] : nearest[other];
    }
}

static int room_left(const races *chase, const troop *mover, rd_square to) {
    uint8_t nearest[RD_MAX_SQUARES];
    uint8_t steps[RD_MAX_SQUARES];
    memset(nearest, FAR_AWAY, sizeof nearest);
    for (int i = 0; i < chase->hunter_count; i++) {
        const troop *hunter = chase->hunters[i];
        draw_nearer(chase->field->lore, nearest, hunter == mover ? to : hunter->square);
    }
    return outrun(chase->field, chase->quarry->square, 0, nearest, steps);
}

static int find_hunters(const survey *field, const troop *quarry, const troop **hunters) {
    int count = 0;
    for (int i = 0; i < field->own_count; i++) {
        const troop *ours = field->own[i];
        if (ours->mobility > 0 && !(ours->ranks & ~field->lore->fighters) &&
            troop_odds(quarry, fight_victims(field->lore, ours, false)) >= SURE_CATCH) {
            hunters[count++] = ours;
        }
    }
    return count;
}

/* Of the few enemies on the move, the most valuable that two of our pieces can catch. */
void races_plan(races *chase, const survey *field, const worth *prices) {
    *chase = (races){.field = field, .prices = prices};
    int movers = 0;
    for (int i = 0; i < field->enemy_count; i++) {
        movers += field->enemies[i]->moved && !field->enemies[i]->locked;
    }
    float best = 0;
    for (int i = 0; i < field->enemy_count && movers <= MOST_QUARRY && prices->lead > 1; i++) {
        const troop *enemy = field->enemies[i];
        const float value = worth_of_troop(prices, field->lore, enemy) +
                            worth_of_suspect(prices, troop_odds(enemy, field->lore->objectives));
        if (enemy->moved && !enemy->locked && value > best &&
            find_hunters(field, enemy, chase->hunters) >= 2) {
            best = value;
            chase->quarry = enemy;
        }
    }
    if (chase->quarry) {
        chase->hunter_count = find_hunters(field, chase->quarry, chase->hunters);
        chase->room = room_left(chase, NULL, RD_NONE);
    }
}

float races_hunt_gain(const races *chase, const troop *ours, rd_square to) {
    bool hunts = false;
    for (int i = 0; i < chase->hunter_count; i++) {
        hunts |= chase->hunters[i] == ours;
    }
    if (!hunts) {
        return 0;
    }
    const doctrine *lore = chase->field->lore;
    const float value =
        worth_of_troop(chase->prices, lore, chase->quarry) +
        worth_of_suspect(chase->prices, troop_odds(chase->quarry, lore->objectives));
    const float shrunk = 1 - (float)room_left(chase, ours, to) / (float)chase->room;
    return HUNT_SHARE * value * fmaxf(shrunk, -1);
}

/* The moves in which a runner that goes to this square wins by force, or FAR_AWAY. */
static int forced_run(const survey *field, rd_square to, const uint8_t *enemy_steps) {
    const doctrine *lore = field->lore;
    const uint8_t *depth = lore->depth[field->seat];
    const int goal = lore->far_row[field->seat];
    if (depth[to] == goal && lore->arrival_is_final) {
        return 1;
    }
    if (enemy_steps[to] <= 1) {
        return FAR_AWAY;
    }
    uint8_t rival_steps[RD_MAX_SQUARES] = {0};
    for (int square = 0; square < lore->info->squares; square++) {
        /* On the goal it is enough to get there before an enemy can stand in the way. */
        const bool final = depth[square] == goal && lore->arrival_is_final;
        rival_steps[square] = enemy_steps[square] + (final && enemy_steps[square] < FAR_AWAY);
    }
    uint8_t steps[RD_MAX_SQUARES];
    outrun(field, to, 1, rival_steps, steps);
    int soonest = FAR_AWAY;
    for (int square = 0; square < lore->info->squares; square++) {
        soonest = depth[square] == goal && steps[square] < soonest ? steps[square] : soonest;
    }
    return soonest;
}

static float fear_at(int enemy_steps) {
    return enemy_steps > WARY_STEPS ? 0 : NEARNESS_FEAR / (float)(enemy_steps * enemy_steps);
}

float races_objective_gain(const races *chase, const troop *objective, rd_square to) {
    const survey *field = chase->field;
    const doctrine *lore = field->lore;
    uint8_t enemy_steps[RD_MAX_SQUARES];
    memset(enemy_steps, FAR_AWAY, sizeof enemy_steps);
    for (int i = 0; i < field->enemy_count; i++) {
        if (field->enemies[i]->mobility > 0) {
            draw_nearer(lore, enemy_steps, field->enemies[i]->square);
        }
    }
    float gain = fear_at(enemy_steps[objective->square]) - fear_at(enemy_steps[to]);
    if (objective->ranks & lore->runners) {
        const int moves = forced_run(field, to, enemy_steps);
        if (moves != FAR_AWAY) {
            return (moves == 1 ? 4 : 1) * WORTH_OF_GAME * powf(SURE_RUN_DECAY, (float)moves) / 2;
        }
        const int advance =
            lore->depth[field->seat][to] - lore->depth[field->seat][objective->square];
        gain += ADVANCE_VALUE * chase->prices->impatience * (float)advance;
    }
    return gain - OBJECTIVE_AT_REST;
}

#include "bot/army/plans.h"

#include <string.h>

static const float PLAN_SHARE = 0.7F;    /* Of a gain that is not yet in hand. */
static const float RUNAWAY_SHARE = 0.7F; /* Of that, if the target is known to move. */
static const float STEP_DECAY = 0.81F;   /* For each move on the way. */
static const float LEAP_DECAY = 0.7F;    /* The same where one move can cross the board. */
static const float CROWD_DECAY = 0.6F;   /* For each friend that must first make way. */
static const float MOST_LURE = 60;       /* The enemy will see a plan that would win outright. */
static const float INTERCEPTION_ODDS = 0.85F; /* That an enemy which can stop us will. */
static const float MAKING_WAY_SHARE = 0.9F;

static bool can_make_way(const survey *field, const troop *piece) {
    return piece && piece->allegiance == TROOP_OWN && piece->mobility > 0 &&
           (piece->ranks & field->lore->fighters);
}

static void add_route(routes *graph, rd_square from, rd_square to) {
    if (graph->count < MOST_ROUTES) {
        graph->from[graph->count] = from;
        graph->next[graph->count] = graph->first[to];
        graph->first[to] = (uint16_t)graph->count++;
    }
}

static void find_routes(routes *graph, const survey *field, const stride *way) {
    const doctrine *lore = field->lore;
    memset(graph->first, 0, sizeof graph->first);
    graph->count = 1;
    for (int from = 0; from < lore->info->squares; from++) {
        if (field->at[from] ? !can_make_way(field, field->at[from]) : !way->enters[from]) {
            continue;
        }
        rd_square reach[RD_MAX_SQUARES];
        const int count = rd_army_reach(field->view, field->side, way->example, from, reach);
        for (int i = 0; i < count; i++) {
            add_route(graph, from, reach[i]);
        }
        const neighbourhood *around = &lore->around[from];
        for (int i = 0; i < around->count; i++) {
            if (way->enters[around->squares[i]] &&
                can_make_way(field, field->at[around->squares[i]])) {
                add_route(graph, from, around->squares[i]);
            }
        }
    }
}

/* A first-in, first-out queue in which a square waits at most once. */
typedef struct {
    rd_square ring[RD_MAX_SQUARES + 1];
    bool waiting[RD_MAX_SQUARES];
    uint8_t head, tail;
} square_queue;

static void enqueue(square_queue *queue, rd_square square) {
    if (!queue->waiting[square]) {
        queue->waiting[square] = true;
        queue->ring[queue->tail++] = square;
    }
}

static rd_square dequeue(square_queue *queue) {
    const rd_square square = queue->ring[queue->head++];
    queue->waiting[square] = false;
    return square;
}

static void offer(plan *way, const routes *graph, rd_square to, float promise,
                  square_queue *queue) {
    for (int route = graph->first[to]; route && promise > 0; route = graph->next[route]) {
        const rd_square from = graph->from[route];
        if (promise > way->promise[from]) {
            way->promise[from] = promise;
            way->next[from] = to;
            enqueue(queue, from);
        }
    }
}

static float lure_of(const threats *map, const troop *ours, const troop *target) {
    const prospect fight = fight_attack(map->field, map->prices, ours, target);
    if (fight.gain <= 0) {
        return 0;
    }
    const float gain = fight.gain - fight.wins * threats_to(map, ours, target->square).worst;
    return PLAN_SHARE * (gain < MOST_LURE ? gain : MOST_LURE) * (target->moved ? RUNAWAY_SHARE : 1);
}

static rank_bits killers_of(const doctrine *lore, const troop *ours) {
    rank_bits killers = 0;
    FOR_EACH_RANK(rank, lore->fighters) {
        FOR_EACH_RANK(own_rank, ours->ranks & lore->mobile) {
            killers |=
                outcome_removes_defender(lore->fight[rank][own_rank]) ? rank_bits_of(rank) : 0;
        }
    }
    return killers;
}

static float survival_on(const threats *map, rd_square square, rank_bits killers) {
    const strikers *enemies = &map->enemies[square];
    float peril = 0;
    for (int i = 0; i < enemies->count && !map->field->lore->squares[square]->safe; i++) {
        const troop *enemy = enemies->entries[i].piece;
        const float odds = troop_odds(enemy, enemies->entries[i].ranks & killers);
        peril = odds > peril ? odds : peril;
    }
    return 1 - INTERCEPTION_ODDS * peril;
}

static void draw_plan(plan *way, const routes *graph, const threats *map) {
    const survey *field = map->field;
    const doctrine *lore = field->lore;
    const troop *ours = way->example;
    const rank_bits killers = killers_of(lore, ours);
    for (int square = 0; square < lore->info->squares; square++) {
        const troop *there = field->at[square];
        const bool in_range = map->enemies[square].count > 0;
        const bool enterable = !there || there->allegiance == TROOP_OWN;
        way->promise[square] = 0;
        way->survival[square] = in_range && enterable ? survival_on(map, square, killers) : 1;
        way->harm[square] = in_range && enterable ? threats_to(map, ours, square).worst : 0;
    }
    square_queue queue = {0};
    for (int i = 0; i < field->enemy_count; i++) {
        const troop *target = field->enemies[i];
        if (graph->first[target->square]) {
            offer(way, graph, target->square, lure_of(map, ours, target), &queue);
        }
    }
    const float decay = ours->ranks & lore->rangers ? LEAP_DECAY : STEP_DECAY;
    while (queue.head != queue.tail) {
        const rd_square square = dequeue(&queue);
        const float net = way->survival[square] * way->promise[square] - way->harm[square];
        offer(way, graph, square, net * decay * (field->at[square] ? CROWD_DECAY : 1), &queue);
    }
}

static bool are_alike(const troop *one, const troop *other) {
    return one->ranks == other->ranks && one->shown == other->shown &&
           (one->stalls > 0) == (other->stalls > 0);
}

static const plan *plan_for(plans *all, const threats *map, const troop *ours) {
    for (int i = 0; i < all->count; i++) {
        if (are_alike(all->plans[i].example, ours)) {
            return &all->plans[i];
        }
    }
    if (all->count == MOST_PLANS) {
        return NULL;
    }
    plan *way = &all->plans[all->count++];
    way->example = ours;
    draw_plan(way, &all->routes, map);
    return way;
}

static void note_who_blocks(plans *all, const survey *field, const troop *ours) {
    const plan *way = all->of[ours - field->troops];
    if (!way || way->promise[ours->square] <= 0) {
        return;
    }
    const float wish = MAKING_WAY_SHARE * way->promise[ours->square];
    for (const troop *blocker = field->at[way->next[ours->square]]; can_make_way(field, blocker);
         blocker = field->at[way->next[blocker->square]]) {
        float *urge = &all->in_the_way[blocker - field->troops];
        *urge = wish > *urge ? wish : *urge;
    }
}

void plans_make(plans *all, const threats *map) {
    const survey *field = map->field;
    const doctrine *lore = field->lore;
    all->count = 0;
    memset((void *)all->of, 0, sizeof all->of);
    memset(all->in_the_way, 0, sizeof all->in_the_way);
    for (const stride *way = lore->gaits; way < lore->gaits + lore->gait_count; way++) {
        bool routed = false;
        for (int i = 0; i < field->own_count; i++) {
            const troop *ours = field->own[i];
            if (!can_make_way(field, ours) || troop_gait(lore, ours) != way) {
                continue;
            }
            if (!routed) {
                find_routes(&all->routes, field, way);
                routed = true;
            }
            all->of[ours - field->troops] = plan_for(all, map, ours);
        }
    }
    for (int i = 0; i < field->own_count; i++) {
        note_who_blocks(all, field, field->own[i]);
    }
}

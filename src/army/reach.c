#include "army/reach.h"

const struct compass_step COMPASS[COMPASS_POINTS] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                                     {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

const char *const GAIT_NAMES[] = {[GAIT_STEP] = "step",
                                  [GAIT_RAIL] = "rail",
                                  [GAIT_SLIDE] = "slide",
                                  [GAIT_TWO_STEPS] = "two-steps",
                                  [GAIT_RAIL_TURNING] = "rail-turning",
                                  [GAIT_FLY] = "fly",
                                  [GAIT_SHELL] = "shell",
                                  [GAIT_FIRE] = "fire",
                                  [GAIT_KINDS] = NULL};

typedef struct {
    const army_rules *rules;
    const army_public *pub;
    const gait *way;
    rd_seat side;
    rd_square from;
    byte_set ends;
    rd_square came_from[RD_MAX_SQUARES]; /* Set only for the squares that the walk has visited. */
} walk;

static rd_piece piece_on(const walk *path, rd_square square) {
    return path->pub ? path->pub->at[square] : RD_NONE;
}

static bool may_attack(const walk *path, rd_square square) {
    const army_piece *target = &path->pub->pieces[path->pub->at[square]];
    const bool sheltered = square_info(path->rules, square)->safe && !path->way->ignores_safety;
    if (!path->way->attacks || sheltered) {
        return false;
    }
    return target->flags & PIECE_FACE_DOWN ? path->rules->blind_attack
                                           : is_enemy_of(path->rules, target, path->side);
}

/* Notes the square if the move may end there. True if the piece could also pass through it. */
static bool visit(walk *path, rd_square square, rd_square previous) {
    if (square == path->from || !(path->way->ground >> path->rules->terrain_of[square] & 1U)) {
        return false;
    }
    const bool empty = piece_on(path, square) == RD_NONE;
    if (empty ? path->way->moves : may_attack(path, square)) {
        set_add(&path->ends, square);
    }
    path->came_from[square] = previous;
    return empty;
}

static void walk_steps(walk *path) {
    const neighbour_list *around = &path->rules->head.board.neighbours[path->from];
    for (int i = 0; i < around->count; i++) {
        visit(path, around->squares[i], path->from);
    }
}

static void walk_two_steps(walk *path) {
    const board *map = &path->rules->head.board;
    const neighbour_list *around = &map->neighbours[path->from];
    for (int i = 0; i < around->count; i++) {
        const rd_square middle = around->squares[i];
        if (!visit(path, middle, path->from)) {
            continue;
        }
        for (int j = 0; j < map->neighbours[middle].count; j++) {
            const rd_square end = map->neighbours[middle].squares[j];
            if (!board_are_joined(map, path->from, end)) {
                visit(path, end, middle);
            }
        }
    }
}

static void walk_slides(walk *path) {
    for (int point = 0; point < COMPASS_POINTS; point++) {
        rd_square here = path->from;
        for (int covered = 0; covered < path->way->range; covered++) {
            const rd_square next = path->rules->toward[here][point];
            if (next == RD_NONE || !visit(path, next, here) ||
                square_info(path->rules, next)->safe) {
                break;
            }
            here = next;
        }
    }
}

static void walk_along_rail(walk *path, const rd_rail *rail, int position, int direction) {
    for (int covered = 0; covered < path->way->range; covered++, position += direction) {
        const int next = position + direction;
        if (next < 0 || next == rail->length ||
            !visit(path, rail->squares[next], rail->squares[position])) {
            return;
        }
    }
}

static void walk_rails(walk *path) {
    const rail_stops *here = &path->rules->rails_at[path->from];
    for (int i = 0; i < here->count; i++) {
        const rd_rail *rail = &path->rules->head.board.rails[here->stops[i].rail];
        walk_along_rail(path, rail, here->stops[i].position, 1);
        walk_along_rail(path, rail, here->stops[i].position, -1);
    }
}

/* Breadth first, so that each route is a shortest one. */
static void walk_rails_turning(walk *path) {
    struct {
        rd_square square;
        uint8_t covered;
    } queue[RD_MAX_SQUARES];
    queue[0].square = path->from;
    queue[0].covered = 0;
    byte_set met = {0};
    set_add(&met, path->from);

    for (int next = 0, count = 1; next < count && queue[next].covered < path->way->range; next++) {
        const neighbour_list *around = &path->rules->rail_neighbours[queue[next].square];
        for (int i = 0; i < around->count; i++) {
            const rd_square square = around->squares[i];
            if (!set_has(&met, square) && visit(path, square, queue[next].square)) {
                queue[count].square = square;
                queue[count++].covered = (uint8_t)(queue[next].covered + 1);
            }
            set_add(&met, square);
        }
    }
}

static rd_square square_away(const walk *path, int point, int distance) {
    const rd_square_info *start = square_info(path->rules, path->from);
    return board_at(&path->rules->head.board, start->x + COMPASS[point].dx * distance,
                    start->y + COMPASS[point].dy * distance);
}

static void walk_flights(walk *path) {
    const int longest = path->way->range < BOARD_MAX_SIDE ? path->way->range : BOARD_MAX_SIDE;
    for (int point = 0; point < COMPASS_POINTS; point += 2) {
        for (int distance = 1; distance <= longest; distance++) {
            const rd_square square = square_away(path, point, distance);
            if (square != RD_NONE) {
                visit(path, square, path->from);
            }
        }
    }
}

static bool lets_shot_pass(const walk *path, rd_square square) {
    if (square == RD_NONE) {
        return false;
    }
    const terrain *ground = &path->rules->terrains[path->rules->terrain_of[square]];
    return piece_on(path, square) == RD_NONE && (!ground->solid || ground->clear);
}

static void walk_shots(walk *path) {
    for (int point = 0; point < COMPASS_POINTS; point += 2) {
        int distance = 1;
        while (distance < path->way->range &&
               lets_shot_pass(path, square_away(path, point, distance))) {
            distance++;
        }
        const rd_square target = square_away(path, point, distance);
        if (distance == path->way->range && target != RD_NONE) {
            visit(path, target, path->from);
        }
    }
}

static void walk_start(walk *path, const army_rules *rules, const army_public *pub, rd_seat side,
                       rd_square from) {
    path->rules = rules;
    path->pub = pub;
    path->side = side;
    path->from = from;
    path->ends = (byte_set){0};
}

/* Adds to the ends found so far. */
static void walk_gait(walk *path, const gait *way) {
    static void (*const WALKS[GAIT_KINDS])(walk *) = {
        [GAIT_STEP] = walk_steps,
        [GAIT_RAIL] = walk_rails,
        [GAIT_SLIDE] = walk_slides,
        [GAIT_TWO_STEPS] = walk_two_steps,
        [GAIT_RAIL_TURNING] = walk_rails_turning,
        [GAIT_FLY] = walk_flights,
        [GAIT_SHELL] = walk_steps,
        [GAIT_FIRE] = walk_shots,
    };
    path->way = way;
    if (!square_info(path->rules, path->from)->locks) {
        WALKS[way->kind](path);
    }
}

/* Leaves the walk as the gait that reached the square left it. */
static const gait *walk_until(walk *path, gait_set gaits, rd_square to) {
    for (; gaits; gaits &= gaits - 1) {
        walk_gait(path, &path->rules->gaits[__builtin_ctz(gaits)]);
        if (set_has(&path->ends, to)) {
            return path->way;
        }
    }
    return NULL;
}

byte_set reach_by(const army_rules *rules, const army_public *pub, gait_set gaits, rd_seat side,
                  rd_square from) {
    walk path;
    walk_start(&path, rules, pub, side, from);
    walk_until(&path, gaits, RD_NONE);
    return path.ends;
}

byte_set reach_at_most(const army_rules *rules, gait_set gaits, rd_square from) {
    walk path;
    walk_start(&path, rules, NULL, 0, from);
    for (; gaits; gaits &= gaits - 1) {
        gait anywhere = rules->gaits[__builtin_ctz(gaits)];
        anywhere.moves = true;
        walk_gait(&path, &anywhere);
    }
    return path.ends;
}

const gait *reach_gait(const army_rules *rules, const army_public *pub, gait_set gaits,
                       rd_seat side, rd_square from, rd_square to) {
    walk path;
    walk_start(&path, rules, pub, side, from);
    return walk_until(&path, gaits, to);
}

rank_set reach_ranks_able(const army_rules *rules, const army_public *pub, rank_set candidates,
                          const gait *made_by, rd_seat side, rd_square from, rd_square to) {
    rank_set able = made_by->ranks;
    for (int i = 0; i < rules->gait_count; i++) {
        const gait *way = &rules->gaits[i];
        if ((way->ranks & candidates & ~able) &&
            strikes_from_afar(way->kind) == strikes_from_afar(made_by->kind) &&
            reach_gait(rules, pub, (gait_set)1 << i, side, from, to)) {
            able |= way->ranks;
        }
    }
    return able & candidates;
}

void reach_route(const army_rules *rules, const army_public *pub, gait_set gaits, rd_seat side,
                 rd_event *event) {
    walk path;
    walk_start(&path, rules, pub, side, event->from);
    if (!walk_until(&path, gaits, event->to)) {
        return;
    }
    rd_square backwards[RD_MAX_ROUTE];
    int length = 0;
    for (rd_square square = path.came_from[event->to];
         square != event->from && length < RD_MAX_ROUTE; square = path.came_from[square]) {
        backwards[length++] = square;
    }
    event->route_length = (uint8_t)length;
    for (int i = 0; i < length; i++) {
        event->route[i] = backwards[length - 1 - i];
    }
}

gait_set gaits_of_ranks(const army_rules *rules, rank_set ranks) {
    gait_set gaits = 0;
    while (ranks) {
        gaits |= rules->gaits_of[ranks_pop(&ranks)];
    }
    return gaits;
}

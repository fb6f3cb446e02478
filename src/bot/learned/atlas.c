#include "bot/learned/atlas.h"

#include <stdlib.h>

#include "army/reach.h"

/* A shift that fewer squares have costs more than their links do one by one. */
enum { SQUARES_PER_SHIFT = 8, SHIFT_RANGE = 2 * RD_MAX_SQUARES + 1 };

/* Maps 0..last to 0..buckets-1. */
static uint8_t scaled(int value, int last, int buckets) {
    if (value <= 0 || last <= 0) {
        return 0;
    }
    return (uint8_t)(value >= last ? buckets - 1 : (value * (buckets - 1) + last / 2) / last);
}

static uint8_t folded(int column, int first, int last) {
    const int from_flank = column - first < last - column ? column - first : last - column;
    return scaled(from_flank, (last - first) / 2, ATLAS_COLUMNS);
}

static void take_bearings(atlas *map, const doctrine *lore, rd_seat seat) {
    const rd_edge edge = rd_rules_seat(lore->rules, seat)->edge;
    const bool upright = edge == RD_SOUTH || edge == RD_NORTH;
    const int last_column = (upright ? lore->info->width : lore->info->height) - 1;
    int home_first = last_column;
    int home_last = 0;
    for (int square = 0; square < lore->info->squares; square++) {
        const int column = upright ? lore->squares[square]->x : lore->squares[square]->y;
        if (lore->squares[square]->home == seat) {
            home_first = column < home_first ? column : home_first;
            home_last = column > home_last ? column : home_last;
        }
    }
    const int back = lore->home_back[seat];
    for (int square = 0; square < lore->info->squares; square++) {
        const int column = upright ? lore->squares[square]->x : lore->squares[square]->y;
        const int depth = lore->depth[seat][square];
        map->from_seat[seat][square] = (bearing){
            .row = scaled(depth, lore->far_row[seat], ATLAS_ROWS),
            .column = folded(column, 0, last_column),
            .home_row = scaled(depth - back, lore->home_front[seat] - back, ATLAS_HOME_ROWS),
            .home_column = folded(column, home_first, home_last),
        };
    }
}

static void choose_shifts(flood_links *links, const doctrine *lore) {
    int uses[SHIFT_RANGE] = {0};
    for (int square = 0; square < lore->info->squares; square++) {
        for (int i = 0; i < lore->around[square].count; i++) {
            uses[RD_MAX_SQUARES + lore->around[square].squares[i] - square]++;
        }
    }
    while (links->count < FLOOD_MOST_SHIFTS) {
        int commonest = 0;
        for (int shift = 0; shift < SHIFT_RANGE; shift++) {
            commonest = uses[shift] > uses[commonest] ? shift : commonest;
        }
        if (uses[commonest] * SQUARES_PER_SHIFT < lore->info->squares) {
            return;
        }
        links->shifts[links->count++] = commonest - RD_MAX_SQUARES;
        uses[commonest] = 0;
    }
}

static void add_link(atlas *map, rd_square from, rd_square to) {
    for (int i = 0; i < map->links.count; i++) {
        if (map->links.shifts[i] == from - to) {
            map->links.linked[i].at[to] = UINT64_MAX;
            return;
        }
    }
    map->loose[map->loose_count].from = from;
    map->loose[map->loose_count++].to = to;
}

static void add_line(atlas *map, const rd_square *squares, int length) {
    if (length <= 2 || map->lines_length + length >= ATLAS_LINE_ROOM) {
        return;
    }
    for (int i = 0; i < length; i++) {
        map->lines[map->lines_length++] = squares[i];
    }
    map->lines[map->lines_length++] = RD_NONE;
}

static rd_square open_square_toward(const army_rules *rules, rd_square from, int point) {
    const rd_square next = rules->toward[from][point];
    return next == RD_NONE || square_info(rules, next)->solid ? RD_NONE : next;
}

static void add_slides(atlas *map, const army_rules *rules) {
    for (int start = 0; start < rules->head.info.squares; start++) {
        for (int point = 0; point < COMPASS_POINTS / 2; point++) {
            if (square_info(rules, start)->solid ||
                open_square_toward(rules, start, point + COMPASS_POINTS / 2) != RD_NONE) {
                continue;
            }
            rd_square line[BOARD_MAX_SIDE];
            int length = 0;
            for (rd_square at = start; at != RD_NONE && length < BOARD_MAX_SIDE;
                 at = open_square_toward(rules, at, point)) {
                line[length++] = at;
            }
            add_line(map, line, length);
        }
    }
}

static void draw_lines(atlas *map, const doctrine *lore) {
    const army_rules *rules = army_rules_of(lore->rules);
    rank_set riders = 0;
    rank_set sliders = 0;
    for (const gait *way = rules->gaits; way < rules->gaits + rules->gait_count; way++) {
        const bool rides = way->kind == GAIT_RAIL || way->kind == GAIT_RAIL_TURNING;
        riders |= rides && way->attacks ? way->ranks : 0;
        sliders |= way->kind == GAIT_SLIDE && way->attacks ? way->ranks : 0;
    }
    for (int i = 0; riders && i < lore->info->rails; i++) {
        const rd_rail *rail = rd_rules_rail(lore->rules, i);
        add_line(map, rail->squares, rail->length);
    }
    if (sliders) {
        add_slides(map, rules);
    }
    map->liners = riders | sliders;
    map->lines_are_roads = (map->liners & lore->gaits[lore->common_gait].ranks) != 0;
}

void atlas_draw(atlas *map, const doctrine *lore) {
    for (rd_seat seat = 0; seat < lore->info->seats; seat++) {
        take_bearings(map, lore, seat);
    }
    map->links.cells = (lore->info->squares + FLOOD_BLOCK - 1) / FLOOD_BLOCK * FLOOD_BLOCK;
    choose_shifts(&map->links, lore);
    for (int square = 0; square < lore->info->squares; square++) {
        const rd_square_info *info = lore->squares[square];
        for (int i = 0; i < lore->around[square].count; i++) {
            add_link(map, lore->around[square].squares[i], (rd_square)square);
        }
        const bool on_rail = army_rules_of(lore->rules)->rails_at[square].count > 0;
        map->ground[square] = on_rail ? GROUND_LINE : GROUND_PLAIN;
        if (info->safe || info->locks) {
            map->ground[square] = info->safe ? GROUND_SAFE : GROUND_LOCK;
        }
        const bool passable = !info->locks && lore->gaits[lore->common_gait].enters[square];
        map->passable.at[square] = passable ? UINT64_MAX : 0;
    }
    draw_lines(map, lore);
}

/* Decides whether the bitboard path can play a variant, and works out its tables. */
#include "army/fast/grid.h"
#include "army/notation.h"

static bool board_is_plain(const army_rules *rules) {
    const board *map = &rules->head.board;
    if (map->square_count != map->width * map->height) {
        return false;
    }
    for (int square = 0; square < map->square_count; square++) {
        bitboard joined = 0;
        for (int i = 0; i < map->neighbours[square].count; i++) {
            joined |= rules->grid.square[map->neighbours[square].squares[i]];
        }
        const rd_square_info *info = &map->squares[square];
        if (info->safe || info->locks || (!info->solid && joined != rules->grid.around[square])) {
            return false;
        }
    }
    return true;
}

/* One step that every mobile piece has, and at most one slide of unlimited range. */
static bool gaits_are_plain(const army_rules *rules) {
    uint16_t land = 0;
    for (int i = 0; i < rules->terrain_count; i++) {
        land |= (uint16_t)(!rules->terrains[i].solid << i);
    }
    for (int i = 0; i < rules->gait_count; i++) {
        const gait *way = &rules->gaits[i];
        const bool step = way->kind == GAIT_STEP && way->attacks && way->ranks == rules->mobile;
        const bool slide = way->kind == GAIT_SLIDE && way->range >= BOARD_MAX_SIDE;
        if (!(i == 0 ? step : i == 1 && slide) || !way->moves || way->ground != land) {
            return false;
        }
    }
    return rules->gait_count > 0;
}

static bool has_only_plain_moves(const army_rules *rules) {
    return rules->head.info.seats == 2 && rules->start != START_FACE_DOWN &&
           rules->sight != SIGHT_NONE && rules->rescues == 0 && !rules->has_reserve &&
           !rules->spotting && !objective_may_repel(rules);
}

static void derive_moves(army_rules *rules) {
    grid_rules *grid = &rules->grid;
    const int steps[GRID_DIRECTIONS] = {
        [GRID_UP] = grid->width, [GRID_RIGHT] = 1, [GRID_DOWN] = -grid->width, [GRID_LEFT] = -1};
    for (int direction = 0; direction < GRID_DIRECTIONS; direction++) {
        for (int to = 0; to < BITBOARD_SQUARES; to++) {
            grid->step_to[direction][to] =
                action_move((rd_square)(to - steps[direction]), (unsigned)to);
        }
        for (int slide = 0; slide < MOST_SLIDES; slide++) {
            grid->slide_by[direction][slide] = (rd_action)((slide + 2) * steps[direction]);
        }
    }
}

static void build_wall(grid_rules *grid, int line, int bit) {
    for (int side = 0; side < 2; side++) {
        grid->walls[side][line] |= UINT64_C(1) << (bit + side);
    }
}

/* Each line starts and ends with a wall. */
static void derive_lines(army_rules *rules) {
    const board *map = &rules->head.board;
    grid_rules *grid = &rules->grid;
    const int lengths[GRID_AXES] = {[GRID_COLUMN] = map->height, [GRID_ROW] = map->width};
    for (int square = 0; square < map->square_count; square++) {
        const rd_square_info *info = &map->squares[square];
        const int lines[GRID_AXES] = {[GRID_COLUMN] = info->x, [GRID_ROW] = map->width + info->y};
        const int along[GRID_AXES] = {[GRID_COLUMN] = info->y, [GRID_ROW] = info->x};
        for (int axis = 0; axis < GRID_AXES; axis++) {
            const int bit = (along[axis] + 1) * BITS_PER_PLACE;
            grid->places[square][axis] = (line_place){(uint8_t)lines[axis], (uint8_t)bit};
            build_wall(grid, lines[axis], 0);
            build_wall(grid, lines[axis], (lengths[axis] + 1) * BITS_PER_PLACE);
            if (info->solid) {
                build_wall(grid, lines[axis], bit);
            }
        }
    }
}

static void derive_slides(army_rules *rules) {
    grid_rules *grid = &rules->grid;
    grid->sliders = rules->gaits[1].ranks;
    grid->slides_attack = rules->gaits[1].attacks;
    for (int side = 0; side < 2; side++) {
        for (int zeros = 0; zeros < SET_WORD_BITS; zeros++) {
            const bool attacks = grid->slides_attack && zeros % BITS_PER_PLACE != side;
            const int length = zeros / BITS_PER_PLACE + attacks;
            grid->slides_in[side][zeros] = (uint8_t)(length > 0 ? length - 1 : 0);
        }
    }
    derive_lines(rules);
}

void grid_derive(army_rules *rules) {
    const board *map = &rules->head.board;
    grid_rules *grid = &rules->grid;
    if (map->square_count > BITBOARD_SQUARES) {
        return;
    }
    grid->width = map->width;
    for (int square = 0; square < map->square_count; square++) {
        const rd_square_info *info = &map->squares[square];
        const bitboard bit = (bitboard)1 << square;
        grid->square[square] = bit;
        grid->land |= info->solid ? 0 : bit;
        grid->not_first_column |= info->x > 0 ? bit : 0;
        grid->not_last_column |= info->x + 1 < map->width ? bit : 0;
    }
    for (int square = 0; square < map->square_count; square++) {
        grid->around[square] = grid_spread(grid, grid->square[square]) & grid->land;
    }
    grid->on = board_is_plain(rules) && gaits_are_plain(rules) && has_only_plain_moves(rules);
    derive_moves(rules);
    if (grid->on && rules->gait_count > 1) {
        derive_slides(rules);
    }
}

#include "army/grid.h"

#include <string.h>

#include "army/notation.h"
#include "army/repetition.h"

enum {
    DIRECTIONS = 4,
    MOST_GRID_MOVES = DIRECTIONS * BITBOARD_SQUARES, /* A square is entered once from each side. */
};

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
           !rules->spotting && !rules->guards && rules->objective_takers == rules->all &&
           !rules->weakest_takes_objective;
}

static bitboard spread(const grid_rules *grid, bitboard squares) {
    return squares << grid->width | squares >> grid->width |
           (squares & grid->not_last_column) << 1 | (squares & grid->not_first_column) >> 1;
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
        grid->around[square] = spread(grid, grid->square[square]) & grid->land;
    }
    grid->on = board_is_plain(rules) && gaits_are_plain(rules) && has_only_plain_moves(rules);
    if (grid->on && rules->gait_count > 1) {
        grid->sliders = rules->gaits[1].ranks;
        grid->slides_attack = rules->gaits[1].attacks;
    }
}

void grid_refresh(army_game *game) {
    memset(&game->grid, 0, sizeof game->grid);
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (game->pub.pieces[piece].place == RD_PLACE_BOARD) {
            toggle_on_grid(game, piece, game->pub.pieces[piece].square);
        }
    }
}

/* Appends a move to each of the ends, from the square `travelled` before it. */
static inline rd_action *emit(rd_action *out, bitboard ends, int travelled) {
    /* from << 8 | to is to * 257 - travelled * 256. */
    const rd_action per_square = action_move(1, 1);
    rd_action base = 0U - ((rd_action)travelled << ACTION_FROM_SHIFT);
    for (uint64_t word = (uint64_t)ends; word; word &= word - 1) {
        *out++ = base + per_square * (rd_action)__builtin_ctzll(word);
    }
    base += per_square * SET_WORD_BITS;
    for (uint64_t word = (uint64_t)(ends >> SET_WORD_BITS); word; word &= word - 1) {
        *out++ = base + per_square * (rd_action)__builtin_ctzll(word);
    }
    return out;
}

/* The mask tells the compiler that the count is below 64, which halves the shift's cost. */
static inline bitboard shift(bitboard squares, int step) {
    return step > 0 ? squares << (step & (SET_WORD_BITS - 1))
                    : squares >> (-step & (SET_WORD_BITS - 1));
}

typedef struct {
    bitboard steppers, sliders;
    bitboard empty, step_ends, slide_ends;
} grid_turn;

/* `landing` is every square that a step in this direction can reach without wrapping round. */
static inline rd_action *emit_direction(rd_action *out, const grid_turn *turn, int step,
                                        bitboard landing) {
    out = emit(out, shift(turn->steppers, step) & landing & turn->step_ends, step);
    bitboard ray = shift(turn->sliders, step) & landing & turn->empty;
    for (int travelled = 2 * step; ray; travelled += step) {
        ray = shift(ray, step) & landing;
        out = emit(out, ray & turn->slide_ends, travelled);
        ray &= turn->empty;
    }
    return out;
}

static size_t list_basic_moves(const army_game *game, rd_seat side, rd_action *out) {
    const grid_rules *grid = &rules_of(game)->grid;
    const bitboard own = game->grid.own[side];
    grid_turn turn = {.steppers = own & game->grid.mobile,
                      .sliders = own & game->grid.sliders,
                      .step_ends = grid->land & ~own};
    turn.empty = turn.step_ends & ~game->grid.own[!side];
    turn.slide_ends = grid->slides_attack ? turn.step_ends : turn.empty;

    const int row = grid->width;
    if (row <= 0) {
        __builtin_unreachable(); /* Lets the compiler fix the direction of each shift. */
    }
    rd_action *end = emit_direction(out, &turn, row, ~(bitboard)0);
    end = emit_direction(end, &turn, -row, ~(bitboard)0);
    end = emit_direction(end, &turn, 1, grid->not_first_column);
    end = emit_direction(end, &turn, -1, grid->not_last_column);
    return (size_t)(end - out);
}

static size_t drop_barred(const army_game *game, rd_action *moves, size_t count) {
    const army_scene scene = scene_of_game(game);
    move_bars bars;
    bars_find(&scene, game->head.state.to_move, &bars);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += bars_test(&scene, &bars, moves[i]) == BAR_NONE;
    }
    return kept;
}

/* `out` must have room for every basic move. */
static size_t list_legal_moves(const army_game *game, rd_action *out) {
    const rd_seat side = game->head.state.to_move;
    const size_t count = list_basic_moves(game, side, out);
    const bool restricted = bars_may_apply(rules_of(game), &game->pub.sides[side]);
    return restricted ? drop_barred(game, out, count) : count;
}

size_t grid_actions(const army_game *game, rd_action *out, size_t capacity) {
    if (capacity >= game->head.rules->info.max_actions) {
        return list_legal_moves(game, out);
    }
    rd_action all[MOST_GRID_MOVES];
    const size_t count = list_legal_moves(game, all);
    for (size_t i = 0; i < count && i < capacity; i++) {
        out[i] = all[i];
    }
    return count;
}

static bool slide_is_clear(const army_game *game, rd_square from, rd_square to) {
    const army_rules *rules = rules_of(game);
    const bool same_row = square_info(rules, from)->y == square_info(rules, to)->y;
    if (!same_row && square_info(rules, from)->x != square_info(rules, to)->x) {
        return false;
    }
    const int step = (same_row ? 1 : rules->grid.width) * (to > from ? 1 : -1);
    for (int square = from + step; square != to; square += step) {
        if (game->pub.at[square] != RD_NONE || square_info(rules, (rd_square)square)->solid) {
            return false;
        }
    }
    return rules->grid.slides_attack || game->pub.at[to] == RD_NONE;
}

bool grid_allows(const army_game *game, rd_seat side, rd_square from, rd_square to) {
    const grid_rules *grid = &rules_of(game)->grid;
    const int squares = game->head.rules->info.squares;
    if (from >= squares || to >= squares) {
        return false;
    }
    const bitboard own = game->grid.own[side];
    const bitboard mover = grid->square[from] & own & game->grid.mobile;
    const bitboard end = grid->square[to] & grid->land & ~own;
    if (!mover || !end) {
        return false;
    }
    return (grid->around[from] & end) ||
           ((mover & game->grid.sliders) && slide_is_clear(game, from, to));
}

bool grid_has_move(const army_game *game, rd_seat side) {
    const grid_rules *grid = &rules_of(game)->grid;
    const bitboard own = game->grid.own[side];
    return (spread(grid, own & game->grid.mobile) & grid->land & ~own) != 0;
}

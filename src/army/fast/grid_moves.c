/* The legal list from bitboards. A branch that depends on the position costs as much as several
 * moves, so moves are written in whole batches, and the list then grows by those that count. */
#include <string.h>

#include "army/fast/grid.h"
#include "army/notation.h"
#include "army/repetition.h"

#if CPU_IS_X86
#include <immintrin.h>
#endif

enum {
    STEP_BATCH = 4,
    MOST_GRID_MOVES = GRID_DIRECTIONS * BITBOARD_SQUARES, /* Into each square from each side. */
};

typedef rd_action slide_batch __attribute__((vector_size(SLIDE_BATCH * sizeof(rd_action))));

/* Appends moves[bit] for each bit that is set. */
typedef rd_action *(*word_lister)(rd_action *out, uint64_t bits, const rd_action *moves);

ALWAYS_INLINE rd_action *list_word(rd_action *out, uint64_t bits, const rd_action *moves) {
    for (; bits; bits &= bits - 1) {
        *out++ = moves[word_first(bits)];
    }
    return out;
}

ALWAYS_INLINE rd_action *list_steps_to(const rd_action *steps, bitboard ends, word_lister list,
                                       rd_action *out) {
    out = list(out, (uint64_t)ends, steps);
    return list(out, (uint64_t)(ends >> SET_WORD_BITS), steps + SET_WORD_BITS);
}

ALWAYS_INLINE rd_action *list_steps(const grid_rules *grid, bitboard movers, bitboard open,
                                    word_lister list, rd_action *out) {
    const bitboard up = bitboard_raised(movers, grid->width) & open;
    const bitboard down = bitboard_lowered(movers, grid->width) & open;
    const bitboard right = movers << 1 & grid->not_first_column & open;
    const bitboard left = movers >> 1 & grid->not_last_column & open;
    out = list_steps_to(grid->step_to[GRID_UP], up, list, out);
    out = list_steps_to(grid->step_to[GRID_RIGHT], right, list, out);
    out = list_steps_to(grid->step_to[GRID_DOWN], down, list, out);
    return list_steps_to(grid->step_to[GRID_LEFT], left, list, out);
}

ALWAYS_INLINE rd_action *list_ray(const rd_action *slides, rd_action stay, int count,
                                  rd_action *out) {
    int written = 0;
    do {
        slide_batch batch;
        memcpy(&batch, slides + written, sizeof batch);
        batch += stay;
        memcpy(out + written, &batch, sizeof batch);
        written += SLIDE_BATCH;
    } while (__builtin_expect(written < count, false));
    return out + count;
}

/* Both ways along a row or a column. The first square each way is a step, and is left out. */
ALWAYS_INLINE rd_action *list_line(const army_game *game, rd_seat side, int from, grid_axis axis,
                                   rd_action *out) {
    const grid_rules *grid = &rules_of(game)->grid;
    const line_place place = grid->places[from][axis];
    const uint64_t line = game->grid.lines[place.line] | grid->walls[side][place.line];
    const int gap_ahead = word_first(line >> (place.bit + BITS_PER_PLACE));
    const int gap_behind = place.bit - 1 - word_last(line & ((UINT64_C(1) << place.bit) - 1));
    const rd_action stay = action_move((unsigned)from, (unsigned)from);
    /* Read backwards, the sides' bits come in the other order. */
    out = list_ray(grid->slide_by[axis], stay, grid->slides_in[side][gap_ahead], out);
    return list_ray(grid->slide_by[axis + GRID_AXES], stay, grid->slides_in[!side][gap_behind],
                    out);
}

ALWAYS_INLINE size_t list_basic_moves(const army_game *game, rd_seat side, word_lister list,
                                      rd_action *out) {
    const grid_rules *grid = &rules_of(game)->grid;
    const bitboard own = game->grid.own[side];
    rd_action *end = list_steps(grid, own & game->grid.mobile, grid->land & ~own, list, out);
    for (bitboard sliders = own & game->grid.sliders; sliders; sliders &= sliders - 1) {
        const int from = bitboard_first(sliders);
        end = list_line(game, side, from, GRID_COLUMN, end);
        end = list_line(game, side, from, GRID_ROW, end);
    }
    return (size_t)(end - out);
}

#if CPU_IS_X86
/* When the bits run out this reads moves[64], which the tables have. */
TARGET_AVX2 ALWAYS_INLINE rd_action *list_word_in_batches(rd_action *out, uint64_t bits,
                                                          const rd_action *moves) {
    rd_action *end = out + _mm_popcnt_u64(bits);
    do {
        for (int i = 0; i < STEP_BATCH; i++) {
            *out++ = moves[_tzcnt_u64(bits)];
            bits = _blsr_u64(bits);
        }
    } while (bits);
    return end;
}

TARGET_AVX2 static size_t list_with_avx2(const army_game *game, rd_seat side, rd_action *out) {
    return list_basic_moves(game, side, list_word_in_batches, out);
}
#endif

static size_t list_on_this_cpu(const army_game *game, rd_seat side, rd_action *out) {
#if CPU_IS_X86
    if (game->head.rules->cpu >= CPU_AVX2) {
        return list_with_avx2(game, side, out);
    }
#endif
    return list_basic_moves(game, side, list_word, out);
}

/* `out` must have room for every basic move, and LIST_SPILL more. */
static size_t list_legal_moves(const army_game *game, rd_action *out) {
    const rd_seat side = game->head.state.to_move;
    const size_t count = list_on_this_cpu(game, side, out);
    if (!bars_may_apply(rules_of(game), &game->pub.sides[side])) {
        return count;
    }
    const army_scene scene = scene_of_game(game);
    return bars_drop(&scene, side, out, count);
}

size_t grid_actions(const army_game *game, rd_action *out, size_t capacity) {
    if (capacity >= game->head.rules->info.max_actions) {
        return list_legal_moves(game, out);
    }
    rd_action all[MOST_GRID_MOVES + LIST_SPILL];
    const size_t count = list_legal_moves(game, all);
    for (size_t i = 0; i < count && i < capacity; i++) {
        out[i] = all[i];
    }
    return count;
}

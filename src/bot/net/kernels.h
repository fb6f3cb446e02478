/* The inner loops of the learned bots, compiled once for each width of vector. */
#ifndef BOT_NET_KERNELS_H
#define BOT_NET_KERNELS_H

#include "bot/net/net.h"
#include "core/cpu.h"

enum {
    FLOOD_BLOCK = 4,
    FLOOD_MOST_SHIFTS = 8,
    FLOOD_QUERIES = 16,
    FLOOD_CELLS = 264, /* No power of two, or all layers would share the same lines of the cache. */
};

/* A set of up to 64 things for each cell of a board. */
typedef struct {
    alignas(NET_ALIGNMENT) uint64_t at[FLOOD_CELLS];
} flood_layer;

/* Links between cells, grouped by the difference of their numbers. */
typedef struct {
    int cells; /* A multiple of FLOOD_BLOCK. */
    int count;
    int shifts[FLOOD_MOST_SHIFTS];
    flood_layer linked[FLOOD_MOST_SHIFTS]; /* All ones where cell + shift is a neighbour. */
} flood_links;

/* What passes through a cell: its own things, all if it is open, and a step late if it is slow. */
typedef struct {
    flood_layer sources, open, slow;
} flood_ground;

/* The margins stay empty, so that a shift may look past either end of the board. */
typedef struct {
    flood_layer margin_before, cells, margin_after;
} flood_front;

typedef struct {
    /* *sum = *start plus the facts' rows. */
    void (*add_rows)(const net_row *table, fact_list facts, const net_row *start, net_row *sum);

    /* *sum = each row times its share. */
    void (*mix_rows)(const net_row *rows, const float *shares, int count, net_row *sum);

    /* The units of a sum of rows, not yet rectified. */
    void (*find_units)(const net *brain_net, const net_row *sum, net_units *units);

    /* The first head, for *start plus the facts' rows. */
    float (*score)(const net *brain_net, fact_list facts, const net_row *start);

    /* Carries the units' slopes back through the dense layer, whose transpose is given. Adds to
     * that layer's gradient, and gives the slopes of the sum. */
    void (*descend)(const net_row *transposed, const net_row *sum, const net_units *slopes,
                    net *gradient, net_row *sum_slopes);

    /* Adds one row to each of the facts' rows. */
    void (*add_to_rows)(net_row *table, fact_list facts, const net_row *added);

    /* From what has come within each cell's reach `now` and a step `before`, gives what leaves
     * each cell, and what is within reach a step later. False if nothing more is. */
    bool (*flood)(const flood_links *links, const flood_ground *ground, const flood_layer *before,
                  const flood_layer *now, flood_front *leaving, flood_layer *next);

    /* For each query, how many of the layers have none of its things at the cell. */
    void (*count_misses)(const flood_layer *layers, int layer_count, int cell,
                         const uint64_t queries[FLOOD_QUERIES], uint8_t misses[FLOOD_QUERIES]);
} kernel_set;

/* For one list of facts that shares nothing with others. */
static inline net_units units_of(const kernel_set *kernels, const net *weigher, fact_list facts) {
    net_row sum;
    net_units units;
    kernels->add_rows(weigher->table, facts, &NET_ZERO_ROW, &sum);
    kernels->find_units(weigher, &sum, &units);
    return units;
}

extern const kernel_set plain_kernels, avx2_kernels;

static inline const kernel_set *kernels_for(cpu_level level) {
#if CPU_IS_X86
    if (level >= CPU_AVX2) {
        return &avx2_kernels;
    }
#endif
    (void)level;
    return &plain_kernels;
}

#endif

/* The kernels, for a file that defines VECTOR_BYTES, KERNEL_TARGET and KERNEL_SET. */
#include "bot/net/kernels.h"

typedef float floats __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int32_t float_bits __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES), may_alias, aligned(8)));

enum {
    FLOATS = VECTOR_BYTES / sizeof(float),
    WORDS = VECTOR_BYTES / sizeof(uint64_t),
    ROW_VECTORS = NET_WIDTH / FLOATS,
    UNIT_VECTORS = NET_UNITS / FLOATS,
    QUERY_VECTORS = FLOOD_QUERIES / WORDS,

    /* Sums kept apart, so that one need not wait for another. */
    CHAINS = UNIT_VECTORS >= 8 ? 1 : 8 / UNIT_VECTORS,
};

#define KERNEL static KERNEL_TARGET
#define HELPER ALWAYS_INLINE KERNEL_TARGET
#define UNROLLED _Pragma("GCC unroll 16")

/* The values where the gate is positive, and zero elsewhere. */
HELPER floats gated(floats values, floats gate) {
    return (floats)((float_bits)values & (gate > 0));
}

HELPER void sum_rows(const net_row *table, fact_list facts, const net_row *start, floats *sum) {
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
        sum[v] = ((const floats *)start)[v];
    }
    for (int i = 0; i < facts.count; i++) {
        const floats *row = (const floats *)&table[facts.facts[i]];
        UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
            sum[v] += row[v];
        }
    }
}

HELPER void store_row(const floats *values, net_row *row) {
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
        ((floats *)row)[v] = values[v];
    }
}

HELPER void pass_dense(const net *brain_net, const floats *sum, floats *units) {
    net_row active;
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
        ((floats *)&active)[v] = gated(sum[v], sum[v]);
    }
    floats chains[CHAINS][UNIT_VECTORS] = {0};
    _Pragma("GCC unroll 1") for (int input = 0; input < NET_WIDTH; input += CHAINS) {
        UNROLLED for (int chain = 0; chain < CHAINS; chain++) {
            const floats *weights = (const floats *)&brain_net->dense[input + chain];
            UNROLLED for (int v = 0; v < UNIT_VECTORS; v++) {
                chains[chain][v] += weights[v] * active.at[input + chain];
            }
        }
    }
    UNROLLED for (int v = 0; v < UNIT_VECTORS; v++) {
        units[v] = ((const floats *)&brain_net->bias)[v];
        UNROLLED for (int chain = 0; chain < CHAINS; chain++) {
            units[v] += chains[chain][v];
        }
    }
}

HELPER float total_of(floats values) {
    enum { QUARTET = 4 };
    typedef float quartet __attribute__((vector_size(QUARTET * sizeof(float))));
    const union {
        floats whole;
        quartet parts[FLOATS / QUARTET];
    } split = {values};
    quartet total = split.parts[0];
    UNROLLED for (int part = 1; part < FLOATS / QUARTET; part++) {
        total += split.parts[part];
    }
    return (total[0] + total[1]) + (total[2] + total[3]);
}

KERNEL void add_rows(const net_row *table, fact_list facts, const net_row *start, net_row *out) {
    floats sum[ROW_VECTORS];
    sum_rows(table, facts, start, sum);
    store_row(sum, out);
}

KERNEL void mix_rows(const net_row *rows, const float *shares, int count, net_row *out) {
    floats sum[ROW_VECTORS] = {0};
    for (int i = 0; i < count; i++) {
        UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
            sum[v] += ((const floats *)&rows[i])[v] * shares[i];
        }
    }
    store_row(sum, out);
}

KERNEL void find_units(const net *brain_net, const net_row *sum, net_units *units) {
    pass_dense(brain_net, (const floats *)sum, (floats *)units);
}

KERNEL float score(const net *brain_net, fact_list facts, const net_row *start) {
    floats sum[ROW_VECTORS];
    floats units[UNIT_VECTORS];
    sum_rows(brain_net->table, facts, start, sum);
    pass_dense(brain_net, sum, units);
    floats products = {0};
    UNROLLED for (int v = 0; v < UNIT_VECTORS; v++) {
        products += gated(units[v], units[v]) * ((const floats *)&brain_net->heads[0])[v];
    }
    return total_of(products) + brain_net->head_bias.at[0];
}

KERNEL void descend(const net_row *transposed, const net_row *sum, const net_units *slopes,
                    net *gradient, net_row *sum_slopes) {
    net_row active;
    mix_rows(transposed, slopes->at, NET_UNITS, sum_slopes);
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
        const floats gate = ((const floats *)sum)[v];
        ((floats *)&active)[v] = gated(gate, gate);
        ((floats *)sum_slopes)[v] = gated(((floats *)sum_slopes)[v], gate);
    }
    floats slope[UNIT_VECTORS];
    UNROLLED for (int v = 0; v < UNIT_VECTORS; v++) {
        slope[v] = ((const floats *)slopes)[v];
        ((floats *)&gradient->bias)[v] += slope[v];
    }
    for (int input = 0; input < NET_WIDTH; input++) {
        UNROLLED for (int v = 0; v < UNIT_VECTORS; v++) {
            ((floats *)&gradient->dense[input])[v] += slope[v] * active.at[input];
        }
    }
}

KERNEL void add_to_rows(net_row *table, fact_list facts, const net_row *added) {
    floats values[ROW_VECTORS];
    sum_rows(table, (fact_list){0}, added, values);
    for (int i = 0; i < facts.count; i++) {
        floats *row = (floats *)&table[facts.facts[i]];
        UNROLLED for (int v = 0; v < ROW_VECTORS; v++) {
            row[v] += values[v];
        }
    }
}

HELPER words words_at(const flood_layer *layer, int cell) {
    return *(const words *)((const uint64_t *)layer + cell);
}

KERNEL bool flood(const flood_links *links, const flood_ground *ground, const flood_layer *before,
                  const flood_layer *now, flood_front *leaving, flood_layer *next) {
    const int cells = links->cells;
    const int shift_count = links->count;
    for (int cell = 0; cell < cells; cell += WORDS) {
        *(words *)&leaving->cells.at[cell] =
            words_at(&ground->sources, cell) |
            (words_at(now, cell) & words_at(&ground->open, cell)) |
            (words_at(before, cell) & words_at(&ground->slow, cell));
    }
    words news = {0};
    for (int cell = 0; cell < cells; cell += WORDS) {
        words reached = words_at(now, cell);
        for (int i = 0; i < shift_count; i++) {
            reached |= words_at(&leaving->margin_before, FLOOD_CELLS + cell + links->shifts[i]) &
                       words_at(&links->linked[i], cell);
        }
        news |= reached ^ words_at(before, cell);
        *(words *)&next->at[cell] = reached;
    }
    uint64_t any = 0;
    UNROLLED for (int word = 0; word < WORDS; word++) {
        any |= news[word];
    }
    return any != 0;
}

KERNEL void count_misses(const flood_layer *layers, int layer_count, int cell,
                         const uint64_t queries[FLOOD_QUERIES], uint8_t misses[FLOOD_QUERIES]) {
    words counts[QUERY_VECTORS] = {0};
    for (int layer = 0; layer < layer_count; layer++) {
        UNROLLED for (int v = 0; v < QUERY_VECTORS; v++) {
            /* A comparison that holds is minus one. */
            counts[v] -= (words)((((const words *)queries)[v] & layers[layer].at[cell]) == 0);
        }
    }
    UNROLLED for (int query = 0; query < FLOOD_QUERIES; query++) {
        misses[query] = (uint8_t)counts[query / WORDS][query % WORDS];
    }
}

const kernel_set KERNEL_SET = {
    .add_rows = add_rows,
    .mix_rows = mix_rows,
    .find_units = find_units,
    .score = score,
    .descend = descend,
    .add_to_rows = add_to_rows,
    .flood = flood,
    .count_misses = count_misses,
};

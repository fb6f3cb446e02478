#include "bot/net/net.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const float TABLE_SPREAD = 0.08F, DENSE_SPREAD = 0.25F, HEAD_SPREAD = 0.1F;

/* Scores further than this below the best are not worth an exponential. */
static const float NEGLIGIBLE_SCORE = -16;

float net_head(const net *brain_net, const net_units *units, int head) {
    float sum = brain_net->head_bias.at[head];
    for (int unit = 0; unit < NET_UNITS; unit++) {
        sum += brain_net->heads[head].at[unit] * (units->at[unit] > 0 ? units->at[unit] : 0);
    }
    return sum;
}

static void scatter(float *values, int count, float spread, rd_rng *rng) {
    for (int i = 0; i < count; i++) {
        values[i] = spread * (float)(2 * rd_rng_unit(rng) - 1);
    }
}

void net_randomise(net *fresh, size_t fact_count, rd_rng *rng) {
    memset(fresh, 0, sizeof *fresh);
    for (int input = 0; input < NET_WIDTH; input++) {
        scatter(fresh->dense[input].at, NET_UNITS, DENSE_SPREAD, rng);
    }
    for (int head = 0; head < NET_HEADS; head++) {
        scatter(fresh->heads[head].at, NET_UNITS, HEAD_SPREAD, rng);
    }
    for (size_t row = 0; row < fact_count; row++) {
        scatter(fresh->table[row].at, NET_WIDTH, TABLE_SPREAD, rng);
    }
}

void net_softmax(float *scores, size_t count, float temperature) {
    float best = scores[0];
    for (size_t i = 1; i < count; i++) {
        best = scores[i] > best ? scores[i] : best;
    }
    const float sharpness = 1 / temperature;
    float total = 0;
    for (size_t i = 0; i < count; i++) {
        const float behind = (scores[i] - best) * sharpness;
        scores[i] = expf(behind > NEGLIGIBLE_SCORE ? behind : NEGLIGIBLE_SCORE);
        total += scores[i];
    }
    const float scale = 1 / total;
    for (size_t i = 0; i < count; i++) {
        scores[i] *= scale;
    }
}

size_t net_draw(const float *probabilities, size_t count, rd_rng *rng) {
    float left = (float)rd_rng_unit(rng);
    size_t likeliest = 0;
    for (size_t i = 0; i < count; i++) {
        left -= probabilities[i];
        if (left < 0) {
            return i;
        }
        likeliest = probabilities[i] > probabilities[likeliest] ? i : likeliest;
    }
    return likeliest;
}

/* Not aligned_alloc: glibc's leaves slivers that keep it from using a freed block again, and a
 * server that makes a bot for each move grew by 130 MB. The byte before a block is its offset. */
void *net_allocate_unfilled(size_t size) {
    unsigned char *start = malloc(size + NET_ALIGNMENT);
    if (!start) {
        return NULL;
    }
    const size_t offset = NET_ALIGNMENT - (uintptr_t)start % NET_ALIGNMENT;
    start[offset - 1] = (unsigned char)offset;
    return start + offset;
}

void *net_allocate(size_t size) {
    void *memory = net_allocate_unfilled(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void net_free(void *memory) {
    unsigned char *block = memory;
    if (block) {
        free(block - block[-1]);
    }
}

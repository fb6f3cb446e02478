/* The one shape of net that every learned bot uses. A situation is a list of facts. Each fact
 * selects a row of a table; the rows are summed and rectified, a dense layer gives the units, and
 * each head is a weighted sum of the rectified units. */
#ifndef BOT_NET_NET_H
#define BOT_NET_NET_H

#include <stdalign.h>
#include <stddef.h>
#include <stdint.h>

#include "redoubt/base.h"

enum { NET_WIDTH = 64, NET_UNITS = 16, NET_HEADS = 2, NET_ALIGNMENT = 64 };

typedef struct {
    alignas(NET_ALIGNMENT) float at[NET_WIDTH];
} net_row;

typedef struct {
    alignas(NET_ALIGNMENT) float at[NET_UNITS];
} net_units;

/* Nothing but floats, and a whole number of rows, so that it can be stored and trained as rows. */
typedef struct {
    net_units dense[NET_WIDTH];
    net_units bias;
    net_units heads[NET_HEADS];
    net_units head_bias; /* One for each head; the rest is padding. */
    net_row table[];
} net;

enum { NET_FIXED_ROWS = sizeof(net) / sizeof(net_row) };

typedef uint16_t fact;

/* A net's facts are declared as a struct of char arrays: each element is one fact. */
#define FACT_OF(layout, element) ((fact)offsetof(layout, element))

typedef struct {
    const fact *facts;
    int count;
} fact_list;

static const net_row NET_ZERO_ROW = {{0}};

float net_head(const net *brain_net, const net_units *units, int head);

/* Small random weights, to start training from. */
void net_randomise(net *fresh, size_t fact_count, rd_rng *rng);

/* Turns scores into probabilities, in place. */
void net_softmax(float *scores, size_t count, float temperature);

size_t net_draw(const float *probabilities, size_t count, rd_rng *rng);

/* Aligned for rows, and zeroed unless unfilled. NULL when memory runs out. */
void *net_allocate(size_t size);
void *net_allocate_unfilled(size_t size);
void net_free(void *memory);

#endif

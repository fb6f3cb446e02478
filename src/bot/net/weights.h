/* The nets of one learned bot, and the file that holds them (docs/formats.md). */
#ifndef BOT_NET_WEIGHTS_H
#define BOT_NET_WEIGHTS_H

#include "bot/net/net.h"
#include "redoubt/bot.h"

enum { WEIGHTS_MOST_NETS = 5 };

/* The nets that an engine's bots use. Any change to their facts needs a new revision. */
typedef struct {
    const char *engine;
    uint32_t revision;
    int net_count;
    uint32_t fact_counts[WEIGHTS_MOST_NETS];
} blueprint;

/* The nets lie one after another. Flat, so a copy is a memcpy of weights_size bytes. */
typedef struct {
    char game[RD_WEIGHTS_GAME_SIZE];
    uint64_t plies; /* That it has learned from, those of the weights it started from included. */
    net_row rows[];
} weights;

size_t blueprint_rows(const blueprint *nets);
size_t blueprint_first_row(const blueprint *nets, int net_index);
size_t weights_size(const blueprint *nets);

static inline const net *weights_net(const weights *learned, const blueprint *nets, int index) {
    return (const net *)&learned->rows[blueprint_first_row(nets, index)];
}

/* Random weights. NULL when memory runs out; release them with net_free. */
weights *weights_new(const blueprint *nets, const char *game, rd_rng *rng);

/* Checks all of a file but whether it fits a blueprint. */
rd_status weights_check(const void *data, size_t length, char game[RD_WEIGHTS_GAME_SIZE],
                        rd_error *err);

/* Release *out with net_free. */
rd_status weights_read(const blueprint *nets, const void *data, size_t length, weights **out,
                       rd_error *err);

size_t weights_file_size(const blueprint *nets);
void weights_write(const blueprint *nets, const weights *learned, uint8_t *file);

#endif

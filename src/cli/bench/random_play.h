/* Random games through the public API, one after another. */
#ifndef CLI_BENCH_RANDOM_PLAY_H
#define CLI_BENCH_RANDOM_PLAY_H

#include "redoubt/redoubt.h"

typedef struct {
    rd_game *game;
    rd_view *view;
    rd_action *actions; /* Room for any legal list. */
    size_t capacity;
    rd_rng rng;
    long long plies, games;
} random_play;

/* Call random_play_close whatever the result. */
rd_status random_play_open(random_play *play, const rd_rules *rules, uint64_t seed, rd_error *err);
void random_play_close(random_play *play);

/* Does what is due outside play: a setup, a roll, or the start of the next game. */
rd_status random_play_prepare(random_play *play, const rd_listener *listener, rd_error *err);

/* Takes that many steps, each a ply from the full legal list or one of the above. */
rd_status random_play_run(random_play *play, int steps, rd_error *err);

#endif

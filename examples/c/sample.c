/* The heart of a searching bot: scores each of Red's moves by random play in games that are drawn
 * from Red's view. Blue's piece on a7 may be its Flag or its Bomb, and Red cannot tell which.
 *
 *   cc sample.c $(pkg-config --cflags --libs redoubt) -o sample && ./sample */
#include <redoubt/redoubt.h>
#include <stdio.h>
#include <stdlib.h>

enum { RED = 0, PLAYOUTS = 400 };
static const char PIECES[] = "flag@j1 marshal@a6 / flag@a7 bomb@j10 scout@e10+";

static rd_error err = {.message = "out of memory"}; /* Calls that take none fail only for that. */

static void check(rd_status status) {
    if (status != RD_OK) {
        fprintf(stderr, "%s\n", err.message);
        exit(EXIT_FAILURE);
    }
}

static bool red_wins_at_random(rd_game *world, rd_action *actions, size_t room, rd_rng *rng) {
    while (rd_game_state(world)->phase == RD_PHASE_PLAY) {
        const rd_seat seat = rd_game_state(world)->to_move;
        const size_t count = rd_game_actions(world, seat, actions, room);
        check(rd_game_play(world, seat, actions[rd_rng_below(rng, (uint32_t)count)], NULL, &err));
    }
    return rd_game_state(world)->winner == RED;
}

static void score_moves(const rd_view *view) {
    const rd_rules *rules = rd_view_rules(view);
    const size_t room = rd_rules_describe(rules)->max_actions;
    rd_action *moves = calloc(2 * room, sizeof *moves); /* The second half is for playouts. */
    check(moves ? RD_OK : RD_ERR_NOMEM);
    rd_sampler *sampler = NULL;
    rd_game *world = NULL;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    check(rd_sampler_new(view, &sampler));
    check(rd_game_new(rules, &world));

    const size_t count = rd_view_actions(view, moves, room);
    for (size_t index = 0; index < count; index++) {
        int wins = 0;
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            rd_sampler_draw(sampler, &rng, world);
            check(rd_game_play(world, RED, moves[index], NULL, &err));
            wins += red_wins_at_random(world, moves + room, room, &rng);
        }
        char word[RD_ACTION_TEXT_SIZE];
        rd_action_format(rules, moves[index], word);
        printf("%s wins %d of %d\n", word, wins, PLAYOUTS);
    }
    rd_game_free(world);
    rd_sampler_free(sampler);
    free(moves);
}

int main(void) {
    rd_rules *rules = NULL;
    rd_game *game = NULL;
    rd_view *view = NULL;
    check(rd_rules_load("stratego", NULL, 0, &rules, &err));
    check(rd_game_new(rules, &game));
    check(rd_view_new(rules, &view));
    check(rd_game_place(game, PIECES, &err));
    rd_game_observe(game, RED, view);

    score_moves(view);

    rd_view_free(view);
    rd_game_free(game);
    rd_rules_free(rules);
    return EXIT_SUCCESS;
}

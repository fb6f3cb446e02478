/* Referees one game of any variant between built-in bots, and prints its record.
 *
 *   cc referee.c $(pkg-config --cflags --libs redoubt) -o referee && ./referee luzhanqi */
#include <redoubt/redoubt.h>
#include <stdio.h>
#include <stdlib.h>

static rd_error err = {.message = "out of memory"}; /* Calls that take none fail only for that. */

static void check(rd_status status) {
    if (status != RD_OK) {
        fprintf(stderr, "%s\n", err.message);
        exit(EXIT_FAILURE);
    }
}

static void take_step(rd_record *record, rd_bot *bots[], rd_view *view, rd_rng *rng) {
    const rd_game *game = rd_record_game(record);
    const rd_state *state = rd_game_state(game);
    if (state->phase == RD_PHASE_CHANCE) {
        check(rd_record_roll(record, rng, &err));
    } else if (state->phase == RD_PHASE_SETUP) {
        rd_seat seat = 0;
        while (!(state->pending & (1U << seat))) {
            seat++;
        }
        rd_setup setup;
        rd_bot_setup(bots[seat], seat, &setup);
        check(rd_record_set_up(record, seat, &setup, &err));
    } else {
        rd_action action = 0;
        rd_game_observe(game, state->to_move, view); /* A bot gets a view, never the game. */
        check(rd_bot_choose(bots[state->to_move], view, (rd_budget){0}, &action, &err));
        check(rd_record_play(record, state->to_move, action, &err));
    }
}

int main(int argc, char **argv) {
    rd_rules *rules = NULL;
    rd_record *record = NULL;
    rd_view *view = NULL;
    rd_bot *bots[RD_MAX_SEATS] = {0};
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    check(rd_rules_load(argc > 1 ? argv[1] : "barrage", NULL, 0, &rules, &err));
    check(rd_record_new(rules, &record));
    check(rd_view_new(rules, &view));
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        check(rd_bot_new(rules, "greedy", rd_rng_next(&rng), &bots[seat], &err));
    }

    while (rd_game_state(rd_record_game(record))->phase != RD_PHASE_OVER) {
        take_step(record, bots, view, &rng);
    }
    char *text = NULL;
    check(rd_record_write(record, &text));
    fputs(text, stdout);

    free(text);
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        rd_bot_free(bots[seat]);
    }
    rd_view_free(view);
    rd_record_free(record);
    rd_rules_free(rules);
    return EXIT_SUCCESS;
}

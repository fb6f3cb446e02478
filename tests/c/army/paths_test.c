/* The fast paths, with and without vector instructions, against the general one, move for move. */
#include <stdlib.h>
#include <string.h>

#include "army/deduce.h"
#include "army/knowledge.h"
#include "army/notation.h"
#include "army/state.h"
#include "support/testing.h"
#include "support/variants.h"

enum { GENERAL, FASTEST, PLAIN, PATHS };
enum { LONGEST_GAME = 400, PLIES_PER_LOOK = 7, TEXT_SIZE = 4096 };

typedef struct {
    fixture tables[PATHS];
    rd_game *scratch;
    rd_rng rng;
} race;

static int compare_actions(const void *a, const void *b) {
    return (*(const rd_action *)a > *(const rd_action *)b) -
           (*(const rd_action *)a < *(const rd_action *)b);
}

static void expect_same_set(rd_action *actions, size_t count, const rd_action *sorted,
                            size_t expected) {
    assert_int_equal(count, expected);
    qsort(actions, count, sizeof *actions, compare_actions);
    assert_memory_equal(actions, sorted, count * sizeof *actions);
}

static void expect_same_lists(race *all, const rd_action *sorted, size_t expected) {
    size_t counts[PATHS] = {0};
    rd_action *fastest = legal_actions(all->tables[FASTEST].game, &counts[FASTEST]);
    rd_action *plain = legal_actions(all->tables[PLAIN].game, &counts[PLAIN]);
    assert_int_equal(counts[FASTEST], counts[PLAIN]);
    assert_memory_equal(fastest, plain, counts[PLAIN] * sizeof *plain);
    expect_same_set(fastest, counts[FASTEST], sorted, expected);

    fixture *table = &all->tables[FASTEST];
    if (table->game->state.ply % PLIES_PER_LOOK == 0) {
        rd_game_observe(table->game, table->game->state.to_move, table->view);
        const size_t count = rd_view_actions(table->view, fastest, table->rules->info.max_actions);
        expect_same_set(fastest, count, sorted, expected);
    }
    free(fastest);
    free(plain);
}

/* Random play seldom chases or shuttles, so this mostly moves the piece that moved last. */
static rd_action restless_action(race *all, const rd_action *actions, size_t count) {
    enum { TRIES = 30 };
    const army_game *game = (const army_game *)all->tables[GENERAL].game;
    const rd_piece last = game->pub.sides[game->head.state.to_move].run_piece;
    rd_action action = 0;
    int left = (int)rd_rng_below(&all->rng, TRIES);
    do {
        action = actions[rd_rng_below(&all->rng, (uint32_t)count)];
    } while (left-- > 0 && game->pub.at[action_from(action)] != last);
    return action;
}

static void expect_same_verdicts_from(race *all, rd_square from, const rd_action *sorted,
                                      size_t count) {
    const rd_game *game = all->tables[FASTEST].game;
    rd_game_copy(all->scratch, game);
    for (int to = 0; to <= game->rules->info.squares; to++) {
        const rd_action move = action_move(from, (unsigned)to);
        const bool listed = bsearch(&move, sorted, count, sizeof move, compare_actions) != NULL;
        const rd_status status = rd_game_play(all->scratch, game->state.to_move, move, NULL, NULL);
        assert_int_equal(status == RD_OK, listed);
        if (listed) {
            rd_game_copy(all->scratch, game);
        }
    }
}

/* A view is narrowed with the true ranks at hand. They must make no difference. */
static void expect_view_to_need_no_secret(fixture *table, rd_seat viewer) {
    const army_game *game = (const army_game *)table->game;
    if (game->pub.face_down_count > 0 || game->head.state.phase != RD_PHASE_PLAY) {
        return;
    }
    rank_set sets[RD_MAX_PIECES] = {0};
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        const bool told = audience_has(audience_knowing(rules_of(game), &game->pub, piece), viewer);
        sets[piece] = told ? rank_bit(game->secret.ranks[piece]) : game->pub.could_be[piece];
    }
    assert_true(deduce(rules_of(game), &game->pub, NULL, sets));
    rd_game_observe(table->game, viewer, table->view);
    assert_int_equal(memcmp(sets, ((const army_view *)table->view)->could_be, sizeof sets), 0);
}

static void play_on_every_path(race *all, rd_action action) {
    const army_game *general = (const army_game *)all->tables[GENERAL].game;
    const rd_seat seat = general->head.state.to_move;
    for (int path = 0; path < PATHS; path++) {
        const army_game *game = (const army_game *)all->tables[path].game;
        assert_int_equal(rd_game_play(all->tables[path].game, seat, action, NULL, NULL), RD_OK);
        assert_memory_equal(&game->head.state, &general->head.state, sizeof game->head.state);
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): games start zeroed. */
        assert_int_equal(memcmp(&game->pub, &general->pub, sizeof game->pub), 0);
    }
    if (general->head.state.quiet == 0) {
        assert_true(rd_game_is_sound(all->tables[FASTEST].game, NULL));
        expect_view_to_need_no_secret(&all->tables[FASTEST], seat);
        expect_view_to_need_no_secret(&all->tables[FASTEST], RD_SPECTATOR);
    }
}

static void run_one_game(race *all) {
    const rd_rng at_start = all->rng;
    for (int path = 0; path < PATHS; path++) {
        all->rng = at_start;
        rd_game_reset(all->tables[path].game);
        advance_to_play(all->tables[path].game, &all->rng);
    }
    const rd_state *state = rd_game_state(all->tables[GENERAL].game);
    while (state->phase == RD_PHASE_PLAY && state->ply < LONGEST_GAME) {
        size_t count = 0;
        rd_action *sorted = legal_actions(all->tables[GENERAL].game, &count);
        qsort(sorted, count, sizeof *sorted, compare_actions);
        expect_same_lists(all, sorted, count);
        const rd_action action = restless_action(all, sorted, count);
        expect_same_verdicts_from(all, action_from(action), sorted, count);
        play_on_every_path(all, action);
        free(sorted);
    }
}

/* Takes over the rules, which are three copies of the same. */
static void run_race(rd_rules **rules, uint64_t seed, int games) {
    army_rules *general = (army_rules *)rules[GENERAL];
    general->grid.on = general->network.on = general->network.fits = false;
    rules[PLAIN]->cpu = CPU_PLAIN;
    race all = {0};
    rd_rng_seed(&all.rng, seed);
    for (int path = 0; path < PATHS; path++) {
        all.tables[path] = fixture_of(rules[path]);
    }
    assert_int_equal(rd_game_new(rules[FASTEST], &all.scratch), RD_OK);
    for (; games > 0; games--) {
        run_one_game(&all);
    }
    rd_game_free(all.scratch);
    for (int path = 0; path < PATHS; path++) {
        fixture_close(&all.tables[path]);
    }
}

static void every_path_plays_the_same_game(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules[PATHS] = {load_rules(tested->name, tested->settings)};
    if (strcmp(rules[GENERAL]->info.engine, "army") != 0) {
        rd_rules_free(rules[GENERAL]);
        skip();
    }
    rules[FASTEST] = load_rules(tested->name, tested->settings);
    rules[PLAIN] = load_rules(tested->name, tested->settings);
    run_race(rules, 4, test_rounds(1, 20));
}

static void the_measured_games_take_the_fast_paths(void **context) {
    (void)context;
    static const char *const NAMES[] = {"stratego", "barrage", "generals", "luzhanqi",
                                        "luzhanqi-4"};
    enum { ON_GRID = 3 };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        rd_rules *rules = load_rules(NAMES[i], "");
        const army_rules *army = army_rules_of(rules);
        assert_true(i < ON_GRID ? army->grid.on : army->network.on && army->network.usual_rail);
        rd_rules_free(rules);
    }
}

static int between(rd_rng *rng, int least, int most) {
    return least + (int)rd_rng_below(rng, (uint32_t)(most - least + 1));
}

#define ONE_OF(rng, list) (list)[rd_rng_below(rng, COUNT_OF(list))]

static void write_rows(text_writer *out, int width, int height, const char *middle, rd_rng *rng) {
    text_write(out, "[board]\nhome_rows = 2\n");
    for (int y = 0; y < height; y++) {
        text_write(out, "row = ");
        for (int x = 0; x < width; x++) {
            const bool is_home = y < 2 || y >= height - 2;
            text_write(out, "%c", is_home ? '.' : middle[between(rng, 0, (int)strlen(middle) - 1)]);
        }
        text_write(out, "\n");
    }
}

/* Any shape that a bitboard holds, the longest rows and columns among them. */
static void write_grid_variant(text_writer *out, rd_rng *rng) {
    const int length = between(rng, 0, 1) ? BOARD_MAX_SIDE : between(rng, 4, BOARD_MAX_SIDE);
    const int most = BITBOARD_SQUARES / length;
    const int breadth = most < BOARD_MAX_SIDE ? most : BOARD_MAX_SIDE;
    const bool wide = between(rng, 0, 1);
    text_write(out, "parent = stratego\n");
    write_rows(out, wide ? length : breadth, wide ? breadth : length, "...........~", rng);
    text_write(out, "[army]\npieces = marshal 4*scout bomb flag\n[options]\ntwo_squares = %d\n",
               between(rng, 1, 4));
    text_write(out, "scout_strike = %s\n", between(rng, 0, 1) ? "on" : "off");
}

/* Rails that cross, share stretches, bend and close into rings; gaits with every kind of limit. */
static void write_rail_variant(text_writer *out, rd_rng *rng) {
    static const char *const MOVERS[] = {"commander", "engineer", "bomb"};
    static const char *const GAITS[] = {"rail", "rail 2", "rail-turning", "rail-turning 3",
                                        "step", "slide",  "fly 2",        "two-steps"};
    static const char *const LIMITS[] = {
        "", "", "no-attack", "attack-only", "ignores-safety", "avoid=camp"};
    const int width = between(rng, 4, 15);
    const int height = between(rng, 6, 17);
    text_write(out, "parent = luzhanqi\n");
    write_rows(out, width, height, "........oH", rng);
    text_write(out, "wall = none\n");
    for (int rails = between(rng, 1, 4); rails > 0; rails--) {
        const int left = 'a' + between(rng, 0, width - 2);
        const int right = between(rng, left + 1, 'a' + width - 1);
        const int low = between(rng, 1, height - 1);
        const int high = between(rng, low + 1, height);
        text_write(out, "rail = %c%d %c%d %c%d", left, low, left, high, right, high);
        if (between(rng, 0, 7) == 0) {
            text_write(out, " %c%d %c%d", right, low, left, low);
        }
        text_write(out, "\n");
    }
    text_write(out, "[army]\npieces = commander 3*engineer 2*bomb landmine flag\n"
                    "[piece flag]\nstarts_on = post\n");
    for (size_t i = 0; i < COUNT_OF(MOVERS); i++) {
        text_write(out, "[piece %s]\n%s", MOVERS[i], between(rng, 0, 3) ? "move = step\n" : "");
        for (int gaits = 2; gaits > 0; gaits--) {
            const char *kind = ONE_OF(rng, GAITS);
            text_write(out, "move = %s %s\n", kind, ONE_OF(rng, LIMITS));
        }
    }
    text_write(out, "[options]\ntwo_squares = %d\n", between(rng, 0, 3));
    text_write(out, "more_squares = %s\n", between(rng, 0, 1) ? "on" : "off");
}

static void every_path_agrees_on_random_boards(void **context) {
    (void)context;
    const int rounds = test_rounds(40, 1000);
    int raced = 0;
    for (int round = 0; round < rounds; round++) {
        rd_rng rng;
        rd_rng_seed(&rng, (uint64_t)round);
        char text[TEXT_SIZE];
        text_writer out = text_writer_on(text, sizeof text);
        const bool on_grid = round % 3 == 0;
        (on_grid ? write_grid_variant : write_rail_variant)(&out, &rng);
        rd_rules *rules[PATHS] = {0};
        for (int path = 0; path < PATHS; path++) {
            rd_rules_parse(text, strlen(text), NULL, 0, &rules[path], NULL);
        }
        if (rules[FASTEST]) { /* Chance can wall a side in, which is refused. */
            const army_rules *fast = army_rules_of(rules[FASTEST]);
            assert_true(on_grid ? fast->grid.on : fast->network.on);
            run_race(rules, (uint64_t)round, 1);
            raced++;
        }
    }
    assert_in_range(raced, rounds * 3 / 4, rounds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_measured_games_take_the_fast_paths),
        cmocka_unit_test(every_path_agrees_on_random_boards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           run_on_every_variant(every_path_plays_the_same_game);
}

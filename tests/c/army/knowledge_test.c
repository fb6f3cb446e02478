/* Views and samples against brute force. On small armies, every arrangement of the hidden pieces is
 * replayed; those that would have shown the viewer the same events are the worlds that fit. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "army/shorthand.h"
#include "army/state.h"

enum {
    MOST_WORLDS = 800,
    MOST_PIECES = 12,
    LONGEST_GAME = 40,
    DRAWS_PER_WORLD = 30,
    FEWEST_DRAWS = 200
};

typedef struct {
    const char *text;
    rd_seat viewer;
    bool uniform; /* No fight can tie two hidden pieces together. */
    bool exact;   /* Nothing but single pieces' stories and the counts narrows the sets. */
} small_game;

#define SMALL_BOARD                                                                                \
    "[board]\nrow = ...\nrow = ...\nrow = ...\nrow = ...\nrow = ...\nhome_rows = 2\n"
#define SMALL_RAILS                                                                                \
    "[board]\nrow = H.H\nrow = ...\nrow = .o.\nrow = ...\nrow = H.H\nhome_rows = 2\n"              \
    "wall = none\nrail = a2 a4\nrail = a4 c4\nrail = c2 c4\nrail = a2 c2\n"
#define SMALL_LUZHANQI_ARMY "[army]\npieces = commander engineer bomb 2*landmine flag\n"

static const small_game GAMES[] = {
    {"parent = generals\n" SMALL_BOARD "[army]\npieces = colonel major 2*private spy flag\n"
     "[options]\nflag_run = survive\n",
     0, true, true},
    {"parent = stratego\n" SMALL_BOARD "[army]\npieces = marshal miner scout spy bomb flag\n"
     "[options]\nsilent_defence = on\nrescue = off\n",
     1, true, false},
    {"parent = luzhanqi\n" SMALL_RAILS SMALL_LUZHANQI_ARMY, 0, true, false},
    {"parent = land-battle\n" SMALL_RAILS SMALL_LUZHANQI_ARMY "[options]\nflag_taker = weakest\n",
     1, true, false},
    {"parent = sea-land-air\n[board]\nrow = ac..\nrow = ....\nrow = ....\nrow = ....\nrow = "
     "ac..\nhome_rows = 2\n"
     "rail = none\n[army]\npieces = commander private anti-aircraft-gun missile fighter flag\n"
     "[piece anti-aircraft-gun]\nstarts_on = post\n",
     0, true, false},
    {"parent = generals\n" SMALL_BOARD "[army]\npieces = colonel private spy flag\n", RD_SPECTATOR,
     false, false},
    {"parent = generals\n[seats]\nnames = south east north west\nteam = south north\nteam = east "
     "west\n"
     "[board]\nrow = #...#\nrow = .....\nrow = .....\nrow = .....\nrow = #...#\nhome_rows = 1\n"
     "[army]\npieces = colonel private spy\n",
     0, false, false},
};

typedef struct {
    rd_record *record;
    rd_rank ranks[MOST_PIECES];
    int drawn;
} world;

typedef struct {
    fixture table;
    rd_seat viewer;
    rd_setup setups[RD_MAX_SEATS];
    int count;
    world worlds[MOST_WORLDS];
} survey;

static void read_ranks(survey *all, const rd_game *game, rd_rank *ranks) {
    rd_game_observe(game, RD_REFEREE, all->table.view);
    memset(ranks, 0, MOST_PIECES);
    assert_true(rd_view_piece_count(all->table.view) <= MOST_PIECES);
    for (int piece = 0; piece < rd_view_piece_count(all->table.view); piece++) {
        rd_piece_info info;
        rd_view_piece(all->table.view, (rd_piece)piece, &info);
        ranks[piece] = info.rank;
    }
}

static rd_record *start_record(const survey *all, const rd_setup *setups) {
    rd_record *record = NULL;
    assert_int_equal(rd_record_new(all->table.rules, &record), RD_OK);
    for (rd_seat seat = 0; seat < all->table.rules->info.seats; seat++) {
        if (rd_record_set_up(record, seat, &setups[seat], NULL) != RD_OK) {
            rd_record_free(record);
            return NULL;
        }
    }
    return record;
}

/* Every distinct order of each hidden setup's ranks, from this piece on. */
static void add_worlds(survey *all, int seat, int piece) {
    if (seat == all->table.rules->info.seats) {
        rd_record *record = start_record(all, all->setups);
        if (record) {
            assert_true(all->count < MOST_WORLDS);
            all->worlds[all->count].record = record;
            read_ranks(all, rd_record_game(record), all->worlds[all->count++].ranks);
        }
        return;
    }
    rd_setup *setup = &all->setups[seat];
    if (seat == all->viewer || piece == setup->count) {
        add_worlds(all, seat + 1, 0);
        return;
    }
    uint32_t tried = 0;
    for (int other = piece; other < setup->count; other++) {
        const rd_rank rank = setup->pieces[other].rank;
        if (!(tried >> rank & 1U)) {
            tried |= 1U << rank;
            setup->pieces[other].rank = setup->pieces[piece].rank;
            setup->pieces[piece].rank = rank;
            add_worlds(all, seat, piece + 1);
            setup->pieces[piece].rank = setup->pieces[other].rank;
            setup->pieces[other].rank = rank;
        }
    }
}

static bool tell_the_same(const rd_record *a, const rd_record *b, size_t from, rd_seat viewer) {
    if (rd_record_event_count(a) != rd_record_event_count(b)) {
        return false;
    }
    for (size_t i = from; i < rd_record_event_count(a); i++) {
        rd_event heard[2];
        assert_true(rd_event_observe(rd_record_event(a, i), viewer, &heard[0]));
        assert_true(rd_event_observe(rd_record_event(b, i), viewer, &heard[1]));
        if (memcmp(&heard[0], &heard[1], sizeof heard[0]) != 0) {
            return false;
        }
    }
    return true;
}

/* `step` is NULL to compare the setups alone. */
static void keep_fitting(survey *all, const rd_record *truth, const char *step, size_t from) {
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        rd_record *record = all->worlds[i].record;
        if ((!step || rd_record_add_step(record, step, NULL) == RD_OK) &&
            tell_the_same(truth, record, from, all->viewer)) {
            all->worlds[kept++] = all->worlds[i];
        } else {
            rd_record_free(record);
        }
    }
    all->count = kept;
    assert_true(kept > 0);
}

static void expect_sets_cover_the_worlds(survey *all, const rd_game *truth, bool exact) {
    rd_game_observe(truth, all->viewer, all->table.view);
    for (int piece = 0; piece < rd_view_piece_count(all->table.view); piece++) {
        uint64_t possible = 0;
        for (int i = 0; i < all->count; i++) {
            possible |= UINT64_C(1) << all->worlds[i].ranks[piece];
        }
        rd_piece_info info;
        rd_view_piece(all->table.view, (rd_piece)piece, &info);
        assert_int_equal(info.could_be.words[0] & (exact ? UINT64_MAX : possible), possible);
    }
}

static void draw_worlds(survey *all, const rd_game *truth, int draws, rd_rng *rng) {
    rd_sampler *sampler = NULL;
    rd_game_observe(truth, all->viewer, all->table.view);
    assert_int_equal(rd_sampler_new(all->table.view, &sampler), RD_OK);
    for (int i = 0; i < all->count; i++) {
        all->worlds[i].drawn = 0;
    }
    for (int draw = 0; draw < draws; draw++) {
        rd_rank ranks[MOST_PIECES];
        rd_sampler_draw(sampler, rng, all->table.game);
        read_ranks(all, all->table.game, ranks);
        int found = 0;
        while (found < all->count && memcmp(all->worlds[found].ranks, ranks, sizeof ranks) != 0) {
            found++;
        }
        if (found == all->count) {
            fail_msg("at ply %d a sample does not fit what was seen", rd_game_state(truth)->ply);
        }
        all->worlds[found].drawn++;
    }
    rd_sampler_free(sampler);
}

static void expect_samples_to_be_the_worlds(survey *all, const rd_game *truth, bool uniform,
                                            rd_rng *rng) {
    const int draws = uniform ? FEWEST_DRAWS + DRAWS_PER_WORLD * all->count : FEWEST_DRAWS;
    draw_worlds(all, truth, draws, rng);
    const double expected = (double)draws / all->count;
    double chi_square = 0;
    for (int i = 0; i < all->count; i++) {
        chi_square += pow(all->worlds[i].drawn - expected, 2) / expected;
    }
    /* Laurent and Massart's bound: a uniform sampler passes it about once in a million times. */
    const double freedom = all->count - 1;
    const double rarity = log(1e6);
    assert_true(!uniform || chi_square <= freedom + 2 * sqrt(freedom * rarity) + 2 * rarity);
}

static void check_one_game(survey *all, const small_game *tested, rd_rng *rng) {
    for (rd_seat seat = 0; seat < all->table.rules->info.seats; seat++) {
        rd_setup_random(all->table.rules, seat, rng, &all->setups[seat]);
    }
    rd_record *truth = start_record(all, all->setups);
    const rd_game *game = rd_record_game(truth);
    add_worlds(all, 0, 0);
    keep_fitting(all, truth, NULL, 0);
    while (rd_game_state(game)->phase == RD_PHASE_PLAY && rd_game_state(game)->ply < LONGEST_GAME) {
        expect_sets_cover_the_worlds(all, game, tested->exact);
        if (rd_game_state(game)->quiet == 0 && rd_game_state(game)->ply > 0) {
            expect_samples_to_be_the_worlds(all, game, tested->uniform, rng);
        }
        const size_t events = rd_record_event_count(truth);
        assert_int_equal(
            rd_record_play(truth, rd_game_state(game)->to_move, random_action(game, rng), NULL),
            RD_OK);
        keep_fitting(all, truth, rd_record_step_text(truth, rd_record_step_count(truth) - 1),
                     events);
    }
    while (all->count > 0) {
        rd_record_free(all->worlds[--all->count].record);
    }
    rd_record_free(truth);
}

static void views_and_samples_agree_with_brute_force(void **context) {
    const small_game *tested = *context;
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(rd_rules_parse(tested->text, strlen(tested->text), NULL, 0, &rules, &err), &err);
    survey *all = calloc(1, sizeof *all);
    all->table = fixture_of(rules);
    all->viewer = tested->viewer;
    rd_rng rng;
    rd_rng_seed(&rng, 3);
    for (int round = test_rounds(6, 150); round > 0; round--) {
        check_one_game(all, tested, &rng);
    }
    fixture_close(&all->table);
    free(all);
}

static void three_unmoved_pieces_come_in_all_six_orders(void **context) {
    (void)context;
    enum { DRAWS = 600, RANKS = 16 };
    fixture table = position_of("stratego", "", "Fa1 6e4 / Fa10 Bb10 3c10");
    fixture drawn = fixture_of(table.rules);
    rd_sampler *sampler = NULL;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    rd_game_observe(table.game, 0, table.view);
    assert_int_equal(rd_sampler_new(table.view, &sampler), RD_OK);
    int seen[RANKS][RANKS] = {0};
    int orders = 0;
    for (int draw = 0; draw < DRAWS; draw++) {
        rd_sampler_draw(sampler, &rng, drawn.game);
        assert_true(rd_game_is_sound(drawn.game, NULL));
        expect_could_be(&drawn, piece_seen(&drawn, RD_REFEREE, "e4"), "6");
        orders += seen[piece_seen(&drawn, RD_REFEREE, "a10").rank]
                      [piece_seen(&drawn, RD_REFEREE, "b10").rank]++ == 0;
    }
    assert_int_equal(orders, 6);
    for (int i = 0; i < RANKS * RANKS; i++) {
        if (seen[i / RANKS][i % RANKS] > 0) {
            assert_in_range(seen[i / RANKS][i % RANKS], 65, 135);
        }
    }
    rd_sampler_free(sampler);
    drawn.rules = NULL;
    fixture_close(&drawn);
    fixture_close(&table);
}

static void views_tell_when_pieces_first_fought_and_fell(void **context) {
    (void)context;
    fixture table = position_of("stratego", "", "Fa1 6e4 3j1 / Fa10 5e5 4e6 7j10");
    play_all(&table, "j1-j2 j10-j9 e4-e5 e6-e5");
    static const struct {
        const char *start;
        int first_fought, fell_at;
    } EXPECTED[] = {{"j1", 0, 0}, {"e4", 3, 0}, {"e5", 3, 3}, {"e6", 4, 4}};
    rd_game_observe(table.game, RD_SPECTATOR, table.view);
    const army_public *pub = &((const army_view *)table.view)->pub;
    for (size_t i = 0; i < COUNT_OF(EXPECTED); i++) {
        rd_piece piece = 0;
        while (pub->pieces[piece].start !=
               board_find(&table.rules->board, span_of(EXPECTED[i].start))) {
            piece++;
        }
        assert_int_equal(pub->first_fought[piece], EXPECTED[i].first_fought);
        assert_int_equal(pub->fell_at[piece], EXPECTED[i].fell_at);
    }
    fixture_close(&table);
}

#define ON_GAME(title, index)                                                                      \
    {                                                                                              \
        .name = (title), .test_func = views_and_samples_agree_with_brute_force,                    \
        .initial_state = (void *)&GAMES[index]                                                     \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_GAME("fights that name no rank, and a run", 0),
        ON_GAME("silent defence", 1),
        ON_GAME("rails, and a shown objective", 2),
        ON_GAME("a guarded objective", 3),
        ON_GAME("interception", 4),
        ON_GAME("a spectator", 5),
        ON_GAME("four seats", 6),
        cmocka_unit_test(three_unmoved_pieces_come_in_all_six_orders),
        cmocka_unit_test(views_tell_when_pieces_first_fought_and_fell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

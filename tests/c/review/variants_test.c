/* Reviews, advice and new deals, on random games of every variant. */
#include <math.h>

#include "review/adviser.h"
#include "review/redeal.h"
#include "review/review.h"
#include "review/walk.h"
#include "support/records.h"
#include "support/twins.h"
#include "support/variants.h"

enum { FEW_NODES = 8, REVIEWED_PLIES = 6, DEALT_PLIES = 60, TWIN_PLIES = 20, MOST_COMPARED = 6 };

static const double NEARLY = 1e-3;

static rd_record *random_game(const rd_rules *rules, rd_rng *rng, int plies) {
    rd_record *record = NULL;
    assert_int_equal(rd_record_new(rules, &record), RD_OK);
    record_random_play(record, rng, plies);
    return record;
}

static void expect_sound_review(const rd_rules *rules, rd_rng *rng) {
    rd_record *record = random_game(rules, rng, test_rounds(REVIEWED_PLIES, DEALT_PLIES));
    review found;
    rd_error err = {0};
    expect_ok(review_record(record, &(review_terms){.nodes = FEW_NODES}, &found, &err), &err);
    assert_int_equal(found.judged, record_state(record)->ply + 1);
    for (int ply = 0; ply < found.judged; ply++) {
        for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
            assert_true(found.chances[ply][seat] >= 0 && found.chances[ply][seat] <= 1);
        }
    }
    rd_game *game = NULL;
    assert_int_equal(rd_game_new(rules, &game), RD_OK);
    for (int i = 0; i < found.point_count; i++) {
        const turning_point *point = &found.points[i];
        assert_true(i == 0 || point[-1].ply < point->ply);
        assert_true(point->has_better || turning_point_is_luck(point));
        if (point->has_better) {
            assert_int_not_equal(point->better, point->played);
            walk_from(record, point->ply - 1, game);
            expect_ok(rd_game_play(game, point->seat, point->better, NULL, &err), &err);
        }
    }
    rd_game_free(game);
    review_free(&found);
    rd_record_free(record);
}

static void expect_sound_odds(adviser *eyes, const rd_game *truth) {
    rd_error err = {0};
    expect_ok(adviser_reckon(eyes, &err), &err);
    for (int id = 0; id < rd_view_piece_count(eyes->view); id++) {
        rd_piece_info piece;
        rd_view_piece(eyes->view, (rd_piece)id, &piece);
        double total = 0;
        for (int rank = 0; rank < rd_rules_describe(rd_game_rules(truth))->ranks; rank++) {
            const double odds = adviser_odds_of(eyes, (rd_piece)id)[rank];
            assert_true(odds == 0 || (odds > 0 && rd_rank_set_has(&piece.could_be, (rd_rank)rank)));
            total += odds;
        }
        assert_true(piece.place != RD_PLACE_BOARD || fabs(total - 1) < NEARLY);
    }
}

/* Games that the viewer cannot tell apart must get the very same odds and appraisals. */
static void expect_blind_advice(const rd_rules *rules, rd_seat viewer, rd_rng *rng) {
    twins pair = twins_make(rules, viewer, TWIN_PLIES, rng);
    const bool to_move = viewer != RD_SPECTATOR && twins_rewind_to_turn(&pair);
    adviser eyes[2];
    size_t count = 0;
    rd_error err = {0};
    for (int i = 0; i < 2; i++) {
        const rd_game *game = rd_record_game(pair.records[i]);
        expect_ok(adviser_open(&eyes[i], rules, 1, &err), &err);
        rd_game_observe(game, viewer, eyes[i].view);
        if (rd_game_state(game)->phase == RD_PHASE_PLAY) {
            expect_sound_odds(&eyes[i], game);
        }
        if (to_move) {
            count = rd_view_actions(eyes[i].view, eyes[i].actions, MOST_COMPARED);
            count = count < MOST_COMPARED ? count : MOST_COMPARED;
            expect_ok(rd_bot_appraise(eyes[i].bot, eyes[i].view, (rd_budget){.nodes = FEW_NODES},
                                      eyes[i].actions, count, eyes[i].chances, &err),
                      &err);
        }
    }
    const size_t cells = (size_t)RD_MAX_PIECES * (size_t)rd_rules_describe(rules)->ranks;
    assert_memory_equal(eyes[0].odds, eyes[1].odds, cells * sizeof(double));
    assert_memory_equal(eyes[0].chances, eyes[1].chances, count * sizeof(double));
    adviser_close(&eyes[0]);
    adviser_close(&eyes[1]);
    twins_free(&pair);
}

/* Returns how many ranks differ, having checked that the seat sees no difference. */
static int compare_deals(const rd_game *old, const rd_game *new, rd_seat seat, int *hidden) {
    const rd_game *games[] = {old, new, old, new};
    rd_view *views[4];
    for (int i = 0; i < 4; i++) {
        assert_int_equal(rd_view_new(rd_game_rules(old), &views[i]), RD_OK);
        rd_game_observe(games[i], i < 2 ? seat : RD_REFEREE, views[i]);
    }
    int differing = 0;
    for (int id = 0; id < rd_view_piece_count(views[0]); id++) {
        rd_piece_info seen[4];
        for (int i = 0; i < 4; i++) {
            rd_view_piece(views[i], (rd_piece)id, &seen[i]);
        }
        assert_int_equal(seen[0].rank, seen[1].rank);
        assert_int_equal(seen[0].square, seen[1].square);
        assert_memory_equal(&seen[0].could_be, &seen[1].could_be, sizeof(rd_rank_set));
        *hidden += seen[0].rank == RD_NONE && seen[0].place == RD_PLACE_BOARD;
        differing += seen[2].rank != seen[3].rank;
    }
    for (int i = 0; i < 4; i++) {
        rd_view_free(views[i]);
    }
    return differing;
}

static void expect_new_deal(const rd_rules *rules, rd_seat seat, rd_rng *rng) {
    enum { ENOUGH_TO_DIFFER = 8 };
    rd_record *record = random_game(rules, rng, DEALT_PLIES * (1 + (int)rd_rng_below(rng, 4)));
    const int ply = record_state(record)->ply - 1;
    rd_record *kept = NULL;
    rd_record *dealt = NULL;
    rd_error err = {0};
    assert_int_equal(rd_record_new(rules, &kept), RD_OK);
    assert_int_equal(rd_record_new(rules, &dealt), RD_OK);
    expect_ok(record_copy_start(record, ply, kept, &err), &err);
    expect_ok(record_redeal(record, ply, seat, rd_rng_next(rng), dealt, &err), &err);
    assert_int_equal(record_state(kept)->ply, ply);
    assert_int_equal(record_state(dealt)->ply, ply);
    int hidden = 0;
    const int differing = compare_deals(rd_record_game(kept), rd_record_game(dealt), seat, &hidden);
    assert_true(differing > 0 || hidden < ENOUGH_TO_DIFFER);
    rd_record_free(dealt);
    rd_record_free(kept);
    rd_record_free(record);
}

static void advice_is_sound_and_blind(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules = load_rules(tested->name, tested->settings);
    const uint32_t seats = (uint32_t)rd_rules_describe(rules)->seats;
    rd_rng rng;
    rd_rng_seed(&rng, 3);
    expect_sound_review(rules, &rng);
    expect_blind_advice(rules, RD_SPECTATOR, &rng);
    for (int round = 0; round < test_rounds(1, 10); round++) {
        expect_blind_advice(rules, (rd_seat)rd_rng_below(&rng, seats), &rng);
        expect_new_deal(rules, (rd_seat)rd_rng_below(&rng, seats), &rng);
    }
    rd_rules_free(rules);
}

int main(void) {
    return run_on_every_variant(advice_is_sound_and_blind);
}

#include "support/twins.h"

#include <string.h>

#include "core/engine.h"
#include "support/testing.h"

enum { MOST_TRIES = 1000, CANDIDATES = 3, MANY_EXCHANGES = 20 };

typedef struct {
    const rd_rules *rules;
    rd_seat viewer;
    rd_rng *rng;
    bool fights_name_attacker, fights_name_defender, nothing_stays_hidden;
    uint8_t hidden_sides;
    int exchanges;
} maker;

static void read_secrecy(maker *work) {
    const rd_rules_info *info = rd_rules_describe(work->rules);
    rd_army_play_info play = {.start = "setup", .sight = "own", .fights_show = "both"};
    if (strcmp(info->engine, "army") == 0) {
        rd_army_describe_play(work->rules, &play);
    }
    work->fights_name_attacker = strcmp(play.fights_show, "neither") != 0;
    work->fights_name_defender = strcmp(play.fights_show, "both") == 0;
    work->nothing_stays_hidden = strcmp(play.sight, "all") == 0;
    work->hidden_sides = rules_all_seats(work->rules);
    const bool sees_own = strcmp(play.sight, "none") != 0 && strcmp(play.start, "face-down") != 0;
    if (work->viewer != RD_SPECTATOR && sees_own) {
        const bool allies = strcmp(play.sight, "allies") == 0;
        work->hidden_sides &=
            (uint8_t) ~(allies ? rules_team_of(work->rules, work->viewer) : seat_bit(work->viewer));
    }
}

static rd_seat random_hidden_side(const maker *work) {
    for (;;) {
        const rd_seat side = (rd_seat)rd_rng_below(work->rng, RD_MAX_SEATS);
        if (work->hidden_sides & seat_bit(side)) {
            return side;
        }
    }
}

/* Exchanges two ranks, or where the setup is secret even as to its squares, draws another. */
static void alter_setup(const maker *work, rd_seat seat, rd_setup *setup) {
    if (work->nothing_stays_hidden) {
        rd_setup_random(work->rules, seat, work->rng, setup);
        return;
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        rd_setup altered = *setup;
        const uint32_t a = rd_rng_below(work->rng, (uint32_t)setup->count);
        const uint32_t b = rd_rng_below(work->rng, (uint32_t)setup->count);
        altered.pieces[a].rank = setup->pieces[b].rank;
        altered.pieces[b].rank = setup->pieces[a].rank;
        if (setup->pieces[a].rank != setup->pieces[b].rank &&
            rd_setup_check(work->rules, seat, &altered, NULL) == RD_OK) {
            *setup = altered;
            return;
        }
    }
}

static void alter_deal(const maker *work, rd_seat side, char *outcome) {
    placement deal;
    if (placement_parse(work->rules, span_of(outcome), &deal, NULL) != RD_OK) {
        return;
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        placed_piece *a = &deal.pieces[rd_rng_below(work->rng, (uint32_t)deal.count)];
        placed_piece *b = &deal.pieces[rd_rng_below(work->rng, (uint32_t)deal.count)];
        const bool colours_hidden = !rd_rules_describe(work->rules)->has_private &&
                                    rd_rules_find_option(work->rules, "colour_by");
        if (a->seat == side && (b->seat == side || colours_hidden) && a->rank != b->rank) {
            const rd_square square = a->square;
            a->square = b->square;
            b->square = square;
            break;
        }
    }
    text_writer out = text_writer_on(outcome, RD_CHANCE_TEXT_SIZE);
    placement_format(work->rules, &deal, &out);
}

/* Takes the same random step in both games. False if the second game refuses it. */
static bool step_both(const maker *work, twins *pair, rd_seat altered_side) {
    const rd_game *game = rd_record_game(pair->records[0]);
    const rd_state state = *rd_game_state(game);
    rd_error err = {0};
    if (state.phase == RD_PHASE_SETUP) {
        const rd_seat seat = state.pending & seat_bit(altered_side)
                                 ? altered_side
                                 : (rd_seat)__builtin_ctz(state.pending);
        rd_setup setup;
        rd_setup_random(work->rules, seat, work->rng, &setup);
        expect_ok(rd_record_set_up(pair->records[0], seat, &setup, &err), &err);
        for (int i = 0; seat == altered_side && i < work->exchanges; i++) {
            alter_setup(work, seat, &setup);
        }
        return rd_record_set_up(pair->records[1], seat, &setup, NULL) == RD_OK;
    }
    if (state.phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(game, work->rng, outcome);
        expect_ok(rd_record_chance(pair->records[0], outcome, &err), &err);
        for (int i = 0; i < work->exchanges; i++) {
            alter_deal(work, altered_side, outcome);
        }
        return rd_record_chance(pair->records[1], outcome, NULL) == RD_OK;
    }
    const rd_action action = random_action(game, work->rng);
    expect_ok(rd_record_play(pair->records[0], state.to_move, action, &err), &err);
    const bool accepted = rd_record_play(pair->records[1], state.to_move, action, NULL) == RD_OK;
    if (!accepted && state.to_move == work->viewer) {
        fail_msg("an action is legal for the viewer in only one of two twin games");
    }
    return accepted;
}

static bool is_kind(const rd_event *event, const char *kind) {
    return strcmp(event->kind, kind) == 0;
}

static bool same_text(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* The kinds of event in which the rule books let a piece stay hidden. */
static bool hides_piece(const maker *work, const rd_event *event) {
    static const char *const QUIET[] = {"move",   "stuck", "intercepted", "rescue",
                                        "deploy", "swap",  "pick"};
    for (size_t i = 0; i < COUNT_OF(QUIET); i++) {
        if (is_kind(event, QUIET[i])) {
            return true;
        }
    }
    return is_kind(event, "fight") && !work->fights_name_attacker;
}

static bool hides_other(const maker *work, const rd_event *event) {
    if (!is_kind(event, "fight")) {
        return hides_piece(work, event);
    }
    const bool by_scout =
        work->fights_name_attacker && event->rank == rd_rules_find_rank(work->rules, "scout");
    const bool scouted = same_text(event->detail, "scouted") && event->seat == work->viewer;
    return !work->fights_name_defender && !by_scout && !scouted;
}

static bool events_look_alike(const maker *work, const rd_event *a, const rd_event *b) {
    return is_kind(a, b->kind) && same_text(a->detail, b->detail) && a->seat == b->seat &&
           a->from == b->from && a->to == b->to && a->piece == b->piece && a->other == b->other &&
           a->value == b->value && (a->rank == b->rank || hides_piece(work, a)) &&
           (a->other_rank == b->other_rank || hides_other(work, a));
}

static bool step_looked_alike(const maker *work, const twins *pair, size_t first_event) {
    const size_t count = rd_record_event_count(pair->records[0]);
    const rd_phase phase = rd_game_state(rd_record_game(pair->records[0]))->phase;
    if (count != rd_record_event_count(pair->records[1]) || phase == RD_PHASE_OVER ||
        (work->nothing_stays_hidden && phase != RD_PHASE_SETUP)) {
        return false;
    }
    for (size_t i = first_event; i < count; i++) {
        if (!events_look_alike(work, &rd_record_event(pair->records[0], i)->event,
                               &rd_record_event(pair->records[1], i)->event)) {
            return false;
        }
    }
    return true;
}

static twins make_one(const maker *work, int most_plies) {
    twins pair = {.viewer = work->viewer};
    assert_int_equal(rd_record_new(work->rules, &pair.records[0]), RD_OK);
    assert_int_equal(rd_record_new(work->rules, &pair.records[1]), RD_OK);
    const rd_seat altered_side = random_hidden_side(work);
    for (;;) {
        const rd_state *state = rd_game_state(rd_record_game(pair.records[0]));
        const size_t steps = rd_record_step_count(pair.records[0]);
        const size_t events = rd_record_event_count(pair.records[0]);
        if (state->phase == RD_PHASE_PLAY && state->ply >= most_plies) {
            return pair;
        }
        if (!step_both(work, &pair, altered_side) || !step_looked_alike(work, &pair, events)) {
            rd_record_truncate(pair.records[0], steps);
            rd_record_truncate(pair.records[1], steps);
            return pair;
        }
    }
}

twins twins_make(const rd_rules *rules, rd_seat viewer, int most_plies, rd_rng *rng) {
    maker work = {.rules = rules, .viewer = viewer, .rng = rng};
    read_secrecy(&work);
    /* One exchange keeps the games alike for long; many put every piece to the test. */
    work.exchanges = rd_rng_below(rng, 2) ? 1 : MANY_EXCHANGES;
    /* The longest of a few, so that fewer pairs end at the first move of an exchanged piece. */
    twins longest = make_one(&work, most_plies);
    for (int made = 1; made < CANDIDATES; made++) {
        twins next = make_one(&work, most_plies);
        if (rd_record_step_count(next.records[0]) > rd_record_step_count(longest.records[0])) {
            twins_free(&longest);
            longest = next;
        } else {
            twins_free(&next);
        }
    }
    return longest;
}

void twins_free(twins *pair) {
    rd_record_free(pair->records[0]);
    rd_record_free(pair->records[1]);
}

bool twins_rewind_to_turn(twins *pair) {
    while (rd_game_state(rd_record_game(pair->records[0]))->to_move != pair->viewer) {
        const size_t steps = rd_record_step_count(pair->records[0]);
        if (steps == 0) {
            return false;
        }
        rd_record_truncate(pair->records[0], steps - 1);
        rd_record_truncate(pair->records[1], steps - 1);
    }
    return true;
}

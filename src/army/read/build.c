#include "army/read/read.h"

#include "army/fast/grid.h"
#include "army/fast/network.h"
#include "army/reach.h"

enum { LONGEST_LIMIT = 1000000, MOST_SKIPS = 100 };

const option_spec ARMY_OPTIONS[] = {
    {.name = "two_squares", .type = RD_OPTION_NUMBER, .usual = "0", .most = ARMY_MAX_SHUTTLE},
    {.name = "more_squares", .type = RD_OPTION_SWITCH, .usual = "off"},
    {.name = "quiet_limit", .type = RD_OPTION_NUMBER, .usual = "200", .most = LONGEST_LIMIT},
    {.name = "quiet_loses", .type = RD_OPTION_SWITCH, .usual = "off"},
    {.name = "ply_limit", .type = RD_OPTION_NUMBER, .usual = "4000", .most = LONGEST_LIMIT},
    {.name = "skip_limit", .type = RD_OPTION_NUMBER, .usual = "0", .most = MOST_SKIPS},
    {.name = "aids", .type = RD_OPTION_SWITCH, .usual = "on"},
    {0},
};

static const char *const BOARD_KEYS[] = {"*row",  "home_rows", "drawn_as", "*road",
                                         "*rail", "*wall",     NULL};
static const char *const TERRAIN_KEYS[] = {"letter", "solid",     "clear", "safe", "locks",
                                           "water",  "diagonals", "setup", NULL};
static const char *const ARMY_KEYS[] = {"pieces", "reserve", NULL};
static const char *const PIECE_KEYS[] = {
    "title",          "simplified", "traditional", "emblem",    "letter",
    "count",          "strength",   "*move",       "sails",     "starts_on",
    "starts_in_rows", "objective",  "runs",        "guards",    "shows_objective",
    "shows_defender", "spots",      "rescues",     "rescuable", "intercepts",
    "intercepted",    NULL};
static const char *const COMBAT_KEYS[] = {"*fight", "equal", "objective_takers", NULL};
static const char *const RULES_KEYS[] = {"start",
                                         "first",
                                         "sight",
                                         "fights_show",
                                         "sides_by",
                                         "blind_attacks",
                                         "losing_attacks",
                                         "*blind_move",
                                         "rescue_limit",
                                         "arrival",
                                         "spent_loses",
                                         "stalemate_draws",
                                         "teams_fall_together",
                                         "objectives_meet",
                                         "slow_opening",
                                         "pursuit_shuttle",
                                         "pursuit_length",
                                         NULL};

const section_spec ARMY_SECTIONS[] = {
    {"board", false, BOARD_KEYS},
    {"terrain", true, TERRAIN_KEYS},
    {"army", false, ARMY_KEYS},
    {"piece", true, PIECE_KEYS},
    {"combat", false, COMBAT_KEYS},
    {"rules", false, RULES_KEYS},
    {0},
};

bool next_listed(span *rest, span *name) {
    for (span word; span_next_word(rest, &word);) {
        span after;
        if (span_split(word, ',', name, &after)) {
            *rest = (span){after.start, (size_t)(rest->start - after.start) + rest->length};
        }
        if (name->length > 0) {
            return true;
        }
    }
    return false;
}

static size_t count_squares(byte_set squares) {
    size_t count = 0;
    for (int i = 0; i < BYTE_SET_WORDS; i++) {
        count += (size_t)__builtin_popcountll(squares.words[i]);
    }
    return count;
}

static size_t most_moves(const army_rules *rules, gait_set gaits) {
    size_t most = 0;
    for (rd_square from = 0; from < rules->head.board.square_count; from++) {
        const size_t count = count_squares(reach_at_most(rules, gaits, from));
        most = count > most ? count : most;
    }
    return most;
}

static size_t most_rescues(const army_rules *rules, rd_seat side) {
    const gait_set gaits = gaits_of_ranks(rules, rules->rescuers);
    size_t moves = 0;
    size_t squares = 0;
    for (rd_square from = 0; from < rules->head.board.square_count; from++) {
        squares += is_own_half(rules, side, from);
        byte_set ends = reach_at_most(rules, gaits, from);
        for (rd_square to = 0; set_pop(&ends, &to);) {
            moves += is_far_row(rules, side, to);
        }
    }
    /* Of captives that everyone knows, one of each rank is offered, and each that has rescued. */
    const int captives = rules->fights_show == SHOW_BOTH ? rules->head.info.ranks + rules->rescues
                                                         : rules->army_size;
    return moves * (size_t)captives * squares;
}

static size_t most_actions(const army_rules *rules) {
    const size_t ranks = (size_t)rules->head.info.ranks;
    size_t most = rules->start == START_FACE_DOWN ? 2 * (size_t)rules->army_size : 0;
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const size_t moves = most_moves(rules, rules->gaits_of[rank] | rules->blind_gaits);
        const size_t spots = ranks_have(rules->spotting, rank) ? (moves + 1) * ranks : 0;
        most += (size_t)rules->ranks[rank].count * (moves + spots);
    }
    size_t most_extra = 0;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        const size_t deployments =
            rules->has_reserve ? ranks * (size_t)rules->homes[side].count : 0;
        const size_t extra = deployments + (rules->rescues > 0 ? most_rescues(rules, side) : 0);
        most_extra = extra > most_extra ? extra : most_extra;
    }
    return most + most_extra;
}

rd_status army_build(rd_rules *head, const variant *file, rd_error *err) {
    army_rules *rules = (army_rules *)head;
    for (rd_seat side = 0; side < head->info.seats; side++) {
        rules->friends[side] = rules_team_of(head, side);
    }
    TRY(read_terrains(rules, file, err));
    TRY(read_board(rules, file, err));
    TRY(read_pieces(rules, file, err));
    TRY(read_gaits(rules, file, err));
    TRY(read_combat(rules, file, err));
    TRY(read_play(rules, file, err));
    TRY(check_consistency(rules, file, err));

    head->info.has_setup = rules->start == START_SETUP;
    head->info.has_private = rules->start != START_FACE_DOWN &&
                             (rules->sight == SIGHT_OWN || rules->sight == SIGHT_ALLIES);
    head->info.shows_aids = options_switch(&head->options, "aids");
    grid_derive(rules);
    head->info.max_actions = most_actions(rules) + LIST_SPILL;
    return network_derive(rules, err);
}

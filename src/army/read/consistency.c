/* Refuses rules that contradict each other, and armies that do not fit. */
#include "army/read/read.h"
#include "army/setup.h"

static int count_teams(const army_rules *rules) {
    int teams = 0;
    for (int seat = 0; seat < rules->head.info.seats; seat++) {
        teams += rules->head.seats[seat].team == seat;
    }
    return teams;
}

static rd_status check_combinations(const army_rules *rules, const variant *file, rd_error *err) {
    const bool many = rules->head.info.seats > 2;
    const bool face_down = rules->start == START_FACE_DOWN;
    const bool blind = rules->sight == SIGHT_NONE;
    const bool needs_own_ranks = rules->rescues > 0 || rules->spotting || rules->has_reserve;
    const bool watches_plies =
        rules->runners || rules->slow_opening > 0 || rules->pursuit_length > 0;
    const struct {
        bool clashes;
        const char *key, *other_key;
        const char *message;
    } clashes[] = {
        {!rules->mobile, "move", "pieces", "no piece of the army can move; give one a \"move\""},
        {many && rules->more_squares, "more_squares", "names",
         "the more-squares rule is for two seats; set more_squares = off under [options]"},
        {many && rules->start != START_SETUP, "start", "names",
         "pieces can be dealt only to two seats; use start = setup"},
        {many && watches_plies, "runs", "names",
         "runs, slow_opening and pursuit_length are for two seats; switch them off"},
        {rules->skip_limit > 0 && (rules->more_squares || watches_plies), "skip_limit",
         "more_squares",
         "turns cannot be skipped under more_squares, runs, slow_opening or pursuit_length; set "
         "skip_limit = 0"},
        {rules->teams_fall_together && count_teams(rules) != 2, "teams_fall_together", "team",
         "teams_fall_together needs exactly two teams; add \"team\" lines under [seats]"},
        {face_down && rules->objectives_meet, "objectives_meet", "start",
         "face-down pieces have no allies whose objectives could meet; switch objectives_meet off"},
        {face_down && (rules->more_squares || watches_plies || rules->sight != SIGHT_OWN), "start",
         "sight",
         "face-down pieces do not go with sight, more_squares, runs, slow_opening or "
         "pursuit_length; switch those off"},
        {(face_down || blind) && (needs_own_ranks || rules->interceptable), "start", "sight",
         "rescues, spots, reserves, fire and interception need players who see their own ranks; "
         "use "
         "start = setup and sight = own"},
        {blind && rules->start != START_DEALT, "sight", "start",
         "players see the pieces that they set up; with sight = none use start = dealt"},
        {blind && !rules->blind_gaits, "sight", "blind_move",
         "with sight = none, say how an unknown piece moves: add blind_move = step under [rules]"},
        {rules->has_reserve &&
             (rules->fights_show != SHOW_BOTH || objective_may_repel(rules) || rules->rescues > 0),
         "reserve", "fights_show",
         "a reserve, or a piece that fires, needs fights that show both ranks, with no rescue and "
         "no guarded objective"},
        {rules->reserve > 0 && rules->start != START_SETUP, "reserve", "start",
         "a deal leaves no reserve; use start = setup"},
    };
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        if (clashes[i].clashes) {
            const variant_entry *entry =
                variant_nearer(variant_find_key(file, clashes[i].key),
                               variant_find_key(file, clashes[i].other_key));
            return variant_error(entry, err, "%s", clashes[i].message);
        }
    }
    return RD_OK;
}

static int count_objectives(const army_rules *rules) {
    int count = 0;
    for (rank_set left = rules->objectives; left;) {
        count += rules->ranks[ranks_pop(&left)].count;
    }
    return count;
}

static rd_status check_fit(const army_rules *rules, rd_seat seat, rd_error *err) {
    const char *name = rules->head.seats[seat].name;
    const int pieces = rules->head.info.setup_pieces;
    if (pieces > rules->homes[seat].count) {
        return error_syntax(err, "army-does-not-fit",
                            "the army has %d pieces to set up, and %s has only %d home squares; "
                            "remove %d, or raise \"home_rows\"",
                            pieces, name, rules->homes[seat].count,
                            pieces - rules->homes[seat].count);
    }
    if (pieces < count_objectives(rules)) {
        return error_syntax(err, "army-does-not-fit",
                            "no objective may be in reserve; lower \"reserve\"");
    }
    rd_rng rng;
    rd_setup setup;
    rd_rng_seed(&rng, 0);
    const rd_rank homeless =
        rules->start == START_SETUP ? setup_fit(rules, seat, &rng, &setup) : RD_NONE;
    if (homeless != RD_NONE) {
        return error_syntax(err, "army-does-not-fit",
                            "%s has no setup with room for every %s; loosen \"starts_on\" or "
                            "\"starts_in_rows\", or use fewer",
                            name, rules->ranks[homeless].name);
    }
    return RD_OK;
}

rd_status check_consistency(const army_rules *rules, const variant *file, rd_error *err) {
    TRY(check_combinations(rules, file, err));
    for (rd_seat seat = 0; seat < rules->head.info.seats; seat++) {
        TRY(variant_blame(army_size_entry(file), err, check_fit(rules, seat, err)));
    }
    return RD_OK;
}

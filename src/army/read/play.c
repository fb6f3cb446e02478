/* The [rules] section, and the engine's options. */
#include "army/read/read.h"

enum { LONGEST_COUNT = 10000 };

static const char *const STARTS[] = {
    [START_SETUP] = "setup", [START_FACE_DOWN] = "face-down", [START_DEALT] = "dealt", NULL};
static const char *const SIGHTS[] = {[SIGHT_OWN] = "own",
                                     [SIGHT_ALLIES] = "allies",
                                     [SIGHT_ALL] = "all",
                                     [SIGHT_NONE] = "none",
                                     NULL};
static const char *const SHOWS[] = {
    [SHOW_BOTH] = "both", [SHOW_ATTACKER] = "attacker", [SHOW_NEITHER] = "neither", NULL};
static const char *const RUNS[] = {
    [RUN_ARRIVE] = "arrive", [RUN_ADJACENT] = "adjacent", [RUN_SURVIVE] = "survive", NULL};

static const variant_entry *rule(const variant *file, const char *key) {
    return variant_find(file, "rules", "", key);
}

static rd_status read_switches(army_rules *rules, const variant *file, rd_error *err) {
    const struct {
        const char *key;
        bool *value, usual;
    } switches[] = {
        {"blind_attacks", &rules->blind_attack, false},
        {"losing_attacks", &rules->losing_attacks, true},
        {"spent_loses", &rules->spent_loses, true},
        {"stalemate_draws", &rules->stalemate_draws, false},
        {"teams_fall_together", &rules->teams_fall_together, false},
        {"objectives_meet", &rules->objectives_meet, false},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        *switches[i].value = switches[i].usual;
        TRY(variant_switch(rule(file, switches[i].key), switches[i].value, err));
    }
    return RD_OK;
}

static rd_status read_numbers(army_rules *rules, const variant *file, rd_error *err) {
    TRY(variant_int(rule(file, "rescue_limit"), 0, ARMY_MAX_RESCUES, &rules->rescues, err));
    TRY(variant_int(rule(file, "slow_opening"), 0, LONGEST_COUNT, &rules->slow_opening, err));
    TRY(variant_int(rule(file, "pursuit_length"), 0, LONGEST_COUNT, &rules->pursuit_length, err));
    rules->pursuit_shuttle = rules->pursuit_length;
    return variant_int(rule(file, "pursuit_shuttle"), 1, LONGEST_COUNT, &rules->pursuit_shuttle,
                       err);
}

static rd_status read_choices(army_rules *rules, const variant *file, rd_error *err) {
    static const char *const SIDES_BY[] = {"first-flip", "two-in-a-row", NULL};
    const char *seats[RD_MAX_SEATS + 1] = {0};
    for (int seat = 0; seat < rules->head.info.seats; seat++) {
        seats[seat] = rules->head.seats[seat].name;
    }
    struct {
        int start, sight, shows, run, sides_by, first;
    } chosen = {0};
    TRY(variant_choice(rule(file, "start"), STARTS, &chosen.start, err));
    TRY(variant_choice(rule(file, "sight"), SIGHTS, &chosen.sight, err));
    TRY(variant_choice(rule(file, "fights_show"), SHOWS, &chosen.shows, err));
    TRY(variant_choice(rule(file, "arrival"), RUNS, &chosen.run, err));
    TRY(variant_choice(rule(file, "sides_by"), SIDES_BY, &chosen.sides_by, err));
    TRY(variant_choice(rule(file, "first"), seats, &chosen.first, err));
    rules->start = (start_kind)chosen.start;
    rules->sight = (sight)chosen.sight;
    rules->fights_show = (fights_show)chosen.shows;
    rules->run = (run_kind)chosen.run;
    rules->sides_by_two_in_a_row = chosen.sides_by == 1;
    rules->first = (rd_seat)chosen.first;
    return RD_OK;
}

rd_status read_play(army_rules *rules, const variant *file, rd_error *err) {
    const option_list *options = &rules->head.options;
    rules->two_squares = options_number(options, "two_squares");
    rules->more_squares = options_switch(options, "more_squares");
    rules->quiet_limit = options_number(options, "quiet_limit");
    rules->quiet_loses = options_switch(options, "quiet_loses");
    rules->ply_limit = options_number(options, "ply_limit");
    rules->skip_limit = options_number(options, "skip_limit");
    TRY(read_switches(rules, file, err));
    TRY(read_numbers(rules, file, err));
    return read_choices(rules, file, err);
}

void rd_army_describe_play(const rd_rules *rules, rd_army_play_info *out) {
    const army_rules *army = army_rules_of(rules);
    *out = (rd_army_play_info){
        .start = STARTS[army->start],
        .sight = SIGHTS[army->sight],
        .fights_show = SHOWS[army->fights_show],
        .arrival = RUNS[army->run],
        .first = army->first,
        .reserve = army->reserve,
        .rescue_limit = army->rescues,
        .slow_opening = army->slow_opening,
        .pursuit_shuttle = army->pursuit_shuttle,
        .pursuit_length = army->pursuit_length,
        .spent_loses = army->spent_loses,
        .teams_fall_together = army->teams_fall_together,
        .objectives_meet = army->objectives_meet,
        .weakest_takes_objective = army->weakest_takes_objective,
    };
}

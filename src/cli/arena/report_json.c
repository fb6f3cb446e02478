#include <math.h>

#include "arena/ratings.h"
#include "cli/arena/report.h"
#include "cli/json.h"
#include "redoubt/rules.h"

static json_t *finite_json(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

static void add_estimate(json_t *object, const char *key, const char *interval_key,
                         estimate found) {
    json_object_set_new(object, key, finite_json(found.value));
    json_object_set_new(object, interval_key,
                        json_pack("[o, o]", finite_json(found.low), finite_json(found.high)));
}

static json_t *tally_json(const arena_bot *bot, const arena_tally *tally, bool with_elo) {
    json_t *object =
        json_pack("{s:o, s:i, s:i, s:i, s:i}", "name", text_json(bot->label), "wins", tally->wins,
                  "draws", tally->draws, "losses", tally->losses, "forfeits", tally->forfeits);
    const estimate score = estimate_score(&tally->sets);
    add_estimate(object, "score", "interval", score);
    if (with_elo) {
        add_estimate(object, "elo", "elo_interval", estimate_elo(score));
    }
    return object;
}

static json_t *faults_json(const arena_faults faults[FORFEIT_KINDS]) {
    json_t *object = json_object();
    for (forfeit_kind kind = FORFEIT_CRASH; kind < FORFEIT_KINDS; kind++) {
        json_object_set_new(object, referee_forfeit_name(kind), json_integer(faults[kind].games));
    }
    return object;
}

static json_t *players_json(const arena_plan *plan, const arena_results *results) {
    const bool in_pairs = results->schedule.set_size == 2;
    const bool rated = in_pairs && plan->format != ARENA_MATCH;
    estimate ratings[ARENA_MAX_BOTS];
    if (rated) {
        arena_ratings(results, plan->bot_count, ratings);
    }
    json_t *players = json_array();
    for (int bot = 0; bot < plan->bot_count; bot++) {
        json_t *object = tally_json(&plan->bots[bot], &results->bots[bot], in_pairs && !rated);
        if (rated) {
            add_estimate(object, "rating", "rating_interval", ratings[bot]);
        }
        json_object_set_new(object, "faults", faults_json(results->faults[bot]));
        json_array_append_new(players, object);
    }
    return players;
}

static void add_pairs(json_t *object, const arena_results *results, int encounter) {
    if (results->schedule.set_size != 2) {
        return;
    }
    json_t *pairs = json_array();
    for (int half_points = 0; half_points <= PAIR_HALF_POINTS; half_points++) {
        const int count = set_sample_pairs(&results->encounters[encounter][0].sets, half_points);
        json_array_append_new(pairs, json_integer(count));
    }
    json_object_set_new(object, "pairs", pairs);
}

static json_t *encounters_json(const arena_plan *plan, const arena_results *results) {
    const arena_schedule *schedule = &results->schedule;
    json_t *encounters = json_array();
    for (int index = 0; index < schedule->encounter_count; index++) {
        json_t *players = json_array();
        for (int place = 0; place < schedule->set_size; place++) {
            const int bot = schedule->encounters[index][place];
            json_t *object = tally_json(&plan->bots[bot], &results->encounters[index][place],
                                        schedule->set_size == 2);
            json_object_set_new(object, "index", json_integer(bot));
            json_array_append_new(players, object);
        }
        json_t *encounter =
            json_pack("{s:i, s:o}", "games", arena_tally_games(&results->encounters[index][0]),
                      "players", players);
        add_pairs(encounter, results, index);
        json_array_append_new(encounters, encounter);
    }
    return encounters;
}

static json_t *sprt_json(const sprt *test, const arena_results *results) {
    static const char *const ACCEPTED[] = {NULL, "elo0", "elo1"};
    const sprt_state state = sprt_judge(test, &results->bots[0].sets);
    return json_pack("{s:f, s:f, s:f, s:f, s:f, s:[f, f], s:s?}", "elo0", test->elo0, "elo1",
                     test->elo1, "alpha", test->alpha, "beta", test->beta, "llr", state.llr,
                     "bounds", state.lower, state.upper, "accepted", ACCEPTED[state.verdict]);
}

json_t *arena_json(const arena_plan *plan, const arena_results *results) {
    json_t *seat_wins = json_array();
    for (int seat = 0; seat < rd_rules_describe(plan->rules)->seats; seat++) {
        json_array_append_new(seat_wins, json_integer(results->seat_wins[seat]));
    }
    json_t *endings = json_object();
    for (int index = 0; index < results->ending_count; index++) {
        json_object_set_new(endings, results->endings[index].reason,
                            json_integer(results->endings[index].games));
    }
    json_t *object = json_pack(
        "{s:i, s:i, s:s, s:o, s:f, s:o, s:o}", "games", results->games, "resumed", results->resumed,
        "setups", setup_source_name(plan->setups), "players", players_json(plan, results),
        "mean_plies", (double)results->plies / results->games, "seat_wins", seat_wins, "endings",
        endings);
    if (plan->format == ARENA_MATCH) {
        add_pairs(object, results, 0);
    } else {
        json_object_set_new(object, "encounters", encounters_json(plan, results));
    }
    if (plan->has_sprt) {
        json_object_set_new(object, "sprt", sprt_json(&plan->test, results));
    }
    return object;
}

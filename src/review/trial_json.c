#include "review/review_json.h"
#include "review/trial.h"

static json_t *squares_json(const rd_rules *rules, const int *counts) {
    json_t *squares = json_object();
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        if (counts[square]) {
            json_object_set_new(squares, rd_rules_square(rules, (rd_square)square)->name,
                                json_integer(counts[square]));
        }
    }
    return squares;
}

static json_t *takers_json(const rd_rules *rules, const int *counts) {
    json_t *ranks = json_object();
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (counts[rank]) {
            json_object_set_new(ranks, rd_rules_rank(rules, (rd_rank)rank)->name,
                                json_integer(counts[rank]));
        }
    }
    return ranks;
}

static json_t *defeats_json(const trial_findings *findings) {
    json_t *reasons = json_object();
    for (int i = 0; i < TRIAL_MOST_ENDINGS && findings->defeats[i].reason; i++) {
        json_object_set_new(reasons, findings->defeats[i].reason,
                            json_integer(findings->defeats[i].count));
    }
    return reasons;
}

static json_t *pieces_json(const trial_terms *terms, const trial_findings *findings) {
    json_t *pieces = json_array();
    for (int i = 0; i < terms->setup.count; i++) {
        const rd_square square = terms->setup.pieces[i].square;
        json_array_append_new(
            pieces,
            json_pack("{s:s, s:s?, s:i, s:i}", "rank",
                      rd_rules_rank(terms->rules, terms->setup.pieces[i].rank)->name, "square",
                      square == RD_NONE ? NULL : rd_rules_square(terms->rules, square)->name,
                      "fell", findings->fell[i], "felled", findings->felled[i]));
    }
    return pieces;
}

json_t *trial_json(const trial_terms *terms, const trial_findings *findings) {
    const tally *results = &findings->results;
    const int games = trial_games(findings);
    const estimate points = games ? tally_score(*results) : (estimate){.high = 1};
    return json_pack(
        "{s:s, s:i, s:i, s:i, s:i, s:i, s:o, s:o, s:o, s:I, s:o, s:o, s:o, s:o, s:o}", "bot",
        terms->bot, "seat", terms->seat, "games", games, "wins", results->wins, "draws",
        results->draws, "losses", results->losses, "score", review_chance_json(points.value), "low",
        review_chance_json(points.low), "high", review_chance_json(points.high), "plies",
        (json_int_t)findings->plies, "defeats", defeats_json(findings), "takers",
        takers_json(terms->rules, findings->takers), "routes",
        squares_json(terms->rules, findings->routes), "entries",
        squares_json(terms->rules, findings->entries), "pieces", pieces_json(terms, findings));
}

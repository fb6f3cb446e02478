#include "review/review_json.h"

#include <math.h>

json_t *review_chance_json(double chance) {
    static const double STEPS = 1e4;
    return json_real(round(chance * STEPS) / STEPS);
}

static const char *square_name(const rd_rules *rules, rd_square square) {
    return square == RD_NONE ? NULL : rd_rules_square(rules, square)->name;
}

static const char *rank_name(const rd_rules *rules, rd_rank rank) {
    return rank == RD_NONE ? NULL : rd_rules_rank(rules, rank)->name;
}

json_t *review_move_json(const rd_rules *rules, rd_action action) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_info parts;
    rd_action_format(rules, action, word);
    rd_action_describe(rules, action, &parts);
    return json_pack("{s:s, s:s?, s:s?}", "word", word, "from", square_name(rules, parts.from),
                     "to", square_name(rules, parts.to));
}

static json_t *reason_json(const rd_rules *rules, const review_reason *why) {
    return json_pack("{s:s, s:s?, s:s?, s:s?, s:o}", "code", why->code, "own",
                     rank_name(rules, why->own), "enemy", rank_name(rules, why->enemy), "square",
                     square_name(rules, why->square), "odds", review_chance_json(why->odds));
}

static json_t *point_json(const rd_rules *rules, const turning_point *point) {
    json_t *played = point->resigned ? json_null() : review_move_json(rules, point->played);
    json_t *better = point->has_better ? review_move_json(rules, point->better) : json_null();
    return json_pack("{s:i, s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "ply", point->ply,
                     "seat", point->seat, "verdict", verdict_name(point->verdict), "played", played,
                     "better", better, "played_chance", review_chance_json(point->played_chance),
                     "best_chance", review_chance_json(point->best_chance), "before",
                     review_chance_json(point->before), "after", review_chance_json(point->after),
                     "reason", reason_json(rules, &point->reason));
}

/* Takes over both. */
static json_t *with_item(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) != 0) {
        json_decref(list);
        return NULL;
    }
    return list;
}

static json_t *seat_chances_json(const review *so_far, int seat, int first_ply) {
    json_t *list = json_array();
    for (int ply = first_ply; ply < so_far->judged; ply++) {
        list = with_item(list, review_chance_json(so_far->chances[ply][seat]));
    }
    return list;
}

json_t *review_chances_json(const rd_rules *rules, const review *so_far) {
    json_t *seats = json_array();
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        seats = with_item(seats, seat_chances_json(so_far, seat, 0));
    }
    return seats;
}

json_t *review_json(const rd_rules *rules, const review *whole) {
    json_t *points = json_array();
    for (int i = 0; i < whole->point_count; i++) {
        points = with_item(points, point_json(rules, &whole->points[i]));
    }
    return json_pack("{s:i, s:s, s:i, s:o, s:o, s:o}", "version", REVIEW_JSON_VERSION, "game",
                     rd_rules_describe(rules)->name, "plies", whole->plies, "win_chances",
                     seat_chances_json(whole, 0, 1), "chances", review_chances_json(rules, whole),
                     "turning_points", points);
}

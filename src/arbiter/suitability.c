#include "arbiter/suitability.h"

#include <string.h>

#include "core/error.h"
#include "redoubt/army.h"

static bool removes_without_fights(const rd_rules *rules) {
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        rd_army_traits traits;
        rd_army_rank_traits(rules, (rd_rank)rank, &traits);
        if (traits.fires || traits.spots) {
            return true;
        }
    }
    return false;
}

/* NULL if there is none. */
static const char *obstacle(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    if (strcmp(info->engine, "army") != 0) {
        return "its fights depend on the board";
    }
    if (info->seats != ARBITER_SIDES) {
        return "it is for more than two players";
    }
    rd_army_play_info play;
    rd_army_describe_play(rules, &play);
    if (strcmp(play.start, "face-down") == 0 || strcmp(play.sight, "own") != 0) {
        return "it is not played with each side seeing only its own ranks";
    }
    if (strcmp(play.fights_show, "attacker") == 0) {
        return "its fights name the attacker";
    }
    if (play.rescue_limit > 0 || removes_without_fights(rules)) {
        return "pieces leave or return without a fight";
    }
    return NULL;
}

rd_status arbiter_accepts(const rd_rules *rules, rd_error *err) {
    const char *cause = obstacle(rules);
    if (cause) {
        return error_syntax(err, "no-arbiter", "the arbiter cannot referee %s: %s",
                            rd_rules_describe(rules)->name, cause);
    }
    return RD_OK;
}

const char *arbiter_need(const rd_rules *rules) {
    if (obstacle(rules)) {
        return "unsuited";
    }
    rd_army_play_info play;
    rd_army_describe_play(rules, &play);
    return strcmp(play.fights_show, "neither") == 0 ? "needed" : "optional";
}

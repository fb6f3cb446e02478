/* Reading resolved rules. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "core/spelling.h"

void rd_rules_free(rd_rules *rules) {
    if (rules) {
        pool_free(&rules->memory);
        free(rules);
    }
}

const rd_rules_info *rd_rules_describe(const rd_rules *rules) {
    return &rules->info;
}

const rd_seat_info *rd_rules_seat(const rd_rules *rules, rd_seat seat) {
    return &rules->seats[seat];
}

uint8_t rules_team_of(const rd_rules *rules, rd_seat seat) {
    uint8_t team = 0;
    for (int other = 0; other < rules->info.seats; other++) {
        if (rules->seats[other].team == rules->seats[seat].team) {
            team |= seat_bit((rd_seat)other);
        }
    }
    return team;
}

const rd_square_info *rd_rules_square(const rd_rules *rules, rd_square square) {
    return &rules->board.squares[square];
}

rd_square rd_rules_square_at(const rd_rules *rules, int x, int y) {
    return board_at(&rules->board, x, y);
}

rd_square rd_rules_find_square(const rd_rules *rules, const char *name) {
    return board_find(&rules->board, span_of(name));
}

const rd_link *rd_rules_link(const rd_rules *rules, int index) {
    return &rules->board.links[index];
}

const rd_rail *rd_rules_rail(const rd_rules *rules, int index) {
    return &rules->board.rails[index];
}

const rd_rank_info *rd_rules_rank(const rd_rules *rules, rd_rank rank) {
    return &rules->ranks[rank];
}

/* A typed name may have hyphens for the spaces of a title. */
static bool is_spelt(span name, const char *title) {
    if (!title || strlen(title) != name.length) {
        return false;
    }
    for (size_t i = 0; i < name.length; i++) {
        const bool joined = title[i] == ' ' && name.start[i] == '-';
        if (!joined && text_lower(title[i]) != text_lower(name.start[i])) {
            return false;
        }
    }
    return true;
}

/* The one rank that players see under this name, or RD_NONE. */
static rd_rank find_titled(const rd_rules *rules, span name) {
    rd_rank found = RD_NONE;
    int count = 0;
    for (int rank = 0; rank < rules->info.ranks; rank++) {
        const rd_rank_info *about = &rules->ranks[rank];
        if (is_spelt(name, about->title) || is_spelt(name, about->simplified) ||
            is_spelt(name, about->traditional)) {
            found = (rd_rank)rank;
            count++;
        }
    }
    return count == 1 ? found : RD_NONE;
}

rd_status rules_parse_rank(const rd_rules *rules, span name, rd_rank *out, rd_error *err) {
    const char *names[RD_MAX_RANKS + 1];
    for (int rank = 0; rank < rules->info.ranks; rank++) {
        names[rank] = rules->ranks[rank].name;
    }
    names[rules->info.ranks] = NULL;

    int index = 0;
    if (spelling_pick(name, names, "piece", &index, NULL) != RD_OK) {
        index = find_titled(rules, name);
    }
    if (index == RD_NONE) {
        return spelling_pick(name, names, "piece", &index, err);
    }
    *out = (rd_rank)index;
    return RD_OK;
}

rd_rank rd_rules_find_rank(const rd_rules *rules, const char *name) {
    rd_rank rank = RD_NONE;
    return rules_parse_rank(rules, span_of(name), &rank, NULL) == RD_OK ? rank : RD_NONE;
}

const rd_option_info *rd_rules_option(const rd_rules *rules, int index) {
    return &rules->options.items[index];
}

const rd_option_info *rd_rules_find_option(const rd_rules *rules, const char *name) {
    return options_find(&rules->options, span_of(name));
}

#include "bot/army/doctrine.h"

#include <string.h>

#include "core/text.h"

static void join(neighbourhood *list, rd_square square) {
    if (list->count < MOST_NEIGHBOURS) {
        list->squares[list->count++] = square;
    }
}

void doctrine_walk(const doctrine *lore, rd_square from, const bool *closed, uint8_t *steps) {
    rd_square queue[RD_MAX_SQUARES] = {from};
    memset(steps, FAR_AWAY, RD_MAX_SQUARES);
    steps[from] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        const neighbourhood *around = &lore->around[queue[head]];
        for (int i = 0; i < around->count; i++) {
            const rd_square next = around->squares[i];
            if (steps[next] == FAR_AWAY && !(closed && closed[next])) {
                steps[next] = steps[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}

static void map_board(doctrine *lore) {
    for (int square = 0; square < lore->info->squares; square++) {
        lore->squares[square] = rd_rules_square(lore->rules, square);
    }
    for (int i = 0; i < lore->info->links; i++) {
        const rd_link *link = rd_rules_link(lore->rules, i);
        if (!lore->squares[link->a]->solid && !lore->squares[link->b]->solid) {
            join(&lore->around[link->a], link->b);
            join(&lore->around[link->b], link->a);
        }
    }
    for (int square = 0; square < lore->info->squares; square++) {
        doctrine_walk(lore, square, NULL, lore->steps[square]);
    }
}

static int depth_from(const rd_rules_info *info, rd_edge edge, const rd_square_info *square) {
    switch (edge) {
    case RD_SOUTH:
        return square->y;
    case RD_NORTH:
        return info->height - 1 - square->y;
    case RD_WEST:
        return square->x;
    default:
        return info->width - 1 - square->x;
    }
}

static void map_seat(doctrine *lore, rd_seat seat) {
    const rd_edge edge = rd_rules_seat(lore->rules, seat)->edge;
    lore->home_back[seat] = FAR_AWAY;
    for (int square = 0; square < lore->info->squares; square++) {
        const int depth = depth_from(lore->info, edge, lore->squares[square]);
        const bool at_home = lore->squares[square]->home == seat;
        lore->depth[seat][square] = depth;
        if (depth > lore->far_row[seat]) {
            lore->far_row[seat] = depth;
        }
        if (at_home && depth < lore->home_back[seat]) {
            lore->home_back[seat] = depth;
        }
        if (at_home && depth > lore->home_front[seat]) {
            lore->home_front[seat] = depth;
        }
    }
}

float doctrine_forwardness(const doctrine *lore, rd_seat seat, rd_square square) {
    const int rows = lore->home_front[seat] - lore->home_back[seat];
    const int depth = lore->depth[seat][square] - lore->home_back[seat];
    if (rows <= 0 || depth <= 0) {
        return 0;
    }
    return depth >= rows ? 1 : (float)depth / (float)rows;
}

rd_square doctrine_ahead(const doctrine *lore, rd_seat seat, rd_square square) {
    static const int east[] = {[RD_SOUTH] = 0, [RD_EAST] = -1, [RD_NORTH] = 0, [RD_WEST] = 1};
    static const int north[] = {[RD_SOUTH] = 1, [RD_EAST] = 0, [RD_NORTH] = -1, [RD_WEST] = 0};
    const rd_edge edge = rd_rules_seat(lore->rules, seat)->edge;
    const rd_square_info *from = lore->squares[square];
    return rd_rules_square_at(lore->rules, from->x + east[edge], from->y + north[edge]);
}

static void read_rank(doctrine *lore, int rank) {
    const rd_rank_info *info = rd_rules_rank(lore->rules, rank);
    const rank_bits bit = rank_bits_of(rank);
    rd_army_traits *traits = &lore->traits[rank];
    rd_army_rank_traits(lore->rules, rank, traits);
    lore->counts[rank] = info->count;
    lore->all |= bit;
    lore->mobile |= info->mobile ? bit : 0;
    lore->objectives |= info->objective ? bit : 0;
    lore->guards |= traits->guards ? bit : 0;
    lore->runners |= traits->runs ? bit : 0;
    lore->interceptors |= traits->intercepts ? bit : 0;
    for (int defender = 0; defender < lore->info->ranks; defender++) {
        lore->fight[rank][defender] =
            traits->fires ? RD_OUTCOME_WIN : rd_army_fight(lore->rules, rank, defender);
    }
}

/* A guard must go before the objective can, so there it is enough to fall with it. */
static rank_bits ranks_that_clear(const doctrine *lore, int obstacle) {
    rank_bits able = 0;
    FOR_EACH_RANK(rank, lore->fighters) {
        const rd_outcome outcome = lore->fight[rank][obstacle];
        const bool clears = lore->traits[obstacle].guards ? outcome_removes_defender(outcome)
                                                          : outcome == RD_OUTCOME_WIN;
        able |= clears && lore->traits[rank].attacks ? rank_bits_of(rank) : 0;
    }
    return 2 * __builtin_popcount(able) < __builtin_popcount(lore->fighters) ? able : 0;
}

static bool has_move(const rd_army_traits *traits, const char *kind) {
    for (int i = 0; i < traits->move_count; i++) {
        span words = span_of(traits->moves[i]);
        span first;
        if (span_next_word(&words, &first) && span_is(first, kind)) {
            return true;
        }
    }
    return false;
}

static bool move_alike(const doctrine *lore, int first, int second) {
    const rd_army_traits *one = &lore->traits[first];
    const rd_army_traits *other = &lore->traits[second];
    if (one->move_count != other->move_count || one->attacks != other->attacks) {
        return false;
    }
    for (int i = 0; i < one->move_count; i++) {
        if (strcmp(one->moves[i], other->moves[i]) != 0) {
            return false;
        }
    }
    for (int square = 0; square < lore->info->squares; square++) {
        rd_square ones[RD_MAX_SQUARES];
        rd_square others[RD_MAX_SQUARES];
        const int count = rd_army_empty_reach(lore->rules, first, square, ones);
        if (count != rd_army_empty_reach(lore->rules, second, square, others) ||
            memcmp(ones, others, count) != 0) {
            return false;
        }
    }
    return true;
}

static void start_gait(const doctrine *lore, stride *way, int rank) {
    const rd_army_traits *traits = &lore->traits[rank];
    way->example = rank;
    way->attacks = traits->attacks;
    way->strikes_afar = traits->fires || has_move(traits, "fly");
    way->steps_only = traits->move_count == 1 && has_move(traits, "step");
    for (int square = 0; square < lore->info->squares; square++) {
        rd_square reach[RD_MAX_SQUARES];
        const int count = rd_army_empty_reach(lore->rules, rank, square, reach);
        for (int i = 0; i < count; i++) {
            way->enters[reach[i]] = true;
        }
    }
}

static int total_reach(const doctrine *lore, int rank) {
    int total = 0;
    for (int square = 0; square < lore->info->squares; square++) {
        rd_square reach[RD_MAX_SQUARES];
        total += rd_army_empty_reach(lore->rules, rank, square, reach);
    }
    return total;
}

static void group_gaits(doctrine *lore) {
    int pieces[RD_ARMY_MAX_RANKS] = {0};
    FOR_EACH_RANK(rank, lore->mobile) {
        int index = 0;
        while (index < lore->gait_count && !move_alike(lore, lore->gaits[index].example, rank)) {
            index++;
        }
        if (index == lore->gait_count) {
            start_gait(lore, &lore->gaits[lore->gait_count++], rank);
        }
        lore->gaits[index].ranks |= rank_bits_of(rank);
        lore->gait_of[rank] = index;
        pieces[index] += lore->counts[rank];
        if (pieces[index] > pieces[lore->common_gait]) {
            lore->common_gait = index;
        }
    }
    for (int index = 0; index < lore->gait_count; index++) {
        const int usual = total_reach(lore, lore->gaits[lore->common_gait].example);
        if (total_reach(lore, lore->gaits[index].example) > 2 * usual) {
            lore->rangers |= lore->gaits[index].ranks;
        }
    }
}

static void read_play(doctrine *lore) {
    rd_army_play_info play;
    rd_army_describe_play(lore->rules, &play);
    lore->fights_name_ranks = strcmp(play.fights_show, "neither") != 0;
    lore->arrival_is_final = strcmp(play.arrival, "arrive") == 0;
    const rd_option_info *quiet_loses = rd_rules_find_option(lore->rules, "quiet_loses");
    lore->stalling_loses = quiet_loses && strcmp(quiet_loses->value, "on") == 0;
}

void doctrine_init(doctrine *lore, const rd_rules *rules) {
    memset(lore, 0, sizeof *lore);
    lore->rules = rules;
    lore->info = rd_rules_describe(rules);
    map_board(lore);
    for (int seat = 0; seat < lore->info->seats; seat++) {
        map_seat(lore, seat);
    }
    for (int rank = 0; rank < lore->info->ranks; rank++) {
        read_rank(lore, rank);
    }
    lore->fighters = lore->mobile & ~lore->objectives;
    lore->obstacles = lore->all & ~lore->mobile & ~lore->objectives;
    FOR_EACH_RANK(obstacle, lore->obstacles) {
        lore->clearers |= ranks_that_clear(lore, obstacle);
    }
    group_gaits(lore);

    read_play(lore);
}

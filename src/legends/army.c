/* Army lists: their shape, the rules that one breaks, filling one, and its text. */
#include <string.h>

#include "legends/army_problems.h"
#include "legends/rules.h"

enum { SKIRMISH_ARMY = 15 };

/* By slot: none, the base values from 1 to 10, Magic, the Castle. */
static const int full_army[RD_LEGENDS_SLOTS] = {0, 1, 3, 3, 3, 3, 3, 3, 3, 1, 1, 5, 1};
static const int skirmish_least[RD_LEGENDS_SLOTS] = {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 0};
static const int skirmish_most[RD_LEGENDS_SLOTS] = {0, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1, 3, 0};

void lg_shape_armies(legends_rules *rules) {
    const bool skirmish = rules->battle == RD_LEGENDS_SKIRMISH;
    for (int seat = 0; seat < SEATS; seat++) {
        rd_legends_shape *shape = &rules->shapes[seat];
        shape->battle = rules->battle;
        shape->size = skirmish ? SKIRMISH_ARMY : MAX_ARMY;
        shape->distinct = skirmish;
        shape->most_ranged = skirmish ? 1 : MAX_ARMY;
        shape->allowed = rules->of_side[seat];
        memcpy(shape->least, skirmish ? skirmish_least : full_army, sizeof shape->least);
        memcpy(shape->most, skirmish ? skirmish_most : full_army, sizeof shape->most);
        if (rules->battle == RD_LEGENDS_CASTLE_BATTLE && seat == rules->attacker) {
            shape->size--;
            shape->least[RD_LEGENDS_CASTLE] = shape->most[RD_LEGENDS_CASTLE] = 0;
        }
    }
}

const rd_legends_shape *rd_legends_army_shape(const rd_rules *rules, rd_seat seat) {
    return &lg_rules(rules)->shapes[seat];
}

void lg_sort_list(rd_setup *list) {
    for (int sorted = 1; sorted < list->count; sorted++) {
        const rd_rank rank = list->pieces[sorted].rank;
        int at = sorted;
        for (; at > 0 && list->pieces[at - 1].rank > rank; at--) {
            list->pieces[at].rank = list->pieces[at - 1].rank;
        }
        list->pieces[at].rank = rank;
    }
}

typedef struct {
    uint8_t of_rank[RD_MAX_RANKS];
    int of_slot[RD_LEGENDS_SLOTS];
    int ranged;
} tally;

static void tally_add(const legends_rules *rules, tally *counts, rd_rank rank) {
    counts->of_rank[rank]++;
    counts->of_slot[rules->cards[rank].facts.slot]++;
    counts->ranged += rd_rank_set_has(&rules->ranged, rank);
}

static tally tally_of(const legends_rules *rules, const rd_setup *list) {
    tally counts = {0};
    for (int i = 0; i < list->count; i++) {
        tally_add(rules, &counts, list->pieces[i].rank);
    }
    return counts;
}

static const char *problem_of_card(const legends_rules *rules, rd_seat seat, rd_rank rank,
                                   int copies) {
    const rd_legends_card *facts = &rules->cards[rank].facts;
    if (facts->side != seat) {
        return "army-side";
    }
    if (!rd_rank_set_has(&rules->shapes[seat].allowed, rank)) {
        return facts->slot == RD_LEGENDS_CASTLE ? "army-castle" : "army-banned";
    }
    return rules->shapes[seat].distinct && copies > 1 ? "army-duplicate" : NULL;
}

int lg_army_problems(const rd_rules *rules, rd_seat seat, const rd_setup *list,
                     lg_problem out[LG_MAX_PROBLEMS]) {
    const rd_legends_shape *shape = rd_legends_army_shape(rules, seat);
    const tally counts = tally_of(lg_rules(rules), list);
    int found = 0;
    for (int rank = 0; rank < rules->info.ranks; rank++) {
        const int have = counts.of_rank[rank];
        const char *code =
            have ? problem_of_card(lg_rules(rules), seat, (rd_rank)rank, have) : NULL;
        if (code) {
            out[found++] = (lg_problem){.code = code,
                                        .rank = (rd_rank)rank,
                                        .slot = lg_rules(rules)->cards[rank].facts.slot,
                                        .have = have};
        }
    }
    for (int slot = RD_LEGENDS_SLOTS - 1; slot > 0; slot--) {
        const int have = counts.of_slot[slot];
        if (have < shape->least[slot] || have > shape->most[slot]) {
            out[found++] = (lg_problem){"army-slot",        RD_NONE,          slot, have,
                                        shape->least[slot], shape->most[slot]};
        }
    }
    if (shape->distinct && counts.ranged > shape->most_ranged) {
        out[found++] =
            (lg_problem){"army-ranged", RD_NONE, 0, counts.ranged, 0, shape->most_ranged};
    }
    if (list->count != shape->size) {
        out[found++] = (lg_problem){"army-size", RD_NONE, 0, list->count, shape->size, shape->size};
    }
    return found;
}

static void explain_slot(const lg_problem *problem, rd_error *err) {
    error_write(err, problem->code, "the army needs %d", problem->least);
    if (problem->most > problem->least) {
        error_append(err, " or %d", problem->most);
    }
    if (problem->slot <= MAX_BASE) {
        error_append(err, " of base value %d", problem->slot);
    } else {
        error_append(err, problem->slot == RD_LEGENDS_MAGIC ? " Magic" : " Castle");
    }
    error_append(err, ", and has %d", problem->have);
}

static void explain_card(const rd_rules *rules, const lg_problem *problem, rd_error *err) {
    const rd_rank_info *info = &rules->ranks[problem->rank];
    const char *fault = "is banned";
    if (strcmp(problem->code, "army-side") == 0) {
        fault = "belongs to the other side";
    } else if (strcmp(problem->code, "army-castle") == 0) {
        fault = "is not a Castle that may defend here";
    } else if (strcmp(problem->code, "army-duplicate") == 0) {
        fault = "may stand only once in a skirmish army";
    }
    error_write(err, problem->code, "%s (%s) %s", info->title, info->name, fault);
}

rd_status lg_setup_check(const rd_rules *rules, rd_seat seat, const rd_setup *list, rd_error *err) {
    for (int i = 0; i < list->count; i++) {
        if (list->pieces[i].square != RD_NONE) {
            return error_illegal(err, "army-square",
                                 "an army is dealt, so its list has no squares");
        }
    }
    lg_problem problems[LG_MAX_PROBLEMS];
    if (lg_army_problems(rules, seat, list, problems) == 0) {
        return RD_OK;
    }
    const lg_problem *first = &problems[0];
    if (first->rank != RD_NONE) {
        explain_card(rules, first, err);
    } else if (first->slot) {
        explain_slot(first, err);
    } else if (strcmp(first->code, "army-ranged") == 0) {
        error_write(err, first->code, "only %d piece may have strike or vision, and %d do",
                    first->most, first->have);
    } else {
        error_write(err, first->code, "the army needs %d pieces, and has %d", first->least,
                    first->have);
    }
    return RD_ERR_ILLEGAL;
}

bool lg_setup_allows(const rd_rules *head, rd_seat seat, rd_square square, rd_rank rank) {
    const legends_rules *rules = lg_rules(head);
    const rd_legends_shape *shape = &rules->shapes[seat];
    return square == RD_NONE && rd_rank_set_has(&shape->allowed, rank) &&
           shape->most[rules->cards[rank].facts.slot] > 0;
}

typedef struct {
    const legends_rules *rules;
    const rd_legends_shape *shape;
    const uint8_t *copies;
    tally counts;
    rd_setup list;
} muster;

/* How many more copies of a card could join. */
static int spare_copies(const muster *army, int rank) {
    int most = army->copies ? army->copies[rank] : MAX_ARMY;
    most = army->shape->distinct && most > 1 ? 1 : most;
    const int spare = most - army->counts.of_rank[rank];
    return rd_rank_set_has(&army->shape->allowed, (rd_rank)rank) && spare > 0 ? spare : 0;
}

/* Whether the list can still become a legal army. Fills each slot's need, and then the rest of
 * the army, using as few ranged pieces as it can. */
static bool can_finish(const muster *army) {
    int plain[RD_LEGENDS_SLOTS] = {0};
    int ranged[RD_LEGENDS_SLOTS] = {0};
    for (int rank = 0; rank < army->rules->head.info.ranks; rank++) {
        int *spare = rd_rank_set_has(&army->rules->ranged, (rd_rank)rank) ? ranged : plain;
        spare[army->rules->cards[rank].facts.slot] += spare_copies(army, rank);
    }
    int missing = army->shape->size - army->list.count;
    int ranged_left = army->shape->most_ranged - army->counts.ranged;
    int needed = 0;
    int plain_room = 0;
    int room = 0;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        const int need = army->shape->least[slot] - army->counts.of_slot[slot];
        const int vacant = army->shape->most[slot] - army->counts.of_slot[slot];
        const int spare = plain[slot] + ranged[slot];
        if (vacant < 0 || need > spare) {
            return false;
        }
        const int forced = need > plain[slot] ? need - plain[slot] : 0;
        ranged_left -= forced;
        needed += need > 0 ? need : 0;
        plain_room += forced + (plain[slot] < vacant ? plain[slot] : vacant);
        room += spare < vacant ? spare : vacant;
    }
    return ranged_left >= 0 && needed <= missing && missing <= room &&
           missing <= plain_room + ranged_left;
}

static bool enlist_one(muster *army, rd_rng *rng) {
    const legends_rules *rules = army->rules;
    rd_rank_set candidates = {{0}};
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const int slot = rules->cards[rank].facts.slot;
        if (army->counts.of_slot[slot] < army->shape->most[slot] && spare_copies(army, rank)) {
            rd_rank_set_add(&candidates, (rd_rank)rank);
        }
    }
    for (rd_rank rank; (rank = ranks_random(&candidates, rng)) != RD_NONE;) {
        muster larger = *army;
        tally_add(rules, &larger.counts, rank);
        lg_add_to_list(&larger.list, rank);
        if (!army->shape->distinct || can_finish(&larger)) {
            *army = larger;
            return true;
        }
        ranks_remove(&candidates, rank);
    }
    return false;
}

bool rd_legends_army_fill(const rd_rules *rules, rd_seat seat, const uint8_t *copies, rd_rng *rng,
                          rd_setup *list) {
    muster army = {lg_rules(rules), rd_legends_army_shape(rules, seat), copies,
                   tally_of(lg_rules(rules), list), *list};
    if (!can_finish(&army)) {
        return false;
    }
    while (army.list.count < army.shape->size) {
        if (!enlist_one(&army, rng)) {
            return false;
        }
    }
    if (lg_setup_check(rules, seat, &army.list, NULL) != RD_OK) {
        return false;
    }
    *list = army.list;
    return true;
}

void lg_setup_random(const rd_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out) {
    memset(out, 0, sizeof *out);
    rd_legends_army_fill(rules, seat, NULL, rng, out); /* Loading the rules showed that it can. */
    lg_sort_list(out);
}

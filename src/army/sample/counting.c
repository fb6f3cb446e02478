#include "army/sample/counting.h"

#include <stdlib.h>
#include <string.h>

#include "core/rng.h"

enum { FIRST_CAPACITY = 128, MOST_CAPACITY = 1 << 20, HASH_SHIFT = 40 };

static const uint64_t HASH_MULTIPLIER = UINT64_C(0x9E3779B97F4A7C15);

static counted *slot_for(const counting *counts, int level, uint64_t key) {
    size_t index =
        (size_t)((key * ARMY_MAX_SIZE + (uint64_t)level) * HASH_MULTIPLIER >> HASH_SHIFT);
    for (;; index++) {
        counted *slot = &counts->table[index & (counts->capacity - 1)];
        if (slot->level == 0 || (slot->level == level && slot->key == key)) {
            return slot;
        }
    }
}

static bool grow(counting *counts) {
    counted *old = counts->table;
    const size_t old_capacity = counts->capacity;
    const size_t capacity = old ? 2 * old_capacity : FIRST_CAPACITY;
    counted *table = capacity <= MOST_CAPACITY ? calloc(capacity, sizeof *table) : NULL;
    if (!table) {
        counts->overflowed = true;
        return false;
    }
    counts->table = table;
    counts->capacity = capacity;
    for (size_t i = 0; old && i < old_capacity; i++) {
        if (old[i].level > 0) {
            *slot_for(counts, old[i].level, old[i].key) = old[i];
        }
    }
    free(old);
    return true;
}

static uint64_t key_of(const counting *counts, int level, const int *left) {
    uint64_t key = 0;
    for (int rank = 0; rank < counts->rank_count; rank++) {
        key += (uint64_t)left[rank] * counts->place_value[level][rank];
    }
    return key;
}

static double count_nested_ways(const counting *counts, const int *left) {
    double ways = 1;
    rank_set bagged = 0;
    int in_bag = 0;
    for (int level = counts->first_nested; level < counts->open.count && ways > 0; level++) {
        for (rank_set added = counts->sets[level] & ~bagged; added;) {
            in_bag += left[ranks_pop(&added)];
        }
        bagged = counts->sets[level];
        ways *= in_bag--;
    }
    return ways;
}

/* Pieces of one rank count as different here, which scales every assignment alike. */
static double count_ways(counting *counts, int level, int *left) {
    if (level == counts->first_nested) {
        return count_nested_ways(counts, left);
    }
    const uint64_t next_key = key_of(counts, level + 1, left);
    double ways = 0;
    for (rank_set choices = counts->sets[level]; choices && !counts->overflowed;) {
        const rd_rank rank = ranks_pop(&choices);
        if (left[rank] == 0) {
            continue;
        }
        const uint64_t key = next_key - counts->place_value[level + 1][rank];
        if (slot_for(counts, level + 1, key)->level == 0) {
            left[rank]--;
            const counted found = {key, count_ways(counts, level + 1, left), level + 1};
            left[rank]++;
            if (2 * ++counts->used > counts->capacity && !grow(counts)) {
                break;
            }
            *slot_for(counts, level + 1, key) = found;
        }
        ways += left[rank] * slot_for(counts, level + 1, key)->ways;
    }
    return ways;
}

/* Narrowest first, and equal sets together. */
static bool comes_before(rank_set a, rank_set b) {
    if (a == b) {
        return false;
    }
    const int wider = __builtin_popcount(b) - __builtin_popcount(a);
    return wider != 0 ? wider > 0 : a < b;
}

static void sort_pieces(counting *counts, const rank_set *could_be) {
    rd_piece *pieces = counts->open.pieces;
    for (int sorted = 0; sorted < counts->open.count; sorted++) {
        const rd_piece piece = pieces[sorted];
        int at = sorted;
        for (; at > 0 && comes_before(could_be[piece], counts->sets[at - 1]); at--) {
            pieces[at] = pieces[at - 1];
            counts->sets[at] = counts->sets[at - 1];
        }
        pieces[at] = piece;
        counts->sets[at] = could_be[piece];
    }
}

/* A level's key is a number with one digit for each group of ranks that the pieces from there on
 * cannot tell apart. The digit is how many of that group are left. */
static void assign_place_values(counting *counts, rank_set all) {
    rank_set groups[RD_ARMY_MAX_RANKS] = {all};
    int group_count = 1;
    for (int level = counts->open.count; level > 0; level--) {
        uint64_t value = 1;
        for (int group = 0; level <= counts->first_nested && group < group_count; group++) {
            uint64_t most = 0;
            for (rank_set ranks = groups[group]; ranks;) {
                const rd_rank rank = ranks_pop(&ranks);
                counts->place_value[level][rank] = value;
                most += (uint64_t)counts->open.left[rank];
            }
            value *= most + 1;
        }
        const rank_set set = counts->sets[level - 1];
        for (int group = group_count - 1; group >= 0; group--) {
            if ((groups[group] & set) && (groups[group] & ~set)) {
                groups[group_count++] = groups[group] & ~set;
                groups[group] &= set;
            }
        }
    }
}

bool counting_prepare(counting *counts, const army_view *view, rd_seat side) {
    const army_rules *rules = army_rules_of(view->head.rules);
    counts->rank_count = rules->head.info.ranks;
    find_open_pieces(rules, &view->pub, view->could_be, side, &counts->open);
    if (counts->open.count == 0) {
        return true;
    }
    sort_pieces(counts, view->could_be);
    int level = counts->open.count - 1;
    while (level > 0 && !(counts->sets[level - 1] & ~counts->sets[level])) {
        level--;
    }
    counts->first_nested = level;
    if (level == 0) {
        return count_nested_ways(counts, counts->open.left) > 0;
    }
    counts->place_value = calloc((size_t)level + 1, sizeof *counts->place_value);
    if (!counts->place_value) {
        return false;
    }
    assign_place_values(counts, rules->all);
    return grow(counts) && count_ways(counts, 0, counts->open.left) > 0 && !counts->overflowed;
}

void counting_free(counting *counts) {
    free(counts->place_value);
    free(counts->table);
}

static rd_rank draw_rank(const counting *counts, int level, const int *left, rd_rng *rng) {
    const uint64_t *place_value = counts->place_value[level + 1];
    const uint64_t next_key = key_of(counts, level + 1, left);
    rd_rank options[RD_ARMY_MAX_RANKS] = {0};
    double reached[RD_ARMY_MAX_RANKS];
    int option_count = 0;
    double total = 0;
    double ways = 0;
    uint64_t looked_up = 0; /* Neighbouring ranks are often of one group, and share a look-up. */
    for (rank_set choices = counts->sets[level]; choices;) {
        const rd_rank rank = ranks_pop(&choices);
        if (left[rank] == 0) {
            continue;
        }
        if (place_value[rank] != looked_up) {
            looked_up = place_value[rank];
            ways = slot_for(counts, level + 1, next_key - looked_up)->ways;
        }
        if (ways > 0) {
            total += left[rank] * ways;
            options[option_count] = rank;
            reached[option_count++] = total;
        }
    }
    const double target = rd_rng_unit(rng) * total;
    int picked = 0;
    while (picked + 1 < option_count && reached[picked] <= target) {
        picked++;
    }
    return options[picked];
}

static void draw_nested(const counting *counts, const int *left, rd_rng *rng, rd_rank *ranks) {
    enum { USUAL_MOST = 8 }; /* Filling a fixed length is one store. */
    rd_rank bag[ARMY_MAX_SIZE + USUAL_MOST] = {0};
    rank_set bagged = 0;
    uint32_t in_bag = 0;
    rd_rng local = *rng; /* Stays in registers, which `ranks` cannot alias. */
    for (int level = counts->first_nested, count = counts->open.count; level < count; level++) {
        for (rank_set added = counts->sets[level] & ~bagged; added;) {
            const rd_rank rank = ranks_pop(&added);
            memset(&bag[in_bag], rank, USUAL_MOST);
            if (left[rank] > USUAL_MOST) {
                memset(&bag[in_bag], rank, (size_t)left[rank]);
            }
            in_bag += (uint32_t)left[rank];
        }
        bagged = counts->sets[level];
        const uint32_t picked = rng_below(&local, in_bag--);
        ranks[counts->open.pieces[level]] = bag[picked];
        bag[picked] = bag[in_bag];
    }
    *rng = local;
}

void counting_draw(const counting *counts, rd_rng *rng, rd_rank *ranks) {
    int left[RD_ARMY_MAX_RANKS];
    memcpy(left, counts->open.left, sizeof left);
    for (int level = 0; level < counts->first_nested; level++) {
        const rd_rank rank = draw_rank(counts, level, left, rng);
        ranks[counts->open.pieces[level]] = rank;
        left[rank]--;
    }
    draw_nested(counts, left, rng, ranks);
}

#include "bot/campaign/targets.h"

#include "campaign/map.h"

/* A castle's worth, in battles that it is worth going out of one's way for. */
static const double WORTH_OF_VICTORY = 2.5;
static const double WORTH_OF_RESCUE = 1.25; /* One's own, when the enemy lacks only one more. */
static const double WORTH_OF_CONQUEST = 0.5;
static const double WHIM = 0.2;

static bool lacks_one_castle(const rd_map *map, rd_seat seat, rd_territory_set held) {
    FOR_EACH_TERRITORY(castle, map->info.castles & ~held) {
        if (rd_map_progress(map, seat, held | rd_territory_bit(castle)).won) {
            return true;
        }
    }
    return false;
}

static double castle_worth(const rd_map *map, rd_seat seat, rd_territory_set held, int castle) {
    if (rd_map_progress(map, seat, held | rd_territory_bit(castle)).won) {
        return WORTH_OF_VICTORY;
    }
    if (map->territories[castle].home != seat) {
        return WORTH_OF_CONQUEST;
    }
    return lacks_one_castle(map, enemy_of(seat), ~held) ? WORTH_OF_RESCUE : 0;
}

/* The best castle beyond the target, less the battles on the way there. */
static double target_worth(const rd_map *map, rd_seat seat, rd_territory_set held, int target) {
    double best = -RD_MAX_TERRITORIES;
    rd_territory_set reached = held;
    rd_territory_set front = rd_territory_bit(target);
    for (int battles = 0; front; battles++) {
        FOR_EACH_TERRITORY(castle, front & map->info.castles) {
            const double worth = castle_worth(map, seat, held, castle) - battles;
            best = worth > best ? worth : best;
        }
        reached |= front;
        front = rd_map_targets(map, front) & ~reached;
    }
    return best;
}

int targets_choose(const rd_map *map, rd_seat seat, rd_territory_set held, rd_rng *rng) {
    const rd_territory_set targets = rd_map_targets(map, held);
    int chosen = 0;
    double best = 0;
    FOR_EACH_TERRITORY(target, targets) {
        const double worth = target_worth(map, seat, held, target) + WHIM * rd_rng_unit(rng);
        if (!chosen || worth > best) {
            chosen = target;
            best = worth;
        }
    }
    return chosen;
}

int targets_choose_blindly(const rd_map *map, rd_territory_set held, rd_rng *rng) {
    const rd_territory_set targets = rd_map_targets(map, held);
    int chosen = first_territory(targets);
    for (uint32_t skip = rd_rng_below(rng, (uint32_t)territory_count(targets)); skip > 0; skip--) {
        chosen = next_territory(targets, chosen);
    }
    return chosen;
}

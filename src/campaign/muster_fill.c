/* Filling an army, and finding stand-ins for the pieces that its player lacks. */
#include <assert.h>
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/draft.h"

/* A piece's appeal is chance in [0, 1), and these. */
static const double APPEAL_OF_STRENGTH = 0.5; /* For each point on the circle's terrain. */
static const double APPEAL_OF_HOPPING = 0.4;
static const double APPEAL_OF_COPY = -0.3;

static bool names_terrain(rd_legends_filter squares, int terrain) {
    for (int index = 0; terrain >= 0 && index < squares.count; index++) {
        const rd_legends_atom *atom = &squares.atoms[index];
        if (atom->name && !atom->negated &&
            strcmp(atom->name, rd_legends_terrain_name((rd_legends_terrain)terrain)) == 0) {
            return true;
        }
    }
    return false;
}

/* The tiles are not yet known, but the circle's terrain will be about twice as common as usual. */
static double appeal_of_ground(const rd_muster *muster, int rank) {
    const int circle = muster->map->territories[muster->territory].circle;
    double appeal = 0;
    for (const rd_legends_term *power = map_card(muster->map, rank)->powers; power;
         power = power->next) {
        if (power->word == RD_LEGENDS_ON && names_terrain(power->squares, circle)) {
            appeal += APPEAL_OF_STRENGTH * power->amount;
        } else if (power->word == RD_LEGENDS_HOP && names_terrain(power->squares, circle)) {
            appeal += APPEAL_OF_HOPPING;
        }
    }
    return appeal;
}

static void enlist(draft *army, rd_rng *rng, rd_setup *list) {
    const rd_muster *muster = army->muster;
    const int ranks = map_rank_count(muster->map);
    double appeal[RD_MAX_RANKS] = {0};
    bool refused[RD_MAX_RANKS] = {0}; /* What cannot join now never can. */
    for (int rank = 0; rank < ranks; rank++) {
        appeal[rank] = rd_rng_unit(rng) + appeal_of_ground(muster, rank);
    }
    while (list->count < muster->shape.size) {
        int best = -1;
        for (int rank = 0; rank < ranks; rank++) {
            if (!refused[rank] && (best < 0 || appeal[rank] > appeal[best])) {
                best = rank;
            }
        }
        assert(best >= 0); /* The map's check showed that there is an army. */
        refused[best] = !draft_try(army, (rd_rank)best);
        if (!refused[best]) {
            lg_add_to_list(list, (rd_rank)best);
            appeal[best] += APPEAL_OF_COPY;
        }
    }
}

void rd_muster_fill(const rd_muster *muster, rd_rng *rng, rd_setup *list, rd_setup *dropped) {
    draft army = draft_of(muster, NULL);
    rd_setup kept = {0};
    rd_setup left_out = {0};
    for (int index = 0; index < list->count; index++) {
        const rd_rank rank = list->pieces[index].rank;
        lg_add_to_list(draft_try(&army, rank) ? &kept : &left_out, rank);
    }
    enlist(&army, rng, &kept);
    muster_sort(muster, &kept);
    *list = kept;
    if (dropped) {
        *dropped = left_out;
    }
}

typedef enum { FIT_SAME_VALUE, FIT_NOT_A_CASTLE, FIT_ANY, FITS } fit;

static rd_rank take_spare(const rd_map *map, uint8_t *spare, rd_rank missing, fit wanted) {
    for (int rank = 0; rank < map_rank_count(map); rank++) {
        const int slot = map_card(map, rank)->slot;
        const bool fits = wanted == FIT_ANY || slot == map_card(map, missing)->slot ||
                          (wanted == FIT_NOT_A_CASTLE && slot != RD_LEGENDS_CASTLE);
        if (spare[rank] > 0 && fits) {
            spare[rank]--;
            return (rd_rank)rank;
        }
    }
    return RD_NONE;
}

int muster_stand_ins(const rd_muster *muster, const rd_setup *list,
                     muster_stand_in out[RD_MAX_SETUP_PIECES]) {
    if (muster->collection.kind != RD_COLLECTION_LISTED) {
        return 0;
    }
    uint8_t spare[RD_MAX_RANKS];
    memcpy(spare, muster->collection.copies, sizeof spare);
    int count = 0;
    for (int index = 0; index < list->count; index++) {
        const rd_rank rank = list->pieces[index].rank;
        if (spare[rank] > 0) {
            spare[rank]--;
        } else {
            out[count++] = (muster_stand_in){rank, RD_NONE};
        }
    }
    for (int wanted = 0; wanted < FITS; wanted++) {
        for (int index = 0; index < count; index++) {
            if (out[index].stand_in == RD_NONE) {
                out[index].stand_in = take_spare(muster->map, spare, out[index].rank, (fit)wanted);
            }
        }
    }
    return count;
}

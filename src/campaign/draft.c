#include "campaign/draft.h"

#include <string.h>

#include "campaign/briefing.h"

/* Bounds on the table of draft_fewest_borrowed. */
enum { LARGEST_ARMY = 30, MOST_LIMITED_RANGED = 1 };

static int lesser(int a, int b) {
    return a < b ? a : b;
}

static int excess(int amount, int allowance) {
    return amount > allowance ? amount - allowance : 0;
}

/* Whether it has "strike" or "vision", in an army that limits those. */
static bool counts_as_ranged(const rd_muster *muster, int rank) {
    const rd_legends_words words = map_card(muster->map, rank)->words;
    return muster->shape.most_ranged <= MOST_LIMITED_RANGED &&
           (rd_legends_has(words, RD_LEGENDS_STRIKE) || rd_legends_has(words, RD_LEGENDS_VISION));
}

int muster_most_copies(const rd_muster *muster, int rank) {
    if (!rd_rank_set_has(&muster->shape.allowed, (rd_rank)rank)) {
        return 0;
    }
    const bool can_borrow = muster->collection.kind == RD_COLLECTION_LISTED;
    const int copies = muster->owned[rank] + can_borrow;
    return muster->shape.distinct ? lesser(copies, 1) : copies;
}

static void draft_add(draft *self, rd_rank rank) {
    const rd_muster *muster = self->muster;
    const rd_legends_card *card = map_card(muster->map, rank);
    const bool is_owned = self->of_rank[rank] < muster->owned[rank];
    if (is_owned && rd_rank_set_has(&muster->quota_ranks, rank)) {
        self->of_quota++;
        self->has_quota_command |= card->command;
    }
    self->borrowed += !is_owned && self->of_rank[rank] < muster_most_copies(muster, rank);
    self->ranged += counts_as_ranged(muster, rank);
    self->of_rank[rank]++;
    self->of_slot[card->slot]++;
    self->count++;
}

draft draft_of(const rd_muster *muster, const rd_setup *list) {
    draft self = {.muster = muster};
    for (int index = 0; list && index < list->count; index++) {
        draft_add(&self, list->pieces[index].rank);
    }
    return self;
}

/* The pieces of one slot that could still join, by whether they count as ranged. */
typedef struct {
    int owned[2], in_all[2];
} supply;

static int spare_owned(const draft *self, int rank) {
    const int usable = lesser(self->muster->owned[rank], muster_most_copies(self->muster, rank));
    return excess(usable, self->of_rank[rank]);
}

static void count_supplies(const draft *self, supply supplies[RD_LEGENDS_SLOTS]) {
    const rd_muster *muster = self->muster;
    const int ranks = map_rank_count(muster->map);
    for (int rank = 0; rank < ranks; rank++) {
        const int spare = excess(muster_most_copies(muster, rank), self->of_rank[rank]);
        if (spare > 0) {
            supply *of_slot = &supplies[map_card(muster->map, rank)->slot];
            of_slot->owned[counts_as_ranged(muster, rank)] += spare_owned(self, rank);
            of_slot->in_all[counts_as_ranged(muster, rank)] += spare;
        }
    }
}

/* The fewest borrowed, by the army's size and by how many ranged pieces it has. */
typedef struct {
    int borrowed[LARGEST_ARMY + 1][MOST_LIMITED_RANGED + 1];
} plans;

static plans no_plans(void) {
    plans none;
    for (int size = 0; size <= LARGEST_ARMY; size++) {
        for (int ranged = 0; ranged <= MOST_LIMITED_RANGED; ranged++) {
            none.borrowed[size][ranged] = DRAFT_IMPOSSIBLE;
        }
    }
    return none;
}

static void extend_plans(const plans *before, const supply *from, int plain, int ranged,
                         plans *after) {
    if (plain > from->in_all[0] || ranged > from->in_all[1]) {
        return;
    }
    const int cost = excess(plain, from->owned[0]) + excess(ranged, from->owned[1]);
    for (int size = 0; size + plain + ranged <= LARGEST_ARMY; size++) {
        for (int had = 0; had + ranged <= MOST_LIMITED_RANGED; had++) {
            int *best = &after->borrowed[size + plain + ranged][had + ranged];
            *best = lesser(*best, before->borrowed[size][had] + cost);
        }
    }
}

int draft_fewest_borrowed(const draft *self) {
    const rd_legends_shape *shape = &self->muster->shape;
    if (self->count > shape->size || self->ranged > MOST_LIMITED_RANGED) {
        return DRAFT_IMPOSSIBLE;
    }
    supply supplies[RD_LEGENDS_SLOTS] = {0};
    count_supplies(self, supplies);
    plans so_far = no_plans();
    so_far.borrowed[self->count][self->ranged] = self->borrowed;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        plans next = no_plans();
        const int have = self->of_slot[slot];
        for (int added = excess(shape->least[slot], have); have + added <= shape->most[slot];
             added++) {
            for (int ranged = 0; ranged <= lesser(added, MOST_LIMITED_RANGED); ranged++) {
                extend_plans(&so_far, &supplies[slot], added - ranged, ranged, &next);
            }
        }
        so_far = next;
    }
    return lesser(so_far.borrowed[shape->size][0], so_far.borrowed[shape->size][1]);
}

quota_reach draft_quota_reach(const draft *self) {
    const rd_muster *muster = self->muster;
    quota_reach reach = {self->of_quota, self->has_quota_command};
    int filled[RD_LEGENDS_SLOTS];
    memcpy(filled, self->of_slot, sizeof filled);
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        if (rd_rank_set_has(&muster->quota_ranks, (rd_rank)rank)) {
            const rd_legends_card *card = map_card(muster->map, rank);
            const int room = excess(muster->shape.most[card->slot], filled[card->slot]);
            const int added = lesser(spare_owned(self, rank), room);
            filled[card->slot] += added;
            reach.count += added;
            reach.command |= added > 0 && card->command;
        }
    }
    return reach;
}

bool draft_try(draft *self, rd_rank rank) {
    const rd_muster *muster = self->muster;
    const int slot = map_card(muster->map, rank)->slot;
    if (self->of_rank[rank] >= muster_most_copies(muster, rank) ||
        self->of_slot[slot] >= muster->shape.most[slot]) {
        return false;
    }
    draft larger = *self;
    draft_add(&larger, rank);
    const quota_reach reach = draft_quota_reach(&larger);
    if (reach.count < muster->quota || (muster->quota_command && !reach.command) ||
        draft_fewest_borrowed(&larger) > muster->borrow) {
        return false;
    }
    *self = larger;
    return true;
}

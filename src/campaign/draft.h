/* An army that is being put together, and whether it can still become a legal one. */
#ifndef CAMPAIGN_DRAFT_H
#define CAMPAIGN_DRAFT_H

#include "campaign/map.h"

typedef struct {
    const rd_muster *muster;
    uint8_t of_rank[RD_MAX_RANKS];
    int of_slot[RD_LEGENDS_SLOTS];
    int count, ranged, borrowed;
    int of_quota; /* Borrowed pieces do not count. */
    bool has_quota_command;
} draft;

draft draft_of(const rd_muster *muster, const rd_setup *list);

/* How many copies of a piece an army may hold, if it may borrow. */
int muster_most_copies(const rd_muster *muster, int rank);

enum { DRAFT_IMPOSSIBLE = 1000 };

/* The fewest pieces that it must borrow in all to fill its slots, or DRAFT_IMPOSSIBLE. */
int draft_fewest_borrowed(const draft *self);

typedef struct {
    int count;
    bool command;
} quota_reach;

/* The most that the collection lets it do toward the quota. */
quota_reach draft_quota_reach(const draft *self);

/* Adds the piece if a legal army could then still be made. */
bool draft_try(draft *self, rd_rank rank);

#endif

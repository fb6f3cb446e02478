/* One game refereed in the terminal. */
#ifndef CLI_ARBITER_SITTING_H
#define CLI_ARBITER_SITTING_H

#include "arbiter/codes.h"
#include "arbiter/ledger.h"

typedef struct {
    arbiter_report report;
    arbiter_ledger before;
    arbiter_verdict verdict;
    int piece, defender_piece; /* With stickers: indexes of the set's pieces. */
    bool undone;
} sitting_entry;

typedef struct {
    arbiter_ledger ledger;
    const code_set *set;    /* NULL when players pick their pieces. */
    sitting_entry *entries; /* Those undone too: the log shows them. */
    int count;
} sitting;

/* sitting.c: takes commands until the game or the input ends. */
rd_status sitting_run(const rd_rules *rules, const code_set *set, rd_error *err);

/* secrets.c: what only one player may see. False if the player gave up. */
bool secret_pick(const arbiter_ledger *ledger, rd_seat side, bool moves, rd_rank *out);
void secret_tell_rank(const arbiter_ledger *ledger, rd_seat side, rd_rank rank);

/* announce.c */
const char *sitting_side(const arbiter_ledger *ledger, int side);
const char *sitting_rank(const arbiter_ledger *ledger, int rank);
void announce_fight(const sitting_entry *entry);
void announce_end(const arbiter_ledger *ledger);
void announce_log(const sitting *game);

#endif

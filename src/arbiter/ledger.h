/* The arbiter of a real set. It sees no board: it counts the armies, and judges what the players
 * report. web/src/arbiter/ledger.ts mirrors it, and both are tested against the engine. */
#ifndef ARBITER_LEDGER_H
#define ARBITER_LEDGER_H

#include "arbiter/suitability.h"
#include "redoubt/army.h"

typedef enum {
    REPORT_FIGHT,
    REPORT_ARRIVAL, /* A piece, whatever it is, has stepped on to an empty square of the far row. */
    REPORT_MOVE,    /* The reply to an arrival was neither of those. */
} report_kind;

typedef struct {
    report_kind kind;
    rd_seat side;     /* Who moved. */
    rd_rank rank;     /* What attacked or arrived. */
    rd_rank defender; /* In a fight. */
    bool at_arrival;  /* In a fight: the defender is the piece that has just arrived. */
    bool beside;      /* In an arrival: an enemy stands next to the piece. */
} arbiter_report;

/* What is announced of a fight. */
typedef struct {
    rd_outcome outcome;
    bool guarded; /* The defender is an objective that cannot be taken yet, and is now shown. */
    bool shows[ARBITER_SIDES]; /* This side must now show its objective. */
} arbiter_verdict;

typedef struct {
    const rd_rules *rules;

    /* Secret. */
    int left[ARBITER_SIDES][RD_ARMY_MAX_RANKS];
    rd_rank arrived; /* What the side that is not `replying` has on the far row, or RD_NONE. */

    /* Public. */
    bool shown[ARBITER_SIDES];
    rd_seat replying;   /* Who owes the reply to an arrival, or RD_NONE. */
    const char *reason; /* As in rd_state; NULL while the game goes on. */
    rd_seat winner;
} arbiter_ledger;

arbiter_ledger ledger_open(const rd_rules *rules);

/* The game must not be over, and the report must be from the side that is `replying`, if one is. */
arbiter_verdict ledger_enter(arbiter_ledger *ledger, const arbiter_report *report);

typedef enum { DOUBT_NONE, DOUBT_NONE_LEFT, DOUBT_CANNOT_MOVE } arbiter_doubt;

/* Why the side's piece can hardly be of this rank. For that player's eyes only. */
arbiter_doubt ledger_doubt(const arbiter_ledger *ledger, rd_seat side, rd_rank rank, bool moves);

/* Whether the game has arrivals, and whether a report's `beside` and `at_arrival` can matter. */
bool ledger_has_runs(const arbiter_ledger *ledger);
bool ledger_asks_beside(const arbiter_ledger *ledger);
bool ledger_asks_at_arrival(const arbiter_ledger *ledger);

static inline bool outcome_removes_attacker(rd_outcome outcome) {
    return outcome == RD_OUTCOME_LOSS || outcome == RD_OUTCOME_BOTH;
}

static inline bool outcome_removes_defender(rd_outcome outcome) {
    return outcome == RD_OUTCOME_WIN || outcome == RD_OUTCOME_BOTH;
}

#endif

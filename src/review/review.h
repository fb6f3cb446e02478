/* A game's review: the winning chances after each ply, and its turning points.
 *
 * Chances are judged with every rank known. A move is judged by what its player knew, so a sound
 * move that turned out badly is bad luck, and no mistake. A review reads the true game: it must
 * not reach a player while that game goes on. */
#ifndef REVIEW_REVIEW_H
#define REVIEW_REVIEW_H

#include "redoubt/redoubt.h"

enum { REVIEW_USUAL_NODES = 1000, REVIEW_MOST_POINTS = 24 };

/* The bot whose opinion reviews and hints give. */
#define REVIEW_BOT "level5"

typedef enum {
    VERDICT_INACCURACY,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_BAD_LUCK,
    VERDICT_GOOD_LUCK,
} verdict;

/* Why a move mattered, as a code with arguments; docs/review.md lists them. What a code does not
 * use is RD_NONE or 0. */
typedef struct {
    const char *code;
    rd_rank own, enemy;
    rd_square square;
    double odds;
} review_reason;

/* All chances are those of the seat's team. */
typedef struct {
    int ply; /* Of the move, from 1. A resignation has that of the move which it replaced. */
    rd_seat seat;
    verdict verdict;
    bool resigned; /* Then nothing was `played`. */
    bool has_better;
    rd_action played, better;          /* After bad luck, `better` is so only with hindsight. */
    double played_chance, best_chance; /* By what the player knew. */
    double before, after;              /* With every rank known. */
    review_reason reason;
} turning_point;

typedef struct {
    int plies;
    int judged;                      /* How many rows of `chances` are filled in. */
    double (*chances)[RD_MAX_SEATS]; /* Before the first ply, then after each. */
    int point_count;
    turning_point points[REVIEW_MOST_POINTS]; /* In the order of play. */
} review;

typedef struct {
    int nodes;         /* For each ply. Possible turning points are given more. */
    bool chances_only; /* Look for no turning points. */

    /* May be NULL. Called at every ply, with a share from 0 to 1. False stops the work, which then
     * fails with the code "stopped". */
    bool (*advance)(void *context, const review *so_far, double share);
    void *context;
} review_terms;

/* The same record and nodes give the same review. Call review_free whatever the result. */
rd_status review_record(const rd_record *record, const review_terms *terms, review *out,
                        rd_error *err);
void review_free(review *self);

const char *verdict_name(verdict kind);

bool turning_point_is_luck(const turning_point *point);

/* The share of the game that the move cost, or that luck gave or took. */
double turning_point_weight(const turning_point *point);

#endif

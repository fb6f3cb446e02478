/* The board as one seat sees it at one decision: which foes and landmarks lie within so many moves
 * of each square, and who attacks or covers it. */
#ifndef BOT_LEARNED_SITUATION_H
#define BOT_LEARNED_SITUATION_H

#include "bot/learned/insight.h"

enum { LONGEST_WALK = 28, MOST_FRIENDS = 64, MOST_HOME_SQUARES = 16 };

/* These spread over the board with the foes, in the bits that those leave free. */
typedef enum {
    LANDMARK_HOME = MOST_FOES, /* Our team's objectives, and their walls. */
    LANDMARK_GOAL,             /* The far row if pieces run for it; otherwise empty shelters. */
    LANDMARK_PROTECTOR,        /* Our mightiest piece. */
} landmark;

typedef struct {
    flood_layer within[LONGEST_WALK + 1];
    flood_layer far;    /* The foes that look at the square along a line. */
    flood_layer masked; /* Those that would, but for one piece of ours. */
    flood_layer cover;  /* The friends that could move here, in the order of `friends`. */
    flood_layer nothing;
    flood_ground ground, friendly_ground;
    flood_front front;
    int walked; /* The last layer of `within`. */

    const primer *book;
    const army_public *pub;
    const rd_state *state;
    const conduct *record;
    insight *mind;

    int friend_count; /* Of those that can move. */
    struct {
        rd_square square;
        rd_piece piece;
        rd_rank rank;
    } friends[MOST_FRIENDS];

    int home_count;
    rd_square homes[MOST_HOME_SQUARES];
    rd_square objective; /* Our own, or RD_NONE. */
    int objective_gaps;  /* Its neighbours that are no obstacles. */

    foe_set all, exposed; /* The latter can be attacked where they stand. */
    foe_set suspects;     /* The likeliest objectives. */
    foe_set keys;         /* The pieces round those, or the possible runners furthest ahead. */
    foe_set intruders;    /* Those nearest to our objective. */
    foe_set besiegers;    /* Those that could attack it now. */
    int intruder_steps;
    int runner_rows, runner_blockers; /* For the first of the keys. */
    int unmoved_friends;
    float best_suspicion;
} situation;

/* The situation arrives zeroed, or as an earlier call left it. */
void situation_survey(situation *field, const primer *book, const army_public *pub,
                      const rd_state *state, const conduct *record, insight *mind);

static inline rd_square foe_square(const situation *field, int index) {
    return field->pub->pieces[field->mind->foes[index].piece].square;
}

/* The foes that could attack the square, whatever stands there. */
static inline foe_set attackers_of(const situation *field, rd_square square) {
    return (field->within[1].at[square] & field->mind->mobile) |
           (field->far.at[square] & field->mind->liners);
}

#endif

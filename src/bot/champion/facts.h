/* The facts that the nets of Legends go by. The powers are too many to learn from their effects
 * alone, so each plan comes with what `greedy` finds by playing it out to the end of the turn. */
#ifndef BOT_CHAMPION_FACTS_H
#define BOT_CHAMPION_FACTS_H

#include "bot/legends/opening.h"
#include "bot/legends/search.h"
#include "bot/net/grades.h"
#include "bot/net/menu.h"

enum {
    SLOTS = RD_LEGENDS_SLOTS,
    QUESTIONS = ASK_EFFECT + 1,
    SECRECIES = 3,
    NEAR_GRADES = 6,
    FOOTING_GRADES = 5,
    MOST_WORD_FACTS = 8
};

typedef enum {
    QUARRY_WEAKER,
    QUARRY_STRONGER,
    QUARRY_HIDDEN_MOVER,
    QUARRY_UNMOVED,
    QUARRY_CASTLE, /* The likeliest. */
    QUARRY_INTRUDER,
    QUARRY_HOME,
    QUARRIES,
} quarry;

typedef struct {
    char lead[SIGNED_GRADES];
    char armies[COUNT_GRADES][COUNT_GRADES];
    char lull[COUNT_GRADES][3]; /* By the sign of the lead. */
    char commanders[FEW][FEW];
    char intruder[NEAR_GRADES][2]; /* By whether our Castle is known. */
    char suspicion[ODDS_GRADES];
    char unease[SIGNED_GRADES]; /* The position as it stands. */
} scene_facts;

typedef struct {
    scene_facts scene;
    char asked[QUESTIONS][2]; /* By whether the turn is its own. */
    char identity[SLOTS][SECRECIES];
    char card[RD_MAX_RANKS];
    char word[RD_LEGENDS_WORDS];
    char superiors[COUNT_GRADES];
    char post[NEAR_GRADES]; /* Its distance from our Castle. */

    char kind[ACTION_KINDS][2]; /* By whether it is the sequel. */
    char material[SIGNED_GRADES];
    char position[SIGNED_GRADES];
    char progress[SIGNED_GRADES];
    char wins[ODDS_GRADES];
    char toward[QUARRIES][NEAR_GRADES][3];
    char row[BOARD_ROWS];
    char footing[FOOTING_GRADES]; /* The change in its strength. */
    char friends_beside[FEW];
    char foes_beside[FEW][FEW]; /* Hidden, by known. */
    char retread;
    char fight[ODDS_GRADES][SECRECIES];
    char meets_magic[ODDS_GRADES];
    char meets_castle[ODDS_GRADES];
} plan_facts;

typedef struct {
    char exchanges_left[MAX_EXCHANGES + 1];
    char kind[ACTION_KINDS];
    char rating[SIGNED_GRADES];
    char named[SEATS][RD_LEGENDS_TERRAINS];
    char gap[HALF_ROWS];

    char post[SLOTS][HALF_ROWS][HALF_ROWS]; /* Of each exchanged piece, from and to. */
    char footing[2][FOOTING_GRADES];        /* By whether it is a Command piece. */
    char gates[2][STRAIGHTS + 1];           /* By whether it is the Castle, or Magic. */
} opening_facts;

/* In pairs, the seat's own side comes first. */
typedef struct {
    scene_facts scene;
    char lead[SIGNED_GRADES];
    char piece[SEATS][SLOTS][SECRECIES];
    char card[SEATS][RD_MAX_RANKS];
    char advance[SEATS][SLOTS][BOARD_ROWS / 2];
    char word[SEATS][RD_LEGENDS_WORDS];
    char hunted[SEATS][SLOTS][FEW];          /* By the distance of a stronger foe. */
    char castle[SEATS][NEAR_GRADES][FEW][2]; /* Its nearest attacker, open gates, and secrecy. */
    char commanders[SEATS][NEAR_GRADES];
} battle_facts;

enum { MOST_BATTLE_FACTS = (5 + MOST_WORD_FACTS) * MAX_PIECES };

/* Scores each of the plans that have been weighed, in their order. */
void score_plans(const net *policy, const outlook *sight, const search *weighed, menu *options);

/* Scores each of the actions of a choice before the first turn, in their order. */
void score_openings(const net *policy, const price_list *prices, const bot_turn *turn,
                    menu *options);

/* For the seat of `sight`, which is to move in `world`. Returns how many. */
int facts_of_battle(const outlook *sight, const battle *world, fact facts[MOST_BATTLE_FACTS]);

/* These are shared by the nets. */
fact *facts_of_scene(const outlook *sight, fact *next);
fact *facts_of_words(const rd_legends_card *facts, fact first_word, fact *next);
int board_width(const battle *world);
int squares_apart(const battle *world, rd_square one, rd_square other);
int row_from_home(const battle *world, rd_seat seat, rd_square square);

static inline int secrecy_of(const battle *world, rd_piece piece) {
    return set_has(world->known, piece) ? 2 : set_has(world->moved, piece);
}

static inline int near_grade(int squares) {
    static const unsigned char GRADES[] = {0, 0, 1, 2, 3, 4, 4, 5};
    return GRADES[capped(squares, sizeof GRADES)];
}

/* For an amount in the unit of prices.h. */
static inline int price_grade(float price) {
    static const float LARGE_PRICE = 25;
    return signed_grade(price / LARGE_PRICE);
}

#endif

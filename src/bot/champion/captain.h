/* Plays a seat of Legends by the nets. They choose each turn's plan; the opening and the prompts
 * within a turn are answered as `greedy` answers them. */
#ifndef BOT_CHAMPION_CAPTAIN_H
#define BOT_CHAMPION_CAPTAIN_H

#include "bot/champion/facts.h"
#include "bot/net/weights.h"

typedef enum { NET_PLANS, NET_BATTLES, LEGENDS_NETS } legends_net;

extern const blueprint legends_blueprint;

/* One thread's working space. */
typedef struct {
    const price_list *prices;
    const net *policy, *critic;
    battle_view view;
    outlook sight;
    search weighed;
    menu *options;
    size_t action_count;
    rd_action actions[MAX_ACTIONS];
} captain;

/* NULL when memory runs out. */
captain *captain_new(const price_list *prices, const weights *learned);
void captain_free(captain *self);

static inline bool is_turn_to_plan(const battle *seen) {
    return seen->stage == STAGE_TURNS && seen->question == ASK_TURN;
}

/* Takes in a view, or that of the seat to move in a game, which must be in play. */
void captain_read(captain *self, const rd_view *view);
void captain_observe(captain *self, const battle *world);

/* After a view of a turn to plan: weighs the plans in so many drawn battles, and scores them in
 * self->options. False if it finds none. */
bool captain_plan(captain *self, int worlds, rd_rng *rng);

/* After any view: what `greedy` would do. */
rd_action captain_answer(captain *self, rd_rng *rng);

/* After captain_observe of that world: the critic's opinion of one head, for the seat to move. */
float captain_judge(const captain *self, const battle *world, int head);

/* All that the seat has been paid so far, for material and for the result. */
float battle_payoff(const price_list *prices, const battle *world, rd_seat seat);

#endif

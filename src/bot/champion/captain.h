/* Plays a seat of Legends by the nets. */
#ifndef BOT_CHAMPION_CAPTAIN_H
#define BOT_CHAMPION_CAPTAIN_H

#include "bot/champion/facts.h"
#include "bot/net/weights.h"

typedef enum {
    NET_PLANS, /* For turns, and for the prompts within them. */
    NET_BATTLES,
    NET_SLOTS,
    NET_DRAFTS,
    NET_OPENINGS,
    LEGENDS_NETS,
} legends_net;

extern const blueprint legends_blueprint;

/* One thread's working space. */
typedef struct {
    const price_list *prices;
    const weights *learned;
    battle_view view;
    float trust; /* In what self-play taught of how players behave; 1 at first. */
    leanings suspected;
    outlook sight;
    search weighed;
    menu *options;
    size_t action_count;
    rd_action actions[MAX_ACTIONS];
} captain;

/* NULL when memory runs out. */
captain *captain_new(const price_list *prices, const weights *learned);
void captain_free(captain *self);

static inline const net *captain_net(const captain *self, legends_net which) {
    return weights_net(self->learned, &legends_blueprint, (int)which);
}

static inline bool is_turn_to_plan(const battle *seen) {
    return seen->stage == STAGE_TURNS && seen->question == ASK_TURN;
}

/* Takes in a view, or that of the seat to move in a game, which must be in play. */
void captain_read(captain *self, const rd_view *view);
void captain_observe(captain *self, const battle *world);

/* All the rest is about the latest view. */

/* Scores the choices in self->options, after trying any plans in so many drawn battles. False if
 * the nets have no say, and then captain_answer has. */
bool captain_offer(captain *self, int worlds, rd_rng *rng);
rd_action captain_option(const captain *self, size_t option);

/* The only action; or a guess or a pick, which the odds and the prices settle. */
rd_action captain_answer(const captain *self);

/* An option drawn by its score, or else the answer. */
rd_action captain_act(captain *self, int worlds, float temperature, rd_rng *rng);

/* Draws battles as the beliefs have them. NULL when memory runs out. */
rd_sampler *captain_sampler(const captain *self);

/* After captain_observe of that world: the critic's opinion of one head, for the seat to move. */
float captain_judge(const captain *self, const battle *world, int head);

/* All that the seat has been paid so far, for material and for the result. */
float battle_payoff(const price_list *prices, const battle *world, rd_seat seat);

#endif

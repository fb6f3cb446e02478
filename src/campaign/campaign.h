/* The inside of a campaign. */
#ifndef CAMPAIGN_CAMPAIGN_H
#define CAMPAIGN_CAMPAIGN_H

#include "campaign/briefing.h"
#include "campaign/map.h"
#include "core/engine.h"
#include "redoubt/campaign.h"

enum { STEP_SIZE = RD_CHANCE_TEXT_SIZE + 64 };

/* Who may read a step in a save. */
enum {
    SECRECY_NONE,
    SECRECY_SEED,   /* Only a referee. */
    SECRECY_BATTLE, /* A step of a battle's record: everyone, once that battle is over. */
    SECRECY_ARMY,   /* Plus its seat. A keeper's army: only that seat, as results can be undone. */
};

typedef struct {
    size_t text_start;
    int secrecy;
} campaign_step;

/* A battle: all that fixes its rules, and what became of it. */
typedef struct {
    rd_battle_report report;
    rd_territory_set held[SIDES]; /* When it began. */
    uint64_t tiles;               /* To draw from; 0 for all. */
    rd_setup armies[SIDES];       /* Empty until they are in. */
    size_t first_step, end_step;  /* Its target's step, and the one after its last. */
} engagement;

struct rd_campaign {
    const rd_map *map;
    rd_map *owned_map; /* NULL in a copy. */
    rd_campaign_state state;
    uint64_t seed;
    uint8_t debriefing; /* The seats that have yet to see the end of the battle in hand. */

    engagement *battles; /* The finished ones, and then the one in hand if it is not among them. */
    size_t battle_capacity;
    rd_muster musters[SIDES];
    rd_record *record;

    campaign_step *steps;
    size_t step_count, step_capacity;
    char *texts;
    size_t text_length, text_capacity;
};

static inline engagement *battle_in_hand(const rd_campaign *self) {
    return &self->battles[self->state.battle - 1];
}

static inline bool is_undecided(const rd_campaign *self) {
    return self->state.phase == RD_CAMPAIGN_ARMIES || self->state.phase == RD_CAMPAIGN_BATTLE;
}

/* campaign.c */

/* Comes first in every step, so that nothing can fail once the campaign has begun to change. It
 * may move the steps' texts, so an argument that could be one of them must be read before it. */
rd_status step_begin(rd_campaign *self, rd_error *err);

/* Comes last: stores the step, and works out who decides next. */
void step_end(rd_campaign *self, int secrecy, const char *format, ...) PRINTF_LIKE(3);

rd_status require_seat(rd_seat seat, rd_error *err);
rd_status require_phase(const rd_campaign *self, bool holds, rd_error *err);

enum { ANY_DUTY = (1 << RD_DUTIES) - 1 };

/* Whether the seat's bot is to fight the battle in hand, by one of these duties. */
bool bot_fights(const rd_campaign *self, rd_seat seat, unsigned duties);

typedef enum { DRAW_CHANCE, DRAW_TARGET, DRAW_ARMY, DRAW_MOVE } draw_purpose;

/* A generator that depends only on the seed, the purpose and how far play has come. */
rd_rng campaign_rng(const rd_campaign *self, draw_purpose purpose, rd_seat seat);

/* battle_rules.c */

/* An empty record under the battle's rules. */
rd_status battle_new_record(const rd_campaign *self, const engagement *battle, rd_record **out,
                            rd_error *err);
/* battle.c */

void battle_muster(rd_campaign *self, rd_seat seat);

/* Changes the map by the result of the battle in hand. */
void battle_decide(rd_campaign *self, rd_seat winner, const char *reason);

/* Goes on to the next target. */
void battle_put_away(rd_campaign *self);

/* A line of the battle's record other than a setup. */
rd_status battle_add_step(rd_campaign *self, const char *text, rd_error *err);

/* step_read.c */

/* As rd_campaign_add_step. */
rd_status campaign_add_line(rd_campaign *self, span text, rd_error *err);

/* orders.c */
rd_status campaign_toss(rd_campaign *self, rd_seat attacker, rd_error *err);

#endif

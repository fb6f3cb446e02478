/* The Conquest of the Shattered Lands, a campaign for Stratego Legends designed by Logram.
 *
 * A campaign is its settings and a list of steps, each one line of text. It holds every secret, so
 * it is for referees. A step that fails leaves it unchanged. */
#ifndef REDOUBT_CAMPAIGN_H
#define REDOUBT_CAMPAIGN_H

#include "redoubt/campaign_map.h"
#include "redoubt/record.h"

RD_BEGIN_API

typedef struct rd_campaign rd_campaign;

enum {
    RD_CAMPAIGN_VERSION = 1,
    RD_CAMPAIGN_MAX_TURNS = 10000,
    RD_MAX_CAMPAIGN_BYTES = 64 * 1024 * 1024,
};

#define RD_CAMPAIGN_EXTENSION ".campaign"

/* Zero leaves a number as usual. */
typedef struct {
    bool keeper;      /* Battles are fought with a real set, and their results are reported. */
    int battle_limit; /* Two bots stop after this many battles: 500. */
    int turn_limit;   /* For each battle, as in Legends: 1000. */
    int nodes;        /* A bot's work for one decision: its level's own. */
    uint64_t spare[4];
} rd_campaign_settings;

/* `map` is a map's text, or NULL for the built-in one. `settings` may be NULL. The caller owns
 * *out, which is NULL on failure. */
rd_status rd_campaign_new(const char *map, size_t length, const rd_campaign_settings *settings,
                          rd_campaign **out, rd_error *err);
void rd_campaign_free(rd_campaign *campaign); /* Accepts NULL. */

/* A new campaign with the same steps, which the caller owns; NULL on failure. It borrows the map
 * from the campaign that rd_campaign_new or rd_campaign_read made. */
rd_status rd_campaign_copy(const rd_campaign *campaign, rd_campaign **out, rd_error *err);

/* ---- What both players know ---- */

typedef enum {
    RD_CAMPAIGN_TOSS,    /* The referee owes rd_campaign_roll. */
    RD_CAMPAIGN_TARGET,  /* The attacker names a territory. */
    RD_CAMPAIGN_ARMIES,  /* Both hand in an army. */
    RD_CAMPAIGN_BATTLE,  /* It is being fought. */
    RD_CAMPAIGN_DEBRIEF, /* It is over, and stays in view until its players have seen the end. */
    RD_CAMPAIGN_OVER,
} rd_campaign_phase;

/* "toss", "target", "armies", "battle", "debrief" or "over". */
const char *rd_campaign_phase_name(rd_campaign_phase phase);

/* What a player may hand to a bot. A bot that is to fight a battle also builds its army. */
typedef enum {
    RD_DUTY_TARGETS,
    RD_DUTY_ARMIES,
    RD_DUTY_SKIRMISHES,
    RD_DUTY_CASTLES,
    RD_DUTY_BATTLE, /* The rest of the one in hand. */
    RD_DUTIES,
} rd_duty;

enum { RD_WHOLE_CAMPAIGN = (1 << RD_DUTY_BATTLE) - 1 };

/* "targets", "armies", "skirmishes", "castles" or "battle". */
const char *rd_duty_name(rd_duty duty);

typedef struct {
    const char *bot; /* A static string; NULL while there are no duties. */
    unsigned duties; /* A bit for each rd_duty. */
} rd_delegation;

/* All of this is public, collections included. Sets of seats have a bit for each. */
typedef struct {
    rd_campaign_settings settings;
    rd_campaign_phase phase;
    uint8_t pending;      /* The seats that owe a decision. A keeper's result is nobody's. */
    uint8_t bots_pending; /* Those of them whose bot is to make it. */
    uint8_t ready;        /* The seats whose army is in. */
    bool stalled;         /* Bots have both sides, and have reached the limit of battles. */
    rd_seat attacker;     /* Of the battle in hand, or else of the next. */
    int battles;          /* Finished. */
    int battle;           /* The number, from 1, of the one in hand; 0 if there is none. */
    int territory;        /* Where that is fought. */
    rd_territory_set held[RD_CAMPAIGN_SEATS];
    rd_collection collections[RD_CAMPAIGN_SEATS];
    rd_delegation delegations[RD_CAMPAIGN_SEATS];
    rd_seat winner;     /* Or RD_NONE. */
    const char *reason; /* "castles", "conceded", or NULL. */
} rd_campaign_state;

/* The campaign owns it, or its original does. */
const rd_map *rd_campaign_map(const rd_campaign *campaign);

/* Points into the campaign, so it changes as that does. */
const rd_campaign_state *rd_campaign_status(const rd_campaign *campaign);

typedef struct {
    int territory;
    rd_seat attacker, winner;
    const char *reason; /* As in rd_state, or "reported". */
    const char *fought; /* "played"; "auto" if bots had both sides at its end; "table". */
    int turns;
} rd_battle_report;

/* A finished battle, by its number from 1. Lives until the campaign next changes. */
const rd_battle_report *rd_campaign_report(const rd_campaign *campaign, int number);

/* What the seat's army must be. Needs a battle in hand, and lives until that ends. */
const rd_muster *rd_campaign_muster(const rd_campaign *campaign, rd_seat seat);

/* ---- Secrets ---- */

/* The seat's army for the battle in hand. False if it is not in, or the viewer may not know it. */
bool rd_campaign_army(const rd_campaign *campaign, rd_seat viewer, rd_seat seat, rd_setup *out);

/* The battle in hand, to observe as any game. NULL if there is none, and always for a keeper. */
const rd_record *rd_campaign_battle(const rd_campaign *campaign);

/* A copy of the record of any battle so far, which the caller owns. */
rd_status rd_campaign_battle_record(const rd_campaign *campaign, int number, rd_record **out,
                                    rd_error *err);

/* ---- Steps ----
 *
 * Each fails with RD_ERR_ILLEGAL if it is out of turn or breaks a rule. */

/* Bots, and chance unless it is given a generator, draw on the seed. It is 0 at first. */
rd_status rd_campaign_seed(rd_campaign *campaign, uint64_t seed, rd_error *err);

/* Adds steps of chance for as long as the campaign waits for one. `rng` may be NULL. */
rd_status rd_campaign_roll(rd_campaign *campaign, rd_rng *rng, rd_error *err);

/* Says which pieces and tiles the seat owns. */
rd_status rd_campaign_collect(rd_campaign *campaign, rd_seat seat, const rd_collection *collection,
                              rd_error *err);

/* Hands duties to a built-in bot, or with none takes them back. */
rd_status rd_campaign_delegate(rd_campaign *campaign, rd_seat seat, rd_delegation delegation,
                               rd_error *err);

/* The attacker names one of rd_map_targets. */
rd_status rd_campaign_target(rd_campaign *campaign, rd_seat seat, int territory, rd_error *err);

/* Hands in an army, which must pass rd_muster_check. */
rd_status rd_campaign_set_up(rd_campaign *campaign, rd_seat seat, const rd_setup *army,
                             rd_error *err);

/* A decision in the battle in hand, as rd_action_format writes it. */
rd_status rd_campaign_play(rd_campaign *campaign, rd_seat seat, const char *word, rd_error *err);

/* Gives up the battle in hand. */
rd_status rd_campaign_resign(rd_campaign *campaign, rd_seat seat, rd_error *err);

/* Says that the seat has seen the end of the battle, in RD_CAMPAIGN_DEBRIEF. */
rd_status rd_campaign_continue(rd_campaign *campaign, rd_seat seat, rd_error *err);

/* Gives up the whole campaign. */
rd_status rd_campaign_concede(rd_campaign *campaign, rd_seat seat, rd_error *err);

/* For a keeper: says who won the battle in hand. */
rd_status rd_campaign_enter_result(rd_campaign *campaign, rd_seat winner, rd_error *err);

typedef enum { RD_ENTRY_TARGET, RD_ENTRY_RESULT, RD_ENTRIES } rd_entry;

/* Whether rd_campaign_undo would take back the last such entry. */
bool rd_campaign_can_undo(const rd_campaign *campaign, rd_entry entry);

/* For a keeper. Undoing a result also drops a target named since. */
rd_status rd_campaign_undo(rd_campaign *campaign, rd_entry entry, rd_error *err);

/* Makes one decision for the lowest seat of `bots_pending`, and rolls what chance follows. The bot
 * sees only that seat's view, and the same steps always lead to the same decision. */
rd_status rd_campaign_play_bot(rd_campaign *campaign, rd_error *err);

/* The text lives until the campaign next changes. rd_campaign_add_step takes the same text. */
size_t rd_campaign_step_count(const rd_campaign *campaign);
const char *rd_campaign_step_text(const rd_campaign *campaign, size_t index);
rd_status rd_campaign_add_step(rd_campaign *campaign, const char *text, rd_error *err);

/* Forgets all but the first `count` steps. */
rd_status rd_campaign_truncate(rd_campaign *campaign, size_t count, rd_error *err);

/* ---- Saves ---- */

/* The save, as text that the caller frees with free(). RD_REFEREE gets all of it. Any other viewer
 * gets one without the seed and without the armies that they may not know, so it resumes before
 * the armies of an unfinished battle. */
rd_status rd_campaign_write(const rd_campaign *campaign, rd_seat viewer, char **out);

/* Replays a save. The caller owns *out, which is NULL on failure. */
rd_status rd_campaign_read(const char *text, size_t length, rd_campaign **out, rd_error *err);

RD_END_API
#endif

/* The workings of a battle's army rules, which the program's displays show. They are not part of
 * the public API, so that their shapes can change. */
#ifndef CAMPAIGN_BRIEFING_H
#define CAMPAIGN_BRIEFING_H

#include "legends/army_problems.h"
#include "redoubt/campaign.h"

typedef struct {
    rd_territory_set lost; /* The home castles that the enemy holds, whose races are banned. */
    const char *nations[RD_MAX_TERRITORIES];
    int nation_count;
    rd_rank_set ranks;
} campaign_bans;

void map_bans(const rd_map *map, rd_seat seat, rd_territory_set held, campaign_bans *out);

struct rd_muster {
    const rd_map *map;
    rd_seat seat, attacker;
    int territory;
    rd_legends_shape shape; /* Less the banned pieces, and the Castles that may not defend. */
    campaign_bans bans;
    rd_collection collection;
    uint8_t owned[RD_MAX_RANKS]; /* With any Castle standing in for every other. */
    int borrow;                  /* The fewest pieces that a legal army must borrow. */

    /* For the defender of a home castle; otherwise all zero. */
    rd_rank_set quota_ranks;
    int quota;          /* How many of them it must field, borrowed ones not counted. */
    bool quota_command; /* One must be a Command piece. */
    bool quota_short;   /* The collection cannot meet the full quota. */
};

/* The seat attacks the territory, unless it holds it. */
void muster_for(const rd_map *map, rd_seat seat, rd_territory_set held, int territory,
                const rd_collection *collection, rd_muster *out);

enum { NOTICE_PARAMETERS = 4 };

/* A rule that an army breaks, or that a battle has. docs/campaign.md lists the codes. */
typedef struct {
    const char *code;
    struct {
        const char *name;
        const char *text; /* NULL for a number. */
        int number;
    } parameters[NOTICE_PARAMETERS];
    int parameter_count;
    char message[RD_MESSAGE_SIZE]; /* In English. */
} campaign_notice;

enum { MUSTER_MAX_PROBLEMS = LG_MAX_PROBLEMS + RD_MAX_SETUP_PIECES + 3 };

/* Every rule that a list breaks, finished or not. Its ranks must be in range. Returns how many. */
int muster_problems(const rd_muster *muster, const rd_setup *list,
                    campaign_notice out[MUSTER_MAX_PROBLEMS]);

/* Highest base value first, then Magic, then the Castle. */
void muster_sort(const rd_muster *muster, rd_setup *list);

typedef struct {
    rd_rank rank;     /* In the army, but not in the collection. */
    rd_rank stand_in; /* Owned and unused; RD_NONE if no piece is left. */
} muster_stand_in;

/* What to put on a real table for each missing piece. Returns how many. */
int muster_stand_ins(const rd_muster *muster, const rd_setup *list,
                     muster_stand_in out[RD_MAX_SETUP_PIECES]);

typedef struct {
    char name[RD_CODE_SIZE]; /* "SG", "G4", or "T5" to defend that territory. */
    rd_setup list;           /* A ban or the collection may rule it out. */
} named_army;

/* The ready armies for this kind of battle, from 0; false after the last. */
bool muster_ready_army(const rd_muster *muster, int index, named_army *out);

enum { CAMPAIGN_MAX_RULES = 12, BATTLE_SETTINGS = 8, BATTLE_SETTING_SIZE = 1024 };

/* How the battle in hand differs from an ordinary game of Legends. Returns how many. */
int campaign_special_rules(const rd_campaign *campaign, campaign_notice out[CAMPAIGN_MAX_RULES]);

/* Its rules, as rd_rules_load takes them. */
typedef struct {
    const char *game;
    char settings[BATTLE_SETTINGS][BATTLE_SETTING_SIZE];
    int count;
} battle_recipe;

void campaign_recipe(const rd_campaign *campaign, battle_recipe *out);

const char *campaign_entry_name(rd_entry entry); /* "target" or "result". */

#endif

/* Short ways to set up maps, armies and campaigns. */
#ifndef TESTS_CAMPAIGN_CAMPAIGN_TESTING_H
#define TESTS_CAMPAIGN_CAMPAIGN_TESTING_H

#include "campaign/briefing.h"
#include "support/testing.h"

enum { GOOD = RD_LEGENDS_GOOD, EVIL = RD_LEGENDS_EVIL };

/* The built-in map. Pass these two to cmocka as the group's setup and teardown. */
extern const rd_map *lands;
int load_lands(void **state);
int free_lands(void **state);

/* "16 20 23" */
rd_territory_set territories(const char *numbers);

/* What a side holds once these territories have changed hands. */
rd_territory_set holding(rd_seat seat, const char *changed);

rd_muster muster_of(rd_seat seat, const char *changed, int territory, const char *collection);
rd_setup army_of(const rd_muster *muster, const char *text);
void replace_piece(rd_setup *army, int id, int by);

/* The codes of the rules that the army breaks, separated by spaces. */
const char *problems_of(const rd_muster *muster, const rd_setup *army);

/* Steps are separated by ";". */
rd_campaign *campaign_after(rd_campaign_settings settings, const char *steps);
void add_steps(rd_campaign *campaign, const char *steps);

/* The attacker names the territory, and the loser resigns once the armies are in. */
void decide_battle(rd_campaign *campaign, int territory, rd_seat winner);

/* The step must be refused with this code, and change nothing. */
void expect_step_refused(rd_campaign *campaign, const char *step, const char *code);

/* The caller frees them. */
char *save_of(const rd_campaign *campaign, rd_seat viewer);
rd_campaign *campaign_of(const char *save);
char *replaced(const char *text, const char *old, const char *by);

/* The line, from 1, on which the part first stands. */
int line_of(const char *text, const char *part);

#endif

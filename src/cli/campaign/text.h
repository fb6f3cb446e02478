/* A campaign in words. Only print_army shows anything secret. */
#ifndef CLI_CAMPAIGN_TEXT_H
#define CLI_CAMPAIGN_TEXT_H

#include "redoubt/campaign.h"

const char *campaign_side(rd_seat seat); /* "Good" or "Evil". */

void print_map(const rd_map *map, rd_territory_set held_by_good);

/* The map with each side's castles and bans; the second adds what comes next. */
void print_standing(const rd_campaign *campaign);
void print_campaign(const rd_campaign *campaign);

/* The battles from this number on. */
void print_log(const rd_campaign *campaign, int first);

void print_outcome(const rd_campaign *campaign);

/* The battle in hand, with its special rules. */
void print_briefing(const rd_campaign *campaign);

void print_demands(const rd_muster *muster);
void print_piece_line(const rd_map *map, rd_rank rank);

/* With a stand-in for each piece that the collection lacks. */
void print_army(const rd_muster *muster, const rd_setup *army);

/* The briefing, with those armies that are in of the seats whose bits are set. */
void print_sheet(const rd_campaign *campaign, unsigned seats);

#endif

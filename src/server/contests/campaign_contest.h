/* A campaign as a contest. web/src/api/campaign.ts gives the shapes of its JSON. */
#ifndef SERVER_CAMPAIGN_CONTEST_H
#define SERVER_CAMPAIGN_CONTEST_H

#include "redoubt/campaign.h"
#include "server/contests/contest.h"

/* Its definition holds the save that it started from, and its steps are those since. */
extern const contest_kind campaign_contest_kind;

/* NULL if the contest is of another kind. */
const rd_campaign *campaign_of_contest(const contest *self);

/* campaign_commands.c */
rd_status campaign_from_request(const json_t *request, rd_campaign **out, fault *why);
rd_status campaign_obey(rd_campaign *campaign, rd_seat seat, const json_t *command, fault *why);

/* Reads a field that lists ranks, with no check of the army. */
rd_status campaign_read_ranks(const rd_map *map, const json_t *request, rd_setup *out, fault *why);

/* campaign_bot.c. `bot` is the one that has the seat, or "" if a person has. */
rd_status campaign_ask_bot(const rd_campaign *campaign, rd_seat seat, const char *bot,
                           bot_question **out, rd_error *err);
rd_status campaign_take_answer(rd_campaign *campaign, const json_t *reply, rd_error *err);

#endif

/* Bots play on in a copy of the campaign, on a worker thread, and the steps that they add come back
 * together. So a battle between two bots costs the database a commit or so, not one a decision. The
 * copy is a referee, which shows each bot only its own view. */
#include <stdlib.h>

#include "server/base/memory.h"
#include "server/contests/campaign_contest.h"
#include "support/clock.h"

/* Only how often progress is stored and shown depends on this, never what the bots decide. */
static const double STINT_SECONDS = 0.5;

typedef struct {
    bot_question base;
    rd_campaign *copy;
    size_t known_steps;
} campaign_question;

static rd_status think(bot_question *self, json_t **command, rd_error *err) {
    const campaign_question *question = (campaign_question *)self;
    const rd_campaign_state *state = rd_campaign_status(question->copy);
    const int battles = state->battles;
    const double deadline = clock_now_seconds() + STINT_SECONDS;
    for (bool has_time = true; has_time && state->bots_pending && state->battles == battles;
         has_time = clock_now_seconds() < deadline) {
        TRY(rd_campaign_play_bot(question->copy, err));
    }
    *command = json_array();
    for (size_t i = question->known_steps; i < rd_campaign_step_count(question->copy); i++) {
        json_array_append_new(*command, value_text(rd_campaign_step_text(question->copy, i)));
    }
    return RD_OK;
}

static void release(bot_question *self) {
    rd_campaign_free(((campaign_question *)self)->copy);
    free(self);
}

rd_status campaign_ask_bot(const rd_campaign *campaign, rd_seat seat, const char *bot,
                           bot_question **out, rd_error *err) {
    campaign_question *question = must_allocate(sizeof *question);
    question->base = (bot_question){.think = think, .release = release};
    question->known_steps = rd_campaign_step_count(campaign);
    rd_status status = rd_campaign_copy(campaign, &question->copy, err);

    /* To the campaign, a bot in a seat is one that has been handed everything. */
    if (status == RD_OK && bot[0] &&
        rd_campaign_status(campaign)->delegations[seat].duties != RD_WHOLE_CAMPAIGN) {
        status = rd_campaign_delegate(question->copy, seat, (rd_delegation){bot, RD_WHOLE_CAMPAIGN},
                                      err);
    }
    if (status != RD_OK) {
        release(&question->base);
        return status;
    }
    *out = &question->base;
    return RD_OK;
}

rd_status campaign_take_answer(rd_campaign *campaign, const json_t *reply, rd_error *err) {
    for (size_t i = 0; i < json_array_size(reply); i++) {
        TRY(rd_campaign_add_step(campaign, json_string_value(json_array_get(reply, i)), err));
    }
    return RD_OK;
}

#include "review/adviser.h"

#include <stdlib.h>

#include "core/error.h"
#include "redoubt/advice.h"
#include "review/review.h"

rd_status adviser_open(adviser *self, const rd_rules *rules, uint64_t seed, rd_error *err) {
    const rd_rules_info *info = rd_rules_describe(rules);
    *self = (adviser){
        .rules = rules,
        .odds = calloc((size_t)RD_MAX_PIECES * (size_t)info->ranks, sizeof(double)),
        .actions = calloc(info->max_actions, sizeof(rd_action)),
        .chances = calloc(info->max_actions, sizeof(double)),
    };
    if (!self->odds || !self->actions || !self->chances ||
        rd_view_new(rules, &self->view) != RD_OK) {
        return error_no_memory(err);
    }
    return rd_bot_new(rules, REVIEW_BOT, seed, &self->bot, err);
}

void adviser_close(adviser *self) {
    rd_bot_free(self->bot);
    rd_view_free(self->view);
    free(self->odds);
    free(self->actions);
    free(self->chances);
}

rd_status adviser_reckon(adviser *self, rd_error *err) {
    return rd_bot_odds(self->bot, self->view, self->odds, err);
}

const double *adviser_odds_of(const adviser *self, rd_piece piece) {
    return self->odds + (size_t)piece * (size_t)rd_rules_describe(self->rules)->ranks;
}

/* By insertion, which keeps equals in the order of the legal list. */
static void sort_best_first(adviser *self, size_t count) {
    for (size_t next = 1; next < count; next++) {
        const rd_action action = self->actions[next];
        const double chance = self->chances[next];
        size_t place = next;
        for (; place > 0 && self->chances[place - 1] < chance; place--) {
            self->actions[place] = self->actions[place - 1];
            self->chances[place] = self->chances[place - 1];
        }
        self->actions[place] = action;
        self->chances[place] = chance;
    }
}

rd_status adviser_rank_actions(adviser *self, int nodes, size_t *count, rd_error *err) {
    *count =
        rd_view_actions(self->view, self->actions, rd_rules_describe(self->rules)->max_actions);
    TRY(rd_bot_appraise(self->bot, self->view, (rd_budget){.nodes = nodes}, self->actions, *count,
                        self->chances, err));
    sort_best_first(self, *count);
    return RD_OK;
}

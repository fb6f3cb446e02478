/* Trials of setups. Each plays one game and goes to the back of the queue, so that all advance
 * together. They live in memory: the page keeps the findings beside the setup. */
#include <stdlib.h>
#include <string.h>

#include "review/trial.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/games/setup_json.h"
#include "server/review/access.h"
#include "server/review/api_review.h"

enum {
    MOST_GAMES = 1000,
    MOST_KEPT = 64, /* The one that was asked after longest ago makes way for a new one. */
    MOST_RUNNING = 32,
    MOST_RUNNING_EACH = 16,
    TRIAL_NODES = 500,
    FORSAKEN_SECONDS = 120, /* A trial that nobody asks after for this long is stopped. */
};

typedef struct trial_desk trial_desk;

typedef struct {
    work item;
    trial_desk *desk;
    char id[TABLE_ID_SIZE];
    table_seat player; /* For the bot's name. */
    shared_rules *rules;
    trial_terms terms;
    int wanted;
    bool running;
    time_t last_asked;
    trial_findings findings;

    /* The worker's own, while a game is being played. */
    trial_findings next;
    rd_status status;
    rd_error error;
} trial;

struct trial_desk {
    work_queue *queue;
    bool stopping;
    trial *trials[MOST_KEPT];
};

static void free_trial(trial *self) {
    if (self) {
        shared_rules_release(self->rules);
        free(self);
    }
}

static void play_game(work *item) {
    trial *self = (trial *)item;
    self->status = trial_play(&self->terms, &self->next, &self->error);
}

static void finish_game(work *item) {
    trial *self = (trial *)item;
    self->findings = self->next;
    self->running = !self->desk->stopping && self->status == RD_OK &&
                    trial_games(&self->findings) < self->wanted &&
                    time(NULL) - self->last_asked < FORSAKEN_SECONDS;
    if (self->running) {
        item->ran = false;
        work_queue_add(self->desk->queue, item);
    }
}

static rd_status tell_of(trial *self, json_t **body, fault *why) {
    if (!self->running && self->status != RD_OK) {
        why->cause = self->error;
        return self->status;
    }
    self->last_asked = time(NULL);
    *body = json_pack("{s:s, s:b, s:i, s:o}", "id", self->id, "running", self->running, "wanted",
                      self->wanted, "findings", trial_json(&self->terms, &self->findings));
    return RD_OK;
}

static rd_status find_room(trial_desk *desk, trial ***out, fault *why) {
    int running = 0;
    *out = NULL;
    for (trial **slot = desk->trials; slot < desk->trials + MOST_KEPT; slot++) {
        if (*slot && (*slot)->running) {
            running++;
        } else if (!*out || !*slot || (**out && (*slot)->last_asked < (**out)->last_asked)) {
            *out = slot;
        }
    }
    return running < MOST_RUNNING && *out ? RD_OK : refuse_more_analysis(why);
}

static rd_status read_terms(const api_call *call, trial *self, fault *why) {
    TRY(game_shelf_choose(&call->site->shelf, call->fields, &self->rules, why));
    trial_terms *terms = &self->terms;
    *terms = (trial_terms){.rules = shared_rules_get(self->rules),
                           .bot = self->player.bot,
                           .budget = {.nodes = TRIAL_NODES},
                           .seed = secret_seed()};
    TRY(setup_require(terms->rules, why));
    TRY(field_index(call->fields, "seat", rd_rules_describe(terms->rules)->seats, &terms->seat,
                    why));
    TRY(setup_from_json(terms->rules, terms->seat, call->fields, &terms->setup, why));
    TRY(seating_place_bot(&self->player, call->fields, why));
    if (field_number(call->fields, "games", MOST_GAMES, &self->wanted, why) != RD_OK ||
        self->wanted == 0) {
        return fault_bad_field(why, "games", "a whole number from 1 to 1000");
    }
    return RD_OK;
}

static rd_status api_new_trial(const api_call *call, json_t **body, fault *why) {
    trial_desk *desk = call->state;
    trial **slot = NULL;
    if (work_queue_load(desk->queue, call->client) >= MOST_RUNNING_EACH) {
        return refuse_more_analysis(why);
    }
    TRY(find_room(desk, &slot, why));
    trial *self = must_allocate(sizeof *self);
    const rd_status status = read_terms(call, self, why);
    if (status != RD_OK) {
        free_trial(self);
        return status;
    }
    free_trial(*slot);
    *slot = self;
    self->item = (work){.run = play_game, .finish = finish_game, .owner = call->client};
    self->desk = desk;
    self->running = true;
    table_id_new(self->id);
    work_queue_add(desk->queue, &self->item);
    return tell_of(self, body, why);
}

static rd_status find_trial(const api_call *call, trial **out, fault *why) {
    const trial_desk *desk = call->state;
    for (int i = 0; i < MOST_KEPT; i++) {
        if (desk->trials[i] && strcmp(desk->trials[i]->id, call->parts[0]) == 0) {
            *out = desk->trials[i];
            return RD_OK;
        }
    }
    return fault_refuse(why, "no-such-trial", "the server no longer has this trial");
}

static rd_status api_read_trial(const api_call *call, json_t **body, fault *why) {
    trial *self = NULL;
    TRY(find_trial(call, &self, why));
    return tell_of(self, body, why);
}

static rd_status api_stop_trial(const api_call *call, json_t **body, fault *why) {
    trial *self = NULL;
    TRY(find_trial(call, &self, why));
    self->wanted = trial_games(&self->findings) + self->running;
    return tell_of(self, body, why);
}

static rd_status start(site *whole, void **state, rd_error *err) {
    (void)err;
    trial_desk *desk = must_allocate(sizeof *desk);
    desk->queue = work_queue_new(whole->base, 1, WORK_IN_SPARE_TIME);
    *state = desk;
    return RD_OK;
}

static void stop(void *state) {
    trial_desk *desk = state;
    desk->stopping = true;
    work_queue_close(desk->queue);
    for (int i = 0; i < MOST_KEPT; i++) {
        free_trial(desk->trials[i]);
    }
    free(desk);
}

const feature trials_feature = {
    .name = "trials",
    .routes =
        (const route[]){
            {"trials", TAKES_JSON, .handle = api_new_trial, .cost = COSTS_BOT_WORK},
            {"trials/{trial}", TAKES_QUERY, .handle = api_read_trial},
            {"trials/{trial}/stop", TAKES_JSON, .handle = api_stop_trial},
            {0},
        },
    .start = start,
    .stop = stop,
};

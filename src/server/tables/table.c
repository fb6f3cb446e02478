#include "server/tables/table.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "server/base/memory.h"
#include "server/tables/expiry.h"
#include "server/tables/pacer.h"
#include "server/tables/presence.h"
#include "server/tables/table_bots.h"
#include "server/tables/table_clock.h"
#include "server/tables/talk.h"
#include "support/clock.h"
#include "support/report.h"

struct table_task {
    table_task *next;
    table_handler handler;
    client_id client;
    char token[TOKEN_SIZE];
    json_t *request;
    responder reply_to;
    answer reply;
};

rd_status table_new(table_services *services, json_t *definition, table **out, fault *why) {
    contest *hosted = NULL;
    TRY(contest_open(services->shelf, definition, &hosted, why));
    table *self = must_allocate(sizeof *self);
    self->services = services;
    table_id_new(self->id);
    self->definition = json_incref(definition);
    self->contest = hosted;
    self->seating.count = hosted->seats;
    self->seating.clock = clock_new((time_control){0});
    self->talk = json_array();
    self->withdrawn = json_array();
    presence_note(self, (seat_set)(seat_bit(RD_MAX_SEATS) - 1));
    self->last_used = time(NULL);
    *out = self;
    return RD_OK;
}

void table_free(table *self) {
    if (self) {
        self->contest->kind->close(self->contest);
        json_decref(self->definition);
        json_decref(self->talk);
        json_decref(self->withdrawn);
        free(self);
    }
}

static size_t step_count(const table *self) {
    return self->contest->kind->step_count(self->contest);
}

/* How many of the stored steps still stand. */
static size_t kept_steps(const table *self) {
    return self->stored_steps - json_array_size(self->withdrawn);
}

void table_withdraw_steps(table *self, size_t kept) {
    const contest_kind *kind = self->contest->kind;
    for (size_t i = kept; i < self->stored_steps; i++) {
        json_array_append_new(self->withdrawn, value_text(kind->step_text(self->contest, i)));
    }
    kind->truncate(self->contest, kept);
}

static void mark_stored(table *self) {
    json_array_clear(self->withdrawn);
    self->is_stored = true;
    self->stored_seating = self->seating;
    self->stored_steps = step_count(self);
}

static rd_status load_seating(table *self, rd_error *err) {
    stored_standing standing;
    TRY(store_read_standing(self->services->store, self->id, &standing, err));
    const rd_status status = seating_from_stored_json(standing.seating, &self->seating, err);
    stored_standing_free(&standing);
    if (status == RD_OK && self->seating.count != self->contest->seats) {
        return error_syntax(err, "damaged", "this table's stored seats do not fit its game");
    }
    return status;
}

static rd_status load_history(table *self, rd_error *err) {
    TRY(load_seating(self, err));
    TRY(talk_load(self, err));
    json_t *steps = NULL;
    TRY(store_read_steps(self->services->store, self->id, &steps, err));
    for (size_t i = 0; i < json_array_size(steps) && !self->damaged; i++) {
        const char *line = json_string_value(json_array_get(steps, i));
        rd_error cause = {0};
        if (self->contest->kind->add_step(self->contest, line, &cause) != RD_OK) {
            /* Not the message: it may quote a setup. */
            fprintf(stderr, "table %s: step %zu no longer replays (%s), so it opens read-only\n",
                    self->id, i + 1, cause.code);
            self->damaged = true;
        }
    }
    json_decref(steps);
    mark_stored(self);
    return RD_OK;
}

rd_status table_load(table_services *services, const char *id, table **out, fault *why) {
    json_t *definition = NULL;
    TRY(store_read_definition(services->store, id, &definition, &why->cause));
    table *self = NULL;
    rd_status status = table_new(services, definition, &self, why);
    json_decref(definition);
    if (status == RD_OK) {
        span_copy(span_of(id), self->id, sizeof self->id);
        status = load_history(self, &why->cause);
    }
    if (status != RD_OK) {
        table_free(self);
        return status;
    }
    *out = self;
    return RD_OK;
}

bool table_is_idle(const table *self) {
    return !self->watchers && !self->saving && !self->first_task && !self->awaits_pacer &&
           !self->bot_turn;
}

bool table_is_read_only(const table *self) {
    return self->damaged || seating_is_replay(&self->seating);
}

int64_t table_now(const table *self) {
    return store_uptime(self->services->store);
}

static char *dump_and_free(json_t *value) {
    char *text = value_dump(value);
    json_decref(value);
    return text;
}

rd_status table_prepare_change(table *self, store_change **out, fault *why) {
    const contest_kind *kind = self->contest->kind;
    if (!table_is_read_only(self)) {
        rd_rng rng = secret_rng();
        TRY(kind->settle(self->contest, &rng, &why->cause));
    }
    if (step_count(self) != self->stored_steps) {
        seating_drop_takeback(&self->seating);
    }
    table_follow_clock(self);
    store_change *change = must_allocate(sizeof *change);
    memcpy(change->id, self->id, sizeof change->id);
    change->definition = self->is_stored ? NULL : value_dump(self->definition);
    change->seating = dump_and_free(seating_to_stored_json(&self->seating));
    change->summary = dump_and_free(kind->summary(self->contest));
    change->awaits_bot = table_awaits_bot(self);
    change->listed = self->seating.listed && !kind->standing(self->contest).over;
    change->unjoined = table_is_unjoined(self);
    change->deadline = clock_deadline(&self->seating.clock);
    change->remark = self->new_remark ? value_dump(self->new_remark) : NULL;
    change->withdraws = kept_steps(self) < self->stored_steps;
    change->first_step = kept_steps(self);
    change->step_count = step_count(self) - change->first_step;
    change->steps = must_allocate(change->step_count * sizeof *change->steps);
    for (size_t i = 0; i < change->step_count; i++) {
        change->steps[i] = must_copy(kind->step_text(self->contest, change->first_step + i));
    }
    change->with = self->companion;
    self->companion = NULL;
    *out = change;
    return RD_OK;
}

static bool has_changed(const table *self) {
    return !self->is_stored || self->new_remark || step_count(self) != self->stored_steps ||
           !seating_equal(&self->seating, &self->stored_seating);
}

static void roll_back(table *self) {
    self->seating = self->stored_seating;
    if (step_count(self) != kept_steps(self)) {
        self->contest->kind->truncate(self->contest, kept_steps(self));
    }
    for (size_t i = 0; i < json_array_size(self->withdrawn) && !self->damaged; i++) {
        const char *line = json_string_value(json_array_get(self->withdrawn, i));
        self->damaged = self->contest->kind->add_step(self->contest, line, NULL) != RD_OK;
    }
    json_array_clear(self->withdrawn);
    json_decref(self->new_remark);
    self->new_remark = NULL;
    store_change_free(self->companion);
    self->companion = NULL;
}

static void finish_task(table_task *task) {
    task->reply_to.send(task->reply_to.context, &task->reply);
    json_decref(task->reply.body);
    json_decref(task->request);
    free(task);
}

static void run_tasks(table *self);

static void on_saved(void *context, const rd_error *failure) {
    table *self = context;
    table_task *task = self->saving;
    const double began = clock_now_seconds();
    if (failure) {
        if (!self->services->stopping) {
            report_print(stderr, "database", failure);
        }
        roll_back(self);
        self->bots_paused = true;
        task->reply.status = RD_ERR_SYNTAX;
        task->reply.why = (fault){.cause = *failure};
    } else {
        mark_stored(self);
        self->bots_paused = false;
        talk_publish(self);
        for (table_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
            watcher->changed(watcher);
        }
        if (self->services->saved && !self->services->stopping) {
            self->services->saved(self->services->saved_context, self);
        }
    }
    finish_task(task);
    self->saving = NULL;
    pacer_charge(self, began);
    run_tasks(self);
}

/* Another process writes them, so the database has to be asked each time. */
static rd_status take_reissued_tokens(table *self, rd_error *err) {
    char digests[RD_MAX_SEATS][DIGEST_SIZE] = {0};
    TRY(store_read_reissues(self->services->store, self->id, digests, err));
    for (int seat = 0; seat < self->seating.count; seat++) {
        if (digests[seat][0]) {
            memcpy(self->seating.seats[seat].token, digests[seat], DIGEST_SIZE);
            memcpy(self->stored_seating.seats[seat].token, digests[seat], DIGEST_SIZE);
        }
    }
    return RD_OK;
}

/* Leaves *change NULL if there is nothing to store. */
static rd_status attempt(table *self, table_task *task, store_change **change) {
    fault *why = &task->reply.why;
    if (self->services->stopping) {
        return fault_stopping(&why->cause);
    }
    TRY(take_reissued_tokens(self, &why->cause));
    const seat_set held = seating_held_by(&self->seating, task->token);
    if (held && task->client != CLIENT_NONE) {
        self->sponsor = task->client;
    }
    /* Open seats too, so that whoever takes one has the whole grace period to connect. */
    presence_note(self, held | seating_of_kind(&self->seating, SEAT_OPEN));
    TRY(task->handler(self, (petition){task->token, task->request}, &task->reply.body, why));
    return has_changed(self) ? table_prepare_change(self, change, why) : RD_OK;
}

static void on_lapse_judged(void *context, const answer *reply) {
    table *self = context;
    if (reply->status != RD_OK) {
        self->bots_paused = true;
    }
}

/* A clock that has run out comes before everything that waits, so a late move is never played. */
static table_task *next_task(table *self) {
    table_task *task = self->first_task;
    if (!self->services->stopping && !self->bots_paused && table_is_overdue(self)) {
        task = must_allocate(sizeof *task);
        *task = (table_task){.handler = table_handle_lapse, .reply_to = {on_lapse_judged, self}};
    } else if (task) {
        self->first_task = task->next;
    }
    return task;
}

static void run_task(table *self, table_task *task) {
    store_change *change = NULL;
    task->reply.status = attempt(self, task, &change);
    if (change) {
        self->saving = task;
        store_write(self->services->store, change, on_saved, self);
        return;
    }
    if (task->reply.status != RD_OK) {
        roll_back(self);
    }
    finish_task(task);
}

static void run_tasks(table *self) {
    while (!self->saving && (!self->first_task || pacer_admits(self))) {
        table_task *task = next_task(self);
        if (!task) {
            break;
        }
        const double began = clock_now_seconds();
        run_task(self, task);
        pacer_charge(self, began);
    }
    table_wake_bots(self);
}

void table_wake(table *self) {
    run_tasks(self);
}

void table_submit(table *self, table_handler handler, const char *token, json_t *request,
                  responder reply_to) {
    table_submit_for(self, CLIENT_NONE, handler, token, request, reply_to);
}

rd_status table_spend_allowance(table_services *services, client_id client, fault *why) {
    return clients_spend_tables(services->clients, client, 1, services->limits.new_tables,
                                clock_now_ms(), why);
}

rd_status table_spend_on_history(table_services *services, client_id client, int plies,
                                 fault *why) {
    return clients_spend_tables(services->clients, client, plies / TABLE_LONG_HISTORY,
                                services->limits.new_tables, clock_now_ms(), why);
}

void table_submit_for(table *self, client_id client, table_handler handler, const char *token,
                      json_t *request, responder reply_to) {
    table_task *task = must_allocate(sizeof *task);
    task->client = client;
    task->handler = handler;
    token_copy(token, task->token);
    task->request = json_incref(request);
    task->reply_to = reply_to;
    *(self->first_task ? &self->last_task->next : &self->first_task) = task;
    self->last_task = task;
    self->last_used = time(NULL);
    run_tasks(self);
}

void table_tell_company(table *self, json_t *message) {
    for (table_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
        if (watcher->tell) {
            watcher->tell(watcher, message);
        }
    }
}

void table_watch(table *self, table_watcher *watcher) {
    watcher->next = self->watchers;
    self->watchers = watcher;
}

void table_unwatch(table *self, table_watcher *watcher) {
    table_watcher **link = &self->watchers;
    while (*link != watcher) {
        link = &(*link)->next;
    }
    *link = watcher->next;
    self->last_used = time(NULL);
}

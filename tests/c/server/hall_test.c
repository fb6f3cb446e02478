/* Tables leave memory when idle and come back whole, and share their rules. */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <event2/thread.h>
#include <sodium.h>

#include "server/storage/database.h"
#include "server/tables/hall.h"
#include "server/tables/table_commands.h"
#include "server/tables/table_views.h"

typedef struct {
    char folder[RD_MESSAGE_SIZE];
    char path[PATH_MAX];
    struct event_base *base;
    game_shelf shelf;
    hall *hall;
    char token[TOKEN_SIZE];
} venue;

typedef struct {
    bool arrived;
    rd_status status;
    json_t *body;
} mailbox;

static int open_venue(void **state) {
    venue *self = calloc(1, sizeof *self);
    const char *temporary = getenv("TMPDIR");
    rd_error err = {0};
    assert_true(sodium_init() >= 0);
    assert_int_equal(evthread_use_pthreads(), 0);
    snprintf(self->folder, sizeof self->folder, "%s/hall-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(self->folder));
    snprintf(self->path, sizeof self->path, "%s/games.db", self->folder);
    self->base = event_base_new();
    token_new(self->token);
    expect_ok(game_shelf_open(&self->shelf, NULL, &err), &err);
    expect_ok(database_prepare(self->path, &err), &err);
    expect_ok(hall_open(self->base, &self->shelf, self->path, &self->hall, &err), &err);
    *state = self;
    return 0;
}

static int close_venue(void **state) {
    venue *self = *state;
    hall_stop(self->hall);
    hall_free(self->hall);
    game_shelf_close(&self->shelf);
    event_base_free(self->base);
    unlink(self->path);
    rmdir(self->folder);
    free(self);
    return 0;
}

static void deliver(void *context, const answer *reply) {
    *(mailbox *)context = (mailbox){true, reply->status, json_incref(reply->body)};
}

static void submit(venue *self, table *at, table_handler handler, const char *request,
                   mailbox *box) {
    json_t *fields = json_loads(request, 0, NULL);
    *box = (mailbox){0};
    table_submit(at, handler, self->token, fields, (responder){deliver, box});
    json_decref(fields);
}

/* The caller owns the answer. */
static json_t *await(venue *self, mailbox *box) {
    while (!box->arrived) {
        event_base_loop(self->base, EVLOOP_ONCE);
    }
    assert_int_equal(box->status, RD_OK);
    return box->body;
}

static json_t *ask(venue *self, table *at, table_handler handler, const char *request) {
    mailbox box;
    submit(self, at, handler, request, &box);
    return await(self, &box);
}

/* One token holds both seats. */
static table *add_table(venue *self, const char *game) {
    json_t *request =
        json_pack("{s:s, s:[{s:s}, {s:s}]}", "game", game, "seats", "kind", "me", "kind", "me");
    json_t *definition = NULL;
    table *made = NULL;
    fault why = {0};
    expect_ok(contest_define(&self->shelf, request, &definition, &why), &why.cause);
    expect_ok(table_new(hall_services(self->hall), definition, &made, &why), &why.cause);
    expect_ok(seating_from_request(request, 2, self->token, &made->seating, &why), &why.cause);
    json_decref(definition);
    json_decref(request);
    hall_add(self->hall, made);
    json_decref(ask(self, made, table_handle_opening, "{}"));
    return made;
}

static void sweep_much_later(venue *self) {
    hall_sweep(self->hall, time(NULL) + HALL_IDLE_SECONDS);
}

static void an_idle_table_leaves_and_comes_back_whole(void **state) {
    venue *self = *state;
    table *made = add_table(self, "luzhanqi-reveal");
    char id[TABLE_ID_SIZE];
    memcpy(id, made->id, sizeof id);
    ask(self, made, table_handle_command, "{\"type\": \"resign\", \"seat\": 0}");
    json_t *before = ask(self, made, table_handle_snapshot, "{}");

    hall_sweep(self->hall, made->last_used + HALL_FINISHED_SECONDS - 1);
    assert_int_equal(hall_table_count(self->hall), 1);
    sweep_much_later(self);
    assert_int_equal(hall_table_count(self->hall), 0);

    fault why = {0};
    expect_ok(hall_find(self->hall, id, &made, &why), &why.cause);
    json_t *after = ask(self, made, table_handle_snapshot, "{}");
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

static void a_table_stays_while_it_is_watched_or_saving(void **state) {
    venue *self = *state;
    table *watched = add_table(self, "stratego");
    table *saving = add_table(self, "stratego");
    table_watcher watcher = {0};
    mailbox box;
    table_watch(watched, &watcher);
    submit(self, saving, table_handle_command, "{\"type\": \"resign\", \"seat\": 0}", &box);
    sweep_much_later(self);
    assert_int_equal(hall_table_count(self->hall), 2);

    await(self, &box);
    table_unwatch(watched, &watcher);
    sweep_much_later(self);
    assert_int_equal(hall_table_count(self->hall), 0);
}

static void stopping_answers_every_task(void **state) {
    venue *self = *state;
    table *made = add_table(self, "stratego");
    mailbox saving;
    mailbox waiting;
    submit(self, made, table_handle_command, "{\"type\": \"resign\", \"seat\": 0}", &saving);
    submit(self, made, table_handle_snapshot, "{}", &waiting);
    assert_false(saving.arrived || waiting.arrived);
    hall_stop(self->hall);
    assert_true(saving.arrived && waiting.arrived);
    assert_int_not_equal(waiting.status, RD_OK);
}

static void tables_of_one_game_share_its_rules(void **state) {
    venue *self = *state;
    const contest *first = add_table(self, "stratego")->contest;
    const contest *second = add_table(self, "stratego")->contest;
    const contest *other = add_table(self, "generals")->contest;
    assert_ptr_equal(first->kind->rules(first), second->kind->rules(second));
    assert_ptr_not_equal(first->kind->rules(first), other->kind->rules(other));
}

static void rules_in_use_outlast_many_others(void **state) {
    enum { OTHERS = 100 };
    venue *self = *state;
    table *made = add_table(self, "stratego");
    for (int i = 0; i < OTHERS; i++) {
        json_t *request = json_pack("{s:s, s:{s:o}}", "game", "stratego", "settings", "quiet_limit",
                                    json_sprintf("%d", OTHERS + i));
        shared_rules *rules = NULL;
        fault why = {0};
        expect_ok(game_shelf_choose(&self->shelf, request, &rules, &why), &why.cause);
        shared_rules_release(rules);
        json_decref(request);
    }
    json_t *rules = ask(self, made, table_handle_rules, "{}");
    assert_int_equal(json_object_size(json_object_get(rules, "settings")), 0);
    json_decref(rules);
}

#define VENUE_TEST(name) cmocka_unit_test_setup_teardown(name, open_venue, close_venue)

int main(void) {
    const struct CMUnitTest tests[] = {
        VENUE_TEST(an_idle_table_leaves_and_comes_back_whole),
        VENUE_TEST(a_table_stays_while_it_is_watched_or_saving),
        VENUE_TEST(stopping_answers_every_task),
        VENUE_TEST(tables_of_one_game_share_its_rules),
        VENUE_TEST(rules_in_use_outlast_many_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

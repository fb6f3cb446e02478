/* Tables leave memory when idle and come back whole, and share their rules. */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <event2/thread.h>
#include <sodium.h>

#include "server/storage/schema.h"
#include "server/tables/hall.h"
#include "server/tables/pacer.h"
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
    expect_ok(schema_prepare(self->path, NULL, &err), &err);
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

/* The venue's token holds the first seat. */
static table *add_contest(venue *self, const char *kind, const char *game, const char *second) {
    json_t *request = json_pack("{s:s, s:s, s:[{s:s}, {s:s}]}", "contest", kind, "game", game,
                                "seats", "kind", "me", "kind", second);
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

static table *add_table(venue *self, const char *game) {
    return add_contest(self, "game", game, "me");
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

typedef struct {
    int calls;
    table *found;
} fetched;

static void note_fetched(void *context, table *found, const fault *why) {
    (void)why;
    fetched *self = context;
    assert_true(self->calls++ == 0 || self->found == found);
    self->found = found;
}

static void a_table_loads_once_and_off_the_event_loop(void **state) {
    venue *self = *state;
    char id[TABLE_ID_SIZE];
    memcpy(id, add_contest(self, "campaign", "", "me")->id, sizeof id);
    for (int races = 0; races <= 1; races++) {
        sweep_much_later(self);
        fetched result = {0};
        table *quicker = NULL;
        hall_fetch(self->hall, id, CLIENT_NONE, note_fetched, &result);
        hall_fetch(self->hall, id, CLIENT_NONE, note_fetched, &result);
        assert_int_equal(result.calls, 0);
        assert_true(!races || hall_find(self->hall, id, &quicker, &(fault){0}) == RD_OK);
        while (result.calls < 2) {
            event_base_loop(self->base, EVLOOP_ONCE);
        }
        assert_true(result.found && (!races || result.found == quicker));
        assert_int_equal(hall_table_count(self->hall), 1);
    }
}

static void note_written(void *context, const rd_error *failure) {
    *(mailbox *)context = (mailbox){.arrived = true, .status = failure ? RD_ERR_SYNTAX : RD_OK};
}

/* Gives how many tables are then stored. */
static size_t sweep_after_hours(venue *self, int hours) {
    enum { SECONDS_AN_HOUR = 60 * 60 };
    store *stored = hall_services(self->hall)->store;
    hall_sweep(self->hall, time(NULL) + ((time_t)hours * SECONDS_AN_HOUR));
    mailbox box = {0};
    store_write(stored, NULL, note_written, &box);
    await(self, &box);
    json_t *rows = NULL;
    assert_int_equal(store_query(stored, "SELECT id FROM tables", NULL, &rows, NULL), RD_OK);
    const size_t count = json_array_size(rows);
    json_decref(rows);
    return count;
}

static void only_a_game_that_nobody_joined_expires(void **state) {
    venue *self = *state;
    const int hours = client_limits_usual().unjoined_hours;
    char id[TABLE_ID_SIZE];
    memcpy(id, add_contest(self, "game", "stratego", "open")->id, sizeof id);
    add_table(self, "stratego");
    add_contest(self, "campaign", "", "open");
    table *joined = add_contest(self, "game", "stratego", "open");
    json_decref(ask(self, joined, table_handle_join, "{\"seat\": 1}"));
    table *watched = add_contest(self, "game", "stratego", "open");
    table_watcher watcher = {0};
    table_watch(watched, &watcher);

    const size_t all = hall_table_count(self->hall);
    assert_int_equal(sweep_after_hours(self, hours - 1), all);
    assert_int_equal(sweep_after_hours(self, hours + 1), all - 1);
    fault why = {0};
    assert_int_not_equal(hall_find(self->hall, id, &joined, &why), RD_OK);
    assert_string_equal(why.cause.code, "no-such-table");
    table_unwatch(watched, &watcher);
    assert_int_equal(sweep_after_hours(self, hours + 1), all - 2);
}

static void a_write_that_breaks_a_constraint_fails_alone(void **state) {
    enum { WRITES = 3 };
    venue *self = *state;
    const char *names[WRITES] = {"first", "first", "second"};
    mailbox boxes[WRITES] = {0};
    for (int i = 0; i < WRITES; i++) {
        store_change *change = NULL;
        store_change_add_sql(&change, "INSERT INTO features VALUES (?, 1)",
                             json_pack("[s]", names[i]));
        store_write(hall_services(self->hall)->store, change, note_written, &boxes[i]);
    }
    await(self, &boxes[2]);
    assert_int_equal(boxes[0].status, RD_OK);
    assert_int_not_equal(boxes[1].status, RD_OK);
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

static rd_status hold_the_loop(table *self, petition asked, json_t **body, fault *why) {
    (void)self, (void)asked, (void)body, (void)why;
    enum { MICROSECONDS_A_MS = 1000 };
    usleep(PACER_MOMENT_MS * MICROSECONDS_A_MS);
    return RD_OK;
}

static void costly_tables_rest_and_take_turns_while_others_go_on(void **state) {
    venue *self = *state;
    table *busy = add_contest(self, "campaign", "legends-campaign", "me");
    table *other = add_contest(self, "campaign", "legends-campaign", "me");
    table *game = add_table(self, "stratego");
    mailbox first;
    mailbox second;
    mailbox others;
    mailbox games;
    ask(self, busy, hold_the_loop, "{}");
    submit(self, busy, hold_the_loop, "{}", &first);
    submit(self, busy, hold_the_loop, "{}", &second);
    submit(self, other, hold_the_loop, "{}", &others);
    submit(self, game, hold_the_loop, "{}", &games);
    assert_true(games.arrived);
    assert_false(first.arrived || others.arrived);

    sweep_much_later(self);
    assert_int_equal(hall_table_count(self->hall), 2);
    await(self, &others);
    assert_true(first.arrived);
    assert_false(second.arrived);
    hall_stop(self->hall);
    assert_true(second.arrived);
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
        VENUE_TEST(a_table_loads_once_and_off_the_event_loop),
        VENUE_TEST(only_a_game_that_nobody_joined_expires),
        VENUE_TEST(a_write_that_breaks_a_constraint_fails_alone),
        VENUE_TEST(stopping_answers_every_task),
        VENUE_TEST(costly_tables_rest_and_take_turns_while_others_go_on),
        VENUE_TEST(tables_of_one_game_share_its_rules),
        VENUE_TEST(rules_in_use_outlast_many_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

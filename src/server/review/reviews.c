/* Reviews are worked out one at a time, in the order asked, and stored. One that a restart cuts
 * short is simply asked for again. */
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "review/review_json.h"
#include "server/base/memory.h"
#include "server/review/access.h"
#include "server/review/advice.h"
#include "server/review/api_review.h"

enum {
    MOST_WAITING = 64,
    MOST_WAITING_EACH = 32, /* A whole class may share one address. */
    LONG_GAME = 1000,       /* A longer one is given no more thought in all than this one. */
    PROGRESS_STEPS = 1000,
};

typedef struct review_job review_job;

typedef struct {
    table_services *services;
    work_queue *queue;
    review_job *jobs; /* Until each is on disk; the oldest first. */
    atomic_bool stopping;
} review_desk;

struct review_job {
    work item;
    review_job *next;
    review_desk *desk;
    char id[TABLE_ID_SIZE];
    int takebacks; /* The table's, when its record was copied. */
    shared_rules *rules;
    rd_record *record;

    /* The event loop may read the rows of `found.chances` that `judged` counts. */
    review found;
    atomic_int judged, progress;

    rd_status status;
    rd_error error;
    bool failed; /* It is kept until somebody has been told. */
};

static const char *const migrations[] = {
    "CREATE TABLE reviews ("
    "  id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,"
    "  takebacks INTEGER NOT NULL," /* A take-back can give a finished game another end. */
    "  review TEXT NOT NULL);",     /* JSON, with its own version. */
    NULL,
};

static void free_job(review_job *job) {
    review_free(&job->found);
    rd_record_free(job->record);
    shared_rules_release(job->rules);
    free(job);
}

static void drop_job(review_job *job) {
    review_job **link = &job->desk->jobs;
    while (*link != job) {
        link = &(*link)->next;
    }
    *link = job->next;
    free_job(job);
}

static bool note_progress(void *context, const review *so_far, double share) {
    review_job *job = context;
    atomic_store(&job->judged, so_far->judged);
    atomic_store(&job->progress, (int)(share * PROGRESS_STEPS));
    return !atomic_load(&job->desk->stopping);
}

static void run_job(work *item) {
    review_job *job = (review_job *)item;
    const int plies = rd_game_state(rd_record_game(job->record))->ply;
    const int nodes = REVIEW_USUAL_NODES * LONG_GAME / (plies > LONG_GAME ? plies : LONG_GAME);
    const review_terms terms = {.nodes = nodes, .advance = note_progress, .context = job};
    job->status = review_record(job->record, &terms, &job->found, &job->error);
}

static void on_stored(void *context, const rd_error *failure) {
    review_job *job = context;
    if (failure) {
        job->status = RD_ERR_SYNTAX;
        job->error = *failure;
        job->failed = true;
    } else {
        drop_job(job);
    }
}

static void finish_job(work *item) {
    review_job *job = (review_job *)item;
    job->failed = !item->ran || job->status != RD_OK || job->desk->services->stopping;
    if (job->failed) {
        return;
    }
    json_t *whole = must_have(review_json(rd_record_rules(job->record), &job->found));
    char *text = must_have(json_dumps(whole, JSON_COMPACT | REVIEW_JSON_PRECISION));
    store_change *change = NULL;
    store_change_add_sql(&change, "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?)",
                         json_pack("[sis]", job->id, job->takebacks, text));
    store_write(job->desk->services->store, change, on_stored, job);
    free(text);
    json_decref(whole);
}

static rd_status add_job(const api_call *call, const rd_record *record, fault *why) {
    review_desk *desk = call->state;
    if (work_queue_load(desk->queue, call->client) >= MOST_WAITING_EACH) {
        return refuse_more_analysis(why);
    }
    review_job **last = &desk->jobs;
    for (int waiting = 0; *last; last = &(*last)->next) {
        if (!(*last)->failed && ++waiting == MOST_WAITING) {
            return refuse_more_analysis(why);
        }
    }
    review_job *job = must_allocate(sizeof *job);
    job->item = (work){.run = run_job, .finish = finish_job, .owner = call->client};
    job->desk = desk;
    memcpy(job->id, call->table->id, sizeof job->id);
    job->takebacks = call->table->seating.takebacks;
    job->rules = shared_rules_retain(call->table->contest->kind->rules(call->table->contest));
    *last = job;
    rd_status status = rd_record_new(shared_rules_get(job->rules), &job->record);
    for (size_t i = 0; status == RD_OK && i < rd_record_step_count(record); i++) {
        status = rd_record_add_step(job->record, rd_record_step_text(record, i), &why->cause);
    }
    if (status != RD_OK) {
        drop_job(job);
        return status;
    }
    work_queue_add(desk->queue, &job->item);
    return RD_OK;
}

static rd_status tell_of_job(review_job *job, int ahead, json_t **body, fault *why) {
    if (job->failed) {
        const rd_status status = job->status;
        why->cause = job->error;
        drop_job(job);
        return status == RD_OK ? fault_stopping(&why->cause) : status;
    }
    review so_far = {.judged = atomic_load(&job->judged)};
    so_far.chances = so_far.judged ? job->found.chances : NULL;
    *body = json_pack("{s:s, s:i, s:f, s:o}", "state", "working", "ahead", ahead, "progress",
                      (double)atomic_load(&job->progress) / PROGRESS_STEPS, "chances",
                      review_chances_json(rd_record_rules(job->record), &so_far));
    return RD_OK;
}

/* Leaves *body NULL if nobody has asked for this review. */
static rd_status find_review(const api_call *call, json_t **body, fault *why) {
    review_desk *desk = call->state;
    const table *asked = call->table;
    int ahead = 0;
    for (review_job *job = desk->jobs; job; job = job->next) {
        if (strcmp(job->id, asked->id) == 0 && job->takebacks == asked->seating.takebacks) {
            return tell_of_job(job, ahead, body, why);
        }
        ahead += !job->failed;
    }
    json_t *rows = NULL;
    TRY(store_query(desk->services->store,
                    "SELECT review FROM reviews WHERE id = ? AND takebacks = ?",
                    json_pack("[si]", asked->id, asked->seating.takebacks), &rows, &why->cause));
    const char *text = json_string_value(json_object_get(json_array_get(rows, 0), "review"));
    json_t *stored = text ? json_loads(text, 0, NULL) : NULL;
    if (json_integer_value(json_object_get(stored, "version")) == REVIEW_JSON_VERSION) {
        *body = json_pack("{s:s, s:O}", "state", "done", "review", stored);
    }
    json_decref(stored);
    json_decref(rows);
    return RD_OK;
}

static rd_status read_in_turn(const api_call *call, json_t **body, fault *why) {
    const rd_record *record = NULL;
    TRY(require_open_record(call, &record, why));
    TRY(find_review(call, body, why));
    if (!*body) {
        *body = json_pack("{s:s}", "state", "none");
    }
    return RD_OK;
}

static rd_status ask_in_turn(const api_call *call, json_t **body, fault *why) {
    const rd_record *record = NULL;
    TRY(require_open_record(call, &record, why));
    TRY(find_review(call, body, why));
    if (*body) {
        return RD_OK;
    }
    TRY(add_job(call, record, why));
    return find_review(call, body, why);
}

static rd_status api_read_review(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, read_in_turn);
}

static rd_status api_ask_review(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, ask_in_turn);
}

static rd_status start(site *whole, void **state, rd_error *err) {
    (void)err;
    review_desk *desk = must_allocate(sizeof *desk);
    desk->services = hall_services(whole->hall);
    desk->queue = work_queue_new(whole->base, 1, WORK_IN_SPARE_TIME);
    *state = desk;
    return RD_OK;
}

static void stop(void *state) {
    review_desk *desk = state;
    atomic_store(&desk->stopping, true);
    work_queue_close(desk->queue);
    while (desk->jobs) {
        review_job *job = desk->jobs;
        desk->jobs = job->next;
        free_job(job);
    }
    free(desk);
}

const feature reviews_feature = {
    .name = "reviews",
    .routes =
        (const route[]){
            {"tables/{table}/review", TAKES_QUERY, .handle = api_read_review},
            {"tables/{table}/review", TAKES_JSON, .handle = api_ask_review, .cost = COSTS_BOT_WORK},
            {"tables/{table}/odds", TAKES_QUERY, .handle = api_odds},
            {"tables/{table}/hint", TAKES_QUERY, .handle = api_hint, .cost = COSTS_BOT_WORK},
            {0},
        },
    .migrations = migrations,
    .start = start,
    .stop = stop,
};

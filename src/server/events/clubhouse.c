#include "server/events/clubhouse.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/club_socket.h"
#include "server/events/documents.h"
#include "server/events/event_tables.h"

struct club_task {
    club_task *next;
    char club_id[API_PART_SIZE], event_id[API_PART_SIZE];
    char token[TOKEN_SIZE];
    club_handler *handle;
    responder reply_to;
    answer reply;
    club_visit visit;
    json_t *club_before, *event_before;
    bool started, club_changed;
};

rd_status visit_open(club_visit *visit, const char *club_id, const char *event_id, fault *why) {
    if (visit_services(visit)->stopping) {
        return fault_stopping(&why->cause);
    }
    store *stored = visit_services(visit)->store;
    if (event_id) {
        TRY(club_event_load(stored, event_id, &visit->event, why));
    }
    TRY(club_load(stored, event_id ? visit->event.club : club_id, &visit->club, why));
    visit->organiser = club_is_organiser(&visit->club, visit->token);
    visit->member = club_member_with_token(&visit->club, visit->token);
    return club_event_check_members(&visit->event, &visit->club, why);
}

void visit_close(club_visit *visit) {
    club_free(&visit->club);
    club_event_free(&visit->event);
    store_change_free(visit->new_tables);
    visit->new_tables = NULL;
}

rd_status visit_require_organiser(const club_visit *visit, fault *why) {
    if (!visit->organiser) {
        return fault_refuse(why, "not-organiser", "only the organiser may do that");
    }
    return RD_OK;
}

static store_change *change_made_by(club_task *task) {
    club_visit *visit = &task->visit;
    store_change *change = visit->new_tables;
    visit->new_tables = NULL;
    json_t *club_now = club_to_stored_json(&visit->club);
    task->club_changed = !json_equal(club_now, task->club_before);
    if (task->club_changed) {
        store_change_add_sql(&change, "UPDATE clubs SET body = ? WHERE id = ?",
                             json_pack("[Os]", club_now, visit->club.id));
    }
    json_decref(club_now);
    if (visit->event_deleted) {
        store_change_add_sql(&change, "DELETE FROM club_events WHERE id = ?",
                             json_pack("[s]", visit->event.id));
    } else if (visit->event.id[0]) {
        json_t *event_now = club_event_to_stored_json(&visit->event);
        if (!json_equal(event_now, task->event_before)) {
            club_event_store(&visit->event, &change);
        }
        json_decref(event_now);
    }
    return change;
}

static rd_status attempt(club_task *task, store_change **change, fault *why) {
    club_visit *visit = &task->visit;
    TRY(visit_open(visit, task->club_id, task->event_id[0] ? task->event_id : NULL, why));
    task->club_before = club_to_stored_json(&visit->club);
    if (visit->event.id[0]) {
        task->event_before = club_event_to_stored_json(&visit->event);
        TRY(event_tables_collect(visit, why));
    }
    if (task->handle) {
        TRY(task->handle(visit, &task->reply.body, why));
    }
    *change = change_made_by(task);
    return RD_OK;
}

static void finish_task(clubhouse *self, club_task *task) {
    if (task->reply.status == RD_OK && task->visit.event.id[0] &&
        !visit_services(&task->visit)->stopping) {
        event_tables_tend(&task->visit, task->event_before);
    }
    if (task->reply_to.send) {
        task->reply_to.send(task->reply_to.context, &task->reply);
    }
    club_task **link = &self->tasks;
    while (*link != task) {
        link = &(*link)->next;
    }
    *link = task->next;
    json_decref((json_t *)task->visit.request);
    visit_close(&task->visit);
    json_decref(task->reply.body);
    json_decref(task->club_before);
    json_decref(task->event_before);
    free(task);
}

static void run_tasks(clubhouse *self, const char *club_id);

static void on_saved(void *context, const rd_error *failure) {
    club_task *task = context;
    clubhouse *self = task->visit.house;
    char club_id[API_PART_SIZE];
    memcpy(club_id, task->club_id, sizeof club_id);
    if (failure) {
        task->reply.status = RD_ERR_SYNTAX;
        task->reply.why = (fault){.cause = *failure};
    } else if (!visit_services(&task->visit)->stopping) {
        club_socket_announce(self, club_id, task->club_changed ? NULL : task->visit.event.id);
        if (task->club_changed) {
            clubhouse_catch_up(self, club_id, NULL); /* Live tables take new names and links. */
        }
    }
    finish_task(self, task);
    run_tasks(self, club_id);
}

static club_task *first_task(const clubhouse *self, const char *club_id) {
    club_task *task = self->tasks;
    while (task && strcmp(task->club_id, club_id) != 0) {
        task = task->next;
    }
    return task;
}

/* `club_id` must not belong to a task. */
static void run_tasks(clubhouse *self, const char *club_id) {
    for (club_task *task; (task = first_task(self, club_id)) && !task->started;) {
        task->started = true;
        store_change *change = NULL;
        task->reply.status = attempt(task, &change, &task->reply.why);
        if (change) {
            store_write(visit_services(&task->visit)->store, change, on_saved, task);
        } else {
            finish_task(self, task);
        }
    }
}

void clubhouse_submit(clubhouse *self, club_errand errand) {
    club_task *task = must_allocate(sizeof *task);
    snprintf(task->club_id, sizeof task->club_id, "%s", errand.club_id);
    snprintf(task->event_id, sizeof task->event_id, "%s", errand.event_id ? errand.event_id : "");
    token_copy(errand.token, task->token);
    task->handle = errand.handle;
    task->reply_to = errand.reply_to;
    task->visit =
        (club_visit){.house = self, .token = task->token, .request = json_incref(errand.request)};
    club_task **link = &self->tasks;
    while (*link) {
        link = &(*link)->next;
    }
    *link = task;
    run_tasks(self, errand.club_id);
}

rd_status clubhouse_catch_up(clubhouse *self, const char *club_id, rd_error *err) {
    json_t *rows = NULL;
    TRY(store_query(hall_services(self->site->hall)->store,
                    club_id ? "SELECT club, id FROM club_events WHERE live AND club = ?"
                            : "SELECT club, id FROM club_events WHERE live",
                    club_id ? json_pack("[s]", club_id) : NULL, &rows, err));
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        clubhouse_submit(self, (club_errand){.club_id = field_peek(row, "club"),
                                             .event_id = field_peek(row, "id")});
    }
    json_decref(rows);
    return RD_OK;
}

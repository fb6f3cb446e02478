/* Routes that make, check and convert a setup with no game open. */
#include <stdlib.h>
#include <string.h>

#include <sodium.h>

#include "formats/formats.h"
#include "redoubt/bot.h"
#include "server/api/api.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/games/legends_json.h"
#include "server/games/setup_json.h"

enum { FILE_ENCODING = sodium_base64_VARIANT_ORIGINAL };

static const char suggesting_bot[] = "greedy";

/* Whose setup a request is about. */
typedef struct {
    shared_rules *shared;
    const rd_rules *rules;
    rd_seat seat;
} subject;

typedef rd_status setup_handler(const api_call *call, subject about, json_t **body, fault *why);

static rd_status choose_rules(const api_call *call, shared_rules **out, fault *why) {
    if (!field_given(call->fields, "table")) {
        return game_shelf_choose(&call->site->shelf, call->fields, out, why);
    }
    const char *id = NULL;
    table *named = NULL;
    TRY(field_text(call->fields, "table", &id, why));
    TRY(hall_find(call->site->hall, id, &named, why));
    *out = shared_rules_retain(named->contest->kind->rules(named->contest));
    return RD_OK;
}

static rd_status choose_seat(const api_call *call, subject *about, fault *why) {
    TRY(setup_require(about->rules, why));
    return field_index(call->fields, "seat", rd_rules_describe(about->rules)->seats, &about->seat,
                       why);
}

static rd_status with_subject(setup_handler *handle, const api_call *call, json_t **body,
                              fault *why) {
    subject about = {0};
    TRY(choose_rules(call, &about.shared, why));
    about.rules = shared_rules_get(about.shared);
    rd_status status = choose_seat(call, &about, why);
    if (status == RD_OK) {
        status = handle(call, about, body, why);
    }
    shared_rules_release(about.shared);
    return status;
}

typedef struct {
    work item;
    http_request *http;
    subject about;
    answer reply;
} suggestion;

static void think_of_setup(work *item) {
    suggestion *self = (suggestion *)item;
    rd_bot *bot = NULL;
    self->reply.status =
        rd_bot_new(self->about.rules, suggesting_bot, secret_seed(), &bot, &self->reply.why.cause);
    if (self->reply.status == RD_OK) {
        rd_setup setup;
        rd_bot_setup(bot, self->about.seat, &setup);
        self->reply.body = setup_to_json(self->about.rules, self->about.seat, &setup);
    }
    rd_bot_free(bot);
}

static void send_suggestion(work *item) {
    suggestion *self = (suggestion *)item;
    if (!item->ran) {
        self->reply.status = fault_stopping(&self->reply.why.cause);
    }
    http_send_answer(self->http, &self->reply);
    json_decref(self->reply.body);
    shared_rules_release(self->about.shared);
    free(self);
}

static rd_status suggest(const api_call *call, subject about, json_t **body, fault *why) {
    (void)body;
    (void)why;
    suggestion *self = must_allocate(sizeof *self);
    self->item = (work){.run = think_of_setup, .finish = send_suggestion};
    self->http = call->http;
    self->about = about;
    shared_rules_retain(about.shared);
    work_queue_add(hall_services(call->site->hall)->thinkers, &self->item);
    return RD_OK;
}

static rd_status check(const api_call *call, subject about, json_t **body, fault *why) {
    rd_setup setup;
    TRY(setup_from_json(about.rules, about.seat, call->fields, &setup, why));
    *body = setup_to_json(about.rules, about.seat, &setup);
    return RD_OK;
}

static rd_status import(const api_call *call, subject about, json_t **body, fault *why) {
    const char *data = NULL;
    TRY(field_text(call->fields, "data", &data, why));
    const size_t room = strlen(data);
    unsigned char *bytes = must_allocate(room);
    size_t length = 0;
    rd_setup setup;
    const rd_status status =
        sodium_base642bin(bytes, room, data, room, " \r\n", &length, NULL, FILE_ENCODING) == 0
            ? format_read_setup(bytes, length, about.rules, about.seat, &setup, &why->cause)
            : fault_bad_field(why, "data", "a file in base64");
    free(bytes);
    if (status == RD_OK) {
        *body = setup_to_json(about.rules, about.seat, &setup);
    }
    return status;
}

static rd_status export(const api_call *call, subject about, json_t **body, fault *why) {
    const char *name = NULL;
    file_format format = FORMAT_SETUP;
    rd_setup setup;
    file_contents file;
    TRY(field_text(call->fields, "format", &name, why));
    TRY(format_find(name, &format, &why->cause));
    TRY(setup_from_json(about.rules, about.seat, call->fields, &setup, why));
    TRY(format_write_setup(about.rules, about.seat, &setup, format, &file, &why->cause));

    const size_t size = sodium_base64_encoded_len(file.length, FILE_ENCODING);
    char *data = must_allocate(size);
    sodium_bin2base64(data, size, (const unsigned char *)file.bytes, file.length, FILE_ENCODING);
    *body = json_pack("{s:s}", "data", data);
    free(data);
    free(file.bytes);
    return RD_OK;
}

static rd_status draft(const api_call *call, subject about, json_t **body, fault *why) {
    return legends_judge_draft(about.rules, about.seat, call->fields, body, why);
}

rd_status api_draft_army(const api_call *call, json_t **body, fault *why) {
    return with_subject(draft, call, body, why);
}

rd_status api_suggest_setup(const api_call *call, json_t **body, fault *why) {
    return with_subject(suggest, call, body, why);
}

rd_status api_check_setup(const api_call *call, json_t **body, fault *why) {
    return with_subject(check, call, body, why);
}

rd_status api_import_setup(const api_call *call, json_t **body, fault *why) {
    return with_subject(import, call, body, why);
}

rd_status api_export_setup(const api_call *call, json_t **body, fault *why) {
    return with_subject(export, call, body, why);
}

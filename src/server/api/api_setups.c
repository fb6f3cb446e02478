/* Routes that make, check and convert a setup with no game open. */
#include <stdlib.h>
#include <string.h>

#include <sodium.h>

#include "formats/formats.h"
#include "redoubt/bot.h"
#include "server/api/api_job.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/games/legends_json.h"
#include "server/games/setup_json.h"

enum { FILE_ENCODING = sodium_base64_VARIANT_ORIGINAL };

static const char suggesting_bot[] = "level5";

/* Whose setup a request is about. */
typedef struct {
    shared_rules *shared;
    const rd_rules *rules;
    rd_seat seat;
} subject;

typedef rd_status setup_handler(const api_call *call, subject about, json_t **body, fault *why);

static rd_status choose_rules(const api_call *call, shared_rules **out, fault *why) {
    if (call->table) {
        *out = shared_rules_retain(call->table->contest->kind->rules(call->table->contest));
        return RD_OK;
    }
    if (field_given(call->fields, "table")) {
        return fault_bad_field(why, "table", "a string");
    }
    return game_shelf_choose(&call->site->shelf, call->fields, out, why);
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
    api_job job;
    subject about;
} suggestion;

static rd_status think_of_setup(api_job *job, json_t **body, fault *why) {
    const subject *about = &((suggestion *)job)->about;
    rd_bot *bot = NULL;
    TRY(rd_bot_new(about->rules, suggesting_bot, secret_seed(), &bot, &why->cause));
    rd_setup setup;
    rd_bot_setup(bot, about->seat, &setup);
    rd_bot_free(bot);
    *body = setup_to_json(about->rules, about->seat, &setup);
    return RD_OK;
}

static void release_suggestion(api_job *job) {
    shared_rules_release(((suggestion *)job)->about.shared);
    free(job);
}

static rd_status suggest(const api_call *call, subject about, json_t **body, fault *why) {
    (void)body;
    (void)why;
    suggestion *self = must_allocate(sizeof *self);
    self->job = (api_job){.run = think_of_setup, .release = release_suggestion, .is_brief = true};
    self->about = about;
    shared_rules_retain(about.shared);
    api_job_start(call, &self->job);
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

/* A built-in bot on Redoubt's own protocol. */
#include <stdlib.h>
#include <string.h>

#include "protocols/guest/visit.h"
#include "protocols/native.h"
#include "redoubt/redoubt.h"

enum { MOST_SETTINGS = 64 };

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static json_int_t number_at(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static rd_status load_rules(const json_t *described, rd_rules **out, rd_error *err) {
    json_t *written = json_array();
    const char *settings[MOST_SETTINGS];
    size_t count = 0;
    json_t *changed = json_object_get(described, "settings");
    for (void *at = json_object_iter(changed); at && count < MOST_SETTINGS;
         at = json_object_iter_next(changed, at)) {
        const char *key = json_object_iter_key(at);
        json_t *setting = json_sprintf("%s=%s", key, text_at(changed, key));
        if (json_array_append_new(written, setting) == 0) {
            settings[count++] = json_string_value(setting);
        }
    }
    const char *source = text_at(described, "source");
    const rd_status status =
        source[0] ? rd_rules_parse(source, strlen(source), settings, count, out, err)
                  : rd_rules_load(text_at(described, "name"), settings, count, out, err);
    json_decref(written);
    return status;
}

static rd_status greet(visit *self, const json_t *hello, json_t **answer, rd_error *err) {
    if (self->rules || number_at(hello, "version") < NATIVE_VERSION) {
        return error_syntax(err, "bad-line", "hello comes once, with a \"version\" from 1");
    }
    if (self->plan.prefers_host_seed && json_object_get(hello, "seed")) {
        self->plan.seed = (uint64_t)number_at(hello, "seed");
    }
    rd_rules *rules = NULL;
    TRY(load_rules(json_object_get(hello, "rules"), &rules, err));
    TRY(visit_adopt_rules(self, rules, err));
    const json_int_t seat = number_at(hello, "seat");
    if (seat < 0 || seat >= rd_rules_describe(rules)->seats) {
        return error_syntax(err, "bad-line", "this game has no such \"seat\"");
    }
    self->seat = (rd_seat)seat;
    if (rd_view_new(rules, &self->view) != RD_OK) {
        return error_no_memory(err);
    }
    *answer = json_pack("{s:i, s:s, s:[s]}", "version", NATIVE_VERSION, "name",
                        "Redoubt " RD_VERSION, "wants", "packed");
    return RD_OK;
}

static rd_status set_up(visit *self, const json_t *question, json_t **answer, rd_error *err) {
    (void)question;
    if (!rd_rules_describe(self->rules)->has_setup) {
        return error_syntax(err, "bad-line", "this game has no setups");
    }
    rd_setup setup;
    char text[RD_SETUP_TEXT_SIZE];
    rd_bot_setup(self->bot, self->seat, &setup);
    rd_setup_format(self->rules, self->seat, &setup, text);
    *answer = json_pack("{s:s}", "setup", text);
    return RD_OK;
}

/* Another build may lay a view out differently, which the plain view then shows. */
static rd_status unpack(visit *self, const json_t *question, rd_error *err) {
    TRY(rd_view_unpack(self->view, text_at(question, "packed"), err));
    json_t *plain = native_view(self->view);
    const bool agrees = json_equal(json_object_get(plain, "pieces"),
                                   json_object_get(json_object_get(question, "view"), "pieces"));
    json_decref(plain);
    return agrees ? RD_OK : error_syntax(err, "bad-view", "the packed view is not the plain one");
}

/* The tighter of two limits, where 0 is none. */
static int tighter(int own, json_int_t asked) {
    return asked > 0 && asked <= INT32_MAX && (own == 0 || asked < own) ? (int)asked : own;
}

static rd_status decide(visit *self, const json_t *question, json_t **answer, rd_error *err) {
    TRY(unpack(self, question, err));
    const rd_budget budget = {
        .movetime_ms = tighter(self->plan.budget.movetime_ms, number_at(question, "movetime_ms")),
        .nodes = tighter(self->plan.budget.nodes, number_at(question, "nodes")),
    };
    rd_action action = 0;
    TRY(rd_bot_choose(self->bot, self->view, budget, &action, err));
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(self->rules, action, word);
    *answer = json_pack("{s:s}", "action", word);
    return RD_OK;
}

static rd_status weigh_draw(visit *self, const json_t *question, json_t **answer, rd_error *err) {
    TRY(unpack(self, question, err));
    *answer = json_pack("{s:b}", "accept", rd_bot_accepts_draw(self->bot, self->view));
    return RD_OK;
}

static rd_status send(visit *self, const json_t *question, json_t *answer, rd_error *err) {
    json_object_set(answer, "id", json_object_get(question, "id"));
    char *text = answer ? json_dumps(answer, JSON_COMPACT) : NULL;
    json_decref(answer);
    if (!text) {
        return error_no_memory(err);
    }
    visit_say(self, "%s", text);
    free(text);
    return RD_OK;
}

static rd_status take_message(visit *self, const json_t *message, rd_error *err) {
    static const struct {
        const char *type;
        rd_status (*answer)(visit *self, const json_t *question, json_t **answer, rd_error *err);
    } QUESTIONS[] = {{"hello", greet}, {"setup", set_up}, {"decide", decide}, {"draw", weigh_draw}};
    const char *type = text_at(message, "type");
    if (!self->view && strcmp(type, "hello") != 0) {
        return error_syntax(err, "bad-line", "the first message must have \"type\": \"hello\"");
    }
    for (size_t index = 0; index < COUNT_OF(QUESTIONS); index++) {
        if (strcmp(type, QUESTIONS[index].type) == 0) {
            json_t *answer = NULL;
            TRY(QUESTIONS[index].answer(self, message, &answer, err));
            return send(self, message, answer, err);
        }
    }
    self->is_over |= strcmp(type, "end") == 0;
    return RD_OK;
}

rd_status native_guest_line(visit *self, span line, rd_error *err) {
    json_t *message = NULL;
    TRY(native_parse(line, &message, err));
    const rd_status status = take_message(self, message, err);
    json_decref(message);
    return status;
}

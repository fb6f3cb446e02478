/* Hosts a bot of Redoubt's own protocol. */
#include <stdlib.h>
#include <string.h>

#include "players/outside.h"
#include "protocols/native.h"

typedef struct {
    outside head;
    bool has_greeted, wants_packed;
    int last_id;
    json_t *events; /* Not yet sent; NULL while there are none. */
    bool lost_an_event;

    json_t *answer; /* The latest, and the line that it came in. */
    span line;
} native_player;

static void hear(player *self, const rd_event *event) {
    native_player *own = (native_player *)self;
    own->events = own->events ? own->events : json_array();
    own->lost_an_event |= json_array_append_new(own->events, native_event(self->rules, event)) != 0;
}

/* Takes over the message. */
static rd_status queue(native_player *own, json_t *message, rd_error *err) {
    char *text = message ? json_dumps(message, JSON_COMPACT) : NULL;
    json_decref(message);
    if (!text || own->lost_an_event) {
        free(text);
        return error_no_memory(err);
    }
    program_queue(own->head.bot, "%s", text);
    free(text);
    return RD_OK;
}

static rd_status blame(native_player *own, const char *complaint, rd_error *err) {
    return program_blame(own->head.bot, PLAYER_JUNK, complaint, own->line, err);
}

static rd_status parse_answer(native_player *own, rd_error *err) {
    json_decref(own->answer);
    rd_error refusal;
    const rd_status status = native_parse(own->line, &own->answer, &refusal);
    return outside_judge(&own->head, status, own->line, &refusal, err);
}

static const json_t *field(const native_player *own, const char *key) {
    return json_object_get(own->answer, key);
}

static rd_status ask(native_player *own, json_t *question, question_timing timing, rd_error *err) {
    TRY(queue(own, question, err));
    TRY(outside_ask(&own->head, timing, &own->line, err));
    TRY(parse_answer(own, err));
    while (field(own, "info") && !field(own, "id")) {
        TRY(program_read(own->head.bot, &own->line, err));
        TRY(parse_answer(own, err));
    }
    if (json_number_value(field(own, "id")) != own->last_id) {
        rd_error complaint;
        error_write(&complaint, PLAYER_JUNK, "the answer must repeat the question's \"id\", %d",
                    own->last_id);
        return blame(own, complaint.message, err);
    }
    return RD_OK;
}

static json_t *new_question(native_player *own, const char *type) {
    return json_pack("{s:s, s:i}", "type", type, "id", ++own->last_id);
}

/* Takes over both objects, and gives NULL if either is. */
static json_t *with(json_t *message, json_t *more) {
    if (json_object_update_new(message, more) != 0) {
        json_decref(message);
        return NULL;
    }
    return message;
}

/* A stream of the bot's own, for its seed and for the setup that is suggested to it. */
static rd_rng bot_rng(const player *self) {
    rd_rng rng;
    rd_rng_seed(&rng, self->spec.seed);
    return rng;
}

static bool lists(const json_t *words, const char *wanted) {
    for (size_t index = 0; index < json_array_size(words); index++) {
        const char *word = json_string_value(json_array_get(words, index));
        if (word && strcmp(word, wanted) == 0) {
            return true;
        }
    }
    return false;
}

static rd_status start(player *self, rd_error *err) {
    native_player *own = (native_player *)self;
    if (own->has_greeted) {
        return RD_OK;
    }
    own->has_greeted = true;
    rd_rng rng = bot_rng(self);
    json_t *hello = json_pack(
        "{s:s, s:i, s:i, s:i, s:o}", "protocol", "redoubt", "version", NATIVE_VERSION, "seat",
        self->seat, "seed", (int)rd_rng_below(&rng, INT32_MAX), "rules", native_rules(self->rules));
    TRY(ask(own, with(new_question(own, "hello"), hello), OFF_THE_CLOCK, err));
    if (json_number_value(field(own, "version")) != NATIVE_VERSION) {
        return blame(own, "the answer to hello needs \"version\": 1", err);
    }
    own->wants_packed = lists(field(own, "wants"), "packed");
    return RD_OK;
}

static json_t *take_events(native_player *own) {
    json_t *events = own->events ? own->events : json_array();
    own->events = NULL;
    return events;
}

static rd_status set_up(player *self, rd_setup *out, rd_error *err) {
    native_player *own = (native_player *)self;
    TRY(start(self, err));
    rd_rng rng = bot_rng(self);
    rd_setup_random(self->rules, self->seat, &rng, out);
    char suggestion[RD_SETUP_TEXT_SIZE];
    rd_setup_format(self->rules, self->seat, out, suggestion);
    TRY(ask(own, with(new_question(own, "setup"), json_pack("{s:s}", "suggestion", suggestion)),
            OFF_THE_CLOCK, err));
    const char *text = json_string_value(field(own, "setup"));
    if (!text) {
        return blame(own, "the answer to setup needs \"setup\", a string", err);
    }
    rd_error refusal;
    const rd_status status = rd_setup_parse(self->rules, self->seat, text, out, &refusal);
    return outside_judge(&own->head, status, span_of(text), &refusal, err);
}

static json_t *with_situation(native_player *own, json_t *message, const rd_view *view) {
    message = with(message,
                   json_pack("{s:o, s:o}", "events", take_events(own), "view", native_view(view)));
    char *packed = NULL;
    if (own->wants_packed && rd_view_state(view)->phase != RD_PHASE_OVER) {
        rd_view_pack(view, &packed, NULL);
        message = with(message, json_pack("{s:s}", "packed", packed));
        free(packed);
    }
    return message;
}

static json_t *clock_json(const player *self) {
    json_t *remaining = json_array();
    for (int seat = 0; seat < rd_rules_describe(self->rules)->seats; seat++) {
        json_array_append_new(remaining, json_integer(self->clock.remaining_ms[seat]));
    }
    return json_pack("{s:o, s:i}", "remaining_ms", remaining, "increment_ms",
                     self->clock.increment_ms);
}

static json_t *limits_json(const player *self) {
    const rd_budget budget = player_budget(self);
    return json_pack("{s:o*, s:o*, s:o*}", "movetime_ms",
                     budget.movetime_ms > 0 ? json_integer(budget.movetime_ms) : NULL, "nodes",
                     budget.nodes > 0 ? json_integer(budget.nodes) : NULL, "clock",
                     self->has_clock ? clock_json(self) : NULL);
}

static rd_status decide(player *self, const rd_view *view, player_decision *out, rd_error *err) {
    native_player *own = (native_player *)self;
    TRY(start(self, err));
    json_t *question = with(new_question(own, "decide"), limits_json(self));
    question = with(question, json_pack("{s:o}", "legal", native_legal(view)));
    TRY(ask(own, with_situation(own, question, view), ON_THE_CLOCK, err));
    out->resigns = json_is_true(field(own, "resign"));
    out->offers_draw = json_is_true(field(own, "offer_draw"));
    if (out->resigns) {
        return RD_OK;
    }
    const char *word = json_string_value(field(own, "action"));
    if (!word) {
        return blame(own, "the answer to decide needs \"action\", a word from \"legal\"", err);
    }
    rd_error refusal;
    const rd_status status = rd_action_parse(self->rules, word, &out->action, &refusal);
    TRY(outside_judge(&own->head, status, span_of(word), &refusal, err));
    return outside_check_action(&own->head, view, out->action, span_of(word), err);
}

static bool accepts_draw(player *self, const rd_view *view) {
    native_player *own = (native_player *)self;
    if (start(self, NULL) != RD_OK || ask(own, with_situation(own, new_question(own, "draw"), view),
                                          OFF_THE_CLOCK, NULL) != RD_OK) {
        return false;
    }
    if (!json_is_boolean(field(own, "accept"))) {
        blame(own, "the answer to draw needs \"accept\", true or false", NULL);
    }
    return json_is_true(field(own, "accept"));
}

static bool finish(player *self, const rd_view *view) {
    native_player *own = (native_player *)self;
    queue(own, with_situation(own, json_pack("{s:s}", "type", "end"), view), NULL);
    return program_dismiss(own->head.bot);
}

static void free_player(player *self) {
    json_decref(((native_player *)self)->events);
    json_decref(((native_player *)self)->answer);
    outside_free(self);
}

static const player_kind NATIVE = {.start = start,
                                   .hear = hear,
                                   .set_up = set_up,
                                   .decide = decide,
                                   .accepts_draw = accepts_draw,
                                   .check = outside_check,
                                   .finish = finish,
                                   .free = free_player};

rd_status native_player_new(const rd_rules *rules, const char *text, const player_spec *spec,
                            player **out, rd_error *err) {
    (void)rules;
    return outside_new(sizeof(native_player), &NATIVE, text, spec, out, err);
}

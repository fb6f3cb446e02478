/* A record's steps and events: adding them, forgetting them and replaying them. */
#include "record/parts.h"

#include <assert.h>
#include <stdlib.h>

#include "core/growth.h"
#include "record/adopt.h"
#include "redoubt/action.h"
#include "redoubt/rules.h"

rd_status rd_record_new(const rd_rules *rules, rd_record **out) {
    *out = NULL;
    rd_record *record = calloc(1, sizeof *record);
    if (!record || rd_game_new(rules, &record->game) != RD_OK) {
        free(record);
        return RD_ERR_NOMEM;
    }
    record->rules = rules;
    *out = record;
    return RD_OK;
}

rd_status record_adopt(rd_rules *rules, rd_record **out) {
    if (rd_record_new(rules, out) != RD_OK) {
        rd_rules_free(rules);
        return RD_ERR_NOMEM;
    }
    (*out)->owned_rules = rules;
    return RD_OK;
}

void rd_record_free(rd_record *record) {
    if (!record) {
        return;
    }
    for (size_t index = 0; index < record->tag_count; index++) {
        free(record->tags[index].value);
    }
    free(record->events);
    free(record->texts.bytes);
    free(record->steps);
    rd_game_free(record->game);
    rd_rules_free(record->owned_rules);
    free(record);
}

const rd_rules *rd_record_rules(const rd_record *record) {
    return record->rules;
}

const rd_game *rd_record_game(const rd_record *record) {
    return record->game;
}

size_t rd_record_step_count(const rd_record *record) {
    return record->step_count;
}

const rd_step *rd_record_step(const rd_record *record, size_t index) {
    assert(index < record->step_count);
    return &record->steps[index].step;
}

const char *rd_record_step_text(const rd_record *record, size_t index) {
    assert(index < record->step_count);
    return record->texts.bytes + record->steps[index].text_start;
}

const char *rd_record_step_argument(const rd_record *record, size_t index) {
    assert(index < record->step_count);
    return record->texts.bytes + record->steps[index].argument_start;
}

size_t rd_record_event_count(const rd_record *record) {
    return record->event_count;
}

const rd_true_event *rd_record_event(const rd_record *record, size_t index) {
    assert(index < record->event_count);
    return &record->events[index];
}

static void keep_event(void *context, const rd_true_event *event) {
    rd_record *record = context;
    rd_true_event *events = array_with_room(record->events, sizeof *events, record->event_count + 1,
                                            &record->event_capacity);
    if (!events) {
        record->lost_event = true;
        return;
    }
    record->events = events;
    events[record->event_count++] = *event;
}

/* A step is played from what is stored of it even the first time, so a replay cannot differ. */
static rd_status apply(const rd_record *record, const stored_step *stored, rd_game *game,
                       const rd_listener *listener, rd_error *err) {
    const rd_step *step = &stored->step;
    const char *argument = record->texts.bytes + stored->argument_start;
    switch (step->kind) {
    case RD_STEP_POSITION:
        return rd_game_place(game, argument, err);
    case RD_STEP_SETUP: {
        rd_setup setup;
        TRY(rd_setup_parse(record->rules, step->seat, argument, &setup, err));
        return rd_game_set_up(game, step->seat, &setup, listener, err);
    }
    case RD_STEP_CHANCE:
        return rd_game_chance(game, argument, listener, err);
    case RD_STEP_ACTION:
        return rd_game_play(game, step->seat, step->action, listener, err);
    default:
        return rd_game_call(game, step->call, step->seat, listener, err);
    }
}

void rd_record_replay_step(const rd_record *record, size_t index, rd_game *game) {
    const rd_status status = apply(record, &record->steps[index], game, NULL, NULL);
    assert(status == RD_OK);
    (void)status;
}

static void replay(const rd_record *record, size_t count, rd_game *game) {
    rd_game_reset(game);
    for (size_t index = 0; index < count; index++) {
        rd_record_replay_step(record, index, game);
    }
}

/* Brings the game and the events back to the last step that is kept. */
static void rewind_to_last_step(rd_record *record) {
    const size_t count = record->step_count;
    record->event_count = count == 0 ? 0 : record->steps[count - 1].step.event_count;
    record->lost_event = false;
    replay(record, count, record->game);
}

void rd_record_truncate(rd_record *record, size_t count) {
    if (count >= record->step_count) {
        return;
    }
    record_buffer_cut(&record->texts, record->steps[count].text_start);
    record->step_count = count;
    rewind_to_last_step(record);
}

void rd_record_seek(const rd_record *record, int ply, rd_game *game) {
    const int last_ply = ply < 0 ? 0 : ply;
    size_t count = 0;
    while (count < record->step_count && record->steps[count].step.ply <= last_ply) {
        count++;
    }
    replay(record, count, game);
}

static stored_step begin_step(const rd_record *record, rd_step_kind kind, rd_seat seat) {
    return (stored_step){.step = {.kind = kind, .seat = seat},
                         .text_start = record->texts.length,
                         .argument_start = record->texts.length};
}

/* An action or a call can be put into words only once the game has accepted it. */
static void describe_played_step(rd_record *record, const rd_step *step) {
    if (step->kind == RD_STEP_ACTION) {
        char word[RD_ACTION_TEXT_SIZE];
        rd_action_format(record->rules, step->action, word);
        record_buffer_add(&record->texts, span_of(word));
    } else if (step->kind == RD_STEP_CALL) {
        record_describe_call(record->rules, step->call, step->seat, &record->texts);
    }
    record_buffer_add(&record->texts, (span){"", 1});
}

static rd_status play_and_keep(rd_record *record, stored_step stored, rd_error *err) {
    if (record->step_count == RD_MAX_RECORD_STEPS) {
        return error_syntax(err, "too-long", "a record holds at most %d steps",
                            RD_MAX_RECORD_STEPS);
    }
    stored_step *steps = array_with_room(record->steps, sizeof *steps, record->step_count + 1,
                                         &record->step_capacity);
    if (!steps) {
        return error_no_memory(err);
    }
    record->steps = steps;
    record_buffer_add(&record->texts, span_of(""));
    if (record->texts.failed) {
        return error_no_memory(err);
    }

    const rd_listener listener = {keep_event, record};
    TRY(apply(record, &stored, record->game, &listener, err));
    describe_played_step(record, &stored.step);
    if (record->texts.failed || record->lost_event) {
        rewind_to_last_step(record);
        return error_no_memory(err);
    }
    stored.step.ply = rd_game_state(record->game)->ply;
    stored.step.event_count = record->event_count;
    steps[record->step_count++] = stored;
    return RD_OK;
}

static rd_status finish_step(rd_record *record, stored_step stored, rd_error *err) {
    const rd_status status = play_and_keep(record, stored, err);
    if (status != RD_OK) {
        record_buffer_cut(&record->texts, stored.text_start);
    }
    return status;
}

/* Adds a step that the game reads from text: "keyword [seat] argument". */
static rd_status add_text_step(rd_record *record, rd_step_kind kind, record_keyword keyword,
                               rd_seat seat, const char *argument, rd_error *err) {
    /* The caller may have taken the argument from one of this record's own steps. */
    record_buffer words = {0};
    record_buffer_add_words(&words, span_of(argument));
    if (words.failed) {
        free(words.bytes);
        return error_no_memory(err);
    }
    stored_step stored = begin_step(record, kind, seat);
    record_buffer_print(&record->texts, "%s ", record_keyword_name(keyword));
    if (seat != RD_NONE) {
        record_buffer_print(&record->texts, "%s ", rd_rules_seat(record->rules, seat)->name);
    }
    stored.argument_start = record->texts.length;
    record_buffer_add(&record->texts, (span){words.bytes, words.length});
    free(words.bytes);
    return finish_step(record, stored, err);
}

rd_status rd_record_place(rd_record *record, const char *pieces, rd_error *err) {
    if (record->step_count > 0) {
        return error_illegal(err, "late-position", "a position must be the first step of a game");
    }
    return add_text_step(record, RD_STEP_POSITION, KEYWORD_POSITION, RD_NONE, pieces, err);
}

rd_status rd_record_set_up(rd_record *record, rd_seat seat, const rd_setup *setup, rd_error *err) {
    if (seat >= rd_rules_describe(record->rules)->seats) {
        return error_syntax(err, "no-such-seat", "there is no seat %d in this game", seat);
    }
    TRY(rd_setup_check(record->rules, seat, setup, err));
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(record->rules, seat, setup, text);
    return add_text_step(record, RD_STEP_SETUP, KEYWORD_SETUP, seat, text, err);
}

rd_status rd_record_chance(rd_record *record, const char *outcome, rd_error *err) {
    return add_text_step(record, RD_STEP_CHANCE, KEYWORD_CHANCE, RD_NONE, outcome, err);
}

rd_status rd_record_play(rd_record *record, rd_seat seat, rd_action action, rd_error *err) {
    stored_step stored = begin_step(record, RD_STEP_ACTION, seat);
    stored.step.action = action;
    const rd_status status = finish_step(record, stored, err);
    if (status != RD_OK && err) {
        err->ply = rd_game_state(record->game)->ply + 1;
    }
    return status;
}

rd_status rd_record_call(rd_record *record, rd_call call, rd_seat seat, rd_error *err) {
    stored_step stored = begin_step(record, RD_STEP_CALL, call == RD_CALL_DRAW ? RD_NONE : seat);
    stored.step.call = call;
    return finish_step(record, stored, err);
}

rd_status rd_record_roll(rd_record *record, rd_rng *rng, rd_error *err) {
    while (rd_game_state(record->game)->phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(record->game, rng, outcome);
        TRY(rd_record_chance(record, outcome, err));
    }
    return RD_OK;
}

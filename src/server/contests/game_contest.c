#include "server/contests/game_contest.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/formats.h"
#include "redoubt/action.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/games/setup_json.h"
#include "server/games/view_json.h"

typedef struct {
    contest base;
    shared_rules *rules;
    rd_record *record;
    house_seats house;
} game_contest;

static rd_record *record_of(const contest *self) {
    return ((const game_contest *)self)->record;
}

rd_record *game_contest_record(const contest *self) {
    return self->kind == &game_contest_kind ? record_of(self) : NULL;
}

house_seats *game_contest_house(const contest *self) {
    return self->kind == &game_contest_kind ? &((game_contest *)self)->house : NULL;
}

static shared_rules *rules_of(const contest *self) {
    return ((const game_contest *)self)->rules;
}

static const rd_state *state_of(const contest *self) {
    return rd_game_state(rd_record_game(record_of(self)));
}

static rd_status define_game(game_shelf *shelf, const json_t *request, json_t **definition,
                             fault *why) {
    shared_rules *rules = NULL;
    TRY(game_shelf_choose(shelf, request, &rules, why));
    *definition = rules_recipe(shared_rules_get(rules));
    shared_rules_release(rules);
    return RD_OK;
}

static rd_status open_game(game_shelf *shelf, const json_t *definition, contest **out, fault *why) {
    shared_rules *rules = NULL;
    TRY(rules_cache_open(shelf->cache, definition, &rules, why));
    rd_record *record = NULL;
    if (rd_record_new(shared_rules_get(rules), &record) != RD_OK) {
        shared_rules_release(rules);
        return error_no_memory(&why->cause);
    }
    game_contest *game = must_allocate(sizeof *game);
    game->base = (contest){&game_contest_kind, rd_rules_describe(shared_rules_get(rules))->seats};
    game->rules = rules;
    game->record = record;
    game->house = (house_seats){.house = shelf->house};
    *out = &game->base;
    return RD_OK;
}

static void close_game(contest *self) {
    house_seats_dismiss(game_contest_house(self), record_of(self));
    rd_record_free(record_of(self));
    shared_rules_release(rules_of(self));
    free(self);
}

static size_t step_count(const contest *self) {
    return rd_record_step_count(record_of(self));
}

static const char *step_text(const contest *self, size_t index) {
    return rd_record_step_text(record_of(self), index);
}

static rd_status add_step(contest *self, const char *text, rd_error *err) {
    return rd_record_add_step(record_of(self), text, err);
}

static void truncate_steps(contest *self, size_t count) {
    house_seats_rewind(game_contest_house(self), count);
    rd_record_truncate(record_of(self), count);
}

static rd_status decide(contest *self, rd_seat seat, const json_t *command, fault *why) {
    const rd_rules *rules = shared_rules_get(rules_of(self));
    if (field_is(command, "type", "setup")) {
        rd_setup setup;
        TRY(setup_from_json(rules, seat, command, &setup, why));
        return rd_record_set_up(record_of(self), seat, &setup, &why->cause);
    }
    if (field_is(command, "type", "play")) {
        const char *word = NULL;
        rd_action action = 0;
        TRY(field_text(command, "word", &word, why));
        TRY(rd_action_parse(rules, word, &action, &why->cause));
        return rd_record_play(record_of(self), seat, action, &why->cause);
    }
    return fault_bad_field(why, "type", "a command that this table takes");
}

static rd_status make_call(contest *self, rd_call call, rd_seat seat, rd_error *err) {
    return rd_record_call(record_of(self), call, seat, err);
}

static rd_status settle(contest *self, rd_rng *rng, rd_error *err) {
    TRY(rd_record_roll(record_of(self), rng, err));
    if (state_of(self)->ply >= GAME_MOST_PLIES && state_of(self)->phase != RD_PHASE_OVER) {
        return rd_record_call(record_of(self), RD_CALL_DRAW, RD_NONE, err);
    }
    return RD_OK;
}

static contest_standing standing(const contest *self) {
    const rd_state *state = state_of(self);
    return (contest_standing){.pending = state->pending,
                              .out = state->out,
                              .winners = state->winners,
                              .over = state->phase == RD_PHASE_OVER};
}

static json_t *summary(const contest *self) {
    const rd_rules *rules = shared_rules_get(rules_of(self));
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *about = json_object();
    value_set(about, "contest", value_text(self->kind->name));
    value_set(about, "game", value_text(info->name));
    value_set(about, "title", value_text(info->title));
    value_set(about, "family", value_text(info->family));
    json_t *names = json_array();
    for (int seat = 0; seat < info->seats; seat++) {
        json_array_append_new(names, value_text(rd_rules_seat(rules, (rd_seat)seat)->name));
    }
    return json_pack("{s:o, s:o, s:o}", "about", about, "seat_names", names, "state",
                     state_to_json(state_of(self)));
}

static rd_status observe(const contest *self, outlook look, json_t *snapshot, rd_error *err) {
    return game_observe(record_of(self), look, snapshot, err);
}

static rd_status write_record(contest *self, const char *const *players, json_t **out,
                              rd_error *err) {
    rd_record *record = record_of(self);
    for (int seat = 0; seat < self->seats; seat++) {
        char tag[GAME_PLAYER_TAG_SIZE];
        game_player_tag(rd_record_rules(record), (rd_seat)seat, tag);
        if (players[seat]) {
            TRY(rd_record_set_tag(record, tag, players[seat], err));
        }
    }
    char *text = NULL;
    TRY(rd_record_write(record, &text));
    *out = json_object();
    value_set(*out, "extension", value_text(format_describe(FORMAT_RECORD)->extension));
    value_set(*out, "text", value_text(text));
    free(text);
    return RD_OK;
}

static rd_status ask_bot(const contest *self, bot_request asked, bot_question **out,
                         rd_error *err) {
    if (house_seats_answer_for(asked.bot)) {
        *out = house_seats_ask(game_contest_house(self), rules_of(self), record_of(self), asked);
        return RD_OK;
    }
    return game_ask_bot(rules_of(self), rd_record_game(record_of(self)), asked, out, err);
}

void game_player_tag(const rd_rules *rules, rd_seat seat, char out[GAME_PLAYER_TAG_SIZE]) {
    snprintf(out, GAME_PLAYER_TAG_SIZE, "player %s", rd_rules_seat(rules, seat)->name);
}

const contest_kind game_contest_kind = {
    .name = "game",
    .define = define_game,
    .open = open_game,
    .close = close_game,
    .step_count = step_count,
    .step_text = step_text,
    .add_step = add_step,
    .truncate = truncate_steps,
    .decide = decide,
    .call = make_call,
    .settle = settle,
    .standing = standing,
    .summary = summary,
    .observe = observe,
    .rules = rules_of,
    .write_record = write_record,
    .ask_bot = ask_bot,
};

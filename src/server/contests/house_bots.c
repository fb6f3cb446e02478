#include "server/contests/house_bots.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "support/clock.h"
#include "support/files.h"

enum { CALLER_THREADS = 8 };

static const char NAME_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";

const house_bot *house_find(const house_bots *self, const char *name) {
    for (int index = 0; self && name && index < self->count; index++) {
        if (strcmp(self->bots[index].name, name) == 0) {
            return &self->bots[index];
        }
    }
    return NULL;
}

static rd_status try_player(const char *name, const rd_rules *rules, rd_error *err) {
    player *trial = NULL;
    const rd_status status = player_new(rules, &(player_spec){.name = name}, &trial, err);
    player_free(trial);
    return status;
}

/* A variant without a name of its own goes by its file's here, and by this one in training. */
static bool is_meant(const game_shelf *shelf, const char *game, const char *only_game) {
    return !only_game || strcmp(game, only_game) == 0 ||
           (strcmp(only_game, "custom") == 0 && json_object_get(shelf->sources, game));
}

/* Fails as the last game did, if it can play none. */
static rd_status find_games(game_shelf *shelf, house_bot *bot, const char *only_game,
                            rd_error *err) {
    error_write(err, "no-game", "it is for \"%s\", which this server does not offer: see --games",
                only_game ? only_game : "");
    const json_t *offered = json_object_get(shelf->listing, "games");
    for (size_t index = 0; index < json_array_size(offered); index++) {
        json_t *name = json_object_get(json_array_get(offered, index), "name");
        json_t *request = json_pack("{s:O}", "game", name);
        shared_rules *rules = NULL;
        if (is_meant(shelf, json_string_value(name), only_game) &&
            game_shelf_choose(shelf, request, &rules, &(fault){0}) == RD_OK &&
            try_player(bot->player, shared_rules_get(rules), err) == RD_OK) {
            json_array_append(bot->games, name);
        }
        shared_rules_release(rules);
        json_decref(request);
    }
    return json_array_size(bot->games) > 0 ? RD_OK : RD_ERR_SYNTAX;
}

static rd_status add_bot(game_shelf *shelf, span name, const char *player_name,
                         const char *only_game, rd_error *err) {
    house_bots *self = shelf->house;
    if (self->count == HOUSE_MOST_BOTS) {
        return error_syntax(err, "usage", "a server may add %d bots", HOUSE_MOST_BOTS);
    }
    house_bot *bot = &self->bots[self->count];
    if (name.length == 0 || !span_copy(name, bot->name, sizeof bot->name) ||
        strspn(bot->name, NAME_CHARACTERS) != name.length) {
        return error_syntax(err, "usage",
                            "write --bot NAME=BOT, with a name of up to %d letters, digits, "
                            "\"-\", \"_\" or \".\"",
                            RD_CODE_SIZE - 1);
    }
    if (house_find(self, bot->name) || player_name_is_known(bot->name)) {
        return error_syntax(err, "name-taken", "there is already a bot named %s", bot->name);
    }
    self->count++;
    bot->player = must_copy(player_name);
    bot->games = json_array();
    return find_games(shelf, bot, only_game, err);
}

static rd_status add_named(game_shelf *shelf, const char *argument, rd_error *err) {
    const char *equals = strchr(argument, '=');
    const char *player_name = equals ? equals + 1 : "";
    const span name = {argument, equals ? (size_t)(equals - argument) : 0};
    return add_bot(shelf, name, player_name, player_only_game(player_name), err);
}

/* The strongest level, named after the file, for the game that it was trained on. */
static rd_status add_weights(game_shelf *shelf, const char *path, rd_error *err) {
    file_content file;
    char game[RD_WEIGHTS_GAME_SIZE];
    TRY(file_read(path, RD_MAX_WEIGHTS_BYTES, &file, err));
    rd_status status = rd_weights_game(file.bytes, file.length, game, err);
    free(file.bytes);
    TRY(status);
    const char *slash = strrchr(path, '/');
    const char *file_name = slash ? slash + 1 : path;
    const char *dot = strrchr(file_name, '.');
    const span stem = {file_name, dot ? (size_t)(dot - file_name) : strlen(file_name)};
    const size_t size = strlen(path) + sizeof "level5@";
    char *level = must_allocate(size);
    snprintf(level, size, "level5@%s", path);
    status = add_bot(shelf, stem, level, game, err);
    free(level);
    return status;
}

typedef rd_status bot_adder(game_shelf *shelf, const char *argument, rd_error *err);

static rd_status add_all(game_shelf *shelf, const char *flag, const char *const *arguments,
                         bot_adder *add, rd_error *err) {
    for (; arguments && *arguments; arguments++) {
        rd_error cause = {0};
        if (add(shelf, *arguments, &cause) != RD_OK) {
            return error_syntax(err, cause.code, "%s " SPAN_FORMAT ": %s", flag,
                                SPAN_ARGS(span_of(*arguments)), cause.message);
        }
    }
    return RD_OK;
}

rd_status house_open(game_shelf *shelf, struct event_base *base, const house_config *config,
                     rd_error *err) {
    house_bots *self = shelf->house = must_allocate(sizeof *self);
    *self = (house_bots){.timeout_ms = config->timeout_seconds * MS_PER_SECOND};
    TRY(add_all(shelf, "--bot", config->bots, add_named, err));
    TRY(add_all(shelf, "--weights", config->weights, add_weights, err));
    if (self->count > 0) {
        self->callers = work_queue_new(base, CALLER_THREADS, WORK_IN_BACKGROUND);
    }
    return RD_OK;
}

void house_stop(house_bots *self) {
    if (self && !atomic_exchange(&self->stopping, true) && self->callers) {
        work_queue_close(self->callers);
    }
}

void house_free(house_bots *self) {
    house_stop(self);
    for (int index = 0; self && index < self->count; index++) {
        free(self->bots[index].player);
        json_decref(self->bots[index].games);
    }
    free(self);
}

static json_t *settings_of(const house_bot *bot) {
    json_t *settings = json_object();
    for (const char *const *setting = player_settings(bot->player); *setting; setting++) {
        const char *equals = strchr(*setting, '=');
        char option[RD_CODE_SIZE];
        span_copy((span){*setting, (size_t)(equals - *setting)}, option, sizeof option);
        value_set(settings, option, value_text(equals + 1));
    }
    return settings;
}

json_t *house_to_json(const house_bots *self) {
    json_t *list = json_array();
    for (int index = 0; self && index < self->count; index++) {
        const house_bot *bot = &self->bots[index];
        json_array_append_new(list,
                              json_pack("{s:s, s:o, s:o}", "name", bot->name, "games",
                                        json_deep_copy(bot->games), "settings", settings_of(bot)));
    }
    return list;
}

static bool plays(const house_bot *bot, const char *game) {
    for (size_t index = 0; game && index < json_array_size(bot->games); index++) {
        if (strcmp(json_string_value(json_array_get(bot->games, index)), game) == 0) {
            return true;
        }
    }
    return false;
}

void house_adapt_request(const house_bots *self, json_t *request) {
    const json_t *seats = json_object_get(request, "seats");
    for (size_t seat = 0; seat < json_array_size(seats); seat++) {
        const json_t *name = json_object_get(json_array_get(seats, seat), "bot");
        const house_bot *bot = house_find(self, json_string_value(name));
        if (!bot || !plays(bot, json_string_value(json_object_get(request, "game")))) {
            continue;
        }
        if (!field_given(request, "settings")) {
            value_set(request, "settings", json_object());
        }
        json_object_update_missing_new(json_object_get(request, "settings"), settings_of(bot));
    }
}

rd_status house_admit(const house_bots *self, const char *name, const rd_rules *rules, fault *why) {
    const house_bot *bot = house_find(self, name);
    if (!bot) {
        return RD_OK;
    }
    /* Not the player's own message, which may hold a path. */
    if (!rules || !plays(bot, rd_rules_describe(rules)->name) ||
        try_player(bot->player, rules, NULL) != RD_OK) {
        return fault_refuse(why, "bot-cannot-play", "%s cannot play this game with these options",
                            name);
    }
    if (atomic_load(&self->seats_taken) >= HOUSE_MOST_SEATS) {
        why->limit = HOUSE_MOST_SEATS;
        return fault_refuse(why, "bots-busy", "this server's own bots are in %d games already",
                            HOUSE_MOST_SEATS);
    }
    return RD_OK;
}

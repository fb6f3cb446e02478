/* The library's own bots as players. */
#include <stdlib.h>

#include "core/error.h"
#include "players/kind.h"
#include "support/named_bot.h"

typedef struct {
    player head;
    rd_bot *bot;
} built_in;

static rd_status set_up(player *self, rd_setup *out, rd_error *err) {
    (void)err;
    rd_bot_setup(((built_in *)self)->bot, self->seat, out);
    return RD_OK;
}

static rd_status choose(player *self, const rd_view *view, rd_action *out, rd_error *err) {
    return rd_bot_choose(((built_in *)self)->bot, view, player_budget(self), out, err);
}

static rd_status decide(player *self, const rd_view *view, player_decision *out, rd_error *err) {
    return choose(self, view, &out->action, err);
}

static bool accepts_draw(player *self, const rd_view *view) {
    return rd_bot_accepts_draw(((built_in *)self)->bot, view);
}

static void free_player(player *self) {
    rd_bot_free(((built_in *)self)->bot);
    free(self);
}

static const player_kind BUILT_IN = {.set_up = set_up,
                                     .decide = decide,
                                     .choose = choose,
                                     .accepts_draw = accepts_draw,
                                     .free = free_player};

rd_status built_in_player_new(const rd_rules *rules, const char *text, const player_spec *spec,
                              player **out, rd_error *err) {
    rd_bot *bot = NULL;
    TRY(named_bot_new(rules, text, spec->seed, &bot, err));
    built_in *own = malloc(sizeof *own);
    if (!own) {
        rd_bot_free(bot);
        return error_no_memory(err);
    }
    *own = (built_in){.head = {.kind = &BUILT_IN}, .bot = bot};
    *out = &own->head;
    return RD_OK;
}

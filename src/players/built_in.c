/* The library's own bots as players. */
#include <stdlib.h>

#include "core/error.h"
#include "players/kind.h"

typedef struct {
    player head;
    rd_bot *bot;
    rd_budget budget;
} built_in;

static rd_status set_up(player *self, rd_seat seat, rd_setup *out, rd_error *err) {
    (void)err;
    rd_bot_setup(((built_in *)self)->bot, seat, out);
    return RD_OK;
}

static rd_status choose(player *self, const rd_view *view, rd_action *out, rd_error *err) {
    const built_in *own = (built_in *)self;
    return rd_bot_choose(own->bot, view, own->budget, out, err);
}

static bool accepts_draw(player *self, const rd_view *view) {
    return rd_bot_accepts_draw(((built_in *)self)->bot, view);
}

static void free_player(player *self) {
    rd_bot_free(((built_in *)self)->bot);
    free(self);
}

static const player_kind BUILT_IN = {set_up, choose, accepts_draw, free_player};

rd_status built_in_player_new(const rd_rules *rules, const player_spec *spec, player **out,
                              rd_error *err) {
    rd_bot *bot = NULL;
    TRY(rd_bot_new(rules, spec->name, spec->seed, &bot, err));
    built_in *own = malloc(sizeof *own);
    if (!own) {
        rd_bot_free(bot);
        return error_no_memory(err);
    }
    *own = (built_in){.head = {&BUILT_IN}, .bot = bot, .budget = spec->budget};
    *out = &own->head;
    return RD_OK;
}

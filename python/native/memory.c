#include <stdlib.h>
#include <string.h>

#include "legends/battle.h"
#include "native.h"

void native_free(void *memory) {
    free(memory);
}

size_t native_game_size(const rd_rules *rules) {
    return rules->engine->game_size;
}

size_t native_view_size(const rd_rules *rules) {
    return rules->engine->view_size;
}

void native_rebind_game(rd_game *game, const rd_rules *rules, bool live, const char *reason) {
    game->rules = live ? rules : NULL;
    game->state.reason = live ? reason : NULL;
}

void native_rebind_view(rd_view *view, const rd_rules *rules, bool live, const char *reason) {
    view->rules = live ? rules : NULL;
    view->state.reason = live ? reason : NULL;
    if (strcmp(rules->info.engine, "legends") == 0) {
        native_rebind_game(&((battle_view *)view)->seen.head, rules, live, reason);
    }
}

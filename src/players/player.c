#include "players/player.h"

#include "core/text.h"
#include "players/kind.h"

bool player_name_is_known(const char *name) {
    for (size_t index = 0; index < rd_bot_count(); index++) {
        if (span_is(span_of(name), rd_bot_name(index))) {
            return true;
        }
    }
    return false;
}

rd_status player_new(const rd_rules *rules, const player_spec *spec, player **out, rd_error *err) {
    *out = NULL;
    return built_in_player_new(rules, spec, out, err);
}

void player_free(player *self) {
    if (self) {
        self->kind->free(self);
    }
}

rd_status player_set_up(player *self, rd_seat seat, rd_setup *out, rd_error *err) {
    return self->kind->set_up(self, seat, out, err);
}

rd_status player_choose(player *self, const rd_view *view, rd_action *out, rd_error *err) {
    return self->kind->choose(self, view, out, err);
}

bool player_accepts_draw(player *self, const rd_view *view) {
    return self->kind->accepts_draw(self, view);
}

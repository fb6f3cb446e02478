#include "server/tables/fixture.h"

#include "core/text.h"
#include "server/base/fields.h"

rd_status fixture_check_command(const table_fixture *self, const json_t *command, fault *why) {
    static const char *const barred[] = {"offer-takeback", "offer-rematch", "seat-bot", "rename"};
    bool is_barred = !self->chat && field_is(command, "type", "say");
    for (size_t i = 0; i < COUNT_OF(barred); i++) {
        is_barred = is_barred || field_is(command, "type", barred[i]);
    }
    if (fixture_is_set(self) && is_barred) {
        return fault_refuse(why, "club-game", "that is not allowed in this club's game");
    }
    return RD_OK;
}

json_t *fixture_to_json(const table_fixture *self) {
    if (!fixture_is_set(self)) {
        return json_null();
    }
    return json_pack("{s:s, s:s, s:b}", "club", self->club, "event", self->event, "chat",
                     self->chat);
}

table_fixture fixture_from_json(const json_t *stored) {
    table_fixture out = {.chat = json_is_true(json_object_get(stored, "chat"))};
    const char *club = field_peek(stored, "club");
    const char *event = field_peek(stored, "event");
    if (club && event) {
        span_copy(span_of(club), out.club, sizeof out.club);
        span_copy(span_of(event), out.event, sizeof out.event);
    }
    return out;
}

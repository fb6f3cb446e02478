#include "server/tables/referee_office.h"

#include "core/text.h"

bool referee_office_is_held(const referee_office *self, const char *token) {
    if (!self->appointed) {
        return false;
    }
    char digest[DIGEST_SIZE];
    digest_of_text(token, digest);
    return digest_equal(self->token, digest);
}

bool referee_office_equal(const referee_office *first, const referee_office *second) {
    return digest_equal(first->token, second->token) && first->consents == second->consents &&
           first->paused == second->paused;
}

json_t *referee_office_to_json(const referee_office *self) {
    if (!self->token[0]) {
        return json_null();
    }
    json_t *out = json_object();
    value_set(out, "name", value_text(self->name[0] ? self->name : NULL));
    value_set(out, "request", json_integer(self->request));
    value_set(out, "consents", value_seats(self->consents));
    value_set(out, "appointed", json_boolean(self->appointed));
    value_set(out, "paused", json_boolean(self->paused));
    return out;
}

static const char stored_shape[] = "{s:s, s:s, s:i, s:i, s:b, s:b}";

json_t *referee_office_to_stored_json(const referee_office *self) {
    return json_pack(stored_shape, "token", self->token, "name", self->name, "request",
                     self->request, "consents", self->consents, "appointed", self->appointed,
                     "paused", self->paused);
}

bool referee_office_from_stored_json(json_t *stored, referee_office *out) {
    const char *token = "";
    const char *name = "";
    int consents = 0;
    int appointed = 0;
    int paused = 0;
    *out = (referee_office){0};
    if (stored &&
        json_unpack(stored, stored_shape, "token", &token, "name", &name, "request", &out->request,
                    "consents", &consents, "appointed", &appointed, "paused", &paused) != 0) {
        return false;
    }
    out->consents = (seat_set)consents;
    out->appointed = appointed != 0;
    out->paused = paused != 0;
    return span_copy(span_of(token), out->token, sizeof out->token) &&
           span_copy(span_of(name), out->name, sizeof out->name);
}

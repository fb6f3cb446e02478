#include "server/events/club.h"

#include <stdlib.h>
#include <strings.h>

#include "redoubt/bot.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/documents.h"
#include "server/tables/talk.h"

rd_status club_load(store *stored, const char *id, club *out, fault *why) {
    *out = (club){0};
    json_t *body = NULL;
    TRY(document_read(stored, "SELECT body FROM clubs WHERE id = ?", id, "club", &body, why));
    document_copy_text(body, "id", out->id, sizeof out->id);
    document_copy_text(body, "name", out->name, sizeof out->name);
    document_copy_text(body, "organiser", out->organiser, sizeof out->organiser);
    const json_t *members = json_object_get(body, "members");
    out->member_count = (int)json_array_size(members);
    out->members = must_allocate((json_array_size(members) + 1) * sizeof *out->members);
    for (int i = 0; i < out->member_count; i++) {
        const json_t *entry = json_array_get(members, (size_t)i);
        club_member *member = &out->members[i];
        document_copy_text(entry, "name", member->name, sizeof member->name);
        document_copy_text(entry, "token", member->token, sizeof member->token);
        member->retired = document_flag(entry, "retired");
    }
    json_decref(body);
    return RD_OK;
}

void club_free(club *self) {
    free(self->members);
    *self = (club){0};
}

json_t *club_to_stored_json(const club *self) {
    json_t *members = json_array();
    for (int i = 0; i < self->member_count; i++) {
        const club_member *member = &self->members[i];
        json_array_append_new(members,
                              json_pack("{s:o, s:s, s:b}", "name", value_text(member->name),
                                        "token", member->token, "retired", member->retired));
    }
    return json_pack("{s:s, s:o, s:s, s:o}", "id", self->id, "name", value_text(self->name),
                     "organiser", self->organiser, "members", members);
}

bool club_is_organiser(const club *self, const char *token) {
    char digest[DIGEST_SIZE];
    digest_of_text(token, digest);
    return digest_equal(self->organiser, digest);
}

int club_member_with_token(const club *self, const char *token) {
    char digest[DIGEST_SIZE];
    digest_of_text(token, digest);
    for (int i = 0; i < self->member_count; i++) {
        if (digest_equal(self->members[i].token, digest)) {
            return i;
        }
    }
    return NOBODY;
}

int club_member_named(const club *self, const char *name) {
    for (int i = 0; i < self->member_count; i++) {
        if (strcasecmp(self->members[i].name, name) == 0) {
            return i;
        }
    }
    return NOBODY;
}

rd_status club_add_member(club *self, const char *name, int *out, fault *why) {
    if (self->member_count >= CLUB_MAX_MEMBERS) {
        why->limit = CLUB_MAX_MEMBERS;
        return fault_refuse(why, "club-full", "a club has at most %d members", CLUB_MAX_MEMBERS);
    }
    *out = self->member_count++;
    self->members =
        must_have(realloc(self->members, (size_t)self->member_count * sizeof *self->members));
    self->members[*out] = (club_member){0};
    snprintf(self->members[*out].name, PLAYER_NAME_SIZE, "%s", name);
    return RD_OK;
}

rd_status club_refuse_name(const char *name, fault *why) {
    return fault_refuse(why, "name-taken", "someone already has the name \"%s\"", name);
}

rd_status club_read_nickname(const json_t *value, char out[PLAYER_NAME_SIZE], fault *why) {
    json_t *request = json_pack("{s:O?}", "name", value);
    const rd_status status = talk_read_name(request, out, why);
    json_decref(request);
    TRY(status);
    for (size_t i = 0; i < rd_bot_count(); i++) {
        if (strcasecmp(out, rd_bot_name(i)) == 0) {
            return club_refuse_name(out, why);
        }
    }
    return out[0] ? RD_OK : fault_bad_field(why, "name", "more than spaces");
}

rd_status club_read_title(const json_t *request, char out[TITLE_SIZE], fault *why) {
    TRY(talk_read_line(request, "name", MOST_TITLE_LETTERS, out, TITLE_SIZE, why));
    return out[0] ? RD_OK : fault_bad_field(why, "name", "more than spaces");
}

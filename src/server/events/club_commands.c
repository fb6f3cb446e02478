/* Joining a club, and the organiser's care of its members. */
#include <string.h>

#include "server/base/fields.h"
#include "server/events/documents.h"
#include "server/events/handlers.h"

rd_status club_dispatch(const club_command *commands, club_visit *visit, json_t **body,
                        fault *why) {
    for (; commands->type; commands++) {
        if (field_is(visit->request, "type", commands->type)) {
            return commands->handle(visit, body, why);
        }
    }
    return fault_bad_field(why, "type", "a command that this path takes");
}

/* A name that the organiser typed in belongs to whoever first asks for it. */
static rd_status admit(club_visit *visit, const char *token, fault *why) {
    char name[PLAYER_NAME_SIZE];
    TRY(club_read_nickname(json_object_get(visit->request, "name"), name, why));
    visit->member = club_member_named(&visit->club, name);
    if (visit->member == NOBODY) {
        TRY(club_add_member(&visit->club, name, &visit->member, why));
    }
    club_member *member = &visit->club.members[visit->member];
    if (member->token[0]) {
        return club_refuse_name(name, why);
    }
    digest_of_text(token, member->token);
    return RD_OK;
}

static json_t *admission(const club_visit *visit, int member, const char *token) {
    return json_pack("{s:s, s:i, s:s}", "club", visit->club.id, "member", member, "token", token);
}

static bool could_be_token(const char *token) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    return strspn(token, alphabet) == TOKEN_SIZE - 1;
}

/* A newcomer may bring a token of their own making, so that a lost answer loses no name. */
rd_status club_handle_join(club_visit *visit, json_t **body, fault *why) {
    char token[TOKEN_SIZE];
    token_copy(visit->token, token);
    if (visit->organiser || !could_be_token(token)) {
        token_new(token);
    }
    if (visit->member == NOBODY) {
        TRY(admit(visit, token, why));
    }
    *body = admission(visit, visit->member, token);
    return RD_OK;
}

static rd_status read_member(const club_visit *visit, int *out, fault *why) {
    return field_number(visit->request, "member", visit->club.member_count - 1, out, why);
}

static rd_status rename_club(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    return club_read_title(visit->request, visit->club.name, why);
}

static rd_status change_member(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    int number = 0;
    TRY(read_member(visit, &number, why));
    club_member *member = &visit->club.members[number];
    if (field_given(visit->request, "name")) {
        char name[PLAYER_NAME_SIZE];
        TRY(club_read_nickname(json_object_get(visit->request, "name"), name, why));
        const int namesake = club_member_named(&visit->club, name);
        if (namesake != NOBODY && namesake != number) {
            return club_refuse_name(name, why);
        }
        memcpy(member->name, name, sizeof name);
    }
    if (field_given(visit->request, "retired")) {
        TRY(field_flag(visit->request, "retired", &member->retired, why));
    }
    return RD_OK;
}

static rd_status give_new_link(club_visit *visit, json_t **body, fault *why) {
    int number = 0;
    TRY(read_member(visit, &number, why));
    char token[TOKEN_SIZE];
    token_new(token);
    digest_of_text(token, visit->club.members[number].token);
    *body = admission(visit, number, token);
    return RD_OK;
}

rd_status club_handle_command(club_visit *visit, json_t **body, fault *why) {
    static const club_command commands[] = {
        {"rename", rename_club},
        {"change-member", change_member},
        {"new-link", give_new_link},
        {0},
    };
    TRY(visit_require_organiser(visit, why));
    return club_dispatch(commands, visit, body, why);
}

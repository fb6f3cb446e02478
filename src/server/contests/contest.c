#include "server/contests/contest.h"

#include "server/base/fields.h"
#include "server/contests/campaign_contest.h"
#include "server/contests/game_contest.h"

static const contest_kind *const kinds[] = {&game_contest_kind, &campaign_contest_kind};

static rd_status find_kind(const json_t *object, const contest_kind **out, fault *why) {
    if (!field_given(object, "contest")) {
        *out = &game_contest_kind;
        return RD_OK;
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (field_is(object, "contest", kinds[i]->name)) {
            *out = kinds[i];
            return RD_OK;
        }
    }
    return fault_bad_field(why, "contest", "a kind that this server hosts");
}

rd_status contest_define(game_shelf *shelf, const json_t *request, json_t **definition,
                         fault *why) {
    const contest_kind *kind = NULL;
    TRY(find_kind(request, &kind, why));
    TRY(kind->define(shelf, request, definition, why));
    value_set(*definition, "contest", value_text(kind->name));
    return RD_OK;
}

rd_status contest_open(game_shelf *shelf, const json_t *definition, contest **out, fault *why) {
    const contest_kind *kind = NULL;
    TRY(find_kind(definition, &kind, why));
    return kind->open(shelf, definition, out, why);
}

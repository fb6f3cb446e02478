/* A club as its page sees it: ClubView of web/src/events/api.ts. */
#include <math.h>
#include <stdlib.h>

#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/challenges.h"
#include "server/events/club_ratings.h"
#include "server/events/documents.h"
#include "server/events/handlers.h"

static const char events_query[] =
    "SELECT id, game, finished, json_extract(body, '$.name') AS name,"
    " json_extract(body, '$.created') AS created FROM club_events"
    " WHERE club = ? AND NOT challenge AND json_valid(body) ORDER BY rowid DESC LIMIT 200";

static const char games_query[] =
    "SELECT game FROM club_events WHERE club = ? GROUP BY game ORDER BY max(rowid) DESC";

static json_t *members_to_json(const club *self) {
    json_t *members = json_array();
    for (int i = 0; i < self->member_count; i++) {
        const club_member *member = &self->members[i];
        json_array_append_new(
            members, json_pack("{s:i, s:o, s:b, s:b}", "id", i, "name", value_text(member->name),
                               "linked", member->token[0] != '\0', "retired", member->retired));
    }
    return members;
}

static json_t *rung_to_json(const ladder_rung *rung, int member) {
    json_t *out = json_pack("{s:i, s:i, s:i, s:i}", "member", member, "wins", rung->wins, "draws",
                            rung->draws, "losses", rung->losses);
    value_set(out, "rating", json_integer(lround(rung->skill.rating)));
    value_set(out, "deviation", json_integer(lround(rung->skill.deviation)));
    value_set(out, "provisional",
              json_boolean(rung->skill.deviation > LADDER_PROVISIONAL_DEVIATION));
    value_set(out, "last_change", json_integer(lround(rung->last_change)));
    return out;
}

static const char *family_of(const game_shelf *shelf, const char *game) {
    const json_t *games = json_object_get(shelf->listing, "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        if (field_is(json_array_get(games, i), "name", game)) {
            return field_peek(json_array_get(games, i), "family");
        }
    }
    return NULL;
}

static rd_status add_ladder(const club_visit *visit, const char *game, json_t *view, fault *why) {
    ladder_rung *rungs = NULL;
    TRY(club_ratings(visit, game, &rungs, why));
    json_t *rows = json_array();
    for (int member = 0; member < visit->club.member_count; member++) {
        if (rungs[member].last_played && !visit->club.members[member].retired) {
            json_array_append_new(rows, rung_to_json(&rungs[member], member));
        }
    }
    free(rungs);
    const json_t *bots = bot_ratings_for(visit->house->bot_ratings, game,
                                         family_of(visit_services(visit)->shelf, game));
    value_set(view, "ladder",
              json_pack("{s:s, s:o, s:O, s:O}", "game", game, "rungs", rows, "bots",
                        json_object_get(bots, "ratings"), "bots_measured_in",
                        json_object_get(bots, "game")));
    return RD_OK;
}

static rd_status add_events(const club_visit *visit, json_t *view, fault *why) {
    json_t *events = NULL;
    TRY(store_query(visit_services(visit)->store, events_query, json_pack("[s]", visit->club.id),
                    &events, &why->cause));
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        value_set(event, "finished", json_boolean(document_number(event, "finished")));
    }
    value_set(view, "events", events);
    return RD_OK;
}

static rd_status add_games(const club_visit *visit, json_t *view, fault *why) {
    json_t *rows = NULL;
    TRY(store_query(visit_services(visit)->store, games_query, json_pack("[s]", visit->club.id),
                    &rows, &why->cause));
    json_t *games = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_array_append(games, json_object_get(json_array_get(rows, i), "game"));
    }
    json_decref(rows);
    value_set(view, "games", games);
    return RD_OK;
}

rd_status club_view(club_visit *visit, json_t **body, fault *why) {
    *body =
        json_pack("{s:s, s:o, s:o, s:n, s:{s:b, s:o}}", "id", visit->club.id, "name",
                  value_text(visit->club.name), "members", members_to_json(&visit->club), "ladder",
                  "you", "organiser", visit->organiser, "member", value_or_nobody(visit->member));
    TRY(add_events(visit, *body, why));
    TRY(add_games(visit, *body, why));
    json_t *challenges = NULL;
    TRY(challenges_of_member(visit, &challenges, why));
    value_set(*body, "challenges", challenges);
    const char *game = NULL;
    if (!field_given(visit->request, "game")) {
        return RD_OK;
    }
    TRY(field_text(visit->request, "game", &game, why));
    return add_ladder(visit, game, *body, why);
}

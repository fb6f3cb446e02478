/* Checks and fills an army that is still being built. */
#include <string.h>

#include "legends/army_problems.h"
#include "redoubt/rules.h"
#include "server/base/fields.h"
#include "server/base/secrets.h"
#include "server/base/values.h"
#include "server/games/legends_json.h"

enum { MOST_OWNED = 4096, RANK_ROOM = UINT8_MAX + 1 };

typedef struct {
    const rd_rules *rules;
    rd_seat seat;
    rd_setup list;
    uint8_t copies[RANK_ROOM]; /* By rank, how many the player owns. */
} army_draft;

static rd_status read_rank(const army_draft *draft, const json_t *item, const char *field,
                           rd_rank *out, fault *why) {
    const json_int_t rank = json_is_integer(item) ? json_integer_value(item) : -1;
    if (rank < 0 || rank >= rd_rules_describe(draft->rules)->ranks) {
        return fault_bad_field(why, field, "a list of this game's ranks");
    }
    *out = (rd_rank)rank;
    return RD_OK;
}

static rd_status read_list(army_draft *draft, const json_t *request, fault *why) {
    const json_t *ranks = NULL;
    TRY(field_list(request, "ranks", RD_MAX_SETUP_PIECES, &ranks, why));
    draft->list.count = (int)json_array_size(ranks);
    for (int i = 0; i < draft->list.count; i++) {
        draft->list.pieces[i].square = RD_NONE;
        TRY(read_rank(draft, json_array_get(ranks, (size_t)i), "ranks", &draft->list.pieces[i].rank,
                      why));
    }
    return RD_OK;
}

static rd_status read_collection(army_draft *draft, const json_t *request, fault *why) {
    if (!field_given(request, "owned")) {
        memset(draft->copies, RD_MAX_SETUP_PIECES, sizeof draft->copies);
        return RD_OK;
    }
    const json_t *owned = NULL;
    TRY(field_list(request, "owned", MOST_OWNED, &owned, why));
    for (size_t i = 0; i < json_array_size(owned); i++) {
        rd_rank rank = 0;
        TRY(read_rank(draft, json_array_get(owned, i), "owned", &rank, why));
        if (draft->copies[rank] < RD_MAX_SETUP_PIECES) {
            draft->copies[rank]++;
        }
    }
    return RD_OK;
}

static int copies_in(const rd_setup *list, rd_rank rank) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += list->pieces[i].rank == rank;
    }
    return count;
}

/* Keeps each piece in turn that a legal army can hold beside those already kept. */
static rd_status fill(army_draft *draft, json_t *dropped, fault *why) {
    rd_rng rng;
    rd_rng_seed(&rng, secret_seed());
    rd_setup kept = {0};
    rd_setup filled = {0};
    if (!rd_legends_army_fill(draft->rules, draft->seat, draft->copies, &rng, &filled)) {
        return fault_refuse(why, "army-impossible", "the collection cannot make a legal army");
    }
    for (int i = 0; i < draft->list.count; i++) {
        const rd_rank rank = draft->list.pieces[i].rank;
        rd_setup trial = kept;
        trial.pieces[trial.count++] = draft->list.pieces[i];
        if (copies_in(&trial, rank) <= draft->copies[rank] &&
            rd_legends_army_fill(draft->rules, draft->seat, draft->copies, &rng, &trial)) {
            kept.pieces[kept.count++] = draft->list.pieces[i];
            filled = trial;
        } else {
            json_array_append_new(dropped, json_integer(rank));
        }
    }
    draft->list = filled;
    return RD_OK;
}

static json_t *problem_to_json(const lg_problem *problem) {
    json_t *params = json_pack("{s:i, s:i, s:i, s:i}", "slot", problem->slot, "have", problem->have,
                               "least", problem->least, "most", problem->most);
    value_set_index(params, "rank", problem->rank);
    return json_pack("{s:s, s:s, s:o}", "code", problem->code, "message",
                     "the army breaks a rule of this battle", "params", params);
}

static json_t *problems_to_json(const army_draft *draft) {
    lg_problem problems[LG_MAX_PROBLEMS];
    const int count = lg_army_problems(draft->rules, draft->seat, &draft->list, problems);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, problem_to_json(&problems[i]));
    }
    for (int rank = 0; rank < rd_rules_describe(draft->rules)->ranks; rank++) {
        const lg_problem lack = {.code = "army-collection",
                                 .rank = (rd_rank)rank,
                                 .have = copies_in(&draft->list, (rd_rank)rank),
                                 .most = draft->copies[rank]};
        if (lack.have > lack.most) {
            json_array_append_new(list, problem_to_json(&lack));
        }
    }
    return list;
}

rd_status legends_judge_draft(const rd_rules *rules, rd_seat seat, const json_t *request,
                              json_t **verdict, fault *why) {
    if (strcmp(rd_rules_describe(rules)->engine, "legends") != 0) {
        return fault_bad_field(why, "game", "a game whose players choose their armies");
    }
    army_draft draft = {.rules = rules, .seat = seat};
    bool fills = false;
    TRY(read_list(&draft, request, why));
    TRY(read_collection(&draft, request, why));
    TRY(field_flag(request, "fill", &fills, why));
    json_t *dropped = json_array();
    const rd_status status = fills ? fill(&draft, dropped, why) : RD_OK;
    if (status == RD_OK) {
        *verdict = json_pack("{s:o, s:o, s:O}", "ranks", legends_list_to_json(&draft.list),
                             "problems", problems_to_json(&draft), "dropped", dropped);
    }
    json_decref(dropped);
    return status;
}

#include "server/contests/campaign_contest.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/base/secrets.h"
#include "server/contests/campaign_json.h"
#include "server/contests/game_contest.h"
#include "server/games/view_json.h"

typedef struct {
    contest base;
    rd_campaign *campaign;
    size_t opening_steps; /* Those that the definition holds. */
    rules_cache *cache;
    shared_rules *plain_rules;
    shared_rules *battle_rules; /* The last that were asked for, or NULL. */
    rd_record *no_battle;       /* What is observed between battles. */
} campaign_contest;

static campaign_contest *host_of(const contest *self) {
    return (campaign_contest *)self;
}

static rd_campaign *campaign_of(const contest *self) {
    return host_of(self)->campaign;
}

const rd_campaign *campaign_of_contest(const contest *self) {
    return self->kind == &campaign_contest_kind ? campaign_of(self) : NULL;
}

static rd_status write_save(const rd_campaign *campaign, const char *key, json_t **out,
                            rd_error *err) {
    char *text = NULL;
    if (rd_campaign_write(campaign, RD_REFEREE, &text) != RD_OK) {
        return error_no_memory(err);
    }
    *out = json_object();
    value_set(*out, key, value_text(text));
    free(text);
    return RD_OK;
}

static rd_status define_campaign(game_shelf *shelf, const json_t *request, json_t **definition,
                                 fault *why) {
    (void)shelf;
    rd_campaign *campaign = NULL;
    rd_status status = campaign_from_request(request, &campaign, why);
    if (status == RD_OK) {
        status = write_save(campaign, "save", definition, &why->cause);
    }
    rd_campaign_free(campaign);
    return status;
}

static void close_campaign(contest *self) {
    campaign_contest *host = host_of(self);
    rd_campaign_free(host->campaign);
    rd_record_free(host->no_battle);
    shared_rules_release(host->plain_rules);
    shared_rules_release(host->battle_rules);
    free(host);
}

static rd_status furnish(campaign_contest *host, const json_t *definition, fault *why) {
    const char *save = NULL;
    TRY(field_text(definition, "save", &save, why));
    TRY(rd_campaign_read(save, strlen(save), &host->campaign, &why->cause));
    host->opening_steps = rd_campaign_step_count(host->campaign);

    const rd_rules *roster = rd_map_roster(rd_campaign_map(host->campaign));
    json_t *recipe = json_pack("{s:s, s:{}}", "game", rd_rules_describe(roster)->name, "settings");
    const rd_status status = rules_cache_open(host->cache, recipe, &host->plain_rules, why);
    json_decref(recipe);
    TRY(status);
    return rd_record_new(shared_rules_get(host->plain_rules), &host->no_battle) == RD_OK
               ? RD_OK
               : error_no_memory(&why->cause);
}

static rd_status open_campaign(game_shelf *shelf, const json_t *definition, contest **out,
                               fault *why) {
    campaign_contest *host = must_allocate(sizeof *host);
    host->base = (contest){&campaign_contest_kind, RD_CAMPAIGN_SEATS};
    host->cache = shelf->cache;
    const rd_status status = furnish(host, definition, why);
    if (status != RD_OK) {
        close_campaign(&host->base);
        return status;
    }
    *out = &host->base;
    return RD_OK;
}

static size_t step_count(const contest *self) {
    return rd_campaign_step_count(campaign_of(self)) - host_of(self)->opening_steps;
}

static const char *step_text(const contest *self, size_t index) {
    return rd_campaign_step_text(campaign_of(self), host_of(self)->opening_steps + index);
}

static rd_status add_step(contest *self, const char *text, rd_error *err) {
    return rd_campaign_add_step(campaign_of(self), text, err);
}

static void truncate_steps(contest *self, size_t count) {
    if (rd_campaign_truncate(campaign_of(self), host_of(self)->opening_steps + count, NULL) !=
        RD_OK) {
        memory_ran_out(); /* Nothing else can stop steps that were played from replaying. */
    }
}

static rd_status decide(contest *self, rd_seat seat, const json_t *command, fault *why) {
    return campaign_obey(campaign_of(self), seat, command, why);
}

static rd_status make_call(contest *self, rd_call call, rd_seat seat, rd_error *err) {
    if (call != RD_CALL_RESIGN) {
        return error_illegal(err, "no-draws", "a campaign's battle ends only with a winner");
    }
    return rd_campaign_resign(campaign_of(self), seat, err);
}

static rd_status settle(contest *self, rd_rng *rng, rd_error *err) {
    /* Not in the definition: whoever imported a save, or saw the last campaign's, knows its seed.
     */
    if (step_count(self) == 0) {
        TRY(rd_campaign_seed(campaign_of(self), secret_seed(), err));
    }
    return rd_campaign_roll(campaign_of(self), rng, err);
}

static seat_set winners_of(const rd_campaign_state *state) {
    return state->winner == RD_NONE ? 0 : seat_bit(state->winner);
}

/* A keeper's table never closes, since its last result may have been a slip. */
static contest_standing standing(const contest *self) {
    const rd_campaign_state *state = rd_campaign_status(campaign_of(self));
    return (contest_standing){.pending = state->pending,
                              .delegated = state->bots_pending,
                              .winners = winners_of(state),
                              .over = state->phase == RD_CAMPAIGN_OVER && !state->settings.keeper};
}

static json_t *summary(const contest *self) {
    const rd_map *map = rd_campaign_map(campaign_of(self));
    const rd_rules *roster = rd_map_roster(map);
    const rd_campaign_state *state = rd_campaign_status(campaign_of(self));
    const rd_state as_game = {
        .phase = state->phase == RD_CAMPAIGN_OVER ? RD_PHASE_OVER : RD_PHASE_PLAY,
        .pending = state->pending,
        .winners = winners_of(state),
        .to_move = __builtin_popcount(state->pending) == 1 ? (rd_seat)__builtin_ctz(state->pending)
                                                           : RD_NONE,
        .winner = state->winner,
        .ply = state->battles,
        .reason = state->reason,
    };
    json_t *about = json_pack("{s:s, s:s, s:o, s:s}", "contest", self->kind->name, "game",
                              "legends-campaign", "title", value_text(rd_map_describe(map)->title),
                              "family", rd_rules_describe(roster)->family);
    return json_pack("{s:o, s:[s, s], s:o, s:{s:b, s:s, s:[i, i]}}", "about", about, "seat_names",
                     rd_rules_seat(roster, 0)->name, rd_rules_seat(roster, 1)->name, "state",
                     state_to_json(&as_game), "campaign", "keeper", state->settings.keeper, "phase",
                     rd_campaign_phase_name(state->phase), "castles",
                     rd_map_progress(map, 0, state->held[0]).castles,
                     rd_map_progress(map, 1, state->held[1]).castles);
}

static rd_status observe(const contest *self, outlook look, json_t *snapshot, rd_error *err) {
    const rd_campaign *campaign = campaign_of(self);
    const rd_record *battle = rd_campaign_battle(campaign);
    const int chapter = rd_campaign_status(campaign)->battle;
    if (look.chapter != chapter) {
        look.since = 0;
        if (look.sent) {
            sent_pieces_forget(look.sent);
        }
    }
    value_set(snapshot, "chapter", json_integer(chapter));
    value_set(snapshot, "campaign", campaign_to_json(campaign, look.viewer));
    return game_observe(battle ? battle : host_of(self)->no_battle, look, snapshot, err);
}

static shared_rules *rules_of(const contest *self) {
    campaign_contest *host = host_of(self);
    shared_rules_release(host->battle_rules);
    host->battle_rules = NULL;
    if (rd_campaign_status(host->campaign)->battle) {
        json_t *recipe = campaign_recipe_to_json(host->campaign);
        (void)rules_cache_open(host->cache, recipe, &host->battle_rules, &(fault){0});
        json_decref(recipe);
    }
    return host->battle_rules ? host->battle_rules : host->plain_rules;
}

static rd_status write_record(contest *self, const char *const *players, json_t **out,
                              rd_error *err) {
    (void)players;
    TRY(write_save(campaign_of(self), "text", out, err));
    value_set(*out, "extension", value_text(RD_CAMPAIGN_EXTENSION));
    return RD_OK;
}

static rd_status ask_bot(const contest *self, bot_request asked, bot_question **out,
                         rd_error *err) {
    return campaign_ask_bot(campaign_of(self), asked.seat, asked.bot, out, err);
}

static rd_status take_answer(contest *self, const json_t *reply, rd_error *err) {
    return campaign_take_answer(campaign_of(self), reply, err);
}

const contest_kind campaign_contest_kind = {
    .name = "campaign",
    .has_no_draws = true,
    .define = define_campaign,
    .open = open_campaign,
    .close = close_campaign,
    .step_count = step_count,
    .step_text = step_text,
    .add_step = add_step,
    .truncate = truncate_steps,
    .decide = decide,
    .call = make_call,
    .settle = settle,
    .standing = standing,
    .summary = summary,
    .observe = observe,
    .rules = rules_of,
    .write_record = write_record,
    .ask_bot = ask_bot,
    .take_answer = take_answer,
};

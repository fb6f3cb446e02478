/* A campaign's life, its list of steps, and who decides next. */
#include "campaign/campaign.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/growth.h"

enum {
    USUAL_BATTLE_LIMIT = 500,
    USUAL_TURN_LIMIT = 1000,
    MOST_STEP_BYTES = RD_MAX_CAMPAIGN_BYTES / 2, /* So that any save can be read again. */
};

const char *rd_campaign_phase_name(rd_campaign_phase phase) {
    static const char *const NAMES[] = {"toss", "target", "armies", "battle", "debrief", "over"};
    return NAMES[phase];
}

static void start(rd_campaign *self, rd_campaign_settings settings) {
    self->state = (rd_campaign_state){
        .settings = settings,
        .phase = RD_CAMPAIGN_TOSS,
        .attacker = RD_NONE,
        .winner = RD_NONE,
        .held = {self->map->info.homes[0], self->map->info.homes[1]},
    };
}

rd_status rd_campaign_new(const char *map, size_t length, const rd_campaign_settings *settings,
                          rd_campaign **out, rd_error *err) {
    *out = NULL;
    rd_campaign_settings chosen = settings ? *settings : (rd_campaign_settings){0};
    chosen.battle_limit = chosen.battle_limit > 0 ? chosen.battle_limit : USUAL_BATTLE_LIMIT;
    chosen.turn_limit = chosen.turn_limit > 0 ? chosen.turn_limit : USUAL_TURN_LIMIT;
    chosen.nodes = chosen.nodes > 0 ? chosen.nodes : 0;
    if (chosen.turn_limit > RD_CAMPAIGN_MAX_TURNS) {
        return error_syntax(err, "too-large", "a battle may have at most %d turns",
                            RD_CAMPAIGN_MAX_TURNS);
    }
    rd_map *parsed = NULL;
    TRY(rd_map_parse(map ? map : rd_map_built_in(), map ? length : strlen(rd_map_built_in()),
                     &parsed, err));
    rd_campaign *self = calloc(1, sizeof *self);
    if (!self) {
        rd_map_free(parsed);
        return error_no_memory(err);
    }
    self->map = self->owned_map = parsed;
    start(self, chosen);
    *out = self;
    return RD_OK;
}

void rd_campaign_free(rd_campaign *campaign) {
    if (campaign) {
        rd_record_free(campaign->record);
        free(campaign->battles);
        free(campaign->steps);
        free(campaign->texts);
        rd_map_free(campaign->owned_map);
        free(campaign);
    }
}

static void *duplicate(const void *bytes, size_t size) {
    void *copy = malloc(size + 1); /* Not NULL even for no bytes. */
    return copy && size > 0 ? memcpy(copy, bytes, size) : copy;
}

rd_status rd_campaign_copy(const rd_campaign *campaign, rd_campaign **out, rd_error *err) {
    rd_campaign *copy = *out = duplicate(campaign, sizeof *campaign);
    if (!copy) {
        return error_no_memory(err);
    }
    copy->owned_map = NULL;
    copy->record = NULL;
    copy->step_capacity = copy->step_count;
    copy->text_capacity = copy->text_length;
    copy->battles = duplicate(campaign->battles, copy->battle_capacity * sizeof *copy->battles);
    copy->steps = duplicate(campaign->steps, copy->step_count * sizeof *copy->steps);
    copy->texts = duplicate(campaign->texts, copy->text_length);
    rd_status status = copy->battles && copy->steps && copy->texts ? RD_OK : error_no_memory(err);
    if (status == RD_OK && campaign->record) {
        status = rd_campaign_battle_record(campaign, campaign->state.battle, &copy->record, err);
    }
    if (status != RD_OK) {
        rd_campaign_free(copy);
        *out = NULL;
    }
    return status;
}

rd_status rd_campaign_truncate(rd_campaign *campaign, size_t count, rd_error *err) {
    rd_campaign *other = calloc(1, sizeof *other);
    if (!other) {
        return error_no_memory(err);
    }
    other->map = campaign->map;
    start(other, campaign->state.settings);
    rd_status status = RD_OK;
    for (size_t index = 0; status == RD_OK && index < count && index < campaign->step_count;
         index++) {
        status = rd_campaign_add_step(other, rd_campaign_step_text(campaign, index), err);
    }
    if (status == RD_OK) {
        const rd_campaign longer = *campaign;
        *campaign = *other;
        *other = longer;
        campaign->owned_map = longer.owned_map;
        other->owned_map = NULL;
    }
    rd_campaign_free(other);
    return status;
}

const rd_map *rd_campaign_map(const rd_campaign *campaign) {
    return campaign->map;
}

const rd_campaign_state *rd_campaign_status(const rd_campaign *campaign) {
    return &campaign->state;
}

size_t rd_campaign_step_count(const rd_campaign *campaign) {
    return campaign->step_count;
}

const char *rd_campaign_step_text(const rd_campaign *campaign, size_t index) {
    return campaign->texts + campaign->steps[index].text_start;
}

rd_status step_begin(rd_campaign *self, rd_error *err) {
    if (self->text_length > MOST_STEP_BYTES) {
        return error_illegal(err, "too-large", "the campaign is too long to be saved any further");
    }
    engagement *battles = array_with_room(self->battles, sizeof *battles,
                                          (size_t)self->state.battles + 1, &self->battle_capacity);
    campaign_step *steps =
        array_with_room(self->steps, sizeof *steps, self->step_count + 1, &self->step_capacity);
    char *texts =
        array_with_room(self->texts, 1, self->text_length + STEP_SIZE, &self->text_capacity);
    self->battles = battles ? battles : self->battles;
    self->steps = steps ? steps : self->steps;
    self->texts = texts ? texts : self->texts;
    return battles && steps && texts ? RD_OK : error_no_memory(err);
}

static bool has_duty(const rd_campaign *self, rd_seat seat, rd_duty duty) {
    return self->state.delegations[seat].duties >> duty & 1U;
}

bool bot_fights(const rd_campaign *self, rd_seat seat, unsigned duties) {
    const bool is_siege = rd_territory_in(self->map->info.castles, self->state.territory);
    const unsigned fitting =
        1U << RD_DUTY_BATTLE | 1U << (is_siege ? RD_DUTY_CASTLES : RD_DUTY_SKIRMISHES);
    return (self->state.delegations[seat].duties & duties & fitting) != 0;
}

static bool bot_decides(const rd_campaign *self, rd_seat seat) {
    if (self->state.phase == RD_CAMPAIGN_TARGET) {
        return has_duty(self, seat, RD_DUTY_TARGETS);
    }
    const bool builds =
        self->state.phase == RD_CAMPAIGN_ARMIES && has_duty(self, seat, RD_DUTY_ARMIES);
    return is_undecided(self) && (builds || bot_fights(self, seat, ANY_DUTY));
}

static uint8_t find_pending(const rd_campaign *self) {
    const rd_campaign_state *state = &self->state;
    switch (state->phase) {
    case RD_CAMPAIGN_TARGET:
        return state->stalled ? 0 : seat_bit(state->attacker);
    case RD_CAMPAIGN_ARMIES:
        return BOTH_SIDES & ~state->ready;
    case RD_CAMPAIGN_BATTLE:
        return self->record ? rd_game_state(rd_record_game(self->record))->pending : 0;
    case RD_CAMPAIGN_DEBRIEF:
        return self->debriefing;
    default:
        return 0;
    }
}

static void take_stock(rd_campaign *self) {
    rd_campaign_state *state = &self->state;
    bool bots_have_all = true;
    state->ready = 0;
    for (int seat = 0; seat < SIDES; seat++) {
        bots_have_all &= state->delegations[seat].duties == RD_WHOLE_CAMPAIGN;
        if (state->battle && battle_in_hand(self)->armies[seat].count > 0) {
            state->ready |= seat_bit((rd_seat)seat);
        }
        if (bot_fights(self, (rd_seat)seat, RD_WHOLE_CAMPAIGN)) {
            self->debriefing &= (uint8_t)~seat_bit((rd_seat)seat);
        }
    }
    if (is_undecided(self)) {
        state->phase = state->ready == BOTH_SIDES ? RD_CAMPAIGN_BATTLE : RD_CAMPAIGN_ARMIES;
    } else if (state->phase == RD_CAMPAIGN_DEBRIEF && !self->debriefing) {
        battle_put_away(self);
    }
    state->stalled = state->phase == RD_CAMPAIGN_TARGET && bots_have_all &&
                     state->battles >= state->settings.battle_limit;
    state->pending = find_pending(self);
    state->bots_pending = 0;
    for (int seat = 0; seat < SIDES; seat++) {
        if (bot_decides(self, (rd_seat)seat)) {
            state->bots_pending |= state->pending & seat_bit((rd_seat)seat);
        }
    }
}

void step_end(rd_campaign *self, int secrecy, const char *format, ...) {
    char *text = self->texts + self->text_length;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, STEP_SIZE, format, arguments);
    va_end(arguments);
    self->steps[self->step_count++] = (campaign_step){self->text_length, secrecy};
    self->text_length += strlen(text) + 1;
    take_stock(self);
}

rd_status require_seat(rd_seat seat, rd_error *err) {
    return seat < SIDES ? RD_OK : error_syntax(err, "no-such-seat", "a campaign has two seats");
}

rd_status require_phase(const rd_campaign *self, bool holds, rd_error *err) {
    static const char *const REASONS[] = {
        [RD_CAMPAIGN_TOSS] = "the toss comes first",
        [RD_CAMPAIGN_TARGET] = "the attacker has yet to name a target",
        [RD_CAMPAIGN_ARMIES] = "the armies are being chosen",
        [RD_CAMPAIGN_BATTLE] = "a battle is being fought",
        [RD_CAMPAIGN_DEBRIEF] = "the battle is over, and its players have yet to continue",
        [RD_CAMPAIGN_OVER] = "the campaign is over",
    };
    return holds ? RD_OK
                 : error_illegal(err, "wrong-phase", "not now: %s", REASONS[self->state.phase]);
}

rd_rng campaign_rng(const rd_campaign *self, draw_purpose purpose, rd_seat seat) {
    /* Armies come in either order, which must not change them. */
    const bool in_battle = self->record && purpose != DRAW_ARMY;
    const uint64_t parts[] = {(uint64_t)self->state.battles, purpose, seat,
                              in_battle ? rd_record_step_count(self->record) : 0};
    rd_rng rng;
    rd_rng_seed(&rng, self->seed);
    for (size_t index = 0; index < COUNT_OF(parts); index++) {
        rd_rng_seed(&rng, rd_rng_next(&rng) ^ parts[index]);
    }
    return rng;
}

/* A battle that a person fights, shown and asked as `play` does it. The session works on a copy of
 * the battle's record, and each step is carried over. */
#include "cli/campaign/desk.h"
#include "cli/campaign/text.h"
#include "cli/play/input.h"
#include "cli/play/prompt.h"
#include "display/narration.h"
#include "display/terminal.h"

static desk *desk_of(const prompt *self) {
    return self->session->host;
}

static rd_status show_map(prompt *self, span rest, rd_error *err) {
    (void)rest, (void)err;
    print_standing(desk_of(self)->campaign);
    print_briefing(desk_of(self)->campaign);
    return RD_OK;
}

static rd_status hand_over(prompt *self, span rest, rd_error *err) {
    TRY(desk_hand_over(desk_of(self), self->seat, rest, err));
    self->done = true;
    return RD_OK;
}

static rd_status save(prompt *self, span rest, rd_error *err) {
    if (rest.length > 0) {
        return error_syntax(err, "usage", "a campaign stays in its own file, which you may copy");
    }
    TRY(desk_save(desk_of(self), err));
    say("Saved in %s, as every decision is.\n", desk_of(self)->path);
    return RD_OK;
}

static rd_status refuse_draw(prompt *self, span rest, rd_error *err) {
    (void)self, (void)rest;
    return error_illegal(err, "no-draws", "a campaign's battle ends only with a winner");
}

static const verb VERBS[] = {
    {"map", "", "the campaign's map, and this battle's special rules", show_map},
    {"auto", "[DUTY...]", "let the computer finish the battle; or all, skirmishes, ...", hand_over},
    {"save", "", "say where the campaign is saved", save},
    {"draw", "", "not in a campaign", refuse_draw},
    {0},
};

static rd_status open_session(desk *self, session *game, rd_error *err) {
    TRY(rd_campaign_battle_record(self->campaign, self->state->battle, &game->record, err));
    game->rules = rd_record_rules(game->record);
    if (rd_view_new(game->rules, &game->view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_rng_seed(&game->rng, rd_campaign_step_count(self->campaign));
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        const rd_delegation *delegation = &self->state->delegations[seat];
        game->seats[seat].news = first_event_of_ply(game->record, session_state(game)->ply - 1);
        TRY(labels_pick(game->rules, NULL, &game->seats[seat].labels, err));
        if (delegation->duties == RD_WHOLE_CAMPAIGN) {
            /* It tells the session that no person sits there. The campaign makes its decisions. */
            TRY(player_new(game->rules, &(player_spec){.name = delegation->bot},
                           &game->seats[seat].bot, err));
        }
    }
    return RD_OK;
}

static rd_status catch_up(const desk *self, session *game, rd_error *err) {
    const rd_record *battle = rd_campaign_battle(self->campaign);
    for (size_t index = rd_record_step_count(game->record);
         battle && index < rd_record_step_count(battle); index++) {
        TRY(rd_record_add_step(game->record, rd_record_step_text(battle, index), err));
    }
    return RD_OK;
}

/* Against the computer, a quick pass gives nothing away. */
static bool passes_by_itself(const desk *self, session *game, rd_seat seat) {
    rd_legends_prompt asked;
    return !desk_is_shared(self) && rd_legends_view_prompt(session_look(game, seat).view, &asked) &&
           asked.only_pass;
}

static rd_status ask_person(desk *self, session *game, rd_error *err) {
    const rd_seat seat = session_state(game)->to_move;
    if (passes_by_itself(self, game, seat)) {
        return rd_campaign_play(self->campaign, seat, "pass", err);
    }
    const size_t known = rd_record_step_count(game->record);
    desk_autosave(self);
    game->saved = true;
    TRY(session_ask(game, seat, err));
    self->leaving = game->leaving;
    for (size_t index = known; index < rd_record_step_count(game->record); index++) {
        TRY(rd_campaign_add_step(self->campaign, rd_record_step_text(game->record, index), err));
    }
    desk_autosave(self);
    return rd_campaign_roll(self->campaign, NULL, err);
}

static rd_status fight(desk *self, session *game, rd_error *err) {
    const int battle = self->state->battle;
    TRY(open_session(self, game, err));
    while (self->state->phase == RD_CAMPAIGN_BATTLE && !self->leaving && !input_ended()) {
        TRY(self->state->bots_pending ? rd_campaign_play_bot(self->campaign, err)
                                      : ask_person(self, game, err));
        TRY(catch_up(self, game, err));
    }
    if (self->state->battle == battle && session_state(game)->phase == RD_PHASE_OVER) {
        const rd_seat viewer = game->seats[0].bot ? 1 : 0;
        return session_draw(game, viewer, game->seats[viewer].news, err);
    }
    session_cover(game);
    return RD_OK;
}

rd_status desk_fight(desk *self, rd_error *err) {
    session game = {.at_keyboard = RD_NONE, .host = self, .host_verbs = VERBS};
    const rd_status status = fight(self, &game, err);
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        player_free(game.seats[seat].bot);
    }
    rd_view_free(game.view);
    rd_record_free(game.record);
    return status;
}

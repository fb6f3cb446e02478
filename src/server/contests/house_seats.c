#include "server/contests/house_seats.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "redoubt/action.h"
#include "server/base/memory.h"
#include "server/base/secrets.h"
#include "server/contests/house_bots.h"
#include "server/games/setup_json.h"

enum { MOVE_MS = 800 };

struct house_seat {
    work farewell;
    house_bots *house;
    const house_bot *bot;
    shared_rules *rules;
    player *player;
    int holders; /* The game, and any question. */

    rd_view *view;
    size_t steps_heard;

    /* A table asks again if it moved on meanwhile, but a program can answer only once. */
    json_t *decision;
    int decided_ply; /* -1 for a setup. */
};

typedef struct {
    bot_question base;
    house_seat *seat; /* NULL if the bot stands down. */
    bot_topic topic;
    bool may_offer_draw;
} house_question;

bool house_seats_answer_for(const char *bot) {
    return !player_name_is_known(bot);
}

static void say_farewell(work *item) {
    house_seat *self = (house_seat *)item;
    if (rd_view_state(self->view)->phase == RD_PHASE_OVER) {
        player_finish(self->player, self->view);
    }
    player_free(self->player);
    self->player = NULL;
}

static void free_seat(work *item) {
    house_seat *self = (house_seat *)item;
    player_free(self->player);
    rd_view_free(self->view);
    json_decref(self->decision);
    shared_rules_release(self->rules);
    atomic_fetch_sub(&self->house->seats_taken, 1);
    free(self);
}

/* Ending a program takes a moment, so it is done on a thread while there are any. */
static void let_go(house_seat **held) {
    house_seat *self = *held;
    *held = NULL;
    if (!self || --self->holders > 0) {
        return;
    }
    if (atomic_load(&self->house->stopping)) {
        free_seat(&self->farewell);
    } else {
        work_queue_add(self->house->callers, &self->farewell);
    }
}

static bool has_set_up(const rd_record *record, rd_seat seat) {
    const rd_state *state = rd_game_state(rd_record_game(record));
    return state->phase != RD_PHASE_SETUP || !seat_set_has(state->pending, seat);
}

/* NULL if the bot is gone, has no room, or cannot join this game. */
static house_seat *take_seat(house_bots *house, shared_rules *rules, const rd_record *record,
                             bot_request asked) {
    const house_bot *bot = house_find(house, asked.bot);
    if (!bot || atomic_load(&house->seats_taken) >= HOUSE_MOST_SEATS ||
        (has_set_up(record, asked.seat) && !player_takes_setups(bot->player))) {
        return NULL;
    }
    const bool thinks_by_the_clock =
        player_name_is_program(bot->player) || span_starts_with(span_of(bot->player), "level5");
    const player_spec spec = {.name = bot->player,
                              .seed = secret_seed(),
                              .budget = {.movetime_ms = thinks_by_the_clock ? MOVE_MS : 0},
                              .timeout_ms = house->timeout_ms,
                              .stop = &house->stopping};
    player *made = NULL;
    if (player_new(shared_rules_get(rules), &spec, &made, NULL) != RD_OK) {
        return NULL;
    }
    house_seat *self = must_allocate(sizeof *self);
    *self = (house_seat){.farewell = {.run = say_farewell, .finish = free_seat},
                         .house = house,
                         .bot = bot,
                         .rules = shared_rules_retain(rules),
                         .player = made,
                         .holders = 1};
    if (rd_view_new(shared_rules_get(rules), &self->view) != RD_OK) {
        memory_ran_out();
    }
    atomic_fetch_add(&house->seats_taken, 1);
    return self;
}

static void catch_up(house_seat *self, const rd_record *record, rd_seat seat) {
    player_catch_up(self->player, record, seat);
    rd_game_observe(rd_record_game(record), seat, self->view);
    self->steps_heard = rd_record_step_count(record);
}

static json_t *command_of_type(const char *type) {
    return json_pack("{s:s}", "type", type);
}

static rd_status set_up(house_seat *self, json_t **command, rd_error *err) {
    rd_setup setup;
    TRY(player_set_up(self->player, rd_view_viewer(self->view), &setup, err));
    *command = setup_to_json(rd_view_rules(self->view), rd_view_viewer(self->view), &setup);
    value_set(*command, "type", value_text("setup"));
    return RD_OK;
}

static rd_status move(house_seat *self, json_t **command, rd_error *err) {
    player_decision decision;
    TRY(player_decide(self->player, self->view, &decision, err));
    if (decision.resigns) {
        *command = command_of_type("resign");
        return RD_OK;
    }
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(rd_view_rules(self->view), decision.action, word);
    *command = json_pack("{s:s, s:s, s:b}", "type", "play", "word", word, "offers_draw",
                         decision.offers_draw);
    return RD_OK;
}

static json_t *own_up(const house_seat *self, rd_status status, const rd_error *failure) {
    /* The message may name a hidden rank, and only with two seats does the game end here. */
    const bool is_excused = status == RD_ERR_NOMEM || strcmp(failure->code, PLAYER_SYSTEM) == 0;
    const bool ends_game = rd_rules_describe(rd_view_rules(self->view))->seats == 2;
    fprintf(stderr, "the bot %s %s: %s\n", self->bot->name, is_excused ? "stands down" : "forfeits",
            is_excused || ends_game ? failure->message : failure->code);
    return command_of_type(is_excused ? HOUSE_STANDS_DOWN : HOUSE_FORFEITS);
}

static rd_status decide(house_seat *self, json_t **command, rd_error *err) {
    const rd_state *state = rd_view_state(self->view);
    const int ply = state->phase == RD_PHASE_SETUP ? -1 : state->ply;
    if (!self->decision || self->decided_ply != ply) {
        json_decref(self->decision);
        self->decision = NULL;
        self->decided_ply = ply;
        const rd_status status =
            ply < 0 ? set_up(self, &self->decision, err) : move(self, &self->decision, err);
        if (status != RD_OK && strcmp(err->code, PLAYER_STOPPED) == 0) {
            return status;
        }
        self->decision = status == RD_OK ? self->decision : own_up(self, status, err);
    }
    *command = json_deep_copy(self->decision);
    return RD_OK;
}

static rd_status think(bot_question *base, json_t **command, rd_error *err) {
    const house_question *self = (house_question *)base;
    if (!self->seat) {
        *command = command_of_type(HOUSE_STANDS_DOWN);
        return RD_OK;
    }
    if (self->topic == BOT_ASKED_FOR_DRAW) {
        const bool accepts = player_accepts_draw(self->seat->player, self->seat->view);
        *command = command_of_type(accepts ? "offer-draw" : "decline-draw");
        return RD_OK;
    }
    TRY(decide(self->seat, command, err));
    if (!self->may_offer_draw) {
        json_object_del(*command, "offers_draw");
    }
    return RD_OK;
}

static void release(bot_question *base) {
    let_go(&((house_question *)base)->seat);
    free(base);
}

bot_question *house_seats_ask(house_seats *self, shared_rules *rules, const rd_record *record,
                              bot_request asked) {
    house_seat **held = &self->seats[asked.seat];
    if (!*held) {
        *held = take_seat(self->house, rules, record, asked);
    }
    house_question *question = must_allocate(sizeof *question);
    *question = (house_question){
        {.think = think, .release = release}, *held, asked.topic, asked.may_offer_draw};
    if (*held) {
        (*held)->holders++;
        catch_up(*held, record, asked.seat);
        question->base.queue = self->house->callers;
    }
    return &question->base;
}

void house_seats_rewind(house_seats *self, size_t steps) {
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (self->seats[seat] && self->seats[seat]->steps_heard > steps) {
            let_go(&self->seats[seat]);
        }
    }
}

bool house_seats_are_irreplaceable(const house_seats *self) {
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (self->seats[seat] && !player_takes_setups(self->seats[seat]->bot->player)) {
            return true;
        }
    }
    return false;
}

void house_seats_dismiss(house_seats *self, const rd_record *record) {
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (self->seats[seat] && self->seats[seat]->holders == 1) {
            catch_up(self->seats[seat], record, (rd_seat)seat);
        }
        let_go(&self->seats[seat]);
    }
}

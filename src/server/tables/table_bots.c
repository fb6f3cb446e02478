#include "server/tables/table_bots.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/contests/game_contest.h"
#include "server/tables/table_commands.h"

typedef struct {
    rd_seat seat; /* RD_NONE if no bot owes anything. */
    bot_topic topic;
} bot_duty;

struct bot_turn {
    work item;
    table *table;
    bot_duty duty;
    size_t steps; /* How long the history was when the bot was asked. */
    int takebacks;
    bool for_its_own_seat; /* Not for a person, who handed the decision over. */
    bot_question *question;
    rd_status status;
    rd_error failure;
    json_t *command;
};

static bot_duty next_duty(const table *self) {
    const contest_standing standing = self->contest->kind->standing(self->contest);
    const seat_set bots = seating_of_kind(&self->seating, SEAT_BOT) & ~standing.out;
    if (standing.over || table_is_read_only(self) || self->seating.referee.paused) {
        return (bot_duty){.seat = RD_NONE};
    }
    const seat_set yet_to_answer = bots & ~self->seating.draw_offers;
    if (self->seating.draw_offers && yet_to_answer) {
        return (bot_duty){(rd_seat)__builtin_ctz(yet_to_answer), BOT_ASKED_FOR_DRAW};
    }
    const seat_set pending = (bots | standing.delegated) & standing.pending;
    return (bot_duty){pending ? (rd_seat)__builtin_ctz(pending) : RD_NONE, BOT_ASKED_TO_DECIDE};
}

bool table_awaits_bot(const table *self) {
    return next_duty(self).seat != RD_NONE;
}

static bool is_outdated(const table *self, const bot_turn *turn) {
    return self->contest->kind->step_count(self->contest) != turn->steps ||
           self->seating.takebacks != turn->takebacks || self->seating.referee.paused ||
           (turn->for_its_own_seat && self->seating.seats[turn->duty.seat].kind != SEAT_BOT) ||
           (turn->duty.topic == BOT_ASKED_FOR_DRAW && !self->seating.draw_offers);
}

static rd_status play_answer(table *self, petition asked, json_t **body, fault *why) {
    (void)asked;
    (void)body;
    const bot_turn *turn = self->bot_turn;
    if (is_outdated(self, turn)) {
        return RD_OK;
    }
    why->cause = turn->failure;
    TRY(turn->status);
    if (self->contest->kind->take_answer) {
        return self->contest->kind->take_answer(self->contest, turn->command, &why->cause);
    }
    if (field_is(turn->command, "type", HOUSE_FORFEITS)) {
        self->seating.draw_offers = 0;
        return self->contest->kind->call(self->contest, RD_CALL_FORFEIT, turn->duty.seat,
                                         &why->cause);
    }
    if (field_is(turn->command, "type", HOUSE_STANDS_DOWN)) {
        table_seat *seat = &self->seating.seats[turn->duty.seat];
        snprintf(seat->bot, sizeof seat->bot, "%s", HOUSE_STAND_IN);
        return RD_OK;
    }
    return table_command_for_bot(self, turn->duty.seat, turn->command, why);
}

static void end_turn(bot_turn *turn) {
    turn->table->bot_turn = NULL;
    turn->question->release(turn->question);
    json_decref(turn->command);
    free(turn);
}

static void on_answer_played(void *context, const answer *reply) {
    bot_turn *turn = context;
    table *self = turn->table;
    if (reply->status != RD_OK && !self->services->stopping) {
        /* Not the message: it may name a hidden rank. */
        fprintf(stderr, "table %s: the bot in seat %d could not play (%s) and will try again\n",
                self->id, turn->duty.seat, reply->why.cause.code);
        self->bots_paused = true;
    }
    end_turn(turn);
}

static void think(work *item) {
    bot_turn *turn = (bot_turn *)item;
    turn->status = turn->question->think(turn->question, &turn->command, &turn->failure);
}

static void finish_thinking(work *item) {
    bot_turn *turn = (bot_turn *)item;
    if (item->ran) {
        table_submit(turn->table, play_answer, NULL, NULL, (responder){on_answer_played, turn});
    } else {
        end_turn(turn);
    }
}

rd_status bots_require_room(table_services *services, client_id client, fault *why) {
    if (client == CLIENT_NONE || services->stopping ||
        work_queue_load(services->thinkers, client) < services->limits.bot_jobs) {
        return RD_OK;
    }
    why->limit = (size_t)services->limits.bot_jobs;
    return fault_refuse(why, "bots-busy",
                        "bots already have %zu things to think about for this address", why->limit);
}

/* Bots spare people a dead game. One that stands in for a person does not give their game away,
 * and among themselves they play on. */
static bot_request request_for(const table *self, bot_duty duty) {
    const table_seat *seat = &self->seating.seats[duty.seat];
    const seat_set out = self->contest->kind->standing(self->contest).out;
    const bool is_host = !seat->token[0] && (seating_of_kind(&self->seating, SEAT_HUMAN) & ~out);
    return (bot_request){
        .seat = duty.seat,
        .bot = seat->bot,
        .topic = duty.topic,
        .may_resign = is_host,
        .may_offer_draw = is_host && self->stored_steps >= self->next_bot_offer,
        .crowding = work_queue_rounds(self->services->thinkers),
    };
}

void table_wake_bots(table *self) {
    if (self->saving || self->bot_turn || self->bots_paused || !self->is_stored ||
        self->services->stopping) {
        return;
    }
    const bot_duty duty = next_duty(self);
    if (duty.seat == RD_NONE) {
        house_seats *house = game_contest_house(self->contest);
        if (house && self->contest->kind->standing(self->contest).over) {
            house_seats_dismiss(house, game_contest_record(self->contest));
        }
        return;
    }
    const contest_kind *kind = self->contest->kind;
    bot_question *question = NULL;
    if (kind->ask_bot(self->contest, request_for(self, duty), &question, NULL) != RD_OK) {
        self->bots_paused = true;
        return;
    }
    bot_turn *turn = must_allocate(sizeof *turn);
    *turn = (bot_turn){.item = {.run = think, .finish = finish_thinking, .owner = self->sponsor},
                       .table = self,
                       .duty = duty,
                       .steps = kind->step_count(self->contest),
                       .takebacks = self->seating.takebacks,
                       .for_its_own_seat = self->seating.seats[duty.seat].kind == SEAT_BOT,
                       .question = question};
    self->bot_turn = turn;
    work_queue_add(question->queue ? question->queue : self->services->thinkers, &turn->item);
}

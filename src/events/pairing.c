#include "events/pairing.h"

#include <limits.h>
#include <string.h>

#include "events/matching.h"

static int next_number(const meet *self) {
    int highest = 0;
    for (int i = self->board_count - 1; i >= 0 && self->boards[i].round == self->rounds; i--) {
        highest = self->boards[i].number > highest ? self->boards[i].number : highest;
    }
    return highest + 1;
}

/* Gives a side's seats to the entrant's people. Those who withdrew play only if all did. */
static void seat_people(const meet *self, meet_board *board, int side) {
    const int entrant = board->entrants[side];
    const person_state wanted = meet_present(self, entrant) ? PERSON_PRESENT : PERSON_WITHDRAWN;
    int person = 0;
    for (int seat = 0; seat < self->shape.seats; seat++) {
        for (; self->shape.side_of[seat] == side && person < MEET_MAX_PEOPLE; person++) {
            if (self->people[person].state == wanted && self->people[person].entrant == entrant) {
                board->people[seat] = person++;
                break;
            }
        }
    }
}

meet_board *pairing_seat(meet *self, const int *entrants) {
    const int number = next_number(self);
    meet_board *board = meet_add_board(self);
    board->number = number;
    for (int side = 0; side < self->shape.sides; side++) {
        board->entrants[side] = entrants[side];
        seat_people(self, board, side);
    }
    return board;
}

typedef struct {
    const history *past;
    int sides;
    int tried[MEET_MAX_SIDES], best[MEET_MAX_SIDES];
    int best_cost;
} side_choice;

/* How often they have had these sides counts first, and then whether they just had them. */
static int cost_of_sides(const side_choice *choice) {
    int cost = 0;
    for (int side = 0; side < choice->sides; side++) {
        const int entrant = choice->tried[side];
        cost += choice->past->times_on[entrant][side] * (MEET_MAX_SIDES + 1);
        cost += choice->past->last_side[entrant] == side;
    }
    return cost;
}

static void swap_sides(side_choice *choice, int first, int second) {
    const int kept = choice->tried[first];
    choice->tried[first] = choice->tried[second];
    choice->tried[second] = kept;
}

static void try_orders(side_choice *choice, int settled) {
    if (settled == choice->sides && cost_of_sides(choice) < choice->best_cost) {
        choice->best_cost = cost_of_sides(choice);
        memcpy(choice->best, choice->tried, sizeof choice->best);
    }
    for (int side = settled; side < choice->sides && side < MEET_MAX_SIDES; side++) {
        swap_sides(choice, settled, side);
        try_orders(choice, settled + 1);
        swap_sides(choice, settled, side);
    }
}

meet_board *pairing_seat_fairly(meet *self, const history *past, const int *entrants) {
    side_choice choice = {.past = past, .sides = self->shape.sides, .best_cost = INT_MAX};
    /* Where nothing else decides, the stronger entrant's side changes from board to board. */
    const int turn = next_number(self) + self->rounds;
    for (int side = 0; side < choice.sides; side++) {
        choice.tried[side] = entrants[(side + turn) % choice.sides];
    }
    try_orders(&choice, 0);
    return pairing_seat(self, choice.best);
}

meet_board *pairing_give_bye(meet *self, int entrant) {
    meet_board *board = meet_add_board(self);
    board->entrants[0] = entrant;
    return board;
}

void pairing_match_strangers(meet *self, const history *past, lineup *waiting) {
    graph strangers;
    graph_of_strangers(&strangers, waiting, past);
    int mates[MEET_MAX_ENTRANTS];
    matching_find(&strangers, NULL, mates);
    lineup rest = {0};
    for (int i = 0; i < waiting->count; i++) {
        if (mates[i] == NOBODY) {
            lineup_add(&rest, waiting->entrants[i]);
        } else if (i < mates[i]) {
            const int pair[MEET_MAX_SIDES] = {waiting->entrants[i], waiting->entrants[mates[i]]};
            pairing_seat_fairly(self, past, pair);
        }
    }
    *waiting = rest;
}

lineup pairing_bye_order(const history *past, const lineup *ranked) {
    lineup order = {0};
    double keys[MEET_MAX_ENTRANTS] = {0};
    for (int i = ranked->count - 1; i >= 0; i--) {
        const int entrant = ranked->entrants[i];
        lineup_add(&order, entrant);
        /* Someone who has just arrived is last in the standings, but has come to play. */
        keys[entrant] = (past->byes[entrant] * (MEET_MAX_ROUNDS + 1)) - past->games[entrant];
    }
    lineup_sort(&order, keys);
    return order;
}

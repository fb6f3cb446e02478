#include "server/tables/takeback.h"

#include <limits.h>
#include <string.h>

#include "redoubt/army.h"
#include "redoubt/view.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/contests/game_contest.h"

/* The piece that a step moved, or RD_NONE unless all that anyone saw was a move of one square. */
static rd_piece stepping_piece(const rd_record *record, size_t index) {
    const rd_step *step = rd_record_step(record, index);
    rd_piece piece = RD_NONE;
    const size_t first = index > 0 ? rd_record_step(record, index - 1)->event_count : 0;
    for (size_t i = first; i < step->event_count; i++) {
        rd_event event;
        if (!rd_event_observe(rd_record_event(record, i), RD_SPECTATOR, &event)) {
            continue;
        }
        if (strcmp(event.kind, "move") != 0 || event.route_length > 0 || piece != RD_NONE) {
            return RD_NONE;
        }
        piece = event.piece;
    }
    return step->kind == RD_STEP_ACTION ? piece : RD_NONE;
}

static rd_view *public_view_at(const rd_record *record, int ply) {
    rd_game *game = NULL;
    rd_view *view = NULL;
    if (rd_game_new(rd_record_rules(record), &game) != RD_OK ||
        rd_view_new(rd_record_rules(record), &view) != RD_OK) {
        memory_ran_out();
    }
    rd_record_seek(record, ply, game);
    rd_game_observe(game, RD_SPECTATOR, view);
    rd_game_free(game);
    return view;
}

static bool can_be_shot_down(const rd_rules *rules, rd_rank rank) {
    rd_army_traits traits;
    rd_army_rank_traits(rules, rank, &traits);
    return traits.intercepted;
}

/* Any step shows that its piece can move. One that might have been shot down shows its owner more.
 */
static bool step_tells_more(const rd_rules *rules, rd_rank_set before, rd_rank_set after) {
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (!rd_rank_set_has(&before, (rd_rank)rank)) {
            continue;
        }
        const bool ruled_out = !rd_rank_set_has(&after, (rd_rank)rank);
        if ((ruled_out && rd_rules_rank(rules, (rd_rank)rank)->mobile) ||
            can_be_shot_down(rules, (rd_rank)rank)) {
            return true;
        }
    }
    return false;
}

static bool taught_something(const rd_record *record, size_t index) {
    const rd_piece mover = stepping_piece(record, index);
    if (mover == RD_NONE) {
        return true;
    }
    const int ply = rd_record_step(record, index)->ply;
    rd_view *before = public_view_at(record, ply - 1);
    rd_view *after = public_view_at(record, ply);
    bool taught = false;
    for (int piece = 0; !taught && piece < rd_view_piece_count(before); piece++) {
        rd_piece_info was;
        rd_piece_info is;
        rd_view_piece(before, (rd_piece)piece, &was);
        rd_view_piece(after, (rd_piece)piece, &is);
        taught = piece == mover
                     ? step_tells_more(rd_record_rules(record), was.could_be, is.could_be)
                     : memcmp(&was.could_be, &is.could_be, sizeof is.could_be) != 0;
    }
    rd_view_free(before);
    rd_view_free(after);
    return taught;
}

/* How many steps stay if the last move of any of these seats goes, with all that followed it. */
static rd_status steps_to_keep(const rd_record *record, seat_set askers, size_t *out, fault *why) {
    for (*out = rd_record_step_count(record); *out > 0;) {
        const rd_step *step = rd_record_step(record, --*out);
        if (step->ply == 0) {
            break;
        }
        if (taught_something(record, *out)) {
            return fault_refuse(why, "something-learned",
                                "only plain steps that revealed nothing can be taken back");
        }
        if (seat_set_has(askers, step->seat)) {
            return RD_OK;
        }
    }
    return fault_refuse(why, "nothing-to-take-back", "you have no move to take back");
}

static void take_back(table *self, size_t kept) {
    table_withdraw_steps(self, kept);
    self->seating.takebacks++;
    self->seating.draw_offers = 0;
    for (int seat = 0; seat < self->seating.count; seat++) {
        self->seating.seats[seat].serial++;
    }
}

rd_status takeback_offer(table *self, order given, fault *why) {
    seating *seats = &self->seating;
    const rd_record *record = game_contest_record(self->contest);
    int ply = 0;
    TRY(require_playing(self, given, why));
    TRY(field_number(given.command, "ply", INT_MAX, &ply, why));
    /* Elsewhere a step may set off powers, and so tell more than its events show. */
    if (!record || strcmp(rd_rules_describe(rd_record_rules(record))->engine, "army") != 0 ||
        house_seats_are_irreplaceable(game_contest_house(self->contest))) {
        return fault_refuse(why, "nothing-to-take-back", "there are no take-backs at this table");
    }
    if (ply != rd_game_state(rd_record_game(record))->ply) {
        return fault_refuse(why, "stale", "the game has moved on since this was chosen");
    }
    if (!seats->takeback_askers) {
        seats->takeback_askers = given.held;
    }
    size_t kept = 0;
    TRY(steps_to_keep(record, seats->takeback_askers, &kept, why));
    seats->takeback_offers |= given.held;
    const seat_set people = seating_of_kind(seats, SEAT_HUMAN) & ~standing_of(self).out;
    if ((people & ~seats->takeback_offers) == 0) {
        take_back(self, kept);
    }
    return RD_OK;
}

rd_status takeback_decline(table *self, order given, fault *why) {
    TRY(require_playing(self, given, why));
    seating_drop_takeback(&self->seating);
    return RD_OK;
}

#include "arena/referee.h"

#include <stdio.h>

#include "core/error.h"
#include "redoubt/redoubt.h"
#include "support/report.h"

enum { TAG_KEY_SIZE = 96 };

rd_seat referee_next_seat(const rd_state *state) {
    if (state->phase == RD_PHASE_PLAY) {
        return state->to_move;
    }
    return state->phase == RD_PHASE_SETUP ? (rd_seat)__builtin_ctz(state->pending) : RD_NONE;
}

static rd_status ask(rd_record *record, rd_seat seat, player *asked, rd_view *view, rd_error *err) {
    const rd_game *game = rd_record_game(record);
    if (rd_game_state(game)->phase == RD_PHASE_SETUP) {
        rd_setup setup;
        TRY(player_set_up(asked, seat, &setup, err));
        return rd_record_set_up(record, seat, &setup, err);
    }
    rd_action action = 0;
    rd_game_observe(game, seat, view);
    TRY(player_choose(asked, view, &action, err));
    return rd_record_play(record, seat, action, err);
}

rd_status referee_ask(rd_record *record, rd_seat seat, player *asked, rd_view *view,
                      rd_error *err) {
    rd_error fault = {0};
    const rd_status status = ask(record, seat, asked, view, &fault);
    if (status == RD_OK) {
        return RD_OK;
    }
    if (status == RD_ERR_NOMEM) {
        return error_no_memory(err);
    }
    char cause[RD_MESSAGE_SIZE];
    report_printable(fault.message, cause, sizeof cause);
    TRY(referee_set_seat_tag(record, "forfeit", seat, cause, err));
    return rd_record_call(record, RD_CALL_FORFEIT, seat, err);
}

static void seat_key(const rd_record *record, const char *word, rd_seat seat,
                     char key[TAG_KEY_SIZE]) {
    snprintf(key, TAG_KEY_SIZE, "%s %s", word, rd_rules_seat(rd_record_rules(record), seat)->name);
}

rd_status referee_set_seat_tag(rd_record *record, const char *word, rd_seat seat, const char *value,
                               rd_error *err) {
    char key[TAG_KEY_SIZE];
    seat_key(record, word, seat, key);
    return rd_record_set_tag(record, key, value, err);
}

const char *referee_seat_tag(const rd_record *record, const char *word, rd_seat seat) {
    char key[TAG_KEY_SIZE];
    seat_key(record, word, seat, key);
    return rd_record_tag(record, key);
}

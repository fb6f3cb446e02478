#include "protocols/native.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/action.h"
#include "redoubt/rules.h"
#include "support/report.h"

rd_status native_parse(span line, json_t **out, rd_error *err) {
    json_error_t cause;
    *out = json_loadb(line.start, line.length, JSON_DECODE_ANY, &cause);
    if (json_is_object(*out)) {
        return RD_OK;
    }
    error_write(err, "bad-json", "each line must be one JSON object");
    if (!*out) {
        /* Jansson's quotation may end inside a character. */
        char reason[sizeof cause.text];
        report_valid_utf8(cause.text, reason, sizeof reason);
        error_append(err, " (column %d: %s)", cause.column, reason);
    }
    json_decref(*out);
    *out = NULL;
    return RD_ERR_SYNTAX;
}

json_t *native_number(uint8_t seat_or_piece) {
    return seat_or_piece == RD_NONE ? json_null() : json_integer(seat_or_piece);
}

json_t *native_square(const rd_rules *rules, rd_square square) {
    return square == RD_NONE ? json_null() : json_string(rd_rules_square(rules, square)->name);
}

json_t *native_rank(const rd_rules *rules, rd_rank rank) {
    return rank == RD_NONE ? json_null() : json_string(rd_rules_rank(rules, rank)->name);
}

json_t *native_squares(const rd_rules *rules, const rd_square *squares, int count) {
    json_t *list = json_array();
    for (int index = 0; index < count; index++) {
        json_array_append_new(list, native_square(rules, squares[index]));
    }
    return list;
}

json_t *native_ranks(const rd_rules *rules, const rd_rank_set *ranks) {
    json_t *list = json_array();
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (rd_rank_set_has(ranks, (rd_rank)rank)) {
            json_array_append_new(list, native_rank(rules, (rd_rank)rank));
        }
    }
    return list;
}

static json_t *seats_json(uint8_t seats) {
    json_t *list = json_array();
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (seats >> seat & 1U) {
            json_array_append_new(list, json_integer(seat));
        }
    }
    return list;
}

static json_t *piece_json(const rd_rules *rules, int id, const rd_piece_info *piece) {
    static const char *const PLACES[] = {[RD_PLACE_BOARD] = "board",
                                         [RD_PLACE_RESERVE] = "reserve",
                                         [RD_PLACE_CAPTURED] = "captured",
                                         [RD_PLACE_ASIDE] = "aside"};
    return json_pack("{s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:o*, s:b, s:b, s:b}", "id", id, "place",
                     PLACES[piece->place], "square", native_square(rules, piece->square), "start",
                     native_square(rules, piece->start), "seat", native_number(piece->seat), "side",
                     native_number(piece->side), "rank", native_rank(rules, piece->rank),
                     "could_be",
                     piece->rank == RD_NONE ? native_ranks(rules, &piece->could_be) : NULL, "shown",
                     piece->shown, "moved", piece->moved, "face_down", piece->face_down);
}

static json_t *pieces_json(const rd_view *view) {
    json_t *list = json_array();
    for (int id = 0; id < rd_view_piece_count(view); id++) {
        rd_piece_info piece;
        rd_view_piece(view, (rd_piece)id, &piece);
        if (piece.place != RD_PLACE_NOWHERE) {
            json_array_append_new(list, piece_json(rd_view_rules(view), id, &piece));
        }
    }
    return list;
}

json_t *native_view(const rd_view *view) {
    const rd_rules_info *info = rd_rules_describe(rd_view_rules(view));
    const rd_state *state = rd_view_state(view);
    json_t *sides = json_array();
    for (int seat = 0; seat < info->seats; seat++) {
        json_array_append_new(sides, native_number(rd_view_side(view, (rd_seat)seat)));
    }
    const bool is_legends = strcmp(info->engine, "legends") == 0;
    return json_pack("{s:i, s:o, s:i, s:i, s:i, s:o, s:b, s:o, s:s?, s:o, s:o, s:o*}", "ply",
                     state->ply, "to_move", native_number(state->to_move), "quiet", state->quiet,
                     "quiet_limit", state->quiet_limit, "ply_limit", state->ply_limit, "out",
                     seats_json(state->out), "over", state->phase == RD_PHASE_OVER, "winners",
                     seats_json(state->winners), "reason", state->reason, "sides", sides, "pieces",
                     pieces_json(view), "legends", is_legends ? native_legends_view(view) : NULL);
}

json_t *native_legal(const rd_view *view) {
    const rd_rules *rules = rd_view_rules(view);
    const size_t capacity = rd_rules_describe(rules)->max_actions;
    rd_action *actions = malloc(capacity * sizeof *actions);
    if (!actions) {
        return NULL;
    }
    json_t *list = json_array();
    const size_t count = rd_view_actions(view, actions, capacity);
    for (size_t index = 0; index < count; index++) {
        char word[RD_ACTION_TEXT_SIZE];
        rd_action_format(rules, actions[index], word);
        json_array_append_new(list, json_string(word));
    }
    free(actions);
    return list;
}

/* NULL for null, so that "o*" leaves the key out. */
static json_t *if_known(json_t *value) {
    return json_is_null(value) ? NULL : value;
}

json_t *native_event(const rd_rules *rules, const rd_event *event) {
    json_t *route =
        event->route_length > 0 ? native_squares(rules, event->route, event->route_length) : NULL;
    return json_pack(
        "{s:s, s:i, s:o*, s:s*, s:i, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*}", "kind",
        event->kind, "ply", event->ply, "seat", if_known(native_number(event->seat)), "detail",
        event->detail, "value", event->value, "from", if_known(native_square(rules, event->from)),
        "to", if_known(native_square(rules, event->to)), "route", route, "piece",
        if_known(native_number(event->piece)), "rank", if_known(native_rank(rules, event->rank)),
        "other", if_known(native_number(event->other)), "other_rank",
        if_known(native_rank(rules, event->other_rank)));
}

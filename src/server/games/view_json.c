#include "server/games/view_json.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "redoubt/rules.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "server/games/engine_json.h"

static const char *phase_name(const rd_state *state) {
    if (state->phase == RD_PHASE_OVER) {
        return "over";
    }
    /* Only a replay that was cut short ever waits for chance. */
    return state->phase == RD_PHASE_PLAY || state->ply > 0 ? "play" : "setup";
}

json_t *state_to_json(const rd_state *state) {
    json_t *out = json_object();
    value_set(out, "phase", value_text(phase_name(state)));
    value_set(out, "pending", value_seats(state->pending));
    value_set(out, "out", value_seats(state->out));
    value_set(out, "winners", value_seats(state->winners));
    value_set(out, "to_move", value_index(state->to_move));
    value_set(out, "ply", json_integer(state->ply));
    value_set(out, "quiet", json_integer(state->quiet));
    value_set(out, "quiet_limit", json_integer(state->quiet_limit));
    value_set(out, "ply_limit", json_integer(state->ply_limit));
    value_set(out, "reason", value_text(state->reason));
    return out;
}

static json_t *ranks_to_json(const rd_rank_set *set, int ranks) {
    json_t *list = json_array();
    for (int rank = 0; rank < ranks; rank++) {
        if (rd_rank_set_has(set, (rd_rank)rank)) {
            json_array_append_new(list, json_integer(rank));
        }
    }
    return list;
}

static json_t *piece_to_json(rd_piece id, const rd_piece_info *piece, int ranks) {
    static const char *const places[] = {
        [RD_PLACE_BOARD] = "board",
        [RD_PLACE_RESERVE] = "reserve",
        [RD_PLACE_CAPTURED] = "captured",
        [RD_PLACE_ASIDE] = "aside",
    };
    json_t *out = json_object();
    value_set(out, "id", json_integer(id));
    value_set(out, "place", value_text(places[piece->place]));
    value_set(out, "square", value_index(piece->square));
    value_set(out, "start", value_index(piece->start));
    value_set(out, "side", value_index(piece->side));
    value_set(out, "seat", value_index(piece->seat));
    value_set(out, "rank", value_index(piece->rank));
    value_set(out, "could_be", ranks_to_json(&piece->could_be, ranks));
    value_set(out, "open", json_boolean(piece->open));
    value_set(out, "shown", json_boolean(piece->shown));
    value_set(out, "moved", json_boolean(piece->moved));
    value_set(out, "face_down", json_boolean(piece->face_down));
    return out;
}

static bool lies_open(const rd_view *view, rd_piece id) {
    rd_piece_info piece = {0};
    if (id < rd_view_piece_count(view)) {
        rd_view_piece(view, id, &piece);
    }
    return piece.open;
}

static void forget(rd_piece_info *piece) {
    memset(&piece->could_be, UINT8_MAX, sizeof piece->could_be);
    piece->rank = RD_NONE;
    piece->start = RD_NONE;
    piece->open = false;
    piece->shown = false;
    piece->moved = false;
}

static bool piece_equal(const rd_piece_info *a, const rd_piece_info *b) {
    return a->place == b->place && a->square == b->square && a->start == b->start &&
           a->side == b->side && a->seat == b->seat && a->rank == b->rank && a->open == b->open &&
           a->shown == b->shown && a->moved == b->moved && a->face_down == b->face_down &&
           memcmp(&a->could_be, &b->could_be, sizeof a->could_be) == 0;
}

static sent_pieces pieces_to_send(const rd_view *view, const rd_view *unaided) {
    sent_pieces out = {.count = rd_view_piece_count(view)};
    out.pieces = must_allocate((size_t)out.count * sizeof *out.pieces);
    for (int id = 0; id < out.count; id++) {
        rd_piece_info *piece = &out.pieces[id];
        rd_view_piece(view, (rd_piece)id, piece);
        if (unaided && !(piece->open && lies_open(unaided, (rd_piece)id))) {
            forget(piece);
        }
    }
    return out;
}

static bool are_the_same_pieces(const sent_pieces *before, const sent_pieces *now) {
    bool same = before && before->pieces && before->count == now->count;
    for (int id = 0; same && id < now->count; id++) {
        same = (before->pieces[id].place == RD_PLACE_NOWHERE) ==
               (now->pieces[id].place == RD_PLACE_NOWHERE);
    }
    return same;
}

void sent_pieces_forget(sent_pieces *sent) {
    free(sent->pieces);
    *sent = (sent_pieces){0};
}

static void add_pieces(const rd_view *view, const rd_view *unaided, sent_pieces *sent,
                       json_t *out) {
    const int ranks = rd_rules_describe(rd_view_rules(view))->ranks;
    sent_pieces now = pieces_to_send(view, unaided);
    const bool only_changes = are_the_same_pieces(sent, &now);
    json_t *list = json_array();
    for (int id = 0; id < now.count; id++) {
        const rd_piece_info *piece = &now.pieces[id];
        if (piece->place != RD_PLACE_NOWHERE &&
            !(only_changes && piece_equal(piece, &sent->pieces[id]))) {
            json_array_append_new(list, piece_to_json((rd_piece)id, piece, ranks));
        }
    }
    value_set(out, only_changes ? "changed" : "pieces", list);
    sent_pieces_forget(sent ? sent : &now);
    if (sent) {
        *sent = now;
    }
}

static bool has_own_terrain(const rd_view *view) {
    const rd_rules *rules = rd_view_rules(view);
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        const char *usual = rd_rules_square(rules, (rd_square)square)->terrain;
        if (strcmp(rd_view_terrain(view, (rd_square)square), usual) != 0) {
            return true;
        }
    }
    return false;
}

static json_t *terrain_to_json(const rd_view *view) {
    json_t *list = json_array();
    for (int square = 0; square < rd_rules_describe(rd_view_rules(view))->squares; square++) {
        json_array_append_new(list, value_text(rd_view_terrain(view, (rd_square)square)));
    }
    return list;
}

json_t *view_to_json(const rd_view *view, const rd_view *unaided) {
    return view_changes_to_json(view, unaided, NULL);
}

json_t *view_changes_to_json(const rd_view *view, const rd_view *unaided, sent_pieces *sent) {
    json_t *sides = json_array();
    for (int seat = 0; seat < rd_rules_describe(rd_view_rules(view))->seats; seat++) {
        json_array_append_new(sides, value_index(rd_view_side(view, (rd_seat)seat)));
    }
    json_t *out = json_object();
    value_set(out, "state", state_to_json(rd_view_state(view)));
    add_pieces(view, unaided, sent, out);
    value_set(out, "sides", sides);
    if (has_own_terrain(view)) {
        value_set(out, "terrain", terrain_to_json(view));
    }
    engine_json_add_view(view, out);
    return out;
}

json_t *observed_event_to_json(const rd_event *event) {
    json_t *route =
        event->route_length > 0 ? value_indexes(event->route, event->route_length) : NULL;
    const struct {
        bool is_there;
        flat_field field;
    } possible[] = {
        {true, {"kind", .text = event->kind}},
        {true, {"ply", .number = event->ply}},
        {true, {"value", .number = event->value}},
        {event->detail != NULL, {"detail", .text = event->detail}},
        {event->seat != RD_NONE, {"seat", .number = event->seat}},
        {event->from != RD_NONE, {"from", .number = event->from}},
        {event->to != RD_NONE, {"to", .number = event->to}},
        {event->piece != RD_NONE, {"piece", .number = event->piece}},
        {event->other != RD_NONE, {"other", .number = event->other}},
        {event->rank != RD_NONE, {"rank", .number = event->rank}},
        {event->other_rank != RD_NONE, {"other_rank", .number = event->other_rank}},
        {route != NULL, {"route", .value = route}},
    };
    flat_field fields[COUNT_OF(possible)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(possible); i++) {
        if (possible[i].is_there) {
            fields[count++] = possible[i].field;
        }
    }
    json_t *out = value_flat_object(fields, count);
    json_decref(route);
    return out;
}

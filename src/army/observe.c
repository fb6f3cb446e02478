#include "army/observe.h"

#include <string.h>

#include "army/actions.h"
#include "army/deduce.h"
#include "army/knowledge.h"
#include "army/start.h"

static bool sees_everything(const rd_view *head) {
    return head->viewer == RD_REFEREE || head->state.phase == RD_PHASE_OVER;
}

/* Until play starts, even the squares that a rival has filled are secret. */
static void hide_other_setups(army_view *view) {
    for (rd_piece piece = 0; piece < view->pub.piece_count; piece++) {
        if (view->pub.pieces[piece].side != view->head.viewer) {
            erase_piece(&view->pub, piece);
        }
    }
}

int list_face_down(const army_view *view, army_secret *out) {
    const army_rules *rules = army_rules_of(view->head.rules);
    int count = 0;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        open_pieces unseen;
        find_open_pieces(rules, &view->pub, view->could_be, side, &unseen);
        for (rd_rank rank = 0; rank < rules->head.info.ranks; rank++) {
            for (int i = 0; i < unseen.left[rank]; i++, count++) {
                out->sides[count] = side;
                out->ranks[count] = rank;
            }
        }
    }
    return count;
}

static void narrow_face_down(army_view *view) {
    army_secret hidden;
    rank_set unseen = 0;
    for (int count = list_face_down(view, &hidden); count > 0; count--) {
        unseen |= rank_bit(hidden.ranks[count - 1]);
    }
    for (rd_piece piece = 0; piece < view->pub.piece_count; piece++) {
        if (view->pub.pieces[piece].flags & PIECE_FACE_DOWN) {
            view->could_be[piece] &= unseen;
        }
    }
}

static bool is_told(const army_view *view, rd_piece piece) {
    if (view->pub.pieces[piece].place == RD_PLACE_NOWHERE) {
        return false;
    }
    const rd_audience knowing =
        audience_knowing(army_rules_of(view->head.rules), &view->pub, piece);
    return sees_everything(&view->head) || audience_has(knowing, view->head.viewer);
}

void army_observe(const rd_game *head, rd_view *view_head) {
    const army_game *game = (const army_game *)head;
    army_view *view = (army_view *)view_head;
    const army_public *pub = &view->pub;
    memcpy(&view->pub, &game->pub, sizeof view->pub);
    memset(&view->known, RD_NONE, sizeof view->known);
    view_head->piece_count = pub->piece_count;
    if (!pub->started && !sees_everything(view_head)) {
        hide_other_setups(view);
    }

    /* The only place where a view is given secrets. */
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        const bool told = is_told(view, piece);
        view->could_be[piece] = told ? rank_bit(game->secret.ranks[piece]) : pub->could_be[piece];
        view->known.sides[piece] = told ? game->secret.sides[piece] : pub->pieces[piece].side;
    }

    if (pub->face_down_count > 0) {
        narrow_face_down(view);
    } else {
        deduce(rules_of(game), pub, view->could_be);
    }
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (view->could_be[piece] && ranks_single(view->could_be[piece])) {
            view->known.ranks[piece] = ranks_first(view->could_be[piece]);
        }
    }
}

void army_view_piece(const rd_view *head, rd_piece piece, rd_piece_info *out) {
    const army_view *view = (const army_view *)head;
    const army_piece *seen = &view->pub.pieces[piece];
    if (seen->place == RD_PLACE_NOWHERE) {
        return;
    }
    const rd_audience reading = audience_reading(army_rules_of(head->rules), &view->pub, piece);
    out->place = (rd_place)seen->place;
    out->square = seen->square;
    out->start = seen->start;
    out->side = view->known.sides[piece];
    out->seat = seat_playing(&view->pub, out->side);
    out->rank = view->known.ranks[piece];
    out->could_be.words[0] = view->could_be[piece];
    out->open = sees_everything(head) || audience_has(reading, head->viewer);
    out->shown = reading == RD_AUDIENCE_ALL || ranks_single(view->pub.could_be[piece]);
    out->moved = seen->flags & PIECE_MOVED;
    out->face_down = seen->flags & PIECE_FACE_DOWN;
}

rd_piece army_view_piece_at(const rd_view *head, rd_square square) {
    return ((const army_view *)head)->pub.at[square];
}

rd_seat army_view_side(const rd_view *head, rd_seat seat) {
    return ((const army_view *)head)->pub.seats[seat].side;
}

size_t army_view_actions(const rd_view *head, rd_action *out, size_t capacity) {
    const army_scene scene = scene_of_view((const army_view *)head);
    return actions_list(&scene, head->viewer, out, capacity);
}

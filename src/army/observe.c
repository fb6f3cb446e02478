#include "army/observe.h"

#include <limits.h>
#include <string.h>

#include "army/actions.h"
#include "army/deduce.h"
#include "army/fast/network.h"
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

/* The sides whose every rank the viewer can read, as a bit for each. */
static unsigned sides_read(const army_view *view) {
    const army_rules *rules = army_rules_of(view->head.rules);
    unsigned sides = 0;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        const rd_audience readers = audience_of_side(rules, &view->pub, side);
        sides |= (unsigned)audience_has(readers, view->head.viewer) << side;
    }
    return sides;
}

/* The only place where a view is given secrets. It is audience_knowing for all pieces at once: a
 * piece that is face up or on display has been seen by everyone. */
static void tell_ranks(const army_game *game, army_view *view) {
    const army_public *pub = &view->pub;
    const bool sees_all = sees_everything(&view->head);
    const unsigned sides = sides_read(view);
    const rd_audience viewer = audience_of(view->head.viewer);
    for (int piece = 0, count = pub->piece_count; piece < count; piece++) {
        const army_piece *seen = &pub->pieces[piece];
        const bool reads_side = sides >> (seen->side % CHAR_BIT) & 1U;
        const bool told = (sees_all | reads_side | ((seen->seen_by & viewer) != 0)) &
                          (seen->place != RD_PLACE_NOWHERE);
        const rank_set rank = rank_bit_or_junk(game->secret.ranks[piece]);
        const rank_set if_told = -(rank_set)told;
        view->could_be[piece] = (rank & if_told) | (pub->could_be[piece] & ~if_told);
        view->known.sides[piece] = (game->secret.sides[piece] & if_told) | (seen->side & ~if_told);
    }
}

static void name_certain_ranks(army_view *view) {
    for (int piece = 0, count = view->pub.piece_count; piece < count; piece++) {
        const rank_set ranks = view->could_be[piece];
        const rd_rank first = ranks_first(ranks | rank_bit(RD_ARMY_MAX_RANKS - 1));
        view->known.ranks[piece] = ranks == rank_bit(first) ? first : RD_NONE;
    }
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
    tell_ranks(game, view);
    if (pub->face_down_count > 0) {
        narrow_face_down(view);
    } else {
        deduce(rules_of(game), pub, game->secret.ranks, view->could_be);
    }
    name_certain_ranks(view);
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
    if (!scene.rules->network.fits) {
        return actions_list(&scene, head->viewer, out, capacity);
    }
    network_state sets;
    network_gather(&scene, &sets);
    return network_actions(&scene, &sets, head->viewer, out, capacity);
}

/* Events. Without a listener none is built, so search pays nothing for them. */
#include "legends/battle.h"

static rd_audience who_knows(const battle *game, rd_piece piece) {
    return set_has(game->known, piece) ? RD_AUDIENCE_ALL : seat_bit(game->pieces[piece].owner);
}

rd_true_event lg_event(const referee *ref, const char *kind, const char *detail, rd_piece piece,
                       rd_piece other) {
    const battle *game = ref->game;
    rd_true_event truth = event_begin(&game->head, kind, RD_NONE);
    truth.event.detail = detail;
    if (piece != RD_NONE) {
        truth.event.seat = game->pieces[piece].controller;
        truth.event.piece = piece;
        truth.event.rank = game->pieces[piece].rank;
        truth.rank_audience = who_knows(game, piece);
    }
    if (other != RD_NONE) {
        truth.event.other = other;
        truth.event.other_rank = game->pieces[other].rank;
        truth.other_rank_audience = who_knows(game, other);
    }
    return truth;
}

void lg_announce(const referee *ref, const rd_true_event *event) {
    if (!is_over(ref->game)) {
        event_tell(ref->listener, event);
    }
}

void lg_tell_seat(const referee *ref, const char *kind, const char *detail, rd_seat seat,
                  int value) {
    if (ref->listener) {
        rd_true_event truth = lg_event(ref, kind, detail, RD_NONE, RD_NONE);
        truth.event.seat = seat;
        truth.event.value = value;
        lg_announce(ref, &truth);
    }
}

void lg_tell_piece(const referee *ref, const char *kind, const char *detail, rd_piece piece,
                   int value) {
    if (ref->listener) {
        rd_true_event truth = lg_event(ref, kind, detail, piece, RD_NONE);
        truth.event.to = ref->game->pieces[piece].square;
        truth.event.value = value;
        lg_announce(ref, &truth);
    }
}

void lg_tell_travel(const referee *ref, const char *kind, const char *detail, journey way,
                    rd_piece other) {
    if (ref->listener) {
        rd_true_event truth = lg_event(ref, kind, detail, way.piece, other);
        truth.event.from = way.from;
        truth.event.to = way.to;
        lg_announce(ref, &truth);
    }
}

void lg_tell_use(const referee *ref, rd_legends_word word, rd_piece piece, rd_piece target) {
    const figure *pieces = ref->game->pieces;
    const journey way = {piece, pieces[piece].square,
                         target == RD_NONE ? RD_NONE : pieces[target].square};
    lg_tell_travel(ref, "use", rd_legends_word_name(word), way, target);
}

static void tell_sum(const referee *ref, rd_piece piece, rd_piece foe) {
    rd_legends_sum sum = {0};
    lg_strength(ref->game, &ref->game->pieces[piece], &ref->game->pieces[foe], &sum);
    for (int i = 0; i < sum.count; i++) {
        lg_tell_piece(ref, "part", sum.parts[i].source, piece, sum.parts[i].amount);
    }
}

void lg_tell_sums(const referee *ref, rd_piece attacker, rd_piece defender) {
    if (ref->listener) {
        tell_sum(ref, attacker, defender);
        tell_sum(ref, defender, attacker);
    }
}

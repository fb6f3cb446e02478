#include "train/army/exam.h"

#include <stdlib.h>

#include "army/army.h"
#include "bot/learned/beliefs.h"
#include "bot/learned/nets.h"
#include "train/army/archive.h"
#include "train/held_out.h"

enum { PLIES_BETWEEN_QUESTIONS = 10 };

typedef struct {
    primer book;
    belief_memo learned, blank; /* A net of zeroes weighs all ranks alike. */
    army_game game;
    army_view view;
    conduct record;
    rank_odds odds[RD_MAX_PIECES];
} examiner;

static double total_bits(examiner *room, belief_memo *memo, rd_seat side, double *pieces) {
    const army_public *pub = &room->view.pub;
    rd_piece started_on[RD_MAX_SQUARES];
    find_starters(pub, started_on);
    const evidence seen = {&room->book,         pub,        &room->record,
                           room->view.could_be, started_on, room->view.head.state.ply};
    rank_odds factors;
    beliefs_of_side(&seen, memo, side, room->odds, &factors);
    double bits = 0;
    *pieces = 0;
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].side == side && pub->pieces[piece].place == RD_PLACE_BOARD &&
            !ranks_single(room->view.could_be[piece])) {
            bits -= log2f(room->odds[piece].at[room->game.secret.ranks[piece]]);
            ++*pieces;
        }
    }
    return bits;
}

static void ask(examiner *room, rd_seat side, guess_cost *cost) {
    const rd_seat guesser = (rd_seat)((side + 1) % room->book.lore.info->seats);
    double pieces = 0;
    rd_game_observe(&room->game.head, guesser, &room->view.head);
    conduct_recall(&room->record, &room->book, &room->view.pub, room->view.head.state.ply);
    cost->learned += total_bits(room, &room->learned, side, &pieces);
    cost->counts_only += total_bits(room, &room->blank, side, &pieces);
    cost->pieces += pieces;
}

static void examine_game(examiner *room, const archived_game *played, rd_seat side,
                         belief_exam *out) {
    rd_game *game = &room->game.head;
    rd_game_reset(game);
    for (rd_seat seat = 0; seat < room->book.lore.info->seats; seat++) {
        rd_game_set_up(game, seat, &played->setups[seat], NULL, NULL);
    }
    out->setups++;
    for (size_t ply = 0; ply < played->action_count && game->state.phase == RD_PHASE_PLAY; ply++) {
        if (ply == 0) {
            ask(room, side, &out->at_start);
        }
        if (ply % PLIES_BETWEEN_QUESTIONS == 0) {
            ask(room, side, &out->in_play);
        }
        if (rd_game_play(game, game->state.to_move, played->actions[ply], NULL, NULL) != RD_OK) {
            return;
        }
    }
}

static void take_means(guess_cost *cost) {
    if (cost->pieces > 0) {
        cost->learned /= cost->pieces;
        cost->counts_only /= cost->pieces;
    }
}

static void examine_all(examiner *room, const archive *held_out, belief_exam *out) {
    const rd_rules *rules = room->book.lore.rules;
    room->game.head.rules = room->view.head.rules = rules;
    for (const archived_game *played = held_out->games; played < held_out->games + held_out->count;
         played++) {
        for (rd_seat side = 0; side < rules->info.seats; side++) {
            if (setup_is_held_out(rules, side, &played->setups[side])) {
                examine_game(room, played, side, out);
            }
        }
    }
    take_means(&out->at_start);
    take_means(&out->in_play);
}

rd_status examine_beliefs(const rd_rules *rules, const weights *learned, const path_list *games,
                          belief_exam *out, rd_error *err) {
    *out = (belief_exam){0};
    if (rules->engine != &army_engine || !primer_suits(rules)) {
        return error_syntax(err, "usage", "the beliefs of this game's bots cannot be examined");
    }
    archive held_out = {0};
    examiner *room = net_allocate(sizeof *room);
    net *zeroes =
        net_allocate(sizeof(net) + army_blueprint.fact_counts[NET_BELIEFS] * sizeof(net_row));
    const rd_status status =
        room && zeroes ? archive_read(&held_out, rules, games, true, err) : error_no_memory(err);
    if (status == RD_OK) {
        primer_init(&room->book, rules);
        belief_memo_start(&room->learned, army_net_of(learned, NET_BELIEFS));
        belief_memo_start(&room->blank, zeroes);
        examine_all(room, &held_out, out);
    }
    archive_free(&held_out);
    net_free(zeroes);
    net_free(room);
    return status;
}

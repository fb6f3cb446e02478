#include "army/start.h"

#include <string.h>

#include "army/ending.h"
#include "army/knowledge.h"
#include "army/pieces.h"
#include "core/rng.h"

void erase_piece(army_public *pub, rd_piece piece) {
    if (pub->pieces[piece].place == RD_PLACE_BOARD) {
        pub->at[pub->pieces[piece].square] = RD_NONE;
    }
    pub->pieces[piece] = (army_piece){.square = RD_NONE, .start = RD_NONE, .side = RD_NONE};
    pub->could_be[piece] = 0;
}

void army_start(rd_game *head) {
    army_game *game = (army_game *)head;
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    head->state.quiet_limit = rules->quiet_limit;
    head->state.ply_limit = rules->ply_limit;
    if (rules->start != START_SETUP) {
        head->state.phase = RD_PHASE_CHANCE;
        head->state.pending = 0;
    }
    memset(&game->secret, RD_NONE, sizeof game->secret);
    memset(pub->at, RD_NONE, sizeof pub->at);
    pub->piece_count = (uint8_t)(rules->head.info.seats * rules->army_size);
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        erase_piece(pub, piece);
    }
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        pub->seats[seat].side = rules->start == START_FACE_DOWN ? RD_NONE : (rd_seat)seat;
        pub->seats[seat].last_flipped = RD_NONE;
        pub->sides[seat].arrival = RD_NONE;
    }
}

static void create_piece(army_game *game, rd_piece piece, placed_piece what, rank_set could_be) {
    game->secret.ranks[piece] = what.rank;
    game->secret.sides[piece] = what.seat;
    game->pub.could_be[piece] = could_be;
    game->pub.pieces[piece].side = what.seat;
    game->pub.pieces[piece].start = what.square;
    if (what.square != RD_NONE) {
        piece_put(game, piece, what.square);
    }
}

/* Creates, off the board, what a side has beyond the counted pieces. Returns the next number. */
static rd_piece create_rest(army_game *game, rd_piece piece, rd_seat side, const int *counted,
                            rd_place place) {
    const army_rules *rules = rules_of(game);
    for (rd_rank rank = 0; rank < rules->head.info.ranks; rank++) {
        for (int made = counted[rank]; made < rules->ranks[rank].count; made++, piece++) {
            const placed_piece rest = {.seat = side, .square = RD_NONE, .rank = rank};
            create_piece(game, piece, rest, rules->all & ~rules->objectives);
            game->pub.pieces[piece].place = (uint8_t)place;
            if (place == RD_PLACE_CAPTURED) {
                learn_rank(game, piece);
            }
        }
    }
    return piece;
}

void install_setup(army_game *game, rd_seat side, const rd_setup *setup) {
    const army_rules *rules = rules_of(game);
    const home_zone *home = &rules->homes[side];
    rd_rank rank_on[RD_MAX_SQUARES];
    int counted[RD_ARMY_MAX_RANKS] = {0};
    memset(rank_on, RD_NONE, sizeof rank_on);
    for (int i = 0; i < setup->count; i++) {
        rank_on[setup->pieces[i].square] = setup->pieces[i].rank;
        counted[setup->pieces[i].rank]++;
    }
    rd_piece piece = (rd_piece)(side * rules->army_size);
    for (int i = 0; i < home->count; i++) {
        const rd_square square = home->squares[i];
        if (rank_on[square] != RD_NONE) {
            const placed_piece what = {.seat = side, .square = square, .rank = rank_on[square]};
            create_piece(game, piece++, what, rules->start_ranks[square]);
        }
    }
    create_rest(game, piece, side, counted, RD_PLACE_RESERVE);
}

void army_set_up(rd_game *head, rd_seat seat, const rd_setup *setup, const rd_listener *listener) {
    army_game *game = (army_game *)head;
    install_setup(game, seat, setup);
    if (!head->state.pending) {
        judge_start(game, listener);
    }
}

typedef struct {
    int of[RD_MAX_SEATS][RD_ARMY_MAX_RANKS];
} army_counts;

static rd_status count_placed(const army_rules *rules, const placement *pieces, army_counts *counts,
                              rd_error *err) {
    memset(counts, 0, sizeof *counts);
    for (int i = 0; i < pieces->count; i++) {
        const placed_piece *piece = &pieces->pieces[i];
        const rd_rank_info *rank = &rules->ranks[piece->rank];
        if (++counts->of[piece->seat][piece->rank] > rank->count) {
            return error_illegal(err, "bad-position",
                                 "%s's army has only %d of %s, so none is left for %s",
                                 rules->head.seats[piece->seat].name, rank->count, rank->title,
                                 square_info(rules, piece->square)->name);
        }
    }
    return RD_OK;
}

static void create_placed(army_game *game, rd_piece piece, const placed_piece *what) {
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    const bool turned = rules->start == START_FACE_DOWN;
    create_piece(game, piece, *what, rules->all);
    if (what->shown) {
        learn_rank(game, piece);
    }
    if (turned && what->shown) {
        /* A position with face-up pieces is one in which each seat has its side. */
        pub->pieces[piece].flags = PIECE_FACE_UP;
        pub->seats[0].side = 0;
        pub->seats[1].side = 1;
    } else if (turned) {
        piece_toggle(game, piece);
        pub->pieces[piece].flags = PIECE_FACE_DOWN;
        pub->pieces[piece].side = RD_NONE;
        piece_toggle(game, piece);
        pub->face_down_count++;
    }
}

static bool lacks_objective(const army_rules *rules, const int *counted) {
    for (rank_set left = rules->objectives; left;) {
        if (counted[ranks_pop(&left)] == 0) {
            return true;
        }
    }
    return false;
}

static void lay_out(army_game *game, const placement *pieces, const army_counts *counts,
                    const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    const placed_piece *on[RD_MAX_SQUARES] = {0};
    for (int i = 0; i < pieces->count; i++) {
        on[pieces->pieces[i].square] = &pieces->pieces[i];
    }
    rd_piece piece = 0;
    for (int square = 0; square < rules->head.info.squares; square++) {
        if (on[square]) {
            create_placed(game, piece++, on[square]);
        }
    }
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        piece = create_rest(game, piece, side, counts->of[side], RD_PLACE_CAPTURED);
        /* Elsewhere a study may leave the objective out without being lost from the start. */
        game->pub.sides[side].lost_objective =
            rules->teams_fall_together && lacks_objective(rules, counts->of[side]);
    }
    judge_start(game, listener);
}

rd_status army_place(rd_game *head, const placement *pieces, rd_error *err) {
    const army_rules *rules = army_rules_of(head->rules);
    army_counts counts;
    TRY(count_placed(rules, pieces, &counts, err));
    if (pieces->count == 0) {
        return error_illegal(err, "bad-position", "a position needs at least one piece");
    }
    rd_game_reset(head);
    lay_out((army_game *)head, pieces, &counts, NULL);
    return RD_OK;
}

void army_roll(const rd_game *head, rd_rng *rng, text_writer *out) {
    const army_rules *rules = army_rules_of(head->rules);
    rd_square squares[RD_MAX_SQUARES] = {0};
    int count = 0;
    for (rd_square square = 0; square < rules->head.info.squares; square++) {
        if (square_info(rules, square)->home != RD_NONE) {
            squares[count++] = square;
        }
    }
    rng_shuffle_bytes(rng, squares, count);

    placement deal = {0};
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        for (int slot = 0; slot < rules->army_size; slot++, deal.count++) {
            deal.pieces[deal.count] = (placed_piece){
                .seat = side, .square = squares[deal.count], .rank = rules->slot_rank[slot]};
        }
    }
    placement_format(head->rules, &deal, out);
}

rd_status army_chance(rd_game *head, span outcome, const rd_listener *listener, rd_error *err) {
    army_game *game = (army_game *)head;
    const army_rules *rules = rules_of(game);
    placement deal;
    army_counts counts;
    TRY(placement_parse(head->rules, outcome, &deal, err));
    TRY(count_placed(rules, &deal, &counts, err));
    if (deal.count != game->pub.piece_count) {
        return error_illegal(err, "bad-deal", "a deal has all %d pieces, not %d",
                             game->pub.piece_count, deal.count);
    }
    for (int i = 0; i < deal.count; i++) {
        const rd_square_info *square = square_info(rules, deal.pieces[i].square);
        if (square->home == RD_NONE || deal.pieces[i].shown) {
            return error_illegal(err, "bad-deal", "no piece is dealt like that on %s",
                                 square->name);
        }
    }
    lay_out(game, &deal, &counts, listener);
    return RD_OK;
}

/* The three steps of chance: "tiles 1B 2A+1 1C 1A+3", "first good", and the deal. */
#include <string.h>

#include "core/rng.h"
#include "legends/battle.h"

static square_set deal_squares(const battle *game, rd_seat seat) {
    return rules_of(game)->halves[seat] & game->ground.printed_land & ~set_of(game->left_empty);
}

static void roll_deal(const battle *game, rd_rng *rng, text_writer *out) {
    placement deal = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        rd_rank ranks[MAX_ARMY];
        memcpy(ranks, game->lists[seat], sizeof ranks);
        rng_shuffle_bytes(rng, ranks, rules_of(game)->shapes[seat].size);
        int dealt = 0;
        FOR_EACH(square, deal_squares(game, (rd_seat)seat)) {
            deal.pieces[deal.count++] =
                (placed_piece){(rd_seat)seat, (rd_square)square, ranks[dealt++], false};
        }
    }
    placement_format(game->head.rules, &deal, out);
}

void lg_roll(const rd_game *head, rd_rng *rng, text_writer *out) {
    const battle *game = (const battle *)head;
    if (game->stage == STAGE_TILES) {
        text_write(out, "tiles");
        lg_draw_layout(rules_of(game), rng, out);
    } else if (game->stage == STAGE_FIRST) {
        text_write(out, "first %s", head->rules->seats[rd_rng_below(rng, SEATS)].name);
    } else {
        roll_deal(game, rng, out);
    }
}

static rd_status take_tiles(const referee *ref, span text, rd_error *err) {
    span word;
    if (!span_next_word(&text, &word) || !span_is(word, "tiles")) {
        return error_syntax(err, "bad-chance", "the tiles come next, as in \"tiles 1B 2A+1 ...\"");
    }
    laid_tile layout[RD_LEGENDS_MAX_TILES];
    TRY(lg_parse_layout(ref->rules, text, layout, err));
    TRY(lg_check_layout(ref->rules, layout, err));
    lg_lay_ground(ref->rules, layout, ref->game->named, &ref->game->ground);
    lg_tell_seat(ref, "tiles", NULL, RD_NONE, 0);
    return RD_OK;
}

static rd_status take_first(const referee *ref, span text, rd_error *err) {
    const rd_seat_info *seats = ref->rules->head.seats;
    span word;
    const bool labelled = span_next_word(&text, &word) && span_is(word, "first");
    for (int seat = 0; labelled && seat < SEATS; seat++) {
        if (span_is(span_trim(text), seats[seat].name)) {
            ref->game->mover = ref->game->attacker = (rd_seat)seat;
            lg_tell_seat(ref, "first", NULL, (rd_seat)seat, 0);
            return RD_OK;
        }
    }
    return error_syntax(err, "bad-chance", "the lot comes next: \"first %s\" or \"first %s\"",
                        seats[0].name, seats[1].name);
}

static bool deals_list(const battle *game, const placement *deal, rd_seat seat) {
    rd_setup dealt = {0};
    square_set squares = 0;
    for (int i = 0; i < deal->count; i++) {
        const placed_piece *piece = &deal->pieces[i];
        if (piece->seat == seat && !piece->shown) {
            squares |= BIT(piece->square);
            lg_add_to_list(&dealt, piece->rank);
        } else if (piece->shown) {
            return false;
        }
    }
    if (squares != deal_squares(game, seat)) {
        return false;
    }
    lg_sort_list(&dealt);
    for (int i = 0; i < dealt.count; i++) {
        if (dealt.pieces[i].rank != game->lists[seat][i]) {
            return false;
        }
    }
    return true;
}

static rd_status take_deal(const referee *ref, span text, rd_error *err) {
    battle *game = ref->game;
    placement deal;
    TRY(placement_parse(&ref->rules->head, text, &deal, err));
    for (int seat = 0; seat < SEATS; seat++) {
        if (!deals_list(game, &deal, (rd_seat)seat)) {
            return error_illegal(err, "bad-deal",
                                 "the deal must put %s's army, hidden, on the land of its half",
                                 ref->rules->head.seats[seat].name);
        }
    }
    lg_seat_pieces(game, &deal);
    memset(game->lists, RD_NONE, sizeof game->lists);
    lg_tell_seat(ref, "deal", NULL, RD_NONE, 0);
    return RD_OK;
}

rd_status lg_chance(rd_game *head, span outcome, const rd_listener *listener, rd_error *err) {
    battle *game = (battle *)head;
    const referee ref = {game, rules_of(game), listener};
    if (game->stage == STAGE_TILES) {
        TRY(take_tiles(&ref, outcome, err));
    } else if (game->stage == STAGE_FIRST) {
        TRY(take_first(&ref, outcome, err));
    } else {
        TRY(take_deal(&ref, outcome, err));
    }
    lg_next_stage(&ref);
    return RD_OK;
}

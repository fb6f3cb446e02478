#include "army/shorthand.h"

#include <stdlib.h>
#include <string.h>

#include "core/engine.h"

static rd_rank rank_lettered(const rd_rules *rules, char letter) {
    for (int rank = 0; rank < rules->info.ranks; rank++) {
        if (rules->ranks[rank].letter == letter) {
            return (rd_rank)rank;
        }
    }
    fail_msg("no piece has the letter %c", letter);
    return 0;
}

static void spell_out(const rd_rules *rules, const char *shorthand, char *text) {
    text_writer out = text_writer_on(text, RD_CHANCE_TEXT_SIZE);
    for (span rest = span_of(shorthand), word; span_next_word(&rest, &word);) {
        if (span_is(word, "/")) {
            text_write(&out, "/ ");
        } else {
            text_write(&out, "%s@" SPAN_FORMAT " ",
                       rules->ranks[rank_lettered(rules, word.start[0])].name,
                       SPAN_ARGS(span_skip(word, 1)));
        }
    }
}

fixture position_of(const char *name, const char *settings, const char *shorthand) {
    fixture table = fixture_of(load_rules(name, settings));
    char text[RD_CHANCE_TEXT_SIZE];
    rd_error err = {0};
    spell_out(table.rules, shorthand, text);
    expect_ok(rd_game_place(table.game, text, &err), &err);
    return table;
}

fixture game_from_setups(const char *name, const char *settings, const char *setups) {
    fixture table = fixture_of(load_rules(name, settings));
    rd_seat seat = 0;
    for (span rest = span_of(setups), word; span_next_word(&rest, &word); seat++) {
        char text[RD_SETUP_TEXT_SIZE];
        rd_setup setup;
        rd_error err = {0};
        span_copy(word, text, sizeof text);
        expect_ok(rd_setup_parse(table.rules, seat, text, &setup, &err), &err);
        expect_ok(rd_game_set_up(table.game, seat, &setup, NULL, &err), &err);
    }
    return table;
}

void expect_moves_from(const fixture *table, const char *square, const char *destinations) {
    rd_game_observe(table->game, RD_REFEREE, table->view);
    size_t wanted = 0;
    for (span rest = span_of(destinations), word; span_next_word(&rest, &word); wanted++) {
        const bool attack = word.start[0] == 'x';
        const span name = span_skip(word, attack);
        char move[RD_ACTION_TEXT_SIZE];
        text_writer out = text_writer_on(move, sizeof move);
        text_write(&out, "%s-" SPAN_FORMAT, square, SPAN_ARGS(name));
        if (!is_listed(table, move)) {
            fail_msg("%s is not listed", move);
        }
        assert_int_equal(attack, rd_view_piece_at(table->view, board_find(&table->rules->board,
                                                                          name)) != RD_NONE);
    }
    size_t count = 0;
    size_t listed = 0;
    rd_action *actions = legal_actions(table->game, &count);
    for (size_t i = 0; i < count; i++) {
        rd_action_info info;
        rd_action_describe(table->rules, actions[i], &info);
        listed += strcmp(info.kind, "move") == 0 &&
                  info.from == rd_rules_find_square(table->rules, square);
    }
    free(actions);
    assert_int_equal(listed, wanted);
}

void expect_board(fixture *table, const char *shorthand) {
    char text[RD_CHANCE_TEXT_SIZE];
    placement wanted;
    rd_error err = {0};
    spell_out(table->rules, shorthand, text);
    expect_ok(placement_parse(table->rules, span_of(text), &wanted, &err), &err);
    for (int i = 0; i < wanted.count; i++) {
        const char *square = table->rules->board.squares[wanted.pieces[i].square].name;
        const rd_piece_info found = piece_seen(table, RD_REFEREE, square);
        if (found.rank != wanted.pieces[i].rank || found.side != wanted.pieces[i].seat) {
            fail_msg("%s does not hold what \"%s\" says", square, shorthand);
        }
    }
    int standing = 0;
    for (int square = 0; square < table->rules->info.squares; square++) {
        standing += rd_view_piece_at(table->view, (rd_square)square) != RD_NONE;
    }
    assert_int_equal(standing, wanted.count);
}

void expect_could_be(const fixture *table, rd_piece_info piece, const char *letters) {
    char found[RD_ARMY_MAX_RANKS + 1] = {0};
    for (int rank = 0, count = 0; rank < table->rules->info.ranks; rank++) {
        if (rd_rank_set_has(&piece.could_be, (rd_rank)rank)) {
            found[count++] = table->rules->ranks[rank].letter;
        }
    }
    assert_string_equal(found, letters);
}

rd_piece_info piece_from(fixture *table, rd_seat viewer, const char *start) {
    rd_game_observe(table->game, viewer, table->view);
    rd_piece_info info = {0};
    for (int piece = 0; piece < rd_view_piece_count(table->view); piece++) {
        rd_view_piece(table->view, (rd_piece)piece, &info);
        if (info.start == rd_rules_find_square(table->rules, start)) {
            return info;
        }
    }
    fail_msg("no piece started on %s", start);
    return info;
}

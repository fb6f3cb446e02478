/* From a Gravon game's type and field to the rules and the first steps of a record. */
#include "formats/gravon.h"

#include <stdlib.h>

#include "record/adopt.h"
#include "record/parts.h"
#include "redoubt/rules.h"

enum { VARIANT_TEXT_SIZE = 1024 };

static int largest_count(const gravon_game *game, int rank) {
    int counts[GRAVON_SEATS] = {0};
    for (const char *letter = game->field; *letter; letter++) {
        counts[0] += *letter == gravon_letter(0, rank);
        counts[1] += *letter == gravon_letter(1, rank);
    }
    return counts[0] > counts[1] ? counts[0] : counts[1];
}

static int army_count(const rd_rules *rules, int rank) {
    return rd_rules_rank(rules, rd_rules_find_rank(rules, GRAVON_RANK_NAMES[rank]))->count;
}

static bool fits_army(const gravon_game *game, const rd_rules *rules) {
    for (int rank = 0; rank < GRAVON_RANKS; rank++) {
        if (largest_count(game, rank) > army_count(rules, rank)) {
            return false;
        }
    }
    return true;
}

/* A variant whose army is just large enough for both sides' pieces. */
static void write_free_variant(const gravon_game *game, text_writer *out) {
    text_write(out, "format = 1\n[game]\nname = gravon-free\ntitle = Free setup\nparent = %s\n",
               gravon_variant(GRAVON_FREE));
    for (int rank = 0; rank < GRAVON_RANKS; rank++) {
        text_write(out, "[piece %s]\ncount = %d\n", GRAVON_RANK_NAMES[rank],
                   largest_count(game, rank));
    }
}

static rd_status load_rules(const gravon_game *game, const char *const *settings,
                            size_t setting_count, rd_rules **out, rd_error *err) {
    TRY(rd_rules_load(gravon_variant(game->type), settings, setting_count, out, err));
    if (game->type != GRAVON_FREE || fits_army(game, *out)) {
        return RD_OK;
    }
    rd_rules_free(*out);
    char text[VARIANT_TEXT_SIZE];
    text_writer variant = text_writer_on(text, sizeof text);
    write_free_variant(game, &variant);
    const rd_status status =
        rd_rules_parse(text, variant.length, settings, setting_count, out, err);
    if (status != RD_OK) {
        record_explain(err, "this free setup cannot be played");
    }
    return status == RD_ERR_ILLEGAL ? RD_ERR_SYNTAX : status;
}

static rd_status set_up(const gravon_game *game, rd_seat seat, rd_record *record, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    rd_setup setup = {0};
    for (int cell = 0; cell < GRAVON_CELLS; cell++) {
        rd_seat owner = RD_NONE;
        int rank = 0;
        if (!gravon_piece(game->field[cell], &owner, &rank) || owner != seat) {
            continue;
        }
        if (setup.count == RD_MAX_SETUP_PIECES) {
            return error_illegal(err, "bad-setup", "it has too many pieces");
        }
        setup.pieces[setup.count].square = gravon_square(rules, cell);
        setup.pieces[setup.count].rank = rd_rules_find_rank(rules, GRAVON_RANK_NAMES[rank]);
        if (setup.pieces[setup.count++].rank == RD_NONE) {
            return error_illegal(err, "bad-setup", "%s has no %s", rd_rules_describe(rules)->title,
                                 GRAVON_RANK_NAMES[rank]);
        }
    }
    return rd_record_set_up(record, seat, &setup, err);
}

static rd_status set_up_both(const gravon_game *game, rd_record *record, rd_error *err) {
    for (int seat = 0; seat < GRAVON_SEATS; seat++) {
        const rd_status status = set_up(game, (rd_seat)seat, record, err);
        if (status != RD_OK) {
            record_explain(err, "%s's setup",
                           rd_rules_seat(rd_record_rules(record), (rd_seat)seat)->name);
            return status;
        }
    }
    return RD_OK;
}

static rd_status place(const gravon_game *game, rd_record *record, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    record_buffer pieces = {0};
    for (int seat = 0; seat < GRAVON_SEATS; seat++) {
        record_buffer_print(&pieces, "%s", seat == 0 ? "" : "/ ");
        for (int cell = 0; cell < GRAVON_CELLS; cell++) {
            rd_seat owner = RD_NONE;
            int rank = 0;
            if (gravon_piece(game->field[cell], &owner, &rank) && owner == seat) {
                record_buffer_print(&pieces, "%s@%s ", GRAVON_RANK_NAMES[rank],
                                    rd_rules_square(rules, gravon_square(rules, cell))->name);
            }
        }
    }
    const rd_status status =
        pieces.failed ? error_no_memory(err) : rd_record_place(record, pieces.bytes, err);
    free(pieces.bytes);
    return status;
}

rd_status gravon_start(const gravon_game *game, const char *const *settings, size_t setting_count,
                       rd_record **out, rd_error *err) {
    rd_rules *rules = NULL;
    TRY(error_at_line(err, game->field_line,
                      load_rules(game, settings, setting_count, &rules, err)));
    if (record_adopt(rules, out) != RD_OK) {
        return error_no_memory(err);
    }
    if (game->field[0] == '\0') {
        return RD_OK;
    }
    const rd_status status =
        game->type == GRAVON_FREE ? place(game, *out, err) : set_up_both(game, *out, err);
    return error_at_line(err, game->field_line, status);
}

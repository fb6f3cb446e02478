/* From a record to what a Gravon file says of a game. */
#include "formats/gravon.h"

#include <string.h>

#include "formats/import.h"
#include "record/parts.h"
#include "redoubt/action.h"
#include "redoubt/rules.h"
#include "redoubt/view.h"

static int gravon_rank(const rd_rules *rules, rd_rank rank) {
    int index = 0;
    while (index < GRAVON_RANKS && rd_rules_find_rank(rules, GRAVON_RANK_NAMES[index]) != rank) {
        index++;
    }
    return index;
}

bool gravon_field_of(const rd_view *view, char field[GRAVON_CELLS + 1]) {
    const rd_rules *rules = rd_view_rules(view);
    field[GRAVON_CELLS] = '\0';
    for (int cell = 0; cell < GRAVON_CELLS; cell++) {
        const rd_square square = gravon_square(rules, cell);
        if (square == RD_NONE) {
            return false;
        }
        const rd_piece piece = rd_view_piece_at(view, square);
        field[cell] = rd_rules_square(rules, square)->solid ? GRAVON_LAKE : GRAVON_EMPTY;
        if (piece == RD_NONE) {
            continue;
        }
        rd_piece_info info;
        rd_view_piece(view, piece, &info);
        const int rank = gravon_rank(rules, info.rank);
        if (rank == GRAVON_RANKS || info.side >= GRAVON_SEATS) {
            return false;
        }
        field[cell] = gravon_letter(info.side, rank);
    }
    return true;
}

static rd_status field_at(const rd_record *record, int ply, char field[GRAVON_CELLS + 1],
                          rd_error *err) {
    rd_game *game = NULL;
    rd_view *view = NULL;
    rd_status status = RD_OK;
    if (rd_game_new(rd_record_rules(record), &game) != RD_OK ||
        rd_view_new(rd_record_rules(record), &view) != RD_OK) {
        status = error_no_memory(err);
    } else {
        rd_record_seek(record, ply, game);
        rd_game_observe(game, RD_REFEREE, view);
        if (!gravon_field_of(view, field)) {
            status = error_syntax(err, "does-not-fit", "its board or pieces are not Stratego's");
        }
    }
    rd_view_free(view);
    rd_game_free(game);
    return status;
}

static int count_steps(const rd_record *record, rd_step_kind kind) {
    int count = 0;
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        count += rd_record_step(record, index)->kind == kind;
    }
    return count;
}

static rd_status choose_type(const rd_record *record, gravon_type *out, rd_error *err) {
    static const gravon_type WITH_SETUPS[] = {GRAVON_CLASSIC, GRAVON_BARRAGE, GRAVON_DUEL};
    const rd_rules_info *info = rd_rules_describe(rd_record_rules(record));
    *out = GRAVON_FREE;
    if (info->source && info->seats == GRAVON_SEATS && info->width == GRAVON_WIDTH &&
        info->height == GRAVON_WIDTH) {
        return RD_OK;
    }
    for (size_t index = 0; index < COUNT_OF(WITH_SETUPS) && !info->source; index++) {
        if (strcmp(info->name, gravon_variant(WITH_SETUPS[index])) == 0) {
            *out = count_steps(record, RD_STEP_POSITION) > 0 ? GRAVON_FREE : WITH_SETUPS[index];
            return RD_OK;
        }
    }
    return error_syntax(err, "does-not-fit", "it holds Stratego, Barrage and Duel, not %s",
                        info->title);
}

static uint8_t cell_of(const rd_rules *rules, rd_square square) {
    const rd_square_info *info = rd_rules_square(rules, square);
    return (uint8_t)(info->y * GRAVON_WIDTH + info->x);
}

static rd_status copy_moves(const rd_record *record, gravon_game *out, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        const rd_step *step = rd_record_step(record, index);
        if (step->kind != RD_STEP_ACTION) {
            continue;
        }
        rd_action_info action;
        rd_action_describe(rules, step->action, &action);
        if (strcmp(action.kind, "move") != 0) {
            return error_syntax(err, "does-not-fit", "ply %d, %s, is not a plain move", step->ply,
                                rd_record_step_text(record, index));
        }
        const gravon_move move = {cell_of(rules, action.from), cell_of(rules, action.to), 0};
        TRY(gravon_add_move(out, move, err));
    }
    return RD_OK;
}

static void copy_names(const rd_record *record, gravon_game *out) {
    for (int seat = 0; seat < GRAVON_SEATS; seat++) {
        char key[RD_TAG_KEY_SIZE];
        import_player_key(rd_record_rules(record), (rd_seat)seat, key);
        const char *name = rd_record_tag(record, key);
        gravon_set_name(out, (rd_seat)seat, span_of(name ? name : ""));
    }
}

/* The file has no place for options, so it is true only if Gravon's rules give the same game. */
static rd_status check_same_game(const rd_record *record, const gravon_game *game, rd_error *err) {
    char ours[GRAVON_CELLS + 1];
    char theirs[GRAVON_CELLS + 1];
    const int end = (int)game->move_count;
    rd_record *again = NULL;
    rd_status status = gravon_import(game, &again, err);
    if (status == RD_OK) {
        status = field_at(again, end, theirs, err);
    } else {
        record_explain(err, "it does not replay under Gravon's rules");
    }
    rd_record_free(again);
    TRY(status);
    TRY(field_at(record, end, ours, err));
    if (game->field[0] != '\0' && strcmp(ours, theirs) != 0) {
        return error_syntax(err, "does-not-fit", "its fights end otherwise under Gravon's rules");
    }
    return RD_OK;
}

static rd_status describe(const rd_record *record, gravon_game *out, rd_error *err) {
    TRY(choose_type(record, &out->type, err));
    if (count_steps(record, RD_STEP_POSITION) > 0 ||
        count_steps(record, RD_STEP_SETUP) == GRAVON_SEATS) {
        char field[GRAVON_CELLS + 1];
        TRY(field_at(record, 0, field, err));
        TRY(gravon_set_field(out, span_of(field), 0, err));
    }
    TRY(copy_moves(record, out, err));
    copy_names(record, out);
    out->ending = gravon_ending_of(record);
    out->winner = rd_game_state(rd_record_game(record))->winner;
    return check_same_game(record, out, err);
}

rd_status gravon_export(const rd_record *record, gravon_game *out, rd_error *err) {
    const rd_status status = describe(record, out, err);
    if (status == RD_OK || status == RD_ERR_NOMEM) {
        return status;
    }
    if (err) {
        const rd_error cause = *err;
        error_write(err, "does-not-fit", "a Gravon file cannot hold this game: %s", cause.message);
        err->ply = cause.ply;
    }
    return RD_ERR_SYNTAX;
}

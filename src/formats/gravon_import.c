/* Replaying a Gravon game under the rules that it was played by. */
#include "formats/gravon.h"

#include "formats/import.h"

/* A file does not say which limit its table had, so today's is tried before the older one. */
static const char *const SHUTTLE_LIMITS[] = {"two_squares=3", "two_squares=5"};

/* A name that cannot be a tag is left out: the game matters more. */
static rd_status tag_players(const gravon_game *game, rd_record *record, rd_error *err) {
    for (int seat = 0; seat < GRAVON_SEATS; seat++) {
        char key[RD_TAG_KEY_SIZE];
        import_player_key(rd_record_rules(record), (rd_seat)seat, key);
        if (rd_record_set_tag(record, key, game->names[seat], NULL) == RD_ERR_NOMEM) {
            return error_no_memory(err);
        }
    }
    return RD_OK;
}

static rd_status replay(const gravon_game *game, const char *shuttle_limit, rd_record **out,
                        rd_error *err) {
    const char *const settings[] = {shuttle_limit, "quiet_limit=0", "ply_limit=0"};
    TRY(gravon_start(game, settings, COUNT_OF(settings), out, err));
    TRY(tag_players(game, *out, err));
    const rd_rules *rules = rd_record_rules(*out);
    for (size_t index = 0; index < game->move_count; index++) {
        const gravon_move *move = &game->moves[index];
        const rd_status status = import_move(*out, gravon_square(rules, move->from),
                                             gravon_square(rules, move->to), err);
        TRY(error_at_line(err, move->line, status));
    }
    return error_at_line(err, game->result_line, gravon_finish(game, *out, err));
}

rd_status gravon_import(const gravon_game *game, rd_record **out, rd_error *err) {
    if (game->type == GRAVON_LIGHTNING) {
        return error_syntax(err, "unsupported-game",
                            "this is a game of Ultimate Lightning, whose rules on Gravon are not "
                            "known well enough to replay it");
    }
    rd_error fault = {0};
    rd_status status = replay(game, SHUTTLE_LIMITS[0], out, &fault);
    if (status == RD_ERR_ILLEGAL) {
        rd_record *older = NULL;
        rd_error older_fault = {0};
        const rd_status older_status = replay(game, SHUTTLE_LIMITS[1], &older, &older_fault);
        /* A damaged game is reported under the limit that takes it further. */
        if (older_status != RD_ERR_ILLEGAL ||
            rd_record_step_count(older) > rd_record_step_count(*out)) {
            rd_record *unused = *out;
            *out = older;
            older = unused;
            status = older_status;
            fault = older_fault;
        }
        rd_record_free(older);
    }
    if (status != RD_OK && err) {
        *err = fault;
    }
    return status;
}

#include "train/army/archive.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "formats/formats.h"
#include "redoubt/rules.h"
#include "support/files.h"
#include "train/held_out.h"

static bool copy_setups(const rd_record *record, const rd_rules *rules, archived_game *game) {
    const rd_rules_info *wanted = rd_rules_describe(rules);
    const rd_rules_info *played = rd_rules_describe(rd_record_rules(record));
    if (strcmp(played->name, wanted->name) != 0 || played->ranks != wanted->ranks ||
        rd_game_state(rd_record_game(record))->phase != RD_PHASE_OVER) {
        return false;
    }
    for (rd_seat seat = 0; seat < wanted->seats; seat++) {
        if (!setup_in_record(record, seat, &game->setups[seat]) ||
            rd_setup_check(rules, seat, &game->setups[seat], NULL) != RD_OK) {
            return false;
        }
    }
    return true;
}

static rd_status keep_game(archive *games, const rd_record *record, rd_error *err) {
    archived_game *game = &games->games[games->count];
    game->actions = malloc(rd_record_step_count(record) * sizeof *game->actions);
    if (!game->actions) {
        return error_no_memory(err);
    }
    for (size_t i = 0; i < rd_record_step_count(record); i++) {
        const rd_step *step = rd_record_step(record, i);
        if (step->kind == RD_STEP_ACTION) {
            game->actions[game->action_count++] = step->action;
        }
    }
    game->winners = rd_game_state(rd_record_game(record))->winners;
    games->count++;
    return RD_OK;
}

rd_status archive_read(archive *games, const rd_rules *rules, const path_list *files, bool held_out,
                       rd_error *err) {
    *games = (archive){.games = calloc(files->count + 1, sizeof *games->games)};
    rd_status status = games->games ? RD_OK : error_no_memory(err);
    for (size_t i = 0; i < files->count && status == RD_OK; i++) {
        file_content content;
        if (file_read(files->paths[i], RD_MAX_RECORD_BYTES, &content, NULL) != RD_OK) {
            continue;
        }
        rd_record *record = NULL;
        if (format_read_game(content.bytes, content.length, &record, NULL) == RD_OK &&
            copy_setups(record, rules, &games->games[games->count]) &&
            game_is_held_out(record) == held_out) {
            status = keep_game(games, record, err);
        }
        rd_record_free(record);
        free(content.bytes);
    }
    return status;
}

void archive_free(archive *games) {
    for (size_t i = 0; i < games->count; i++) {
        free(games->games[i].actions);
    }
    free(games->games);
    *games = (archive){0};
}

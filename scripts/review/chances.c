/* For measure.py. Reads paths from standard input, and prints a line for each finished game:
 *
 *     GAME SCORE  PIECES STRENGTH WORTH  CHANCE...
 *
 * All are seat 0's. The three leads in material and the first chance are those three quarters of
 * the way through; the other chances are at the middle of each tenth of the game. They are judged
 * as `redoubt analyse` judges them. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "formats/formats.h"
#include "review/adviser.h"
#include "review/review.h"
#include "review/walk.h"
#include "support/files.h"
#include "train/held_out.h"

enum { PARTS = 10, PATH_SIZE = 4096 };

static const double THREE_QUARTERS = 0.75;
static const double HALF = 0.5;
static const double WORTH_PER_RANK = 1.45; /* A common rule of thumb in Stratego. */

static void print_material(const rd_view *view) {
    double pieces = 0;
    double strength = 0;
    double worth = 0;
    for (int id = 0; id < rd_view_piece_count(view); id++) {
        rd_piece_info piece;
        rd_view_piece(view, (rd_piece)id, &piece);
        if (piece.place == RD_PLACE_BOARD) {
            const rd_rank_info *rank = rd_rules_rank(rd_view_rules(view), piece.rank);
            const int sign = piece.seat == 0 ? 1 : -1;
            pieces += sign;
            strength += sign * rank->strength;
            worth += sign * pow(WORTH_PER_RANK, rank->strength);
        }
    }
    printf(" %g %g %.3f", pieces, strength, worth);
}

static rd_status print_chances(const rd_record *record, adviser *eyes, rd_game *game, int nodes,
                               rd_error *err) {
    const rd_state *end = rd_game_state(rd_record_game(record));
    printf("%s %g", rd_rules_describe(eyes->rules)->name, end->winners ? end->winners & 1U : HALF);
    for (int part = -1; part < PARTS; part++) {
        const double share = part < 0 ? THREE_QUARTERS : (part + HALF) / PARTS;
        walk_from(record, (int)(share * end->ply), game);
        if (part < 0) {
            rd_game_observe(game, RD_REFEREE, eyes->view);
            print_material(eyes->view);
        }
        double chance = 0;
        TRY(rd_bot_judge(eyes->bot, game, 0, (rd_budget){.nodes = nodes}, &chance, err));
        printf(" %.5f", chance);
    }
    printf("\n");
    return RD_OK;
}

static rd_status measure(const rd_record *record, int nodes, rd_error *err) {
    adviser eyes;
    rd_game *game = NULL;
    rd_status status = adviser_open(&eyes, rd_record_rules(record), 1, err);
    if (status == RD_OK) {
        status = rd_game_new(eyes.rules, &game);
    }
    if (status == RD_OK) {
        status = print_chances(record, &eyes, game, nodes, err);
    }
    rd_game_free(game);
    adviser_close(&eyes);
    return status;
}

static rd_status measure_file(const char *path, bool every_game, int nodes, rd_error *err) {
    file_content file;
    TRY(file_read(path, RD_MAX_RECORD_BYTES, &file, err));
    rd_record *record = NULL;
    rd_status status = RD_OK;
    if (format_read_game(file.bytes, file.length, &record, NULL) != RD_OK) {
        fprintf(stderr, "%s does not replay, and is left out\n", path);
    } else if (rd_game_state(rd_record_game(record))->phase == RD_PHASE_OVER &&
               rd_game_state(rd_record_game(record))->ply > 0 &&
               (every_game || game_is_held_out(record))) {
        status = measure(record, nodes, err);
    }
    rd_record_free(record);
    free(file.bytes);
    return status;
}

int main(int count, char **arguments) {
    const bool every_game = count > 1 && strcmp(arguments[1], "all") == 0;
    char path[PATH_SIZE];
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = '\0';
        rd_error err = {0};
        if (measure_file(path, every_game, REVIEW_USUAL_NODES, &err) != RD_OK) {
            fprintf(stderr, "%s: %s\n", path, err.message);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}

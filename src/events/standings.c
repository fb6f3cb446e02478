#include "events/standings.h"

#include <string.h>

#include "events/history.h"

enum { QUARTERS_A_HALF = 2 };

const char *const measure_names[MEASURE_COUNT] = {
    [BY_STAGE] = "stage",
    [BY_POINTS] = "points",
    [BY_BUCHHOLZ] = "buchholz",
    [BY_SONNEBORN] = "sonneborn-berger",
    [BY_HEAD_TO_HEAD] = "head-to-head",
    [BY_WINS] = "wins",
};

/* Each list ends with MEASURE_COUNT. */
static const measure measures_of[][MEASURE_COUNT] = {
    [MEET_SWISS] = {BY_POINTS, BY_BUCHHOLZ, BY_SONNEBORN, BY_HEAD_TO_HEAD, BY_WINS, MEASURE_COUNT},
    [MEET_ROUND_ROBIN] = {BY_POINTS, BY_HEAD_TO_HEAD, BY_SONNEBORN, BY_WINS, MEASURE_COUNT},
    [MEET_KNOCK_OUT] = {BY_STAGE, MEASURE_COUNT},
};

/* Between two sides of one board, in half points. Two losers score nothing off each other. */
static int halves_against(meet_result result, int side, int other) {
    if (!result_scores(result, side)) {
        return 0;
    }
    return result_scores(result, other) ? 1 : 2;
}

/* In a Swiss, a game that was not played counts as one against opponents with one's own score: a
 * bye or a missing opponent is nobody's fault. */
static void add_opponents(const meet *self, const history *past, const meet_board *board, int side,
                          standing_row *row) {
    const bool is_bye = board_is_bye(board);
    const meet_result result = is_bye ? (meet_result){RESULT_FORFEIT, 1} : board_result(board);
    const bool imagined =
        self->format == MEET_SWISS && result.kind == RESULT_FORFEIT && result_scores(result, side);
    if (result.kind == RESULT_NONE || (is_bye && !imagined)) {
        return;
    }
    for (int other = 0; other < self->shape.sides; other++) {
        if (other != side) {
            const int halves = past->halves[imagined ? row->entrant : board->entrants[other]];
            row->quarters[BY_BUCHHOLZ] += halves * QUARTERS_A_HALF;
            row->quarters[BY_SONNEBORN] += halves * halves_against(result, side, other);
        }
    }
}

static void count_board(const meet_board *board, int side, standing_row *row) {
    const meet_result result = board_result(board);
    const int halves = result_halves(result, side);
    row->byes += board_is_bye(board);
    row->wins += halves == 2;
    row->draws += halves == 1;
    row->losses += halves == 0 && result.kind != RESULT_NONE;
    row->quarters[BY_WINS] += halves == 2 && result.kind == RESULT_PLAYED ? QUARTERS_A_POINT : 0;
    const int stage = board->round - (board_survivor(board) != row->entrant);
    row->quarters[BY_STAGE] = stage * QUARTERS_A_POINT;
}

static standing_row row_of(const meet *self, const history *past, int entrant) {
    standing_row row = {.entrant = entrant, .behind_on = MEASURE_COUNT};
    row.quarters[BY_POINTS] = past->halves[entrant] * QUARTERS_A_HALF;
    for (int i = 0; i < self->board_count; i++) {
        const int side = board_side_of(&self->boards[i], entrant);
        if (side != NOBODY) {
            count_board(&self->boards[i], side, &row);
            add_opponents(self, past, &self->boards[i], side, &row);
        }
    }
    return row;
}

static void score_head_to_head(const meet *self, const history *past, standing_row *rows,
                               int count) {
    standing_row *row_for[MEET_MAX_ENTRANTS] = {0};
    for (int i = 0; i < count; i++) {
        row_for[rows[i].entrant] = &rows[i];
        for (int j = 0; j < i; j++) {
            if (!past->meetings[rows[i].entrant][rows[j].entrant]) {
                return;
            }
        }
    }
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        for (int side = 0; !board_is_bye(board) && side < self->shape.sides; side++) {
            standing_row *row = row_for[board->entrants[side]];
            for (int other = 0; row && other < self->shape.sides; other++) {
                if (other != side && row_for[board->entrants[other]]) {
                    row->quarters[BY_HEAD_TO_HEAD] +=
                        halves_against(board_result(board), side, other) * QUARTERS_A_HALF;
                }
            }
        }
    }
}

static void sort_rows(standing_row *rows, int count, measure by) {
    for (int i = 1; i < count; i++) {
        const standing_row moved = rows[i];
        int place = i;
        for (; place > 0 && rows[place - 1].quarters[by] < moved.quarters[by]; place--) {
            rows[place] = rows[place - 1];
        }
        rows[place] = moved;
    }
}

/* Orders rows that are level on every measure before these. */
static void separate(const meet *self, const history *past, standing_row *rows, int count,
                     const measure *measures) {
    const measure by = *measures;
    if (count < 2 || by == MEASURE_COUNT) {
        return;
    }
    if (by == BY_HEAD_TO_HEAD) {
        score_head_to_head(self, past, rows, count);
    }
    sort_rows(rows, count, by);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && rows[end].quarters[by] == rows[first].quarters[by]) {
            end++;
        }
        separate(self, past, &rows[first], end - first, measures + 1);
        if (first > 0) {
            rows[first].behind_on = by;
        }
    }
}

void standings_of(const meet *self, standings *out) {
    memset(out, 0, sizeof *out);
    const measure *measures = measures_of[self->format];
    for (; measures[out->measure_count] != MEASURE_COUNT; out->measure_count++) {
        out->measures[out->measure_count] = measures[out->measure_count];
    }
    history past;
    history_of(self, &past);
    const lineup everyone = lineup_of_all(self);
    out->count = everyone.count;
    for (int i = 0; i < everyone.count; i++) {
        out->rows[i] = row_of(self, &past, everyone.entrants[i]);
    }
    separate(self, &past, out->rows, out->count, measures);
    for (int i = 0; i < out->count; i++) {
        const bool shares = i > 0 && out->rows[i].behind_on == MEASURE_COUNT;
        out->rows[i].place = shares ? out->rows[i - 1].place : i + 1;
    }
}

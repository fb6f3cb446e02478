#include "display/roster.h"

#include <stdio.h>

#include "display/board_text.h"
#include "display/wording.h"

enum { FAINT_INK = 244, COUNT_WIDTH = 4, NUMBER_SIZE = 16 };

/* Indexed by rank, with RD_NONE for those that the viewer cannot name. */
typedef struct {
    int lost[RD_MAX_SEATS][RD_NONE + 1];
    bool any_lost[RD_NONE + 1];
    bool seen[RD_NONE + 1];
} losses;

static void count_losses(const scene *shown, losses *out) {
    for (int piece = 0; piece < rd_view_piece_count(shown->view); piece++) {
        const rd_piece_info about = scene_piece(shown, (rd_piece)piece);
        out->seen[about.rank] |= about.place != RD_PLACE_NOWHERE;
        if (about.place == RD_PLACE_CAPTURED && about.side != RD_NONE) {
            out->lost[about.side][about.rank]++;
            out->any_lost[about.rank] = true;
        }
    }
}

static bool is_listed(const scene *shown, const losses *counted, int rank) {
    return counted->seen[rank] || rd_rules_rank(shown->rules, (rd_rank)rank)->count > 0;
}

static int widest(int so_far, const char *text) {
    return text_width(text) > so_far ? text_width(text) : so_far;
}

static void draw_number(canvas *page, int right, int row, const char *prefix, int number,
                        pen with) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%s%d", prefix, number);
    canvas_write(page, right - text_width(text), row, number ? text : "-",
                 number ? with : (pen){.ink = FAINT_INK});
}

static void draw_losses(canvas *page, const scene *shown, const losses *counted, int rank,
                        grid_point at) {
    for (int side = 0; side < shown->info->seats; side++) {
        draw_number(page, at.column + (COUNT_WIDTH * (side + 1)) - 1, at.row, "",
                    counted->lost[side][rank], (pen){.bold = true});
    }
}

static void draw_heading(canvas *page, const scene *shown, int counts_column) {
    const pen faint = {.ink = FAINT_INK};
    const char *heading = "Lost:";
    canvas_write(page, counts_column - text_width(heading), 0, heading, faint);
    for (int side = 0; side < shown->info->seats; side++) {
        const char initial[] = {word_side(shown->rules, (rd_seat)side).text[0], '\0'};
        board_text_token(page, (grid_point){counts_column + (COUNT_WIDTH * side) + 1, 0}, shown,
                         (rd_seat)side, initial, false);
    }
}

void roster_draw(canvas *page, const scene *shown) {
    losses counted = {0};
    count_losses(shown, &counted);
    int label_width = 1;
    int title_width = text_width("unnamed");
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        if (is_listed(shown, &counted, rank)) {
            label_width = widest(label_width, scene_label(shown, (rd_rank)rank).text);
            title_width = widest(title_width, rd_rules_rank(shown->rules, (rd_rank)rank)->title);
        }
    }
    grid_point counts = {label_width + 1 + title_width + COUNT_WIDTH - 1, 1};
    draw_heading(page, shown, counts.column);
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        if (!is_listed(shown, &counted, rank)) {
            continue;
        }
        const rd_rank_info *about = rd_rules_rank(shown->rules, (rd_rank)rank);
        const phrase label = scene_label(shown, (rd_rank)rank);
        canvas_write(page, label_width - text_width(label.text), counts.row, label.text,
                     (pen){.bold = true});
        canvas_write(page, label_width + 1, counts.row, about->title, (pen){0});
        if (about->count > 0) {
            draw_number(page, counts.column, counts.row, "x", about->count,
                        (pen){.ink = FAINT_INK});
        }
        draw_losses(page, shown, &counted, rank, counts);
        counts.row++;
    }
    if (counted.any_lost[RD_NONE]) {
        canvas_write(page, label_width - 1, counts.row, "? unnamed", (pen){0});
        draw_losses(page, shown, &counted, RD_NONE, counts);
    }
}

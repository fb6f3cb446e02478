#include "display/scene.h"

#include <stdio.h>

#include "core/spelling.h"
#include "display/dialect.h"

static const char *const LABEL_STYLES[] = {"10-high",    "1-high",      "letters",
                                           "simplified", "traditional", NULL};

rd_status labels_pick(const rd_rules *rules, const char *word, label_style *out, rd_error *err) {
    const rd_option_info *numbering = rd_rules_find_option(rules, "numbering");
    int style = LABELS_LETTERS;
    if (word) {
        TRY(spelling_pick(span_of(word), LABEL_STYLES, "label style", &style, err));
    } else if (numbering) {
        (void)spelling_pick(span_of(numbering->value), LABEL_STYLES, "numbering", &style, NULL);
    }
    *out = (label_style)style;
    return RD_OK;
}

scene scene_of(const rd_view *view, label_style labels) {
    const rd_rules *rules = rd_view_rules(view);
    const rd_rules_info *info = rd_rules_describe(rules);
    const rd_seat viewer = rd_view_viewer(view);
    return (scene){
        .view = view,
        .rules = rules,
        .info = info,
        .dialect = dialect_of(rules),
        .labels = labels,
        .bottom = rd_rules_seat(rules, viewer < info->seats ? viewer : 0)->edge,
        .aids =
            info->shows_aids || viewer == RD_REFEREE || rd_view_state(view)->phase == RD_PHASE_OVER,
        .last = {.from = RD_NONE, .to = RD_NONE},
    };
}

void scene_mark_last_move(scene *self, const rd_record *record) {
    const int ply = rd_view_state(self->view)->ply;
    for (size_t index = rd_record_event_count(record); index-- > 0;) {
        rd_event event;
        if (!rd_event_observe(rd_record_event(record, index), rd_view_viewer(self->view), &event) ||
            event.ply > ply || event.to == RD_NONE) {
            continue;
        }
        if (self->last.to != RD_NONE && event.ply != self->last.ply) {
            return;
        }
        self->last = event; /* The ply's first event is the move; the rest follow from it. */
    }
}

rd_piece_info scene_piece(const scene *self, rd_piece piece) {
    rd_piece_info about;
    rd_view_piece(self->view, piece, &about);
    if (!self->aids) {
        about.rank = about.open ? about.rank : RD_NONE;
        about.moved = false;
        about.shown = false;
    }
    return about;
}

rd_seat scene_colour(const scene *self, const rd_piece_info *about) {
    if (about->face_down && about->rank == RD_NONE) {
        return RD_NONE;
    }
    return about->seat == RD_NONE ? about->side : rd_view_side(self->view, about->seat);
}

phrase scene_label(const scene *self, rd_rank rank) {
    const rd_rank_info *about = rd_rules_rank(self->rules, rank);
    const char *name = NULL;
    if (self->labels == LABELS_SIMPLIFIED) {
        name = about->simplified;
    } else if (self->labels == LABELS_TRADITIONAL) {
        name = about->traditional;
    }
    phrase label = {0};
    if (name || !about->letter) {
        snprintf(label.text, sizeof label.text, "%s", name ? name : about->name);
    } else if (self->dialect->label) {
        label = self->dialect->label(self, rank);
    } else {
        label.text[0] = about->letter;
    }
    return label;
}

static bool is_sideways(const scene *self) {
    return self->bottom == RD_EAST || self->bottom == RD_WEST;
}

grid_point scene_size(const scene *self) {
    const int width = self->info->width;
    const int height = self->info->height;
    return is_sideways(self) ? (grid_point){height, width} : (grid_point){width, height};
}

/* Each takes a place in the picture to a coordinate of the board, and back. */
static int turn_column(const scene *self, int value) {
    const bool reversed = self->bottom == RD_NORTH || self->bottom == RD_WEST;
    return reversed ? scene_size(self).column - 1 - value : value;
}

static int turn_row(const scene *self, int value) {
    const bool reversed = self->bottom == RD_SOUTH || self->bottom == RD_WEST;
    return reversed ? scene_size(self).row - 1 - value : value;
}

grid_point scene_locate(const scene *self, rd_square square) {
    const rd_square_info *about = rd_rules_square(self->rules, square);
    const int across = is_sideways(self) ? about->y : about->x;
    const int down = is_sideways(self) ? about->x : about->y;
    return (grid_point){turn_column(self, across), turn_row(self, down)};
}

static phrase coordinate_name(int value, bool is_letter) {
    phrase name = {0};
    if (is_letter) {
        name.text[0] = (char)('a' + value);
    } else {
        snprintf(name.text, sizeof name.text, "%d", value + 1);
    }
    return name;
}

phrase scene_column_name(const scene *self, int column) {
    return coordinate_name(turn_column(self, column), !is_sideways(self));
}

phrase scene_row_name(const scene *self, int row) {
    return coordinate_name(turn_row(self, row), is_sideways(self));
}

#include "display/board_text.h"

#include <stdlib.h>

#include "display/dialect.h"
#include "display/palette.h"

enum {
    MARGIN = 3, /* For the names of the rows. */
    BRACKETS = 2,
    WIDEST_LABEL = 8,
    AXIS_INK = 244,
    GROUND_INK = 240,
    ROAD_INK = 144,
    RAIL_INK = 238,
    POINT_PAPER = 230,
    MARK_PAPER = 220,
};

/* Sides differ by their brackets as well as by colour. */
static const char *const OPENING[RD_MAX_SEATS] = {"[", "<", "{", "|"};
static const char *const CLOSING[RD_MAX_SEATS] = {"]", ">", "}", "|"};

typedef struct {
    canvas *page;
    const scene *shown;
    const terminal *screen;
    int across, down; /* From one square to the next. */
} layout;

const char *board_text_unknown(const terminal *screen, bool moved) {
    if (!moved) {
        return "?";
    }
    return screen->unicode ? "•" : "'";
}

int board_text_token(canvas *page, grid_point at, const scene *shown, rd_seat side,
                     const char *label, bool underlined) {
    const side_look *look = look_of_side(shown->rules, side);
    const pen edge = {.ink = look->edge.code, .paper = look->body.code};
    const pen face = {look->ink.code, look->body.code, true, underlined};
    int column = canvas_write(page, at.column, at.row, side == RD_NONE ? "#" : OPENING[side], edge);
    column =
        canvas_write(page, column, at.row, label, side == RD_NONE && *label == '#' ? edge : face);
    return canvas_write(page, column, at.row, side == RD_NONE ? "#" : CLOSING[side], edge);
}

static phrase token_label(const scene *shown, rd_rank rank) {
    return shown->dialect->token ? shown->dialect->token(shown, rank) : scene_label(shown, rank);
}

static int widest_label(const scene *shown) {
    int widest = 1;
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        const int width = text_width(token_label(shown, (rd_rank)rank).text);
        widest = width > widest ? width : widest;
    }
    return widest < WIDEST_LABEL ? widest : WIDEST_LABEL;
}

static bool fits(const layout *self, grid_point spare) {
    const grid_point size = scene_size(self->shown);
    return MARGIN + (size.column * self->across) + spare.column <= self->screen->columns &&
           (size.row * self->down) + spare.row <= self->screen->rows;
}

static void choose_size(layout *self, grid_point spare) {
    enum { PLAIN_COLUMNS = 80, ROOMY_LINK = 3 };
    const int token = widest_label(self->shown) + BRACKETS;
    if (self->shown->info->drawn_as_points) {
        const int columns = self->screen->columns ? self->screen->columns : PLAIN_COLUMNS;
        const int roomy = (token + ROOMY_LINK + 1) / 2 * 2;
        const int needed = MARGIN + (scene_size(self->shown).column * roomy) + spare.column;
        self->across = needed <= columns ? roomy : token + 1;
        self->down = 2;
        return;
    }
    /* Square cells need colour, and half blocks to draw their edges with. */
    self->across = (token + 1) | 1;
    self->down = 2;
    if (!self->screen->colour || !self->screen->unicode || !fits(self, spare)) {
        self->across = self->shown->dialect->ground_mark ? token + 1 : token + (token % 2);
        self->down = 1;
    }
}

static bool has_half_rows(const layout *self) {
    return self->down == 2 && !self->shown->info->drawn_as_points;
}

static grid_point centre_of(const layout *self, grid_point place) {
    return (grid_point){MARGIN + (place.column * self->across) + ((self->across - 1) / 2),
                        has_half_rows(self) + (place.row * self->down)};
}

static grid_point centre(const layout *self, rd_square square) {
    return centre_of(self, scene_locate(self->shown, square));
}

static bool is_marked(const layout *self, rd_square square) {
    return square == self->shown->last.from || square == self->shown->last.to;
}

static void draw_axes(const layout *self) {
    const grid_point size = scene_size(self->shown);
    const pen faint = {.ink = AXIS_INK};
    for (int row = 0; row < size.row; row++) {
        const phrase name = scene_row_name(self->shown, row);
        canvas_write(self->page, MARGIN - 1 - text_width(name.text),
                     centre_of(self, (grid_point){0, row}).row, name.text, faint);
    }
    for (int column = 0; column < size.column; column++) {
        const grid_point at = centre_of(self, (grid_point){column, size.row - 1});
        canvas_write(self->page, at.column, at.row + 1 + has_half_rows(self),
                     scene_column_name(self->shown, column).text, faint);
    }
}

static const char *ground_sign(const layout *self, rd_square square, const char *plain) {
    const ground_look *look = look_of_ground(self->shown, square);
    if (!look->sign) {
        return square == self->shown->last.from && !self->screen->colour ? "*" : plain;
    }
    return self->screen->unicode ? look->sign : look->ascii_sign;
}

static void fill_cell(const layout *self, rd_square square) {
    const grid_point at = centre(self, square);
    const int left = at.column - ((self->across - 1) / 2);
    const uint8_t fill = look_of_ground(self->shown, square)->fill.code;
    const pen ground = {.ink = GROUND_INK, .paper = is_marked(self, square) ? MARK_PAPER : fill};
    canvas_repeat(self->page, left, at.row, " ", self->across, ground);
    const char *sign = ground_sign(self, square, self->screen->colour ? " " : ".");
    if (rd_rules_square(self->shown->rules, square)->solid) {
        canvas_repeat(self->page, at.column - 1, at.row, sign, BRACKETS + 1, ground);
    } else {
        canvas_write(self->page, at.column, at.row, sign, ground);
    }
}

/* The rows between cells are half the colour above and half the colour below. */
static void fill_half_rows(const layout *self) {
    const grid_point size = scene_size(self->shown);
    for (int row = 0; row <= 2 * size.row; row += 2) {
        for (int column = MARGIN; column < MARGIN + (size.column * self->across); column++) {
            const uint8_t above = canvas_paper(self->page, column, row - 1);
            const uint8_t below = canvas_paper(self->page, column, row + 1);
            if (below) {
                canvas_write(self->page, column, row, "▄", (pen){.ink = below, .paper = above});
            } else if (above) {
                canvas_write(self->page, column, row, "▀", (pen){.ink = above});
            }
        }
    }
}

typedef enum { LEVEL, UPRIGHT, RISING, FALLING, CROSSED, SLOPES } slope;

static const char *link_glyph(const layout *self, bool rail, slope which) {
    static const char *const GLYPHS[2][2][SLOPES] = {
        {{"-", "|", "/", "\\", "X"}, {"=", "#", "/", "\\", "X"}},
        {{"─", "│", "╱", "╲", "╳"}, {"═", "║", "╱", "╲", "╳"}},
    };
    return GLYPHS[self->screen->unicode][rail][which];
}

static void draw_link(const layout *self, const rd_link *link) {
    const grid_point a = centre(self, link->a);
    const grid_point b = centre(self, link->b);
    const int across = b.column - a.column;
    const int down = b.row - a.row;
    slope which = (across > 0) == (down > 0) ? FALLING : RISING;
    if (across == 0 || down == 0) {
        which = down == 0 ? LEVEL : UPRIGHT;
    }
    const pen line = {.ink = link->rail ? RAIL_INK : ROAD_INK, .bold = link->rail};
    const int steps = which == LEVEL ? abs(across) : abs(down);
    for (int step = 1; step < steps; step++) {
        const int column = ((a.column * (steps - step)) + (b.column * step)) / steps;
        const int row = a.row + (down * step / steps);
        const char *opposite = link_glyph(self, false, which == RISING ? FALLING : RISING);
        const bool crossed = which >= RISING && canvas_holds(self->page, column, row, opposite);
        const char *glyph = link_glyph(self, link->rail, crossed ? CROSSED : which);
        canvas_repeat(self->page, column, row, glyph, link->rail && which >= RISING ? 2 : 1, line);
    }
}

static void draw_links(const layout *self) {
    const grid_point size = scene_size(self->shown);
    for (int row = 0; row < (2 * size.row) - 1; row++) {
        canvas_repeat(self->page, MARGIN, row, " ", (size.column * self->across) - 1,
                      (pen){.paper = POINT_PAPER});
    }
    for (int index = 0; index < self->shown->info->links; index++) {
        draw_link(self, rd_rules_link(self->shown->rules, index));
    }
}

static void draw_point(const layout *self, rd_square square) {
    const grid_point at = centre(self, square);
    const ground_look *look = look_of_ground(self->shown, square);
    const bool marked = is_marked(self, square);
    const pen ground = {.ink = GROUND_INK, .paper = marked ? MARK_PAPER : look->fill.code};
    if (look->sign || (marked && self->screen->colour)) {
        canvas_repeat(self->page, at.column - 1, at.row, " ", BRACKETS + 1, ground);
    }
    canvas_write(self->page, at.column, at.row, ground_sign(self, square, "+"), ground);
}

/* A piece hides its point, so what matters of that is shown on either side. */
static void draw_flanks(const layout *self, rd_square square, int left, int right) {
    const rd_square_info *about = rd_rules_square(self->shown->rules, square);
    const ground_look *look = look_of_ground(self->shown, square);
    const bool marked = is_marked(self, square) && self->screen->colour;
    if (!about->safe && !marked && !(about->locks && self->screen->colour)) {
        return;
    }
    const pen ground = {.ink = GROUND_INK, .paper = marked ? MARK_PAPER : look->fill.code};
    const int row = centre(self, square).row;
    canvas_write(self->page, left, row, about->safe ? "(" : " ", ground);
    canvas_write(self->page, right, row, about->safe ? ")" : " ", ground);
}

static void draw_piece(const layout *self, rd_square square) {
    const rd_piece piece = rd_view_piece_at(self->shown->view, square);
    if (piece == RD_NONE) {
        return;
    }
    const rd_piece_info about = scene_piece(self->shown, piece);
    const phrase known = about.rank == RD_NONE ? (phrase){0} : token_label(self->shown, about.rank);
    const char *unknown = about.face_down ? "#" : board_text_unknown(self->screen, about.moved);
    const char *label = about.rank == RD_NONE ? unknown : known.text;
    const bool betrayed = about.shown && about.seat == rd_view_viewer(self->shown->view) &&
                          self->shown->info->has_private;
    grid_point at = centre(self, square);
    at.column -= (text_width(label) + BRACKETS - 1) / 2;
    if (self->shown->dialect->ground_mark) {
        canvas_write(
            self->page, at.column - 1, at.row,
            self->shown->dialect->ground_mark(self->shown, square).text,
            (pen){.ink = GROUND_INK, .paper = look_of_ground(self->shown, square)->fill.code});
    }
    const int end = board_text_token(self->page, at, self->shown, scene_colour(self->shown, &about),
                                     label, betrayed);
    if (about.face_down && about.rank != RD_NONE) {
        const side_look *back = look_of_side(self->shown->rules, RD_NONE);
        canvas_write(self->page, end - 1, at.row, "#",
                     (pen){.ink = back->edge.code, .paper = back->body.code});
    }
    if (self->shown->info->drawn_as_points) {
        draw_flanks(self, square, at.column - 1, end);
    }
}

void board_text_draw(canvas *page, const scene *shown, const terminal *screen, grid_point spare) {
    layout self = {.page = page, .shown = shown, .screen = screen};
    choose_size(&self, spare);
    if (shown->info->drawn_as_points) {
        draw_links(&self);
    }
    for (int square = 0; square < shown->info->squares; square++) {
        (shown->info->drawn_as_points ? draw_point : fill_cell)(&self, (rd_square)square);
    }
    if (has_half_rows(&self)) {
        fill_half_rows(&self);
    }
    for (int square = 0; square < shown->info->squares; square++) {
        draw_piece(&self, (rd_square)square);
    }
    draw_axes(&self);
}

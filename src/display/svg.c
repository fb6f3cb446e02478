#include "display/svg.h"

#include <math.h>
#include <string.h>

#include "display/canvas.h"
#include "display/palette.h"
#include "display/wording.h"
#include "support/report.h"

/* In pixels. */
enum {
    CELL = 64,
    CELL_TOKEN = 54,
    POINT_ACROSS = 84,
    POINT_DOWN = 62,
    POINT_TOKEN_WIDTH = 62,
    POINT_TOKEN_HEIGHT = 38,
    MARGIN = 32,
    CAPTION = 44,
    AXIS_GAP = 14,
    CORNER = 7,
    MARK_GAP = 4,
    CAMP_RADIUS = 27,
    POST_RADIUS = 6,
    BASELINE = 7,
    TITLE_DROP = 12,
    TITLE_LETTERS = 11, /* As many as fit across a token without squeezing. */
    DOT_INSET = 8,
};

static const char STYLE[] =
    "text{font-family:system-ui,'Noto Sans','Noto Sans CJK SC',sans-serif;text-anchor:middle}"
    ".axis{font-size:13px;fill:#857d6b}"
    ".caption{font-size:15px;fill:#38332a}"
    ".label{font-size:21px;font-weight:700}"
    ".title{font-size:8.5px;opacity:.9}"
    ".ground{font-size:9px;fill:#000;opacity:.55}"
    ".road{stroke:#a59a7c;stroke-width:2}"
    ".rail{stroke:#4a463e;stroke-width:6;stroke-linecap:round}"
    ".ties{stroke:#f4ebd3;stroke-width:3;stroke-dasharray:7 7}"
    ".point{stroke:#857a5e;stroke-width:1.5}"
    ".wave{fill:none;stroke:#fff;stroke-width:2;stroke-linecap:round;opacity:.45}"
    ".mark{fill:#f2c230;fill-opacity:.6;stroke:#d99e00;stroke-width:2}"
    ".token{stroke-width:1.5;filter:drop-shadow(0 1.5px 1px #0006)}"
    ".back{fill:none;stroke-width:2;opacity:.35}";

typedef struct {
    FILE *out;
    const scene *shown;
    grid_point pitch, token, board, corner;
} picture;

static void write_text(const picture *self, const char *text) {
    char clean[PHRASE_SIZE];
    report_printable(text, clean, sizeof clean);
    for (const char *next = clean; *next; next++) {
        if (strchr("<>&\"", *next)) {
            fprintf(self->out, "&#%d;", *next);
        } else {
            fputc(*next, self->out);
        }
    }
}

static void draw_text(const picture *self, grid_point at, const char *attributes,
                      const char *text) {
    fprintf(self->out, "<text x=\"%d\" y=\"%d\" %s>", at.column, at.row, attributes);
    write_text(self, text);
    fputs("</text>\n", self->out);
}

/* Leaves the element open for more attributes. */
static void open_box(const picture *self, grid_point at, grid_point size, int corner) {
    fprintf(self->out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" ",
            at.column - (size.column / 2), at.row - (size.row / 2), size.column, size.row, corner);
}

static grid_point centre_of(const picture *self, grid_point place) {
    return (grid_point){self->corner.column + (place.column * self->pitch.column) +
                            (self->pitch.column / 2),
                        self->corner.row + (place.row * self->pitch.row) + (self->pitch.row / 2)};
}

static grid_point centre(const picture *self, rd_square square) {
    return centre_of(self, scene_locate(self->shown, square));
}

static void draw_axes(const picture *self) {
    const grid_point size = scene_size(self->shown);
    for (int row = 0; row < size.row; row++) {
        const int y = centre_of(self, (grid_point){0, row}).row + MARK_GAP;
        draw_text(self, (grid_point){self->corner.column - AXIS_GAP, y}, "class=\"axis\"",
                  scene_row_name(self->shown, row).text);
    }
    const int below = self->corner.row + self->board.row + AXIS_GAP + MARK_GAP;
    for (int column = 0; column < size.column; column++) {
        const int x = centre_of(self, (grid_point){column, 0}).column;
        draw_text(self, (grid_point){x, below}, "class=\"axis\"",
                  scene_column_name(self->shown, column).text);
    }
}

static void draw_cell(const picture *self, rd_square square) {
    const ground_look *look = look_of_ground(self->shown, square);
    const grid_point at = centre(self, square);
    open_box(self, at, self->pitch, 0);
    fprintf(self->out, "fill=\"%s\" shape-rendering=\"crispEdges\"/>\n", look->fill.hex);
    if (look->sign && strcmp(look->ascii_sign, "~") == 0) {
        fprintf(
            self->out,
            "<path class=\"wave\" d=\"M%d %dm-22-10q6-7 12 0t12 0M%d %dm-2 12q6-7 12 0t12 0\"/>\n",
            at.column, at.row, at.column, at.row);
    } else if (look->sign) {
        draw_text(self, (grid_point){at.column, at.row + MARK_GAP}, "class=\"ground\"",
                  rd_view_terrain(self->shown->view, square));
    }
}

static void draw_links(const picture *self, bool rails, const char *style) {
    fprintf(self->out, "<path class=\"%s\" d=\"", style);
    for (int index = 0; index < self->shown->info->links; index++) {
        const rd_link *link = rd_rules_link(self->shown->rules, index);
        const grid_point a = centre(self, link->a);
        const grid_point b = centre(self, link->b);
        if (link->rail == rails) {
            fprintf(self->out, "M%d %dL%d %d", a.column, a.row, b.column, b.row);
        }
    }
    fputs("\"/>\n", self->out);
}

static grid_point around_token(const picture *self) {
    return (grid_point){self->token.column + (2 * MARK_GAP), self->token.row + (2 * MARK_GAP)};
}

static void draw_point(const picture *self, rd_square square) {
    const ground_look *look = look_of_ground(self->shown, square);
    const grid_point at = centre(self, square);
    if (!look->sign || rd_rules_square(self->shown->rules, square)->safe) {
        fprintf(self->out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" ", at.column, at.row,
                look->sign ? CAMP_RADIUS : POST_RADIUS);
    } else {
        open_box(self, at, around_token(self), CORNER + MARK_GAP);
    }
    fprintf(self->out, "class=\"point\" fill=\"%s\"/>\n", look->fill.hex);
    if (look->sign) {
        draw_text(self, (grid_point){at.column, at.row + MARK_GAP - 1}, "class=\"ground\"",
                  rd_view_terrain(self->shown->view, square));
    }
}

static void draw_ground(const picture *self) {
    const bool as_points = self->shown->info->drawn_as_points;
    if (as_points) {
        fprintf(self->out,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"#f4ebd3\"/>\n",
                self->corner.column, self->corner.row, self->board.column, self->board.row, CORNER);
        draw_links(self, false, "road");
        draw_links(self, true, "rail");
        draw_links(self, true, "ties");
    }
    for (int square = 0; square < self->shown->info->squares; square++) {
        (as_points ? draw_point : draw_cell)(self, (rd_square)square);
    }
}

static void draw_mark(const picture *self, rd_square square) {
    if (square != RD_NONE) {
        open_box(self, centre(self, square), around_token(self), CORNER + 2);
        fputs("class=\"mark\"/>\n", self->out);
    }
}

static void draw_face(const picture *self, grid_point at, rd_rank rank, const side_look *look) {
    const char *title = rd_rules_rank(self->shown->rules, rank)->title;
    char attributes[PHRASE_SIZE];
    snprintf(attributes, sizeof attributes, "class=\"label\" fill=\"%s\"", look->ink.hex);
    draw_text(self, (grid_point){at.column, at.row + (BASELINE / 2)}, attributes,
              scene_label(self->shown, rank).text);
    const int used =
        snprintf(attributes, sizeof attributes, "class=\"title\" fill=\"%s\"", look->ink.hex);
    if (text_width(title) > TITLE_LETTERS) {
        snprintf(attributes + used, sizeof attributes - (size_t)used,
                 " textLength=\"%d\" lengthAdjust=\"spacingAndGlyphs\"",
                 self->token.column - MARK_GAP);
    }
    draw_text(self, (grid_point){at.column, at.row + (BASELINE / 2) + TITLE_DROP - 1}, attributes,
              title);
}

/* Each side's backs have a figure of their own, so that sides differ by more than colour. */
static void draw_back(const picture *self, grid_point at, rd_seat side, const side_look *look) {
    static const char *const FIGURES[RD_MAX_SEATS + 1] = {
        "m0-10l10 10-10 10-10-10z", "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0", "m0-9l10 17h-20z",
        "m-8-8h16v16h-16z", "m-8-8l16 16m0-16l-16 16"};
    fprintf(self->out, "<path class=\"back\" stroke=\"%s\" d=\"M%d %d%s\"/>\n", look->ink.hex,
            at.column, at.row, FIGURES[side == RD_NONE ? RD_MAX_SEATS : side]);
}

static void draw_piece(const picture *self, rd_square square) {
    const rd_piece piece = rd_view_piece_at(self->shown->view, square);
    if (piece == RD_NONE) {
        return;
    }
    const rd_piece_info about = scene_piece(self->shown, piece);
    const rd_seat side = scene_colour(self->shown, &about);
    const side_look *look = look_of_side(self->shown->rules, side);
    const grid_point at = centre(self, square);
    const bool seen_through = about.face_down && about.rank != RD_NONE;
    open_box(self, at, self->token, side != RD_NONE && side % 2 ? 2 * CORNER : CORNER / 2);
    fprintf(self->out, "class=\"token\" fill=\"%s\" stroke=\"%s\"%s/>\n", look->body.hex,
            look->edge.hex, seen_through ? " fill-opacity=\"0.6\" stroke-dasharray=\"4 3\"" : "");
    if (about.rank != RD_NONE) {
        draw_face(self, at, about.rank, look);
        return;
    }
    draw_back(self, at, side, look);
    if (about.moved) {
        fprintf(self->out, "<circle cx=\"%d\" cy=\"%d\" r=\"3\" fill=\"%s\"/>\n",
                at.column + (self->token.column / 2) - DOT_INSET - 1,
                at.row - (self->token.row / 2) + DOT_INSET + 1, look->ink.hex);
    }
}

static phrase caption(const scene *shown) {
    phrase out;
    snprintf(out.text, sizeof out.text, "%.100s, ply %d. %.300s.", shown->info->title,
             rd_view_state(shown->view)->ply, word_state(shown->view).text);
    return out;
}

void svg_write(FILE *out, const scene *shown) {
    picture self = {out, shown, {CELL, CELL}, {CELL_TOKEN, CELL_TOKEN}, {0, 0}, {0, 0}};
    if (shown->info->drawn_as_points) {
        self.pitch = (grid_point){POINT_ACROSS, POINT_DOWN};
        self.token = (grid_point){POINT_TOKEN_WIDTH, POINT_TOKEN_HEIGHT};
    }
    const grid_point size = scene_size(shown);
    self.board = (grid_point){size.column * self.pitch.column, size.row * self.pitch.row};
    const phrase words = caption(shown);
    const int caption_width = (text_width(words.text) * (BASELINE + 1)) + MARGIN;
    const int width = (int)fmax(self.board.column + (2 * MARGIN), caption_width);
    const int height = self.board.row + (2 * MARGIN) + CAPTION - AXIS_GAP;
    self.corner = (grid_point){(width - self.board.column) / 2, MARGIN - MARK_GAP};
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" role=\"img\">\n<title>",
            width, height, width, height);
    write_text(&self, words.text);
    fprintf(out, "</title>\n<style>%s</style>\n", STYLE);
    fputs("<rect width=\"100%\" height=\"100%\" fill=\"#fbf8f0\"/>\n", out);
    draw_ground(&self);
    draw_axes(&self);
    draw_mark(&self, shown->last.from);
    draw_mark(&self, shown->last.to);
    for (int square = 0; square < shown->info->squares; square++) {
        draw_piece(&self, (rd_square)square);
    }
    draw_text(&self, (grid_point){width / 2, height - AXIS_GAP}, "class=\"caption\"", words.text);
    fputs("</svg>\n", out);
}

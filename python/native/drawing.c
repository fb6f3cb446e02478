/* A view as the command line draws it, into memory. */
#include <stdio.h>
#include <string.h>

#include "display/dialect.h"
#include "display/screen.h"
#include "display/svg.h"
#include "display/wording.h"
#include "native.h"

enum { STATUS_SIZE = 2048 };

static rd_status write_text(FILE *stream, const scene *shown, rd_error *err) {
    TRY(screen_write_board(stream, shown, (terminal){.unicode = true}, false, err));
    fprintf(stream, "\n%s.\n", word_state(shown->view).text);
    if (shown->dialect->status) {
        char text[STATUS_SIZE];
        text_writer writer = text_writer_on(text, sizeof text);
        shown->dialect->status(shown, &writer);
        fputs(text, stream);
    }
    return RD_OK;
}

rd_status native_draw(const rd_view *view, bool as_svg, const char *labels, char **out,
                      rd_error *err) {
    *out = NULL;
    label_style style = LABELS_LETTERS;
    TRY(labels_pick(rd_view_rules(view), labels, &style, err));
    scene shown = scene_of(view, style);
    rd_army_ply last;
    if (strcmp(shown.info->engine, "army") == 0 && rd_army_recent_ply(view, 0, &last)) {
        shown.last.from = last.from;
        shown.last.to = last.to;
    }

    size_t length = 0;
    FILE *stream = open_memstream(out, &length);
    if (!stream) {
        return error_no_memory(err);
    }
    rd_status status = RD_OK;
    if (as_svg) {
        svg_write(stream, &shown);
    } else {
        status = write_text(stream, &shown, err);
    }
    return fclose(stream) == 0 ? status : error_no_memory(err);
}

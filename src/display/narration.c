#include "display/narration.h"

#include <string.h>

#include "display/dialect.h"
#include "display/terminal.h"
#include "display/wording.h"

enum { TELLING_SIZE = 4 * PHRASE_SIZE, NUMBER_WIDTH = 4 };

static void tell(const scene *shown, const rd_event *event, text_writer *out) {
    if (strcmp(event->kind, "skip") == 0) {
        text_write(out, "%s's turn is skipped.", word_seat(shown->view, event->seat).text);
    } else if (strcmp(event->kind, "out") == 0) {
        text_write(out, "%s is out: %s.", word_seat(shown->view, event->seat).text,
                   word_reason(shown->rules, event->detail).text);
    } else if (shown->dialect->tell) {
        shown->dialect->tell(shown, event, out);
    }
}

void narrate(const scene *shown, const rd_record *record, size_t first) {
    int numbered = 0;
    for (size_t index = first; index < rd_record_event_count(record); index++) {
        rd_event event;
        if (!rd_event_observe(rd_record_event(record, index), rd_view_viewer(shown->view),
                              &event) ||
            event.ply > rd_view_state(shown->view)->ply) {
            continue;
        }
        char text[TELLING_SIZE];
        text_writer writer = text_writer_on(text, sizeof text);
        const size_t told = shown->dialect->tell_together
                                ? shown->dialect->tell_together(shown, record, index, &writer)
                                : 0;
        if (told == 0) {
            tell(shown, &event, &writer);
        } else {
            index += told - 1;
        }
        span rest = span_of(text);
        while (rest.length > 0) {
            span line;
            span_split(rest, '\n', &line, &rest);
            if (event.ply != numbered) {
                say("%*d. ", NUMBER_WIDTH, event.ply);
                numbered = event.ply;
            } else {
                say("%*s  ", NUMBER_WIDTH, "");
            }
            say("%.*s\n", (int)line.length, line.start);
        }
    }
}

size_t first_event_of_ply(const rd_record *record, int ply) {
    size_t index = rd_record_event_count(record);
    while (index > 0 && rd_record_event(record, index - 1)->event.ply >= ply) {
        index--;
    }
    return index;
}

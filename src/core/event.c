#include <string.h>

#include "core/engine.h"

rd_true_event event_begin(const rd_game *game, const char *kind, rd_seat seat) {
    rd_true_event truth;
    memset(&truth, 0, sizeof truth);
    truth.audience = truth.rank_audience = truth.other_rank_audience = RD_AUDIENCE_ALL;

    rd_event *event = &truth.event;
    event->kind = kind;
    event->ply = game->state.ply;
    event->seat = seat;
    event->from = event->to = RD_NONE;
    event->piece = event->other = RD_NONE;
    event->rank = event->other_rank = RD_NONE;
    return truth;
}

void event_tell(const rd_listener *listener, const rd_true_event *event) {
    if (listener) {
        listener->hear(listener->context, event);
    }
}

bool audience_has(rd_audience audience, rd_seat viewer) {
    if (viewer == RD_REFEREE) {
        return true;
    }
    return audience & audience_of(viewer);
}

bool rd_event_observe(const rd_true_event *truth, rd_seat viewer, rd_event *out) {
    if (!audience_has(truth->audience, viewer)) {
        return false;
    }
    memcpy(out, &truth->event, sizeof *out);
    if (!audience_has(truth->rank_audience, viewer)) {
        out->rank = RD_NONE;
    }
    if (!audience_has(truth->other_rank_audience, viewer)) {
        out->other_rank = RD_NONE;
    }
    return true;
}

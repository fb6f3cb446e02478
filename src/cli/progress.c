#include "cli/progress.h"

#include "display/terminal.h"
#include "support/clock.h"

enum { BAR_WIDTH = 20, NOTE_WIDTH = 40, MINUTE = 60, PERCENT = 100 };
static const double REDRAW_SECONDS = 0.1;

progress progress_start(void) {
    const double now = clock_now_seconds();
    return (progress){.enabled = terminal_obeys_codes(stderr), .started = now};
}

bool progress_is_due(const progress *self) {
    return self->enabled && clock_now_seconds() - self->drawn >= REDRAW_SECONDS;
}

void progress_show(progress *self, double share, const char *note) {
    if (share <= 0 || !progress_is_due(self)) {
        return;
    }
    const double now = clock_now_seconds();
    share = share < 1 ? share : 1;
    char bar[BAR_WIDTH + 1] = {0};
    for (int index = 0; index < BAR_WIDTH; index++) {
        bar[index] = index < (int)(share * BAR_WIDTH) ? '#' : '.';
    }
    const long left = (long)((now - self->started) * (1 - share) / share);
    fprintf(stderr, "\r[%s] %3d%% %ld:%02ld left  %.*s\033[K", bar, (int)(share * PERCENT),
            left / MINUTE, left % MINUTE, NOTE_WIDTH, note);
    self->drawn = now;
    self->visible = true;
}

void progress_hide(progress *self) {
    if (self->visible) {
        fputs("\r\033[K", stderr);
        self->visible = false;
    }
}

/* A line on standard error that shows how far long work has come: only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

typedef struct {
    bool enabled, visible;
    double started, drawn;
} progress;

progress progress_start(void);

/* Whether progress_show would draw now, for a note that takes work to make. */
bool progress_is_due(const progress *self);

/* Cheap to call often. `share` is from 0 to 1. */
void progress_show(progress *self, double share, const char *note);

/* Call it before printing anything else, and at the end. */
void progress_hide(progress *self);

#endif

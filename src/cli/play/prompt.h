/* The words that a person can type at a prompt, as a table that also gives the help. */
#ifndef CLI_PLAY_PROMPT_H
#define CLI_PLAY_PROMPT_H

#include "cli/play/session.h"

typedef struct prompt prompt;

typedef struct verb {
    const char *word; /* NULL ends a list. */
    const char *arguments;
    const char *help;

    /* `rest` runs to the end of the line, so it is also a string. A failure is shown to the
     * person, who is then asked again. */
    rd_status (*run)(prompt *self, span rest, rd_error *err);
} verb;

struct prompt {
    session *session;
    rd_seat seat;
    const verb *verbs;
    const char *introduction; /* The first line of the help. */
    void *context;

    rd_status (*draw)(prompt *self, rd_error *err);

    /* For a line that starts with no verb; it may be empty. */
    rd_status (*otherwise)(prompt *self, span line, rd_error *err);

    bool done;
};

/* Draws, then asks until a verb sets `done` or the person leaves. Every prompt also has "board",
 * "rank", "labels", "key", "save", "resign", "help" and "quit". */
rd_status prompt_run(prompt *self, rd_error *err);

/* Takes the next word off *rest. */
rd_status prompt_take_square(const prompt *self, span *rest, rd_square *out, rd_error *err);

/* By name, title or label. It takes the whole of the text. */
rd_status prompt_find_rank(const scene *shown, span text, rd_rank *out, rd_error *err);

#endif

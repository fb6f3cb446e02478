/* A campaign in the terminal. The desk holds it, as a referee does. */
#ifndef CLI_CAMPAIGN_DESK_H
#define CLI_CAMPAIGN_DESK_H

#include "core/text.h"
#include "redoubt/campaign.h"

typedef struct {
    rd_campaign *campaign;
    const rd_campaign_state *state;
    const char *path;   /* Where it is saved; NULL if it is not. */
    size_t saved_steps; /* How many the file holds. */
    const char *bot;    /* Who takes what a person hands over. */
    int told_battles;   /* How much of the log has been printed. */
    bool leaving;
} desk;

/* desk.c */

/* Until the campaign is over, the person leaves or the input ends. */
rd_status desk_run(desk *self, rd_error *err);

rd_status desk_save(desk *self, rd_error *err);

/* Saves if there is anything new. A failure is reported, and play goes on. */
void desk_autosave(desk *self);

/* Whether two people share the keyboard. */
bool desk_is_shared(const desk *self);

/* "battle", "all", or other duties; hands them to the desk's bot besides those that it has. */
rd_status desk_hand_over(desk *self, rd_seat seat, span duties, rd_error *err);

/* question.c */

typedef struct question question;

typedef struct {
    const char *word; /* NULL ends a list. */
    const char *arguments;
    const char *help;
    rd_status (*run)(question *self, const char *rest, rd_error *err);
} answer_word;

struct question {
    desk *desk;
    rd_seat seat; /* RD_NONE if either player may answer. */
    const answer_word *words;
    const char *introduction; /* The first line of the help. */
    rd_status (*otherwise)(question *self, const char *line, rd_error *err);
    void *context;
};

/* Asks until the campaign has taken a step, or the person leaves. */
void question_ask(question *self);

/* army.c and battle.c: each returns once its person has nothing more to decide there. */
void desk_ask_army(desk *self, rd_seat seat);
rd_status desk_fight(desk *self, rd_error *err);

#endif

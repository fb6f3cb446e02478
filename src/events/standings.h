/* The table of an event, with the reason for each place. */
#ifndef EVENTS_STANDINGS_H
#define EVENTS_STANDINGS_H

#include "events/meet.h"

typedef enum {
    BY_STAGE,        /* Rounds come through, in a knock-out. */
    BY_POINTS,       /* 1 for a win, and a half for a draw. */
    BY_BUCHHOLZ,     /* The opponents' points. */
    BY_SONNEBORN,    /* The points of those beaten, and half the points of those drawn with. */
    BY_HEAD_TO_HEAD, /* Points against the others who are level so far, if they have all met. */
    BY_WINS,         /* Games won at the board. */
    MEASURE_COUNT,
} measure;

extern const char *const measure_names[MEASURE_COUNT];

enum { QUARTERS_A_POINT = 4 };

typedef struct {
    int entrant;
    int place; /* From 1. Those whom nothing separates share one. */
    int wins, draws, losses, byes;
    int quarters[MEASURE_COUNT]; /* Every measure is a whole number of quarters. */
    measure behind_on; /* What puts it below the row above; MEASURE_COUNT if nothing does. */
} standing_row;

typedef struct {
    int measure_count;
    measure measures[MEASURE_COUNT]; /* Those that this format uses, in order. */
    int count;
    standing_row rows[MEET_MAX_ENTRANTS];
} standings;

void standings_of(const meet *self, standings *out);

#endif

/* Mark Glickman's Glicko-2 rating system. */
#ifndef EVENTS_GLICKO_H
#define EVENTS_GLICKO_H

typedef struct {
    double rating, deviation, volatility;
} glicko;

extern const glicko glicko_newcomer;

typedef struct {
    glicko opponent; /* Its volatility does not matter. */
    double score;    /* 1, 0.5 or 0. */
} glicko_game;

/* After one rating period with these games, of which there is at least one. */
glicko glicko_update(glicko player, const glicko_game *games, int count);

/* After that many periods without a game. Nobody becomes less known than a newcomer. */
glicko glicko_rest(glicko player, double periods);

#endif

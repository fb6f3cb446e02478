#include "events/ladder.h"

#include <math.h>

enum { SECONDS_A_WEEK = 7 * 24 * 60 * 60, BOT_DEVIATION = 50 };

static glicko skill_at(const ladder_rung *rung, int64_t time) {
    const int64_t idle =
        rung->last_played && time > rung->last_played ? time - rung->last_played : 0;
    return glicko_rest(rung->skill, (double)idle / SECONDS_A_WEEK);
}

/* A team is as strong as the mean of its players, and as uncertain. */
static glicko skill_of_side(const meet_shape *shape, const glicko *skills, int side) {
    glicko team = {0};
    for (int seat = 0; seat < shape->seats; seat++) {
        if (shape->side_of[seat] == side) {
            team.rating += skills[seat].rating / meet_team_size(shape);
            team.deviation += pow(skills[seat].deviation, 2) / meet_team_size(shape);
        }
    }
    team.deviation = sqrt(team.deviation);
    return team;
}

/* One game against each other side, but none between two that both lost. A partner shifts the
 * opponent's rating, so that what is expected of a player is what is expected of the team. */
static glicko skill_after(const ladder_game *game, const glicko *skills, int seat) {
    const int side = game->shape.side_of[seat];
    const double shift = skills[seat].rating - skill_of_side(&game->shape, skills, side).rating;
    glicko_game played[MEET_MAX_SIDES];
    int count = 0;
    for (int other = 0; other < game->shape.sides; other++) {
        const int own = result_scores(game->result, side);
        const int theirs = result_scores(game->result, other);
        if (other != side && own + theirs > 0) {
            played[count].opponent = skill_of_side(&game->shape, skills, other);
            played[count].opponent.rating += shift;
            played[count++].score = (double)own / (own + theirs);
        }
    }
    return glicko_update(skills[seat], played, count);
}

static void rate_game(const ladder_game *game, ladder_rung *rungs) {
    glicko skills[RD_MAX_SEATS] = {0};
    for (int seat = 0; seat < game->shape.seats; seat++) {
        const int member = game->members[seat];
        skills[seat] = member == NOBODY
                           ? (glicko){.rating = game->bot_ratings[seat], .deviation = BOT_DEVIATION}
                           : skill_at(&rungs[member], game->finished);
    }
    for (int seat = 0; seat < game->shape.seats; seat++) {
        if (game->members[seat] == NOBODY) {
            continue;
        }
        ladder_rung *rung = &rungs[game->members[seat]];
        const int halves = result_halves(game->result, game->shape.side_of[seat]);
        rung->skill = skill_after(game, skills, seat);
        rung->last_change = rung->skill.rating - skills[seat].rating;
        rung->last_played = game->finished;
        rung->wins += halves == 2;
        rung->draws += halves == 1;
        rung->losses += halves == 0;
    }
}

/* Stable, which qsort is not, and quick on games that are nearly in order already. */
static void sort_by_time(ladder_game *games, int count) {
    for (int i = 1; i < count; i++) {
        const ladder_game moved = games[i];
        int place = i;
        for (; place > 0 && games[place - 1].finished > moved.finished; place--) {
            games[place] = games[place - 1];
        }
        games[place] = moved;
    }
}

void ladder_rate(ladder_game *games, int game_count, int64_t now, ladder_rung *rungs,
                 int member_count) {
    for (int member = 0; member < member_count; member++) {
        rungs[member] = (ladder_rung){.skill = glicko_newcomer};
    }
    sort_by_time(games, game_count);
    for (int i = 0; i < game_count; i++) {
        if (games[i].result.kind == RESULT_PLAYED && games[i].result.scorers) {
            rate_game(&games[i], rungs);
        }
    }
    for (int member = 0; member < member_count; member++) {
        rungs[member].skill = skill_at(&rungs[member], now);
    }
}

#include "arena/match.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/referee.h"
#include "core/error.h"
#include "jobs/jobs.h"
#include "redoubt/redoubt.h"
#include "support/files.h"
#include "support/folders.h"

static const char STOPPED[] = "stopped";

typedef struct {
    const match_plan *plan;
    match_result *result;
    bool stopped;
} match;

typedef struct {
    rd_status status;
    rd_error error;
    rd_state end;
    uint8_t forfeits; /* A bit for each seat. */
} game_result;

typedef struct {
    rd_record *record;
    rd_view *view;
    player *players[RD_MAX_SEATS];
    rd_rng rng;
} table;

static int seat_count(const match_plan *plan) {
    return rd_rules_describe(plan->rules)->seats;
}

static int player_at(const match_plan *plan, size_t game, int seat) {
    const int turns = (int)(game % (size_t)plan->player_count);
    return (seat + plan->player_count - turns) % plan->player_count;
}

static void record_path(const match_plan *plan, size_t game, char path[PATH_MAX]) {
    const int digits = snprintf(NULL, 0, "%d", plan->games);
    snprintf(path, PATH_MAX, "%s/game-%0*zu.redoubt", plan->folder, digits, game + 1);
}

static rd_status about_path(const char *path, rd_status status, rd_error *err) {
    if (status != RD_OK && err) {
        const rd_error cause = *err;
        error_write(err, cause.code, "%s: %s", path, cause.message);
    }
    return status;
}

static rd_status seat_players(const match_plan *plan, size_t game, table *at, rd_error *err) {
    /* Mixing the seed first keeps the games of seed n + 1 from being those of seed n, shifted. */
    rd_rng_seed(&at->rng, plan->seed);
    rd_rng_seed(&at->rng, rd_rng_next(&at->rng) + game);
    if (rd_record_new(plan->rules, &at->record) != RD_OK ||
        rd_view_new(plan->rules, &at->view) != RD_OK) {
        return error_no_memory(err);
    }
    for (int seat = 0; seat < seat_count(plan); seat++) {
        const player_spec spec = {plan->players[player_at(plan, game, seat)], rd_rng_next(&at->rng),
                                  plan->budget};
        TRY(player_new(plan->rules, &spec, &at->players[seat], err));
        TRY(referee_set_seat_tag(at->record, "player", (rd_seat)seat, spec.name, err));
    }
    return RD_OK;
}

static rd_status save_record(const match_plan *plan, size_t game, const rd_record *record,
                             rd_error *err) {
    char *text = NULL;
    if (rd_record_write(record, &text) != RD_OK) {
        return error_no_memory(err);
    }
    char path[PATH_MAX];
    record_path(plan, game, path);
    const rd_status status = file_save(path, text, strlen(text), err);
    free(text);
    return about_path(path, status, err);
}

static rd_status play_game(const match_plan *plan, size_t game, table *at, game_result *result) {
    rd_error *err = &result->error;
    TRY(seat_players(plan, game, at, err));
    for (;;) {
        if (plan->stop && *plan->stop) {
            return error_syntax(err, STOPPED, "the match was stopped");
        }
        TRY(rd_record_roll(at->record, &at->rng, err));
        const rd_seat seat = referee_next_seat(rd_game_state(rd_record_game(at->record)));
        if (seat == RD_NONE) {
            break;
        }
        TRY(referee_ask(at->record, seat, at->players[seat], at->view, err));
    }
    result->end = *rd_game_state(rd_record_game(at->record));
    for (int seat = 0; seat < seat_count(plan); seat++) {
        if (referee_seat_tag(at->record, "forfeit", (rd_seat)seat)) {
            result->forfeits |= 1U << seat;
        }
    }
    return plan->folder ? save_record(plan, game, at->record, err) : RD_OK;
}

static void work(const void *context, size_t game, void *out) {
    const match *self = context;
    game_result *result = out;
    table at = {0};
    result->status = play_game(self->plan, game, &at, result);
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        player_free(at.players[seat]);
    }
    rd_view_free(at.view);
    rd_record_free(at.record);
}

static unsigned team_of(const match_plan *plan, int seat) {
    const int team = rd_rules_seat(plan->rules, (rd_seat)seat)->team;
    unsigned seats = 0;
    for (int other = 0; other < seat_count(plan); other++) {
        if (rd_rules_seat(plan->rules, (rd_seat)other)->team == team) {
            seats |= 1U << other;
        }
    }
    return seats;
}

static void count_seat(const match_plan *plan, const game_result *game, int seat, tally *results) {
    const unsigned team = team_of(plan, seat);
    const unsigned left = ((1U << seat_count(plan)) - 1) & ~(unsigned)game->end.out;
    const bool missed_the_draw = left != 0 && (left & team) == 0;
    if (game->end.winners & team) {
        results->wins++;
    } else if (game->end.winners || missed_the_draw) {
        results->losses++;
        const unsigned own = plan->player_count < seat_count(plan) ? team : 1U << seat;
        results->forfeits += (game->forfeits & own) != 0;
    } else {
        results->draws++;
    }
}

static void count_ending(match_result *result, const char *reason) {
    int index = 0;
    while (index < result->ending_count && strcmp(result->endings[index].reason, reason) != 0) {
        index++;
    }
    if (index == MATCH_MAX_ENDINGS) {
        return;
    }
    result->ending_count += index == result->ending_count;
    const int games = result->endings[index].games + 1;
    for (; index > 0 && result->endings[index - 1].games < games; index--) {
        result->endings[index] = result->endings[index - 1];
    }
    result->endings[index].reason = reason;
    result->endings[index].games = games;
}

static rd_status collect(void *context, size_t index, const void *bytes, rd_error *err) {
    const match_plan *plan = ((match *)context)->plan;
    match_result *result = ((match *)context)->result;
    const game_result *game = bytes;
    if (game->status != RD_OK) {
        ((match *)context)->stopped = strcmp(game->error.code, STOPPED) == 0;
        error_write(err, game->error.code, "%s", game->error.message);
        return game->status;
    }
    result->games++;
    result->plies += game->end.ply;
    count_ending(result, game->end.reason);
    for (int seat = 0; seat < seat_count(plan); seat++) {
        result->seat_wins[seat] += (game->end.winners >> seat) & 1;
    }
    for (int seat = 0; seat < plan->player_count; seat++) {
        count_seat(plan, game, seat, &result->players[player_at(plan, index, seat)]);
    }
    if (plan->report) {
        plan->report(plan->context, result);
    }
    return RD_OK;
}

static bool is_one_for_each_team(const match_plan *plan) {
    for (int seat = 0; seat < seat_count(plan); seat++) {
        if (rd_rules_seat(plan->rules, (rd_seat)seat)->team != seat % plan->player_count) {
            return false;
        }
    }
    return plan->player_count > 1 && plan->player_count < seat_count(plan);
}

static rd_status check_players(const match_plan *plan, rd_error *err) {
    const int seats = seat_count(plan);
    if (plan->player_count < 1 || (plan->player_count != seats && !is_one_for_each_team(plan))) {
        return error_syntax(err, "usage", "%s has %d seats, so it takes %d bots, not %d",
                            rd_rules_describe(plan->rules)->name, seats, seats, plan->player_count);
    }
    for (int index = 0; index < plan->player_count; index++) {
        player *trial = NULL;
        TRY(player_new(plan->rules, &(player_spec){.name = plan->players[index]}, &trial, err));
        player_free(trial);
    }
    return RD_OK;
}

static rd_status prepare_folder(const match_plan *plan, rd_error *err) {
    TRY(about_path(plan->folder, folder_make(plan->folder, err), err));
    for (size_t game = 0; game < (size_t)plan->games; game++) {
        char path[PATH_MAX];
        record_path(plan, game, path);
        if (file_exists(path)) {
            return error_syntax(err, "exists", "%s exists already; choose another folder", path);
        }
    }
    return RD_OK;
}

rd_status match_run(const match_plan *plan, match_result *out, rd_error *err) {
    *out = (match_result){0};
    TRY(check_players(plan, err));
    if (plan->folder) {
        TRY(prepare_folder(plan, err));
    }
    match self = {.plan = plan, .result = out};
    const job_list jobs = {
        .count = (size_t)plan->games,
        .workers = plan->workers,
        .result_size = sizeof(game_result),
        .context = &self,
        .work = work,
        .collect = collect,
    };
    const rd_status status = jobs_run(&jobs, err);
    return self.stopped ? RD_OK : status;
}

#include "bot/army/lookahead.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "redoubt/sampler.h"

enum {
    USUAL_CANDIDATES = 4,
    MOST_CANDIDATES = 16, /* Where nothing is hidden, and one round says all. */
    TURNS_AHEAD = 3,      /* Of each seat. */
    USUAL_NODES = 600,
    MOST_TIMED_NODES = 2400,
    LEAST_ROUNDS = 3, /* Fewer say too little to overrule the judge. */
};

static const float CANDIDATE_MARGIN = 8; /* How far below the best score a candidate may be. */
static const float ANCHOR = 0.5F;        /* The weight of the judge's score. */
static const float TIME_SHARE = 0.9F;    /* Of a time limit, leaving some for the last line. */
static const float DOUBT = 1;            /* Standard errors by which a rival must lead. */
static const float RESULT_VALUE = 40; /* Drawn games are too unlike real ones to trust further. */

struct lookahead {
    const doctrine *lore;
    rd_game *drawn, *line;
    rd_view *view;
    rd_action *actions;
    float *scores;
    judge player;
};

typedef struct {
    size_t index;
    float sum, squares; /* Of its outcome less the first candidate's, over the rounds. */
} candidate;

lookahead *lookahead_new(const doctrine *lore) {
    lookahead *search = calloc(1, sizeof *search);
    if (!search) {
        return NULL;
    }
    search->lore = lore;
    search->actions = calloc(lore->info->max_actions, sizeof(rd_action));
    search->scores = calloc(lore->info->max_actions, sizeof(float));
    if (!search->actions || !search->scores || rd_game_new(lore->rules, &search->drawn) != RD_OK ||
        rd_game_new(lore->rules, &search->line) != RD_OK ||
        rd_view_new(lore->rules, &search->view) != RD_OK) {
        lookahead_free(search);
        return NULL;
    }
    return search;
}

void lookahead_free(lookahead *search) {
    if (search) {
        rd_game_free(search->drawn);
        rd_game_free(search->line);
        rd_view_free(search->view);
        free(search->actions);
        free(search->scores);
        free(search);
    }
}

static void play_greedily(lookahead *search) {
    const rd_seat seat = rd_game_state(search->line)->to_move;
    const size_t count =
        rd_game_actions(search->line, seat, search->actions, search->lore->info->max_actions);
    size_t best = 0;
    rd_game_observe(search->line, seat, search->view);
    if (judge_survey(&search->player, search->lore, search->view, (lapses){0})) {
        judge_actions(&search->player, (lapses){0}, search->actions, count, search->scores);
        for (size_t i = 1; i < count; i++) {
            best = search->scores[i] > search->scores[best] ? i : best;
        }
    }
    rd_game_play(search->line, seat, search->actions[best], NULL, NULL);
}

/* The material of the line's last position, at the root's prices. */
static float outcome_of(lookahead *search, const judge *root) {
    const rd_state *state = rd_game_state(search->line);
    float total = 0;
    if (state->winners) {
        total = state->winners >> root->field.seat & 1U ? RESULT_VALUE : -RESULT_VALUE;
    }
    rd_game_observe(search->line, RD_REFEREE, search->view);
    for (int number = 0; number < rd_view_piece_count(search->view); number++) {
        rd_piece_info piece;
        rd_view_piece(search->view, number, &piece);
        const bool in_play = piece.place == RD_PLACE_BOARD || piece.place == RD_PLACE_RESERVE;
        if (in_play || piece.side == RD_NONE || piece.rank == RD_NONE) {
            continue;
        }
        const float value = fminf(root->prices.values[piece.side][piece.rank], RESULT_VALUE);
        total += root->field.hostile[piece.side] ? value : -value;
    }
    return total;
}

static float try_action(lookahead *search, const judge *root, rd_action action, int plies) {
    rd_game_copy(search->line, search->drawn);
    rd_game_play(search->line, root->field.seat, action, NULL, NULL);
    for (int ply = 1; ply < plies && rd_game_state(search->line)->phase == RD_PHASE_PLAY; ply++) {
        play_greedily(search);
    }
    return outcome_of(search, root);
}

/* The best few, best first. */
static int pick_candidates(const float *scores, size_t count, int most, candidate *picked) {
    int found = 0;
    for (size_t index = 0; index < count; index++) {
        int place = found < most ? found++ : most;
        for (; place > 0 && scores[picked[place - 1].index] < scores[index]; place--) {
            picked[place] = picked[place - 1];
        }
        picked[place] = (candidate){.index = index};
    }
    while (found > 1 &&
           scores[picked[found - 1].index] < scores[picked[0].index] - CANDIDATE_MARGIN) {
        found--;
    }
    return found;
}

static double milliseconds_now(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static size_t best_candidate(const candidate *picked, int count, int rounds, const float *scores) {
    size_t best = picked[0].index;
    float best_lead = 0;
    for (int i = 1; i < count; i++) {
        const float mean = picked[i].sum / (float)rounds;
        const float variance = fmaxf(picked[i].squares / (float)rounds - mean * mean, 0);
        const float lead = mean - DOUBT * sqrtf(variance / fmaxf((float)rounds - 1, 1)) +
                           ANCHOR * (scores[picked[i].index] - scores[picked[0].index]);
        if (lead > best_lead) {
            best_lead = lead;
            best = picked[i].index;
        }
    }
    return best;
}

static bool nothing_is_hidden(const survey *field) {
    for (const troop *piece = field->troops; piece < field->troops + field->troop_count; piece++) {
        const bool in_play = piece->place == RD_PLACE_BOARD || piece->place == RD_PLACE_RESERVE;
        if (in_play && (!troop_is_known(piece) || piece->allegiance == TROOP_FACE_DOWN)) {
            return false;
        }
    }
    return true;
}

static int nodes_allowed(rd_budget budget) {
    if (budget.nodes > 0) {
        return budget.nodes;
    }
    return budget.movetime_ms > 0 ? MOST_TIMED_NODES : USUAL_NODES;
}

/* One decision's search. */
typedef struct {
    const judge *root;
    const bot_turn *turn;
    double deadline;
    int plies; /* In each line. */
    int count;
    candidate picked[MOST_CANDIDATES + 1];
} inquiry;

/* Tries every candidate in the game just drawn. False, with nothing noted, if time ran out. */
static bool play_round(lookahead *search, inquiry *task) {
    float outcomes[MOST_CANDIDATES];
    for (int i = 0; i < task->count; i++) {
        if (task->turn->budget.movetime_ms > 0 && milliseconds_now() > task->deadline) {
            return false;
        }
        outcomes[i] =
            try_action(search, task->root, task->turn->actions[task->picked[i].index], task->plies);
    }
    for (int i = 1; i < task->count; i++) {
        const float lead = outcomes[i] - outcomes[0];
        task->picked[i].sum += lead;
        task->picked[i].squares += lead * lead;
    }
    return true;
}

size_t lookahead_choose(lookahead *search, const judge *root, const bot_turn *turn,
                        const float *scores) {
    inquiry task = {.root = root, .turn = turn, .plies = TURNS_AHEAD * search->lore->info->seats};
    task.deadline = milliseconds_now() + TIME_SHARE * turn->budget.movetime_ms;
    const bool certain = nothing_is_hidden(&root->field);
    const int least_rounds = certain ? 1 : LEAST_ROUNDS;
    const int lines = nodes_allowed(turn->budget) / task.plies;
    const int wanted = certain ? MOST_CANDIDATES : USUAL_CANDIDATES;
    const int most = lines / least_rounds < wanted ? lines / least_rounds : wanted;
    task.count = pick_candidates(scores, turn->action_count, most > 1 ? most : 1, task.picked);

    rd_sampler *sampler = NULL;
    if (task.count < 2 || rd_sampler_new(turn->view, &sampler) != RD_OK) {
        return task.picked[0].index;
    }
    int rounds = 0;
    for (const int most_rounds = certain ? 1 : lines / task.count; rounds < most_rounds; rounds++) {
        rd_sampler_draw(sampler, turn->rng, search->drawn);
        if (!play_round(search, &task)) {
            break;
        }
    }
    rd_sampler_free(sampler);
    return rounds < least_rounds ? task.picked[0].index
                                 : best_candidate(task.picked, task.count, rounds, scores);
}

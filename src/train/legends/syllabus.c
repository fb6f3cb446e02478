/* Self-play for Legends. */
#include <stdlib.h>

#include "bot/champion/captain.h"
#include "bot/legends/opening.h"
#include "bot/payoff.h"
#include "train/episode.h"

/* Of the battles, these shares are against an earlier self, and against a careless one. */
static const double EARLIER_SHARE = 0.15, CARELESS_SHARE = 0.1;
static const float CARELESS_TEMPERATURE = 2;

enum { WORLDS = 2 };

typedef struct {
    tutor tutors[LEGENDS_NETS];
    const assignment *task;
    tally *sums;
    captain *player;
    episode *record;
    battle world;
    rd_rng rng;
} drill_ground;

/* How one seat plays. */
typedef struct {
    const weights *learned;
    float temperature;
    bool is_pupil;
} seat_style;

static rd_status open_course(const rd_rules *rules, const path_list *games, void **out,
                             size_t *usable_games, rd_error *err) {
    (void)games;
    price_list *prices = malloc(sizeof *prices);
    *out = prices;
    *usable_games = 0;
    if (!prices) {
        return error_no_memory(err);
    }
    prices_init(prices, lg_rules(rules));
    return RD_OK;
}

/* False when memory runs out. */
static bool plan_turn(drill_ground *room, const seat_style *style, rd_action *out) {
    captain *player = room->player;
    menu *options = player->options;
    net_softmax(options->scores, options->count, style->temperature);
    const size_t chosen = net_draw(options->scores, options->count, &room->rng);
    *out = player->weighed.plans[chosen].first;
    if (!style->is_pupil) {
        return true;
    }
    fact facts[MOST_BATTLE_FACTS];
    const seat_choice made = {
        .seat = player->sight.me,
        .paid = battle_payoff(player->prices, &room->world, player->sight.me),
        .critic_facts = {facts, facts_of_battle(&player->sight, &room->world, facts)},
        .offered = options,
        .chosen = chosen,
    };
    return episode_add(room->record, &room->tutors[NET_BATTLES], &made, &room->rng, room->sums);
}

static bool play_ply(drill_ground *room, const seat_style *style) {
    captain *player = room->player;
    player->policy = weights_net(style->learned, &legends_blueprint, NET_PLANS);
    captain_observe(player, &room->world);
    rd_action action = 0;
    if (!is_turn_to_plan(&room->world) || !captain_plan(player, WORLDS, &room->rng)) {
        action = captain_answer(player, &room->rng);
    } else if (!plan_turn(room, style, &action)) {
        return false;
    }
    room->sums->plies++;
    rd_game_play(&room->world.head, room->world.head.state.to_move, action, NULL, NULL);
    return true;
}

static bool take_step(drill_ground *room, const seat_style *styles) {
    rd_game *game = &room->world.head;
    if (game->state.phase == RD_PHASE_SETUP) {
        const rd_seat seat = (rd_seat)__builtin_ctz(game->state.pending);
        rd_setup army;
        legends_enlist(room->player->prices, seat, &room->rng, &army);
        return rd_game_set_up(game, seat, &army, NULL, NULL) == RD_OK;
    }
    if (game->state.phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(game, &room->rng, outcome);
        return rd_game_chance(game, outcome, NULL, NULL) == RD_OK;
    }
    return play_ply(room, &styles[game->state.to_move]);
}

static bool play_battle(drill_ground *room) {
    const seat_style pupil = {room->task->pupil, 1, true};
    seat_style styles[SEATS] = {pupil, pupil};
    seat_style *rival = &styles[rd_rng_below(&room->rng, SEATS)];
    const double lot = rd_rng_unit(&room->rng);
    if (lot < EARLIER_SHARE + CARELESS_SHARE) {
        *rival = lot < EARLIER_SHARE ? (seat_style){room->task->rival, 1, false}
                                     : (seat_style){pupil.learned, CARELESS_TEMPERATURE, false};
    }
    rd_game_reset(&room->world.head);
    while (!is_over(&room->world)) {
        if (!take_step(room, styles)) {
            return false;
        }
    }
    game_result end = {0};
    for (rd_seat seat = 0; seat < SEATS; seat++) {
        end.paid[seat] = battle_payoff(room->player->prices, &room->world, seat);
        end.score[seat] = score_for(&room->world.head.state, seat);
    }
    episode_teach(room->record, &room->tutors[NET_PLANS], &room->tutors[NET_BATTLES], &end,
                  room->task, &room->rng, room->sums);
    return true;
}

static bool work(const void *context, const assignment *task, harvest *out) {
    const price_list *prices = context;
    drill_ground *room = net_allocate(sizeof *room);
    if (!room) {
        return false;
    }
    room->task = task;
    room->sums = &out->sums;
    room->player = captain_new(prices, task->pupil);
    room->record = episode_new();
    room->world.head.rules = &prices->rules->head;
    rd_rng_seed(&room->rng, task->seed);
    for (int which = 0; which < LEGENDS_NETS; which++) {
        tutor_start(&room->tutors[which], &legends_blueprint, task->pupil, out->gradient, which,
                    kernels_for(prices->rules->head.cpu));
    }
    bool is_sound = room->player && room->record;
    while (is_sound && out->sums.plies + out->sums.games < task->plies) {
        is_sound = play_battle(room);
    }
    captain_free(room->player);
    episode_free(room->record);
    net_free(room);
    return is_sound;
}

const syllabus legends_syllabus = {
    .nets = &legends_blueprint,
    .open = open_course,
    .close = free,
    .work = work,
};

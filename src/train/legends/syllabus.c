/* Self-play for Legends. */
#include <math.h>
#include <stdlib.h>

#include "bot/champion/beliefs.h"
#include "bot/champion/captain.h"
#include "bot/champion/draft.h"
#include "bot/payoff.h"
#include "train/episode.h"

/* Of the battles, these shares are against an earlier self, and against a careless one. */
static const double EARLIER_SHARE = 0.15, CARELESS_SHARE = 0.1;
static const double CONSCRIPT_SHARE = 0.35, BELIEF_SHARE = 0.15;
static const float CARELESS_TEMPERATURE = 2;

/* Without it, a habit that self-play never breaks would be learned as a certainty. */
static const float LEANING_COST = 0.02F;

enum { WORLDS = 2 };

typedef struct {
    tutor tutors[LEGENDS_NETS];
    const assignment *task;
    tally *sums;
    captain *player;
    episode *record;
    battle world;
    bool conscripts; /* In this battle, both armies are drawn by lot. */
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

/* Draws one of the options that the net has scored. False when memory runs out. */
static bool choose(drill_ground *room, const seat_style *style, rd_seat seat, legends_net scorer,
                   size_t *chosen) {
    const captain *player = room->player;
    *chosen = menu_draw(player->options, style->temperature, &room->rng);
    if (!style->is_pupil) {
        return true;
    }
    fact facts[MOST_BATTLE_FACTS];
    seat_choice made = {.seat = seat,
                        .offered = player->options,
                        .policy = &room->tutors[scorer],
                        .chosen = *chosen};
    if (is_turn_to_plan(&room->world)) {
        made.paid = battle_payoff(player->prices, &room->world, seat);
        made.critic_facts =
            (fact_list){facts, facts_of_battle(&player->sight, &room->world, facts)};
    }
    return episode_add(room->record, &room->tutors[NET_BATTLES], &made, &room->rng, room->sums);
}

static float surprise(const drill_ground *room, rd_piece piece, int slot) {
    const bool is_true = card_of(&room->world, piece)->slot == slot;
    return (float)is_true - room->player->sight.odds[piece][slot];
}

/* The odds are fitted to the army's shape, which only estimates how many there are of a slot. The
 * net cannot mend an error that all pieces share, and would grow without end if it were told to. */
static void teach_beliefs(drill_ground *room) {
    const outlook *sight = &room->player->sight;
    float shared[SLOTS] = {0};
    for (int slot = 1; slot < SLOTS; slot++) {
        float surprises = 0;
        float expected = 0;
        FOR_EACH(piece, sight->hidden) {
            surprises += surprise(room, (rd_piece)piece, slot);
            expected += sight->odds[piece][slot];
        }
        shared[slot] = expected > 0 ? surprises / expected : 0;
    }
    FOR_EACH(piece, sight->hidden) {
        const int truth = card_of(&room->world, (rd_piece)piece)->slot;
        net_units slopes = {{0}};
        for (int slot = 1; slot < SLOTS; slot++) {
            const float lean = logf(room->player->suspected.of[piece][slot]);
            slopes.at[slot] = surprise(room, (rd_piece)piece, slot) -
                              shared[slot] * sight->odds[piece][slot] - LEANING_COST * lean;
        }
        fact facts[MOST_SLOT_FACTS];
        const int count = facts_of_hidden(sight->seen, (rd_piece)piece, facts);
        tutor_teach_units(&room->tutors[NET_SLOTS], (fact_list){facts, count}, &slopes);
        tally_guess(room->sums, sight->odds[piece][truth]);
    }
}

static bool play_ply(drill_ground *room, const seat_style *style) {
    captain *player = room->player;
    const rd_seat seat = room->world.head.state.to_move;
    player->learned = style->learned;
    captain_observe(player, &room->world);
    if (style->is_pupil && is_turn_to_plan(&room->world) &&
        rd_rng_unit(&room->rng) < BELIEF_SHARE) {
        teach_beliefs(room);
    }
    const legends_net scorer = room->world.stage == STAGE_TURNS ? NET_PLANS : NET_OPENINGS;
    const bool has_options = captain_offer(player, WORLDS, &room->rng);
    size_t chosen = 0;
    if (has_options && !choose(room, style, seat, scorer, &chosen)) {
        return false;
    }
    room->sums->plies++;
    rd_game_play(&room->world.head, seat,
                 has_options ? captain_option(player, chosen) : captain_answer(player), NULL, NULL);
    return true;
}

static bool enlist(drill_ground *room, const seat_style *style, rd_seat seat) {
    captain *player = room->player;
    player->learned = style->learned;
    draft army;
    draft_start(&army, player->prices, seat, &room->rng);
    while (draft_offer(&army, captain_net(player, NET_DRAFTS), player->options)) {
        size_t chosen = 0;
        if (!choose(room, style, seat, NET_DRAFTS, &chosen)) {
            return false;
        }
        draft_take(&army, chosen);
    }
    return rd_game_set_up(&room->world.head, seat, &army.list, NULL, NULL) == RD_OK;
}

/* A bot is often handed an army that it would not have chosen, and meets such armies too. */
static bool conscript(drill_ground *room, rd_seat seat) {
    rd_setup army;
    rd_setup_random(room->world.head.rules, seat, &room->rng, &army);
    return rd_game_set_up(&room->world.head, seat, &army, NULL, NULL) == RD_OK;
}

static bool take_step(drill_ground *room, const seat_style *styles) {
    rd_game *game = &room->world.head;
    if (game->state.phase == RD_PHASE_SETUP) {
        const rd_seat seat = (rd_seat)__builtin_ctz(game->state.pending);
        return room->conscripts ? conscript(room, seat) : enlist(room, &styles[seat], seat);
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
    room->conscripts = rd_rng_unit(&room->rng) < CONSCRIPT_SHARE;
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
    episode_teach(room->record, &room->tutors[NET_BATTLES], &end, room->task, &room->rng,
                  room->sums);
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

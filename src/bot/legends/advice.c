#include "bot/legends/advice.h"

#include <math.h>

#include "bot/legends/appraisal.h"
#include "bot/legends/reflex.h"
#include "redoubt/sampler.h"
#include "redoubt/view.h"

enum { LEAST_WORLDS = 4, USUAL_WORLDS = 64, MOST_WORLDS = 1024, MOST_ANSWERS = 256 };

static const double EVEN = 0.5;

/* The log-odds of winning, for each unit of lead over the root of both armies' price: the same
 * lead decides more as the board empties. Fitted to battles between bots. */
static const double PER_LEAD = 0.3;
static const double LEAST_PRICE = 20;

/* Shares each slot's odds evenly among the cards of that slot which the piece could be. */
static void spread_odds(const outlook *sight, const rd_piece_info *piece, const float *by_slot,
                        double *odds) {
    const legends_rules *rules = sight->prices->rules;
    int cards[RD_LEGENDS_SLOTS] = {0};
    double total = 0;
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        cards[rules->cards[rank].facts.slot] += rd_rank_set_has(&piece->could_be, (rd_rank)rank);
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        total += cards[slot] ? by_slot[slot] : 0;
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const int slot = rules->cards[rank].facts.slot;
        if (rd_rank_set_has(&piece->could_be, (rd_rank)rank)) {
            odds[rank] = total > 0 ? by_slot[slot] / total / cards[slot]
                                   : 1.0 / ranks_size(&piece->could_be);
        }
    }
}

void legends_odds(const price_list *prices, const rd_view *view, const leanings *towards,
                  double *odds) {
    const size_t ranks = (size_t)prices->rules->head.info.ranks;
    for (int seat = 0; seat < SEATS; seat++) {
        outlook sight;
        outlook_guess(&sight, prices, seen_in(view), other_seat((rd_seat)seat), towards);
        for (int id = 0; id < rd_view_piece_count(view); id++) {
            rd_piece_info piece;
            rd_view_piece(view, (rd_piece)id, &piece);
            double *row = odds + (size_t)id * ranks;
            if (piece.rank != RD_NONE) {
                row[piece.rank] = 1;
            } else if (set_has(sight.hidden, (rd_piece)id)) {
                spread_odds(&sight, &piece, sight.odds[id], row);
            }
        }
    }
}

static double chance_of(const outlook *sight, const battle *world, double lead) {
    if (is_over(world)) {
        const rd_seat winner = world->head.state.winner;
        return winner == RD_NONE ? EVEN : winner == sight->me;
    }
    const double price = fmax(sight->army_price[0] + sight->army_price[1], LEAST_PRICE);
    return 1 / (1 + exp(-PER_LEAD * lead / sqrt(price)));
}

/* Adds each action's chance in one world. Returns how many actions it tried. */
static int try_actions(const outlook *sight, const bot_turn *turn, const battle *world,
                       double *totals) {
    int nodes = 0;
    for (size_t i = 0; i < turn->action_count; i++) {
        battle after = *world;
        nodes += reflex_play_out(sight, &after, turn->actions[i]);
        const double position = appraise_position(sight, &after);
        totals[i] += chance_of(sight, &after, appraise_material(sight, &after) + position);
    }
    return nodes;
}

void legends_appraise(const price_list *prices, const bot_turn *turn, double *chances) {
    const battle *seen = seen_in(turn->view);
    rd_sampler *sampler = NULL;
    const bool thinks = seen->stage == STAGE_TURNS && rd_sampler_new(turn->view, &sampler) == RD_OK;
    for (size_t i = 0; i < turn->action_count; i++) {
        chances[i] = thinks ? 0 : EVEN;
    }
    if (!thinks) {
        return;
    }
    outlook sight;
    outlook_init(&sight, prices, seen, rd_view_viewer(turn->view), NULL);
    const int most = turn->budget.nodes ? MOST_WORLDS : USUAL_WORLDS;
    battle world = *seen;
    int worlds = 0;
    for (int nodes = 0; worlds < most; worlds++) {
        if (worlds >= LEAST_WORLDS && turn->budget.nodes && nodes >= turn->budget.nodes) {
            break;
        }
        rd_sampler_draw(sampler, turn->rng, &world.head);
        nodes += try_actions(&sight, turn, &world, chances);
    }
    for (size_t i = 0; i < turn->action_count; i++) {
        chances[i] /= worlds;
    }
    rd_sampler_free(sampler);
}

void legends_finish_prompts(const price_list *prices, battle *world) {
    if (world->stage != STAGE_TURNS || world->question == ASK_TURN || is_over(world)) {
        return;
    }
    rd_action answers[MOST_ANSWERS];
    const size_t all = lg_actions(&world->head, answers, MOST_ANSWERS);
    const size_t count = all < MOST_ANSWERS ? all : MOST_ANSWERS;
    const battle before = *world;
    outlook sight;
    outlook_init(&sight, prices, &before, before.head.state.to_move, NULL);
    const bool by_reflex = reflex_suits(&before, answers[count - 1]);
    reflex_play_out(&sight, world,
                    by_reflex ? reflex_answer(&sight, &before, answers, count) : answers[0]);
}

double legends_judge(const price_list *prices, const rd_game *game, rd_seat seat) {
    battle world = *(const battle *)game;
    if (!on_board(&world)) {
        return EVEN;
    }
    legends_finish_prompts(prices, &world);
    outlook sights[SEATS];
    double lead = 0;
    for (int side = 0; side < SEATS; side++) {
        outlook *sight = &sights[side];
        outlook_init(sight, prices, &world, (rd_seat)side, NULL);
        const double own = appraise_material(sight, &world) + appraise_position(sight, &world);
        lead += (side == seat ? own : -own) / SEATS;
    }
    for (int side = 0; side < SEATS; side++) {
        /* Each side's own price, which it knows exactly. */
        sights[seat].army_price[side] = sights[side].army_price[side];
    }
    return chance_of(&sights[seat], &world, lead);
}

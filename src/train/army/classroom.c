#include "train/army/classroom.h"

#include "bot/learned/deployment.h"
#include "core/rng.h"

void classroom_begin(classroom *room, const rd_setup *setups) {
    rd_game *game = &room->box.game.head;
    game->rules = room->book->lore.rules;
    rd_game_reset(game);
    for (rd_seat seat = 0; game->state.phase == RD_PHASE_SETUP && seat < RD_MAX_SEATS; seat++) {
        rd_game_set_up(game, seat, &setups[seat], NULL, NULL);
    }
    if (game->state.phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(game, &room->rng, outcome);
        rd_game_chance(game, outcome, NULL, NULL);
    }
    sandbox_start(&room->box, room->book);
}

/* The odds are those after fitting to the counts, so the net learns only what counts cannot say. */
static void teach_beliefs(classroom *room, const insight *mind) {
    const primer *book = room->book;
    const army_game *game = &room->box.game;
    const evidence seen = {book,           &game->pub,       &room->box.record,
                           mind->could_be, mind->started_on, game->head.state.ply};
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (ranks_single(mind->could_be[piece]) || game->pub.pieces[piece].side == RD_NONE) {
            continue;
        }
        const rank_odds *odds = &room->bench->odds[piece];
        const rd_rank truth = game->secret.ranks[piece];
        net_units slopes = {{0}};
        FOR_EACH_RANK(rank, mind->could_be[piece]) {
            slopes.at[book->role_of[rank]] += (float)(rank == truth) - odds->at[rank];
        }
        fact facts[MOST_BELIEF_FACTS];
        const int count = belief_facts_of(&seen, piece, facts);
        tutor_teach_units(&room->tutors[NET_BELIEFS], (fact_list){facts, count}, &slopes);
        tally_guess(room->sums, odds->at[truth]);
    }
}

void classroom_survey(classroom *room, double belief_share) {
    sandbox *box = &room->box;
    const rd_seat seat = sandbox_state(box)->to_move;
    const bool teaches = rd_rng_unit(&room->rng) < belief_share;
    box->stale |= teaches ? seat_bit(seat) : 0;
    sandbox_ponder(box, room->bench, seat);
    if (teaches) {
        teach_beliefs(room, &box->minds[seat]);
    }
    sandbox_survey(box, room->bench);
    room->sums->plies++;
}

bool classroom_note(classroom *room, const menu *choices, size_t chosen, bool among_people) {
    const army_game *game = &room->box.game;
    fact facts[MOST_CRITIC_FACTS];

    /* With no people's games to learn from, that fact must come to mean nothing. */
    const bool marked = among_people || (room->people->count == 0 && rd_rng_below(&room->rng, 2));
    const int count = critic_facts_of(&room->bench->field, &game->secret, marked, facts);
    const seat_choice made = {.seat = game->head.state.to_move,
                              .paid = payoff_so_far(room->book, game, game->head.state.to_move),
                              .critic_facts = {facts, count},
                              .offered = choices,
                              .policy = &room->tutors[NET_POLICY],
                              .chosen = chosen};
    return episode_add(room->game, &room->tutors[NET_CRITIC], &made, &room->rng, room->sums);
}

void classroom_end(classroom *room) {
    const rd_state *state = sandbox_state(&room->box);
    game_result end = {0};
    for (rd_seat seat = 0; seat < room->book->lore.info->seats; seat++) {
        end.paid[seat] = payoff_so_far(room->book, &room->box.game, seat);
        end.score[seat] = score_for(state, seat);
    }
    episode_teach(room->game, &room->tutors[NET_CRITIC], &end, room->task, &room->rng, room->sums);
}

static size_t option_for(const deployment *plan, size_t count, rd_square square) {
    size_t option = 0;
    while (option < count && plan->squares[option] != square) {
        option++;
    }
    return option;
}

void classroom_teach_setup(classroom *room, rd_seat seat, const rd_setup *setup,
                           choice_lesson lesson) {
    const tutor *coach = &room->tutors[NET_SETUPS];
    menu *choices = room->bench->choices;
    rd_rank order[RD_MAX_SETUP_PIECES];
    deployment plan;
    deployment_order(room->book, seat, order);
    deployment_start(&plan, room->book, seat);
    for (int placed = 0, next = 0; placed < setup->count; placed++, next++) {
        next = placed > 0 && order[placed] == order[placed - 1] ? next : 0;
        while (setup->pieces[next].rank != order[placed]) {
            next++;
        }
        const rd_square square = setup->pieces[next].square;
        deployment_score(&plan, coach->pupil, order[placed], choices);
        const size_t chosen = option_for(&plan, choices->count, square);
        if (chosen < choices->count) {
            net_softmax(choices->scores, choices->count, 1);
            tutor_teach_menu(coach, choices, chosen, lesson, &room->rng);
        }
        deployment_place(&plan, order[placed], square);
    }
}

void classroom_imitate_setup(classroom *room, rd_seat seat, rd_setup setup) {
    if (!deployment_suits(room->book)) {
        return;
    }
    uint8_t order[RD_MAX_SETUP_PIECES];
    for (int i = 0; i < setup.count; i++) {
        order[i] = (uint8_t)i;
    }
    rng_shuffle_bytes(&room->rng, order, setup.count);
    rd_setup shuffled = {.count = setup.count};
    for (int i = 0; i < setup.count; i++) {
        shuffled.pieces[i] = setup.pieces[order[i]];
    }
    classroom_teach_setup(room, seat, &shuffled, (choice_lesson){.advantage = 1});
}

#include "bot/learned/sandbox.h"

#include <stdlib.h>
#include <string.h>

#include "army/notation.h"

workbench *workbench_new(const primer *book, const weights *learned) {
    const size_t most_actions = book->lore.info->max_actions;
    workbench *bench = net_allocate(sizeof *bench + most_actions * sizeof(rd_action));
    menu *choices = menu_new(most_actions + RD_MAX_SQUARES, book->kernels);
    if (!bench || !choices) {
        net_free(bench);
        net_free(choices);
        return NULL;
    }
    bench->book = book;
    bench->choices = choices;
    bench->view.head.rules = book->lore.rules;
    workbench_use(bench, learned);
    return bench;
}

void workbench_use(workbench *bench, const weights *learned) {
    bench->policy = army_net_of(learned, NET_POLICY);
    bench->critic = army_net_of(learned, NET_CRITIC);
    belief_memo_start(&bench->memo, army_net_of(learned, NET_BELIEFS));
}

void workbench_free(workbench *bench) {
    if (bench) {
        net_free(bench->choices);
    }
    net_free(bench);
}

void sandbox_start(sandbox *box, const primer *book) {
    conduct_recall(&box->record, book, &box->game.pub, sandbox_state(box)->ply);
    box->stale = rules_all_seats(book->lore.rules);
}

void sandbox_copy(sandbox *to, const sandbox *from) {
    memcpy(to, from, offsetof(sandbox, minds));
    for (rd_seat seat = 0; seat < from->game.head.rules->info.seats; seat++) {
        if (!(from->stale & seat_bit(seat))) {
            insight_copy(&to->minds[seat], &from->minds[seat]);
        }
    }
}

bool sandbox_ponder(sandbox *box, workbench *bench, rd_seat seat) {
    insight *mind = &box->minds[seat];
    if (!(box->stale & seat_bit(seat))) {
        insight_touch_up(mind, bench->book, &bench->memo, &box->game.pub, &box->record,
                         sandbox_state(box)->ply);
        return false;
    }
    rd_game_observe(&box->game.head, seat, &bench->view.head);
    insight_form(mind, bench->book, &bench->memo, &bench->view, &box->record, bench->odds);
    box->stale &= (uint8_t)~seat_bit(seat);
    return true;
}

void sandbox_survey(sandbox *box, workbench *bench) {
    const rd_state *state = sandbox_state(box);
    situation_survey(&bench->field, bench->book, &box->game.pub, state, &box->record,
                     &box->minds[state->to_move]);
}

void sandbox_score(const sandbox *box, workbench *bench) {
    bench->action_count = rd_game_actions(&box->game.head, sandbox_state(box)->to_move,
                                          bench->actions, bench->book->lore.info->max_actions);
    policy_score(bench->policy, &bench->field, bench->actions, bench->action_count, bench->choices);
}

verdict sandbox_judge(const sandbox *box, const workbench *bench, bool among_people) {
    fact facts[MOST_CRITIC_FACTS];
    const int count = critic_facts_of(&bench->field, &box->game.secret, among_people, facts);
    net_row sum;
    net_units units;
    bench->book->kernels->add_rows(bench->critic->table, (fact_list){facts, count}, &NET_ZERO_ROW,
                                   &sum);
    bench->book->kernels->find_units(bench->critic, &sum, &units);
    return (verdict){net_head(bench->critic, &units, HEAD_RETURN),
                     net_head(bench->critic, &units, HEAD_CHANCE)};
}

void sandbox_play(sandbox *box, const primer *book, rd_action action) {
    const rd_state *state = sandbox_state(box);
    const army_public *pub = &box->game.pub;
    const bool is_quiet = action_is_plain(action) && pub->at[action_to(action)] == RD_NONE;
    const uint8_t out = state->out;
    if (action_kind(action) == TAG_DEPLOY) {
        box->record.last_arrival = RD_NONE;
    } else {
        conduct_note(&box->record, book, pub, state->ply, action_from(action), action_to(action));
    }
    rd_game_play(&box->game.head, state->to_move, action, NULL, NULL);

    /* A quiet move can still get a piece shot down, or show that it is stuck. */
    if (!is_quiet || pub->at[action_to(action)] == RD_NONE || state->out != out) {
        box->stale = rules_all_seats(book->lore.rules);
    }
}

float payoff_so_far(const primer *book, const army_game *game, rd_seat seat) {
    const rd_seat played = game->pub.seats[seat].side;
    const uint8_t team = book->rules->friends[played == RD_NONE ? seat : played];
    float ours = 0;
    float theirs = 0;
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        const uint8_t place = game->pub.pieces[piece].place;
        if (place == RD_PLACE_BOARD || place == RD_PLACE_RESERVE) {
            const bool is_ours = team & seat_bit(game->secret.sides[piece]);
            *(is_ours ? &ours : &theirs) += book->share[game->secret.ranks[piece]];
        }
    }
    return payoff_for(&game->head.state, seat, ours, theirs);
}

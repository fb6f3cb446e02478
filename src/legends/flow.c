/* Runs the stack of pending steps until someone must decide. Settling is here too. */
#include <assert.h>
#include <string.h>

#include "legends/battle.h"

void lg_push(battle *game, step_kind kind, uint16_t effect) {
    assert(game->step_count < MAX_STEPS);
    game->steps[game->step_count++] = (step){(uint16_t)kind, effect};
}

void lg_ask(battle *game, question asked, rd_seat seat) {
    if (!is_over(game)) {
        game->question = (uint8_t)asked;
        game_await(&game->head, seat);
    }
}

/* Destroys the numbered pieces that have no strength left. */
void lg_weigh(const referee *ref) {
    battle *game = ref->game;
    piece_set spent = 0;
    FOR_EACH(piece, game->unweighed & on_board(game)) {
        if (card_of(game, (rd_piece)piece)->base &&
            lg_strength(game, &game->pieces[piece], NULL, NULL) <= 0) {
            spent |= BIT(piece);
        } else if (!set_has(game->known, (unsigned)piece)) {
            lg_note_survivor(game, (rd_piece)piece);
        }
    }
    game->unweighed = 0;
    lg_destroy(ref, spent, "weakness");
}

static void displace_curse(const referee *ref) {
    battle *game = ref->game;
    const rd_piece displaced = game->curse;
    game->curse = RD_NONE;
    game->pieces[displaced].place = RD_PLACE_CAPTURED;
    game->buried |= BIT(displaced);
    lg_tell_travel(ref, "lift", NULL, (journey){displaced, RD_NONE, RD_NONE}, RD_NONE);
    const term *ends = lg_power(ref->rules, game->pieces[displaced].rank, RD_LEGENDS_ENDS);
    if (ends) {
        lg_tell_travel(ref, "use", rd_legends_word_name(RD_LEGENDS_ENDS),
                       (journey){displaced, RD_NONE, RD_NONE}, RD_NONE);
        lg_start_power(ref, displaced, ends, RD_NONE);
    }
}

static void settle(const referee *ref) {
    battle *game = ref->game;
    if (game->unweighed) {
        lg_weigh(ref);
    }
    if (game->queue_length == 0 || is_over(game)) {
        return;
    }
    lg_push(game, STEP_SETTLE, NO_TERM);
    lg_push(game, STEP_NEXT_CURSE, NO_TERM);
    if (game->curse != RD_NONE) {
        displace_curse(ref);
    }
}

static void next_curse(const referee *ref) {
    battle *game = ref->game;
    game->curse = game->queue[0];
    memmove(game->queue, game->queue + 1, --game->queue_length);
    game->unweighed = on_board(game);
    lg_tell_travel(ref, "curse", NULL, (journey){game->curse, RD_NONE, RD_NONE}, RD_NONE);
}

static void run_step(const referee *ref, step next) {
    switch ((step_kind)next.kind) {
    case STEP_PREPARE:
        lg_prepare(ref);
        break;
    case STEP_END:
        lg_end_turn(ref);
        break;
    case STEP_LAPSE:
        lg_lapse(ref->game);
        break;
    case STEP_NEXT_TURN:
        lg_next_turn(ref);
        break;
    case STEP_SETTLE:
        settle(ref);
        break;
    case STEP_NEXT_CURSE:
        next_curse(ref);
        break;
    case STEP_EFFECT:
        lg_run_effect(ref, next.term);
        break;
    case STEP_WINDOW:
        lg_hold_window(ref->game);
        break;
    case STEP_OUTCOME:
        lg_decide_attack(ref);
        break;
    case STEP_STRIKE:
        lg_decide_strike(ref);
        break;
    case STEP_WON:
        lg_run_won(ref);
        break;
    case STEP_BERSERK:
        lg_go_berserk(ref);
        break;
    }
}

/* Nobody is pending while the steps run, so a seat to move means that one of them has asked. */
void lg_run(const referee *ref) {
    battle *game = ref->game;
    while (game->head.state.phase == RD_PHASE_PLAY && game->head.state.to_move == RD_NONE) {
        assert(game->step_count > 0);
        run_step(ref, game->steps[--game->step_count]);
    }
}

/* The interpreter of effects. One that needs a choice asks, and goes on when it is answered. */
#include "legends/battle.h"

#define PLACING_WORDS (WORD_RANGE(PUT, REGROW) | WORD(EXILE))
#define ENEMY_WORDS (WORD(TRIBUTE) | WORD(DEFECT) | WORD(EXILE) | WORD(COMMAND))

static const term *current(const referee *ref) {
    return &ref->rules->terms[ref->game->power.effect];
}

static const figure *self_of(const battle *game) {
    return &game->pieces[game->power.self];
}

static void push_effects(battle *game, uint16_t first) {
    if (first != NO_TERM) {
        lg_push(game, STEP_EFFECT, first);
    }
}

void lg_start_power(const referee *ref, rd_piece self, const term *power, rd_piece attacker) {
    ref->game->power = (running_power){
        .term = (uint16_t)(power - ref->rules->terms), .self = self, .attacker = attacker};
    push_effects(ref->game, power->effects);
}

/* Does to the picked pieces what the effect says. */
static void finish_picking(const referee *ref) {
    battle *game = ref->game;
    const rd_legends_word word = current(ref)->parsed.word;
    const piece_set picked = game->power.picked;
    if (word == RD_LEGENDS_SHOW || word == RD_LEGENDS_COMMAND) {
        game->power.shown = picked;
        lg_reveal(ref, picked);
    } else if (word == RD_LEGENDS_KILL || word == RD_LEGENDS_TRIBUTE) {
        lg_destroy(ref, picked, rd_legends_word_name(word));
    } else if (picked && (word == RD_LEGENDS_DEFECT || word == RD_LEGENDS_TAKE)) {
        lg_reveal(ref, picked);
        lg_hand_over(ref, set_first(picked), self_of(game)->controller);
        lg_judge(ref);
    } else if (picked && word == RD_LEGENDS_MIX) {
        const piece_set own = game->held[self_of(game)->controller];
        lg_swap(ref, set_first(picked & own), set_first(picked & ~own), rd_legends_word_name(word));
    }
}

static bool has_more_to_ask(const referee *ref) {
    const battle *game = ref->game;
    const rd_legends_word word = current(ref)->parsed.word;
    if (game->power.left == 0 || (set_has(PLACING_WORDS, word) && !lg_effect_squares(game))) {
        return false;
    }
    /* To stop asking for want of candidates would tell the enemy what is not among the hidden. */
    const bool graveyard = word == RD_LEGENDS_RAISE || word == RD_LEGENDS_REGROW;
    return (lg_may_stop(game) && !graveyard) || lg_effect_candidates(game);
}

static void go_on_picking(const referee *ref) {
    battle *game = ref->game;
    if (!has_more_to_ask(ref)) {
        finish_picking(ref);
        return;
    }
    const rd_legends_word word = current(ref)->parsed.word;
    const bool by_enemy = word == RD_LEGENDS_MIX ? !game->power.picked : set_has(ENEMY_WORDS, word);
    const rd_seat you = self_of(game)->controller;
    lg_ask(game, ASK_EFFECT, by_enemy ? other_seat(you) : you);
}

static void begin_picking(const referee *ref) {
    battle *game = ref->game;
    const term *effect = current(ref);
    const rd_legends_term *parsed = &effect->parsed;
    if (parsed->count == RD_LEGENDS_ALL && !set_has(PLACING_WORDS, parsed->word)) {
        game->power.picked = lg_effect_candidates(game);
        lg_note_unmatched(game, &effect->pieces, self_of(game));
        finish_picking(ref);
        return;
    }
    int picks = parsed->count == RD_LEGENDS_ALL ? MAX_PIECES : parsed->count;
    if (parsed->word == RD_LEGENDS_REGROW) {
        picks = parsed->amount > 0 ? parsed->amount : 0;
    } else if (picks == 0) {
        picks = parsed->word == RD_LEGENDS_MIX ? SEATS : 1;
    }
    game->power.left = (uint8_t)picks;
    go_on_picking(ref);
}

/* A filter that names self or the attacker matches it even when it has just died. */
static bool some_piece_fits(const battle *game, const filter *test) {
    piece_set among = on_board(game);
    among |= test->needs & TEST_SELF ? BIT(game->power.self) : 0;
    among |= test->needs & TEST_ATTACKER ? set_of(game->power.attacker) : 0;
    return lg_matching(game, test, self_of(game), among) != 0;
}

void lg_run_effect(const referee *ref, uint16_t index) {
    battle *game = ref->game;
    const term *effect = &ref->rules->terms[index];
    const rd_legends_word word = effect->parsed.word;
    const rd_seat you = self_of(game)->controller;
    push_effects(game, effect->next);
    game->power.effect = index;
    game->power.picked = 0;
    game->power.left = 0;
    game->power.named = 0;
    if (word == RD_LEGENDS_DIE) {
        lg_destroy(ref, BIT(game->power.self) & on_board(game), rd_legends_word_name(word));
    } else if (word == RD_LEGENDS_PURGE) {
        push_effects(game, effect->effects);
    } else if (word == RD_LEGENDS_IF || word == RD_LEGENDS_UNLESS) {
        const bool holds = some_piece_fits(game, &effect->pieces) == (word == RD_LEGENDS_IF);
        push_effects(game, holds ? effect->effects : NO_TERM);
    } else if (word == RD_LEGENDS_MAY || word == RD_LEGENDS_SURVEY) {
        lg_ask(game, ASK_EFFECT, you);
    } else if (word != RD_LEGENDS_COMMAND) {
        begin_picking(ref);
    } else if (game->commands[other_seat(you)]) {
        game->power.left = 1;
        lg_ask(game, ASK_EFFECT, you);
    }
}

static void survey(const referee *ref, rd_legends_terrain terrain) {
    battle *game = ref->game;
    lg_tell_seat(ref, "name", rd_legends_terrain_name(terrain), self_of(game)->controller, 0);
    game->power.shown = lg_standing_on(game, game->ground.of_terrain[terrain], on_board(game));
    lg_reveal(ref, game->power.shown);
}

static rd_piece put(const referee *ref, decision chosen) {
    const rd_piece piece = ref->game->at[chosen.from];
    lg_reveal(ref, BIT(piece));
    lg_relocate(ref->game, piece, chosen.to);
    lg_tell_travel(ref, "put", rd_legends_word_name(current(ref)->parsed.word),
                   (journey){piece, chosen.from, chosen.to}, RD_NONE);
    return piece;
}

static rd_piece raise_chosen(const referee *ref, decision chosen) {
    battle *game = ref->game;
    piece_set dead = lg_effect_candidates(game);
    while (game->pieces[set_first(dead)].rank != chosen.extra) {
        dead &= dead - 1;
    }
    lg_raise(ref, set_first(dead), chosen.to, self_of(game)->controller);
    return set_first(dead);
}

static rd_piece pick(const referee *ref, rd_seat seat, decision chosen) {
    const rd_piece piece = chosen.extra ? ref->game->fight.entering : ref->game->at[chosen.to];
    if (ref->listener) {
        rd_true_event truth =
            lg_event(ref, "pick", rd_legends_word_name(current(ref)->parsed.word), piece, RD_NONE);
        truth.event.seat = seat;
        truth.event.to = chosen.to;
        lg_announce(ref, &truth);
    }
    return piece;
}

static void take_choice(const referee *ref, rd_seat seat, decision chosen) {
    running_power *power = &ref->game->power;
    rd_piece piece = RD_NONE;
    if (chosen.kind == DO_PICK) {
        piece = pick(ref, seat, chosen);
    } else {
        piece = chosen.kind == RD_LEGENDS_PUT ? put(ref, chosen) : raise_chosen(ref, chosen);
    }
    const bool by_value = current(ref)->parsed.word == RD_LEGENDS_REGROW;
    power->picked |= BIT(piece);
    power->left -= (uint8_t)(by_value ? card_of(ref->game, piece)->base : 1);
    go_on_picking(ref);
}

void lg_answer_effect(const referee *ref, rd_seat seat, decision chosen) {
    battle *game = ref->game;
    switch (chosen.kind) {
    case DO_PASS:
        finish_picking(ref);
        break;
    case DO_ACCEPT:
        push_effects(game, current(ref)->effects);
        break;
    case DO_TERRAIN:
        survey(ref, (rd_legends_terrain)chosen.extra);
        break;
    case DO_VALUE:
        game->power.named = chosen.extra;
        lg_tell_seat(ref, "name", "value", seat, chosen.extra);
        go_on_picking(ref);
        break;
    default:
        take_choice(ref, seat, chosen);
        break;
    }
}

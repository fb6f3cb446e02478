/* The state of a battle, and what the engine's files offer each other.
 *
 * Only the pieces' ranks and the army lists are secret. Everything else here follows from public
 * events, so a view is this same structure with those blanked. Keep it so. */
#ifndef LEGENDS_BATTLE_H
#define LEGENDS_BATTLE_H

#include "legends/action.h"

/* The turn's own steps, a fight's, a settle's, and one for each level of effects. */
enum { MAX_STEPS = 24, MAX_EXCHANGES = 2, NO_TERRAIN = RD_NONE };

typedef enum {
    STAGE_LISTS,
    STAGE_CIRCLE,
    STAGE_TILES,
    STAGE_EMPTY,
    STAGE_FIRST,
    STAGE_DEAL,
    STAGE_EXCHANGES,
    STAGE_TURNS,
} stage;

typedef enum {
    ASK_CIRCLE,
    ASK_EMPTY,
    ASK_EXCHANGE,
    ASK_TURN,
    ASK_GUESS,
    ASK_WINDOW,
    ASK_GUARD,
    ASK_BERSERK,
    ASK_SCAN,
    ASK_END,
    ASK_EFFECT,
} question;

/* Work that is still to be done in this turn. */
typedef enum {
    STEP_PREPARE,
    STEP_END,
    STEP_LAPSE,
    STEP_NEXT_TURN,
    STEP_SETTLE,
    STEP_NEXT_CURSE,
    STEP_EFFECT,
    STEP_WINDOW,
    STEP_OUTCOME,
    STEP_STRIKE,
    STEP_WON,
    STEP_BERSERK,
} step_kind;

typedef struct {
    uint16_t kind;
    uint16_t term; /* For an effect. */
} step;

/* Off the board a piece keeps its last square and controller, which its powers may still use. */
typedef struct {
    rd_piece id;
    rd_rank rank;
    rd_seat owner, controller;
    uint8_t place; /* An rd_place. */
    rd_square square, start;
    bool spent;
    int16_t modifier;
    uint16_t granted; /* Action words, counted from RD_LEGENDS_CHARGE. */
} figure;

typedef struct {
    square_set of_terrain[RD_LEGENDS_TERRAINS];
    square_set land, shore, printed_land;
    uint8_t terrain[MAX_SQUARES];
    laid_tile layout[RD_LEGENDS_MAX_TILES];
} ground;

typedef struct {
    rd_piece attacker, defender; /* RD_NONE once dead. */
    rd_piece entering;           /* The attacker, while it shares the defender's square. */
    rd_square from, to;
    rd_rank guess;
    rd_seat speaker; /* In the window. */
    uint8_t passes;
    bool strike, defender_fell, attacker_falls;
} fight;

/* Effects never set off other powers, and curses wait their turn, so one power runs at a time. */
typedef struct {
    piece_set shown, picked;
    uint16_t term, effect;
    rd_piece self;
    rd_piece attacker; /* Of the Magic that is being cast. */
    uint8_t left;      /* Picks still to make, or base value still to spend. */
    uint8_t named;     /* The value of a "command"; 0 until then. */
} running_power;

typedef struct {
    rd_piece piece;
    rd_square from, to;
} journey;

typedef struct {
    rd_game head;
    ground ground;
    square_set manned[SEATS]; /* By controller; a square in dispute is the defender's. */
    piece_set held[SEATS];    /* On the board, by controller. */
    piece_set buried, known, moved;
    piece_set boosted, altered; /* This turn; `altered` has modifiers or grants. */
    piece_set unweighed;        /* Strength may have changed since the last settle. */
    running_power power;

    int turns;
    uint16_t commands[SEATS]; /* The base values still standing, if a power can name them. */
    step steps[MAX_STEPS];
    figure pieces[MAX_PIECES];
    rd_piece at[MAX_SQUARES];
    rd_piece queue[MAX_PIECES];
    rd_rank lists[SEATS][MAX_ARMY]; /* Until the deal. */
    journey trail[SEATS][2];        /* Each seat's last two turns, the older first. */
    fight fight;

    uint8_t stage, question, step_count, piece_count, queue_length, exchanges;
    uint8_t named;    /* For the circle. */
    uint8_t enlisted; /* The seats that have handed in a list. */
    uint8_t shaken;   /* The seats that have just lost a piece that may lose them the battle. */
    rd_seat mover, attacker;
    rd_piece curse;
    rd_square left_empty;
    bool placed; /* A position: no army rule holds. */
    bool eventful, extra_turn;

    /* What each hidden piece's own conduct leaves possible; the army's shape narrows it further. */
    rd_rank_set could_be[MAX_PIECES];
} battle;

typedef struct {
    rd_view head;
    battle seen;
} battle_view;

/* A battle that is being changed, and who hears of it. */
typedef struct {
    battle *game;
    const legends_rules *rules;
    const rd_listener *listener;
} referee;

static inline const legends_rules *rules_of(const battle *game) {
    return lg_rules(game->head.rules);
}

static inline const rd_legends_card *card_of(const battle *game, rd_piece piece) {
    return &rules_of(game)->cards[game->pieces[piece].rank].facts;
}

static inline piece_set on_board(const battle *game) {
    return game->held[RD_LEGENDS_GOOD] | game->held[RD_LEGENDS_EVIL];
}

static inline square_set occupied(const battle *game) {
    return game->manned[RD_LEGENDS_GOOD] | game->manned[RD_LEGENDS_EVIL];
}

static inline square_set empty_squares(const battle *game) {
    return game->ground.land & ~occupied(game);
}

static inline bool is_over(const battle *game) {
    return game->head.state.phase == RD_PHASE_OVER;
}

static inline piece_set fighters(const battle *game) {
    return set_of(game->fight.attacker) | set_of(game->fight.defender);
}

/* news.c: events. Nothing is told once the game is over. */
rd_true_event lg_event(const referee *ref, const char *kind, const char *detail, rd_piece piece,
                       rd_piece other);
void lg_announce(const referee *ref, const rd_true_event *event);
void lg_tell_seat(const referee *ref, const char *kind, const char *detail, rd_seat seat,
                  int value);
void lg_tell_piece(const referee *ref, const char *kind, const char *detail, rd_piece piece,
                   int value);
void lg_tell_travel(const referee *ref, const char *kind, const char *detail, journey way,
                    rd_piece other);
void lg_tell_use(const referee *ref, rd_legends_word word, rd_piece piece, rd_piece target);
void lg_tell_sums(const referee *ref, rd_piece attacker, rd_piece defender);

/* filters.c: filters, powers in force, and strength. */
bool lg_fits_place(const battle *game, const filter *test, const figure *self, const figure *piece);
bool lg_fits(const battle *game, const filter *test, const figure *self, const figure *piece);
piece_set lg_matching(const battle *game, const filter *test, const figure *self, piece_set among);
square_set lg_squares(const battle *game, const filter *test, const figure *self);
piece_set lg_standing_on(const battle *game, square_set squares, piece_set among);
rd_legends_words lg_words(const battle *game, const figure *piece);
/* `foe` and `sum` may be NULL. The piece must be numbered. */
int lg_strength(const battle *game, const figure *piece, const figure *foe, rd_legends_sum *sum);

/* pieces.c: every change to a piece. */
void lg_lift(battle *game, rd_piece piece);
void lg_land(battle *game, rd_piece piece, rd_square square);
void lg_relocate(battle *game, rd_piece piece, rd_square square);
void lg_swap(const referee *ref, rd_piece piece, rd_piece other, const char *why);
void lg_reveal(const referee *ref, piece_set pieces);
void lg_modify(const referee *ref, rd_piece piece, int amount);
void lg_raise(const referee *ref, rd_piece piece, rd_square square, rd_seat seat);
/* These two must be followed by lg_judge, which ends the battle if it has been lost. */
void lg_bury(const referee *ref, piece_set batch, const char *cause);
void lg_hand_over(const referee *ref, rd_piece piece, rd_seat seat);
void lg_destroy(const referee *ref, piece_set batch, const char *cause);

/* victory.c */
bool lg_is_vital(const battle *game, rd_piece piece);
piece_set lg_commanders(const battle *game, rd_seat seat);
void lg_count_commands(battle *game);
void lg_judge(const referee *ref);
void lg_stop_at_limit(const referee *ref, const char *reason);

/* flow.c: the stack of pending steps, and settling. */
void lg_push(battle *game, step_kind kind, uint16_t effect);
void lg_ask(battle *game, question asked, rd_seat seat);
void lg_run(const referee *ref);
void lg_weigh(const referee *ref);

/* moves.c */
rd_square lg_barred(const battle *game, rd_piece piece);
square_set lg_reach(const battle *game, const figure *piece, rd_legends_word word);
square_set lg_steps(const battle *game, const figure *piece);
square_set lg_berserk_targets(const battle *game, const figure *piece);
void lg_offer_moves(const battle *game, piece_set movers, choices *list);
bool lg_can_move(const battle *game, rd_seat seat);

/* abilities.c */
piece_set lg_grant_targets(const battle *game, const figure *user, const term *grant);
void lg_offer_abilities(const battle *game, piece_set users, bool in_window, choices *list);
void lg_use_ability(const referee *ref, rd_seat seat, decision chosen);
piece_set lg_with_again(const battle *game, rd_seat seat);

/* turn.c */
void lg_begin_turn(const referee *ref);
void lg_prepare(const referee *ref);
void lg_answer_turn(const referee *ref, decision chosen);
void lg_answer_scan(const referee *ref, decision chosen);
void lg_end_turn(const referee *ref);
void lg_use_again(const referee *ref, rd_piece piece);
void lg_lapse(battle *game);
void lg_next_turn(const referee *ref);

/* attack.c */
typedef struct {
    rd_legends_outcome outcome;
    int word; /* The power that decided it, or -1 for strength. */
} verdict;

void lg_clear_fight(battle *game);
verdict lg_verdict(const battle *game, const figure *attacker, const figure *defender,
                   bool named_right, bool can_retreat);
void lg_attack(const referee *ref, rd_piece attacker, rd_square to, const char *how);
void lg_answer_guess(const referee *ref, rd_rank guess);
void lg_decide_attack(const referee *ref);
void lg_offer_guards(const battle *game, choices *list);
void lg_answer_guard(const referee *ref, rd_piece guard);
void lg_run_won(const referee *ref);
void lg_go_berserk(const referee *ref);

/* window.c: ability windows, and the strikes that also have them. */
bool lg_has_bystander(const battle *game, rd_seat seat);
void lg_open_window(battle *game);
void lg_hold_window(battle *game);
void lg_answer_window(const referee *ref, decision chosen);
void lg_aim(const referee *ref, rd_legends_word word, rd_piece piece, rd_piece target);
void lg_decide_strike(const referee *ref);

/* effect_choices.c */
bool lg_is_feasible(const battle *game, const figure *self, uint16_t first_effect);
piece_set lg_effect_candidates(const battle *game);
square_set lg_effect_squares(const battle *game);
bool lg_may_stop(const battle *game);
void lg_offer_effect(const battle *game, choices *list);

/* effects.c */
void lg_start_power(const referee *ref, rd_piece self, const term *power, rd_piece attacker);
void lg_run_effect(const referee *ref, uint16_t index);
void lg_answer_effect(const referee *ref, rd_seat seat, decision chosen);

/* knowledge.c */
/* The cards that a side's hidden pieces can still be, given its army's shape and what is known. */
rd_rank_set lg_unaccounted(const battle *game, rd_seat owner);
bool lg_might_have_again(const battle *game, rd_seat seat);
void lg_note_survivor(battle *game, rd_piece piece);
void lg_note_unmatched(battle *game, const filter *test, const figure *self);

/* opening.c */
void lg_start(rd_game *head);
rd_status lg_place(rd_game *head, const placement *pieces, rd_error *err);
void lg_set_up(rd_game *head, rd_seat seat, const rd_setup *list, const rd_listener *listener);
void lg_lay_ground(const legends_rules *rules, const laid_tile *layout, int named, ground *out);
void lg_seat_pieces(battle *game, const placement *pieces);
void lg_next_stage(const referee *ref);
void lg_offer_opening(const battle *game, choices *list);
void lg_answer_opening(const referee *ref, rd_seat seat, decision chosen);

/* chance.c */
void lg_roll(const rd_game *head, rd_rng *rng, text_writer *out);
rd_status lg_chance(rd_game *head, span outcome, const rd_listener *listener, rd_error *err);

/* play.c */
const char *lg_question_name(question asked);
size_t lg_actions(const rd_game *head, rd_action *out, size_t capacity);
rd_status lg_play(rd_game *head, rd_action action, const rd_listener *listener, rd_error *err);

/* refusal.c */
rd_status lg_refuse(const battle *game, rd_action action, rd_error *err);

/* sound.c */
bool lg_is_sound(const rd_game *head, rd_error *err);

/* view.c */
void lg_observe(const rd_game *head, rd_view *view);
void lg_view_piece(const rd_view *view, rd_piece piece, rd_piece_info *out);
rd_piece lg_view_piece_at(const rd_view *view, rd_square square);
size_t lg_view_actions(const rd_view *view, rd_action *out, size_t capacity);
const char *lg_view_terrain(const rd_view *view, rd_square square);

/* sampler.c */
/* For each hidden piece, factors on the odds of its being of each slot. */
typedef struct {
    float of[MAX_PIECES][RD_LEGENDS_SLOTS];
} leanings;

rd_sampler *lg_sampler_new(const rd_view *view);
/* At most once for a side. Whatever was possible stays so. */
void lg_sampler_lean(rd_sampler *head, rd_seat owner, const leanings *towards);
void lg_sampler_free(rd_sampler *head);
void lg_sampler_draw(rd_sampler *head, rd_rng *rng, rd_game *game);

#endif

/* Plays one game against a pool of styles, and learns from it. */
#include "army/notation.h"
#include "bot/army/muster.h"
#include "bot/learned/deployment.h"
#include "train/army/classroom.h"
#include "train/army/drill.h"

static const double BELIEF_SHARE = 0.02, DRILL_SHARE = 0.18;

/* The games of a smaller army are endgames soon enough. */
enum { LEAST_DRILLED_ARMY = 16 };

/* Of the setups, these shares are people's, where there are any, and `greedy`'s. */
static const double PEOPLE_SHARE = 0.15, MUSTER_SHARE = 0.12;
static const float SETUP_ADVANTAGE = 0.6F, SETUP_CURIOSITY = 0.01F;

/* A game that goes on this long has nothing more to teach. */
enum { MOST_PLIES = 3000, MOST_QUIET_PLIES = 240 };

/* The pupil's own policy, or an earlier one, with a lean. */
typedef struct {
    double share;
    bool is_pupil, is_earlier;
    float temperature;
    float advance, officer_advance; /* Added to a move's score for going forward. */
    float gamble;                   /* And for attacking an unknown piece. */
} style;

static const style STYLES[] = {
    {.share = 0.66, .is_pupil = true, .temperature = 1},
    {.share = 0.14, .is_earlier = true, .temperature = 0.8F},
    {.share = 0.10, .temperature = 0.8F, .officer_advance = 1.2F, .gamble = 3},
    {.share = 0.05, .temperature = 0.8F, .advance = -0.8F, .gamble = -2},
    {.share = 0.05, .temperature = 1.5F, .advance = 0.7F, .gamble = 1},
};

static const style *draw_style(rd_rng *rng) {
    const style *last = &STYLES[sizeof STYLES / sizeof STYLES[0] - 1];
    const style *drawn = STYLES;
    for (double left = rd_rng_unit(rng) - drawn->share; left > 0 && drawn < last;) {
        left -= (++drawn)->share;
    }
    return drawn;
}

static float lean_toward(const classroom *room, const style *manner, rd_action action) {
    const situation *field = &room->bench->field;
    const rd_square from = action_from(action);
    const rd_square to = action_to(action);
    if (!action_is_plain(action)) {
        return 0;
    }
    const rd_rank rank = presumed_rank(room->book, field->mind, field->pub->at[from]);
    const bool is_officer = room->book->tier[rank] >= VALUE_TIERS / 2;
    const int forward = (int)heading_of(&room->book->lore, field->mind->side, from, to) - 1;
    const rd_piece target = field->pub->at[to];
    const bool gambles = target != RD_NONE && !ranks_single(field->mind->could_be[target]);
    return (float)forward * (manner->advance + (is_officer ? manner->officer_advance : 0)) +
           (gambles ? manner->gamble : 0);
}

static bool play_ply(classroom *room, const style *manner) {
    workbench *bench = room->bench;
    menu *choices = bench->choices;
    classroom_survey(room, BELIEF_SHARE);
    bench->policy =
        army_net_of(manner->is_earlier ? room->task->rival : room->task->pupil, NET_POLICY);
    sandbox_score(&room->box, bench);
    for (size_t i = 0; !manner->is_pupil && i < choices->count; i++) {
        choices->scores[i] += lean_toward(room, manner, bench->actions[i]);
    }
    const size_t chosen = menu_draw(choices, manner->temperature, &room->rng);
    if (manner->is_pupil && !classroom_note(room, choices, chosen, false)) {
        return false;
    }
    sandbox_play(&room->box, room->book, bench->actions[chosen]);
    return true;
}

/* True if the net drew it. Without people's setups, `greedy`'s keep the net sound and varied. */
static bool draw_setup(classroom *room, rd_seat seat, rd_setup *out) {
    const archive *people = room->people;
    const placer hand = {room->tutors[NET_SETUPS].pupil, room->bench->choices, 1};
    const double lot = rd_rng_unit(&room->rng);
    if (lot < PEOPLE_SHARE && people->count > 0) {
        *out = people->games[rd_rng_below(&room->rng, (uint32_t)people->count)].setups[seat];
        return false;
    }
    if (lot >= 1 - MUSTER_SHARE) {
        muster_army(&room->book->lore, seat, &room->rng, out);
    } else if (deployment_draw(room->book, &hand, seat, &room->rng, out)) {
        return true;
    }
    if (people->count == 0) {
        classroom_imitate_setup(room, seat, *out);
    }
    return false;
}

static void judge_setups(classroom *room, const rd_setup *setups, const bool *by_net) {
    const int seats = room->book->lore.info->seats;
    float paid[RD_MAX_SEATS];
    float mean = 0;
    for (rd_seat seat = 0; seat < seats; seat++) {
        paid[seat] = payoff_so_far(room->book, &room->box.game, seat);
        mean += paid[seat] / (float)seats;
    }
    for (rd_seat seat = 0; seat < seats; seat++) {
        if (by_net[seat]) {
            const choice_lesson lesson = {SETUP_ADVANTAGE * (paid[seat] - mean), SETUP_CURIOSITY};
            classroom_teach_setup(room, seat, &setups[seat], lesson);
        }
    }
}

/* True for a drill. */
static bool begin_game(classroom *room, const rd_setup *setups) {
    const primer *book = room->book;
    room->box.game.head.rules = book->lore.rules;
    if (book->lore.info->setup_pieces >= LEAST_DRILLED_ARMY && book->lore.info->has_setup &&
        rd_rng_unit(&room->rng) < DRILL_SHARE &&
        drill_place(book, setups, &room->rng, &room->box.game.head)) {
        sandbox_start(&room->box, book);
        return true;
    }
    classroom_begin(room, setups);
    return false;
}

bool play_own_game(classroom *room) {
    const rd_rules_info *info = room->book->lore.info;
    const style *rival = draw_style(&room->rng);
    const uint8_t pupils = room->book->rules->friends[rd_rng_below(&room->rng, info->seats)];
    rd_setup setups[RD_MAX_SEATS];
    bool by_net[RD_MAX_SEATS] = {0};
    for (rd_seat seat = 0; info->has_setup && seat < info->seats; seat++) {
        by_net[seat] = draw_setup(room, seat, &setups[seat]);
    }
    const bool is_drill = begin_game(room, setups);
    const rd_state *state = sandbox_state(&room->box);
    while (state->phase == RD_PHASE_PLAY) {
        if (state->ply >= MOST_PLIES || state->quiet >= MOST_QUIET_PLIES) {
            rd_game_call(&room->box.game.head, RD_CALL_DRAW, RD_NONE, NULL, NULL);
        } else if (!play_ply(room, pupils & seat_bit(state->to_move) ? STYLES : rival)) {
            return false;
        }
    }
    classroom_end(room);
    if (rival->is_pupil && !is_drill) {
        judge_setups(room, setups, by_net);
    }
    return true;
}

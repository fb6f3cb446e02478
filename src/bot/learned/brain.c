#include "bot/learned/brain.h"

#include <stdlib.h>
#include <string.h>

#include "army/notation.h"
#include "bot/learned/deployment.h"
#include "bot/learned/manners.h"
#include "bot/learned/search.h"
#include "bot/learned/upshot.h"

/* The lower levels make the mistakes that people make: they forget, attack on impulse, and look at
 * only part of the board. What they do play is then the policy's choice, so a slip has a purpose.
 */
typedef struct {
    double inattention;   /* The odds, each turn, that it does not think of moving a given piece. */
    double forgetfulness; /* The odds, each turn, that a foe's rank has slipped its mind. */
    double rashness;      /* The odds, each turn, of itching to attack whatever is unknown. */
    float temperature;
    bool searches;
} temperament;

static const temperament TEMPERAMENTS[BOT_KINDS] = {
    [BOT_LEVEL1] = {.inattention = 0.97, .forgetfulness = 0.9, .rashness = 0.9, .temperature = 3},
    [BOT_LEVEL2] = {.inattention = 0.75,
                    .forgetfulness = 0.6,
                    .rashness = 0.45,
                    .temperature = 1.4F},
    [BOT_LEVEL3] = {.inattention = 0.46, .forgetfulness = 0.3, .rashness = 0.16, .temperature = 1},
    [BOT_LEVEL4] = {.inattention = 0.2, .forgetfulness = 0.08, .temperature = 0.7F},
    [BOT_LEVEL5] = {.temperature = 0.2F, .searches = true},
};

/* Taken off the actions of an overlooked piece, and added to a rash attack. */
static const float OVERLOOKED = 16, TEMPTATION = 10;

/* Training explores; play keeps closer to the net's favourites, which are still countless. */
static const float SETUP_TEMPERATURE = 0.45F;

typedef struct {
    thinker self;
    army_view recalled;
    const temperament *temperament;
    float scores[];
} learned_mind;

static void destroy(void *context) {
    learned_mind *mind = context;
    workbench_free(mind->self.bench);
    net_free(mind);
}

static void *create(const rd_rules *rules, bot_kind kind, const weights *learned) {
    learned_mind *mind = net_allocate(sizeof *mind + rules->info.max_actions * sizeof(float));
    if (!mind) {
        return NULL;
    }
    mind->temperament = &TEMPERAMENTS[kind];
    primer_init(&mind->self.book, rules);
    mind->self.learned = learned;
    mind->self.bench = workbench_new(&mind->self.book, learned);
    if (!mind->self.bench) {
        destroy(mind);
        return NULL;
    }
    return mind;
}

static void set_up(void *context, rd_seat seat, rd_rng *rng, rd_setup *out) {
    const thinker *self = &((learned_mind *)context)->self;
    const placer hand = {army_net_of(self->learned, NET_SETUPS), self->bench->choices,
                         SETUP_TEMPERATURE};
    deployment_draw(&self->book, &hand, seat, rng, out);
}

static const army_view *recall(learned_mind *mind, const bot_turn *turn) {
    const primer *book = &mind->self.book;
    const army_view *view = (const army_view *)turn->view;
    if (mind->temperament->forgetfulness == 0 || book->rules->sight == SIGHT_ALL) {
        return view;
    }
    const rd_seat side = view->pub.seats[view->head.viewer].side;
    mind->recalled = *view;
    for (rd_piece piece = 0; side != RD_NONE && piece < view->pub.piece_count; piece++) {
        const army_piece *other = &view->pub.pieces[piece];
        if (other->place == RD_PLACE_BOARD && is_enemy_of(book->rules, other, side) &&
            (other->flags & (PIECE_MOVED | PIECE_FACE_UP)) == PIECE_MOVED &&
            rd_rng_unit(turn->rng) < mind->temperament->forgetfulness) {
            mind->recalled.could_be[piece] |= book->lore.mobile;
        }
    }
    return &mind->recalled;
}

static void overlook_pieces(learned_mind *mind, const bot_turn *turn) {
    bool overlooked[RD_NONE + 1];
    for (int square = 0; square <= RD_NONE; square++) {
        overlooked[square] = rd_rng_unit(turn->rng) < mind->temperament->inattention;
    }
    const rd_action noticed = turn->actions[rd_rng_below(turn->rng, (uint32_t)turn->action_count)];
    overlooked[action_from(noticed)] = false;
    for (size_t i = 0; i < turn->action_count; i++) {
        mind->scores[i] -= overlooked[action_from(turn->actions[i])] ? OVERLOOKED : 0;
    }
}

static void tempt(learned_mind *mind, const bot_turn *turn) {
    const army_view *view = &mind->self.view;
    for (size_t i = 0; i < turn->action_count; i++) {
        const rd_action action = turn->actions[i];
        const rd_piece target = action_is_plain(action) ? view->pub.at[action_to(action)] : RD_NONE;
        if (target != RD_NONE && !ranks_single(view->could_be[target]) &&
            (view->could_be[view->pub.at[action_from(action)]] & mind->self.book.lore.fighters)) {
            mind->scores[i] += TEMPTATION;
        }
    }
}

static void score_actions(learned_mind *mind, const bot_turn *turn) {
    const workbench *bench = mind->self.bench;
    policy_score(bench->policy, &bench->field, turn->actions, turn->action_count, bench->choices);
    for (size_t i = 0; i < turn->action_count; i++) {
        mind->scores[i] += bench->choices->scores[i];
    }
}

static size_t choose_casually(learned_mind *mind, const bot_turn *turn) {
    thinker_survey(&mind->self, recall(mind, turn));
    score_actions(mind, turn);
    overlook_pieces(mind, turn);
    if (rd_rng_unit(turn->rng) < mind->temperament->rashness) {
        tempt(mind, turn);
    }
    net_softmax(mind->scores, turn->action_count, mind->temperament->temperature);
    return net_draw(mind->scores, turn->action_count, turn->rng);
}

static rd_action choose(void *context, const bot_turn *turn) {
    learned_mind *mind = context;
    thinker *self = &mind->self;
    const allowance left = search_allowance(turn->budget);
    const bool searches = mind->temperament->searches;
    size_t chosen = turn->action_count;
    memset(mind->scores, 0, turn->action_count * sizeof(float));
    thinker_survey(self, (const army_view *)turn->view);
    const bool is_critical = upshot_matters(self, turn);
    if ((searches || is_critical) && thinker_begin(self)) {
        chosen = is_critical ? upshot_adjust(self, turn, mind->scores) : chosen;
        if (searches && chosen == turn->action_count) {
            score_actions(mind, turn);
            chosen = search_best(self, turn, left, mind->scores);
        }
        thinker_finish(self);
    }
    return turn->actions[chosen < turn->action_count ? chosen : choose_casually(mind, turn)];
}

static bool consider(void *context, const rd_view *view, rd_rng *rng,
                     bool (*question)(thinker *, rd_rng *)) {
    thinker *self = &((learned_mind *)context)->self;
    if (view->state.phase != RD_PHASE_PLAY || (view->state.out & seat_bit(view->viewer))) {
        return false;
    }
    thinker_survey(self, (const army_view *)view);
    if (!thinker_begin(self)) {
        return false;
    }
    const bool answer = question(self, rng);
    thinker_finish(self);
    return answer;
}

/* Asking twice must not wear it down, so the games that it imagines depend on the ply alone. */
static bool accepts_draw(void *context, const rd_view *view) {
    rd_rng rng;
    rd_rng_seed(&rng, (uint64_t)view->state.ply);
    return consider(context, view, &rng, manners_accept_draw);
}

static bool offers_draw(void *context, const rd_view *view, rd_rng *rng) {
    return consider(context, view, rng, manners_offer_draw);
}

static bool resigns(void *context, const rd_view *view, rd_rng *rng) {
    return consider(context, view, rng, manners_resign);
}

static void add_odds(double *sum, const rank_odds *odds, int rank_count) {
    for (int rank = 0; rank < rank_count; rank++) {
        sum[rank] += odds->at[rank];
    }
}

static void give_odds(void *context, const rd_view *head, double *odds) {
    thinker *self = &((learned_mind *)context)->self;
    const army_view *view = (const army_view *)head;
    const army_public *pub = &view->pub;
    const int ranks = self->book.rank_count;
    rd_piece started_on[RD_MAX_SQUARES];
    find_starters(pub, started_on);
    conduct_recall(&self->root.record, &self->book, pub, head->state.ply);
    const evidence seen = {&self->book,    pub,        &self->root.record,
                           view->could_be, started_on, head->state.ply};
    for (rd_seat side = 0; side < head->rules->info.seats; side++) {
        rank_odds factors;
        rank_odds face_down = {{0}};
        beliefs_of_side(&seen, &self->bench->memo, side, self->bench->odds, &factors);
        if (pub->face_down_count > 0) {
            beliefs_face_down(&seen, side, &face_down);
        }
        for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
            const army_piece *weighed = &pub->pieces[piece];
            if (weighed->place != RD_PLACE_NOWHERE &&
                (weighed->side == side || weighed->side == RD_NONE)) {
                add_odds(&odds[(size_t)piece * ranks],
                         weighed->side == side ? &self->bench->odds[piece] : &face_down, ranks);
            }
        }
    }
}

static void appraise(void *context, const bot_turn *turn, double *chances) {
    thinker *self = &((learned_mind *)context)->self;
    const allowance left = search_allowance(turn->budget);
    thinker_survey(self, (const army_view *)turn->view);
    if (thinker_begin(self)) {
        search_appraise(self, turn, left, chances);
        thinker_finish(self);
        return;
    }
    for (size_t i = 0; i < turn->action_count; i++) {
        chances[i] = 1.0 / 2;
    }
}

static double judge(void *context, const rd_game *game, rd_seat seat, rd_budget budget,
                    rd_rng *rng) {
    thinker *self = &((learned_mind *)context)->self;
    (void)budget, (void)rng;
    self->root.game = *(const army_game *)game;
    sandbox_start(&self->root, &self->book);
    return thinker_chance(self, seat, true);
}

const brain learned_army_brain = {
    .engine = "army",
    .nets = &army_blueprint,
    .suits = primer_suits,
    .create_learned = create,
    .destroy = destroy,
    .set_up = set_up,
    .choose = choose,
    .accepts_draw = accepts_draw,
    .offers_draw = offers_draw,
    .resigns = resigns,
    .odds = give_odds,
    .appraise = appraise,
    .judge = judge,
};

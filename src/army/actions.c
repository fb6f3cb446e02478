#include "army/actions.h"

#include "army/knowledge.h"
#include "army/notation.h"
#include "army/reach.h"
#include "army/repetition.h"

/* Collects actions, or looks for one of them, or for any. */
typedef struct {
    const army_scene *scene;
    rd_seat side;
    move_bars bars;
    rd_action *out;
    size_t capacity, count;
    bool stops_at_first;
    const rd_action *wanted;
} lister;

static void add(lister *list, rd_action action) {
    if (list->wanted && *list->wanted != action) {
        return;
    }
    if (list->count < list->capacity) {
        list->out[list->count] = action;
    }
    list->count++;
}

static bool is_done(const lister *list) {
    return list->stops_at_first && list->count > 0;
}

attack_veto veto_on_attack(const army_scene *scene, rd_piece attacker, rd_piece defender) {
    const army_rules *rules = scene->rules;
    const bool turned_up = rules->start == START_FACE_DOWN;
    if ((!turned_up && rules->sight != SIGHT_ALL) ||
        (scene->pub->pieces[defender].flags & PIECE_FACE_DOWN)) {
        return VETO_NONE;
    }
    if (objective_repels_now(scene, attacker, defender)) {
        return VETO_GUARDED;
    }
    const bool loses =
        rules->outcome[scene->ranks[attacker]][scene->ranks[defender]] == RD_OUTCOME_LOSS;
    return turned_up && loses && !rules->losing_attacks ? VETO_LOSING : VETO_NONE;
}

rd_piece spot_target(const army_rules *rules, const army_public *pub, rd_seat side,
                     rd_square square) {
    /* The compass points ahead of a player at the south, east, north and west edges. */
    static const int AHEAD[] = {0, 6, 4, 2};
    const rd_square ahead = rules->toward[square][AHEAD[rules->head.seats[side].edge]];
    const rd_piece piece = ahead == RD_NONE ? RD_NONE : pub->at[ahead];
    return piece != RD_NONE && is_enemy_of(rules, &pub->pieces[piece], side) ? piece : RD_NONE;
}

static void add_spots(lister *list, rd_action move) {
    const army_scene *scene = list->scene;
    if (spot_target(scene->rules, scene->pub, list->side, action_to(move)) != RD_NONE) {
        for (int rank = 0; rank < scene->rules->head.info.ranks; rank++) {
            add(list, action_with(move, TAG_SPOT, (unsigned)rank));
        }
    }
}

rd_piece rescue_candidate(const army_scene *scene, rd_seat side, int slot) {
    const rd_rank rank = scene->rules->slot_rank[slot];
    int passed = slot - scene->rules->first_slot[rank];
    for (rd_piece piece = 0; piece < scene->pub->piece_count; piece++) {
        const army_piece *captive = &scene->pub->pieces[piece];
        if (captive->place == RD_PLACE_CAPTURED && captive->side == side &&
            scene->ranks[piece] == rank && passed-- == 0) {
            return piece;
        }
    }
    return RD_NONE;
}

static void add_rescues_of(lister *list, rd_action move, int slot) {
    const army_rules *rules = list->scene->rules;
    const rd_rank rank = rules->slot_rank[slot];
    for (rd_square square = 0; square < rules->head.info.squares; square++) {
        const bool empty = list->scene->pub->at[square] == RD_NONE || square == action_from(move);
        const terrain *ground = &rules->terrains[rules->terrain_of[square]];
        if (empty && !ground->solid && is_own_half(rules, list->side, square) &&
            ground->water == ranks_have(rules->sailors, rank)) {
            add(list, action_with(move, (unsigned)(TAG_RESCUE + slot), square));
        }
    }
}

/* Captives that everyone knows to be of one rank are alike, so only the first is offered. */
static void add_rescues(lister *list, rd_action move) {
    const army_scene *scene = list->scene;
    rank_set offered[2] = {0}; /* By whether the captive has itself made a rescue. */
    for (int slot = 0; slot < scene->rules->army_size; slot++) {
        const rank_set rank = rank_bit(scene->rules->slot_rank[slot]) & scene->rules->rescuable;
        const rd_piece piece = rank ? rescue_candidate(scene, list->side, slot) : RD_NONE;
        if (piece == RD_NONE) {
            continue;
        }
        if (ranks_single(scene->pub->could_be[piece])) {
            rank_set *alike = &offered[(scene->pub->pieces[piece].flags & PIECE_HAS_RESCUED) != 0];
            if (*alike & rank) {
                continue;
            }
            *alike |= rank;
        }
        add_rescues_of(list, move, slot);
    }
}

static bool may_rescue(const army_scene *scene, rd_piece piece) {
    const army_piece *mover = &scene->pub->pieces[piece];
    return scene->pub->sides[mover->side].rescues < scene->rules->rescues &&
           ranks_have(scene->rules->rescuers, scene->ranks[piece]) &&
           !(mover->flags & PIECE_HAS_RESCUED);
}

static void add_piece_actions(lister *list, rd_piece piece) {
    const army_scene *scene = list->scene;
    const army_rules *rules = scene->rules;
    const gait_set gaits = gaits_to_order(scene, piece);
    if (!gaits) {
        return;
    }
    const rd_square from = scene->pub->pieces[piece].square;
    const bool spots = rules->spotting && ranks_have(rules->spotting, scene->ranks[piece]);
    const bool rescues = may_rescue(scene, piece);

    byte_set ends = reach_by(rules, scene->pub, gaits, list->side, from);
    for (rd_square to = 0; !is_done(list) && set_pop(&ends, &to);) {
        const rd_action move = action_move(from, to);
        const rd_piece defender = scene->pub->at[to];
        const move_bar bar = bars_test(scene, &list->bars, move);
        if (bar == BAR_TWO_SQUARES ||
            (defender != RD_NONE && veto_on_attack(scene, piece, defender) != VETO_NONE)) {
            continue;
        }
        if (bar == BAR_NONE) {
            add(list, move);
        }
        if (bar == BAR_NONE && spots && defender == RD_NONE) {
            add_spots(list, move);
        }
        /* With a piece brought back the position is a new one, so no chase forbids it. */
        if (rescues && is_far_row(rules, list->side, to)) {
            add_rescues(list, move);
        }
    }
    if (spots) {
        add_spots(list, action_move(from, from));
    }
}

static void add_deployments(lister *list, rank_set reserve) {
    const home_zone *home = &list->scene->rules->homes[list->side];
    while (reserve) {
        const rd_rank rank = ranks_pop(&reserve);
        for (int i = 0; i < home->count; i++) {
            const rd_square square = home->squares[i];
            if (list->scene->pub->at[square] == RD_NONE) {
                add(list, action_with(action_move(square, square), TAG_DEPLOY, rank));
            }
        }
    }
}

static size_t list_all(lister *list) {
    const army_public *pub = list->scene->pub;
    rank_set reserve = 0;
    for (rd_piece piece = 0; piece < pub->piece_count && !is_done(list); piece++) {
        const army_piece *found = &pub->pieces[piece];
        if (found->flags & PIECE_FACE_DOWN) {
            add(list, action_with(action_move(found->square, found->square), TAG_FLIP, 0));
        } else if (found->side == list->side && found->place == RD_PLACE_BOARD) {
            add_piece_actions(list, piece);
        } else if (found->side == list->side && found->place == RD_PLACE_RESERVE) {
            reserve |= rank_bit(list->scene->ranks[piece]);
        }
    }
    if (reserve) {
        add_deployments(list, reserve);
    }
    return list->count;
}

/* Not an initialiser: that would clear the bars' long list on every ply. */
static void start_list(lister *list, const army_scene *scene, rd_seat seat, bool with_bars) {
    list->scene = scene;
    list->side = scene->pub->seats[seat].side;
    list->out = NULL;
    list->capacity = list->count = 0;
    list->stops_at_first = true;
    list->wanted = NULL;
    list->bars.shuttler = RD_NONE;
    list->bars.repeat_count = 0;
    if (with_bars && list->side != RD_NONE) {
        bars_find(scene, seat, &list->bars);
    }
}

size_t actions_list(const army_scene *scene, rd_seat seat, rd_action *out, size_t capacity) {
    lister list;
    start_list(&list, scene, seat, true);
    list.out = out;
    list.capacity = capacity;
    list.stops_at_first = false;
    return list_all(&list);
}

bool actions_include(const army_scene *scene, rd_seat seat, rd_action action) {
    lister list;
    start_list(&list, scene, seat, true);
    list.wanted = &action;
    return list_all(&list) > 0;
}

bool actions_exist(const army_scene *scene, rd_seat seat) {
    lister list;
    start_list(&list, scene, seat, true);
    return list_all(&list) > 0;
}

bool basic_moves_exist(const army_scene *scene, rd_seat seat) {
    lister list;
    start_list(&list, scene, seat, false);
    return list_all(&list) > 0;
}

/* The network path's answers about one move, which need no list. */
#include "army/actions.h"
#include "army/fast/network.h"
#include "army/fast/network_reach.h"

static bool is_prey(const army_rules *rules, const army_piece *target, rd_seat side) {
    return target->flags & PIECE_FACE_DOWN ? rules->blind_attack : is_enemy_of(rules, target, side);
}

NEVER_INLINE bool gait_ends_on(const army_game *game, int gait_index, rd_square from,
                               rd_square to) {
    const army_scene scene = scene_of_game(game);
    const rd_seat side = game->pub.pieces[game->pub.at[from]].side;
    const outlook look = outlook_of(&scene, &game->network, side, BYTE_SET_WORDS);
    byte_set ends = {0};
    add_ends(&look, gait_index, from, BYTE_SET_WORDS, &ends);
    return set_has(&ends, to);
}

static bool gait_leads_to(const army_game *game, int gait_index, rd_square from, rd_square to) {
    const army_rules *rules = rules_of(game);
    const network_gait *table = &rules->network.gaits[gait_index];
    if (!set_has(&table->from[from].reach, to)) {
        return false;
    }
    if (table->method == BY_RUNS) {
        byte_set reached = {0};
        add_runs(&rules->network, &game->network, &table->from[from], BYTE_SET_WORDS, &reached);
        if (!set_has(&reached, to)) {
            return false;
        }
    } else if (table->method != BY_TABLE) {
        return gait_ends_on(game, gait_index, from, to);
    }
    const rd_piece target = game->pub.at[to];
    if (target == RD_NONE) {
        return set_has(&table->if_empty, to);
    }
    const rd_seat side = game->pub.pieces[game->pub.at[from]].side;
    return set_has(&table->if_enemy, to) && is_prey(rules, &game->pub.pieces[target], side);
}

const gait *network_gait_to(const army_game *game, rd_square from, rd_square to) {
    const army_scene scene = scene_of_game(game);
    for (gait_set gaits = gaits_to_order(&scene, game->pub.at[from]); gaits; gaits &= gaits - 1) {
        if (gait_leads_to(game, __builtin_ctz(gaits), from, to)) {
            return &scene.rules->gaits[__builtin_ctz(gaits)];
        }
    }
    return NULL;
}

const gait *network_sure_gait(const army_game *game, rd_seat side, rd_square from, rd_square to) {
    const army_rules *rules = rules_of(game);
    if (from >= rules->head.info.squares || to >= rules->head.info.squares ||
        !set_has(&game->network.movers[side], game->pub.at[from]) ||
        (rules->network.has_vetoes && game->pub.at[to] != RD_NONE)) {
        return NULL;
    }
    return network_gait_to(game, from, to);
}

static inline bool has_step_to_empty(const army_game *game, rd_piece piece) {
    const army_scene scene = scene_of_game(game);
    const network_rules *network = &scene.rules->network;
    if (!(gaits_to_order(&scene, piece) & network->usual_step)) {
        return false;
    }
    const gait_start *start =
        &starts_of(network, network->usual_step)[game->pub.pieces[piece].square];
    uint64_t ends = 0;
    for (int word = 0; word < network->words; word++) {
        ends |= start->reach.words[word] & ~game->network.occupied.words[word];
    }
    return ends != 0;
}

bool network_surely_has_move(const army_game *game, rd_seat side) {
    /* The piece that moved last can nearly always move on. */
    rd_piece piece = game->pub.sides[side].run_piece;
    if (game->pub.face_down_count > 0 ||
        (set_has(&game->network.movers[side], piece) && has_step_to_empty(game, piece))) {
        return true;
    }
    for (byte_set movers = game->network.movers[side]; set_pop(&movers, &piece);) {
        if (has_step_to_empty(game, piece)) {
            return true;
        }
    }
    return false;
}

/* Functions that take `words` touch only so many words of each set. They are compiled once for
 * each number, so that on a small board a set is one register. */
#include "army/fast/network.h"

#include <string.h>

#include "army/actions.h"
#include "army/fast/bundle.h"
#include "army/notation.h"
#include "army/reach.h"
#include "army/repetition.h"

/* The board as one side finds it. */
typedef struct {
    const army_scene *scene;
    const network_state *sets;
    rd_seat side;
    byte_set empty, enemy;
} outlook;

ALWAYS_INLINE outlook outlook_of(const army_scene *scene, const network_state *sets, rd_seat side,
                                 int words) {
    const army_rules *rules = scene->rules;
    outlook look = {.scene = scene, .sets = sets, .side = side};
    const unsigned friends = side == RD_NONE ? 0 : rules->friends[side];
    for (int word = 0; word < words; word++) {
        uint64_t spared = rules->blind_attack ? 0 : sets->squares[FACE_DOWN_SIDE].words[word];
        for (unsigned left = friends; left; left &= left - 1) {
            spared |= sets->squares[__builtin_ctz(left)].words[word];
        }
        look.empty.words[word] = ~sets->occupied.words[word];
        look.enemy.words[word] = sets->occupied.words[word] & ~spared;
    }
    return look;
}

/* Adds the squares as far as the first piece each way, with that piece's and the mover's own. */
ALWAYS_INLINE void add_runs(const network_rules *network, const network_state *sets,
                            const gait_start *start, int words, byte_set *reached) {
    const rail_run *run = start->runs;
    do {
        const uint64_t ends = sets->stops.words[run->word] | run->furthest;
        const byte_set *before = &network->before_stop[run->word * SET_WORD_BITS];
        const byte_set *low = &before[word_last(ends & run->behind)];
        const byte_set *high = &before[word_first(ends & run->ahead) + 1];
        for (int word = 0; word < words; word++) {
            reached->words[word] |= low->words[word] ^ high->words[word];
        }
    } while (++run != start->runs_end);
}

ALWAYS_INLINE byte_set reach_by_flooding(const outlook *look, const network_gait *table,
                                         rd_square from, int words) {
    const byte_set *neighbours = look->scene->rules->network.rail_neighbours;
    byte_set reached = neighbours[from];
    byte_set unvisited = {0};
    for (int word = 0; word < words; word++) {
        unvisited.words[word] = look->empty.words[word] & table->ground.words[word];
    }
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int source = 0; source < words; source++) {
            uint64_t front = reached.words[source] & unvisited.words[source];
            unvisited.words[source] ^= front;
            spreading |= front != 0;
            for (; front; front &= front - 1) {
                const byte_set *next = &neighbours[source * SET_WORD_BITS + word_first(front)];
                for (int word = 0; word < words; word++) {
                    reached.words[word] |= next->words[word];
                }
            }
        }
    }
    for (int word = 0; word < words; word++) {
        reached.words[word] &= table->ground.words[word];
    }
    return reached;
}

ALWAYS_INLINE void add_ends(const outlook *look, int gait_index, rd_square from, int words,
                            byte_set *ends) {
    const army_rules *rules = look->scene->rules;
    const network_gait *table = &rules->network.gaits[gait_index];
    byte_set reached = {0};
    if (table->method == BY_TABLE) {
        reached = table->from[from].reach;
    } else if (table->method == BY_RUNS) {
        add_runs(&rules->network, look->sets, &table->from[from], words, &reached);
    } else if (table->method == BY_FLOODING) {
        reached = reach_by_flooding(look, table, from, words);
    } else {
        reached = reach_by(rules, look->scene->pub, (gait_set)1 << gait_index, look->side, from);
    }
    for (int word = 0; word < words; word++) {
        ends->words[word] |=
            reached.words[word] & ((look->empty.words[word] & table->if_empty.words[word]) |
                                   (look->enemy.words[word] & table->if_enemy.words[word]));
    }
}

static uint64_t vetoed_among(const army_scene *scene, rd_piece attacker, int word,
                             uint64_t attacked) {
    uint64_t vetoed = 0;
    for (; attacked; attacked &= attacked - 1) {
        const int bit = word_first(attacked);
        const rd_piece defender = scene->pub->at[word * SET_WORD_BITS + bit];
        vetoed |= (uint64_t)(veto_on_attack(scene, attacker, defender) != VETO_NONE) << bit;
    }
    return vetoed;
}

/* The two gaits that nearly every piece has, kept at hand for a whole list. */
typedef struct {
    gait_set step, rail;
    const gait_start *step_from, *rail_from;
    byte_set ends;
} usual_gaits;

static const gait_start *starts_of(const network_rules *network, gait_set one) {
    return one ? network->gaits[__builtin_ctz(one)].from : NULL;
}

ALWAYS_INLINE byte_set ends_of(const outlook *look, const usual_gaits *usual, gait_set gaits,
                               rd_square from, int words) {
    byte_set ends = {0};
    for (int word = 0; (gaits & usual->step) && word < words; word++) {
        ends.words[word] = usual->step_from[from].reach.words[word];
    }
    if (gaits & usual->rail) {
        add_runs(&look->scene->rules->network, look->sets, &usual->rail_from[from], words, &ends);
    }
    for (int word = 0; word < words; word++) {
        ends.words[word] &= usual->ends.words[word];
    }
    for (gaits &= ~(usual->step | usual->rail); gaits; gaits &= gaits - 1) {
        add_ends(look, __builtin_ctz(gaits), from, words, &ends);
    }
    return ends;
}

ALWAYS_INLINE bundle *bundle_piece(const outlook *look, const usual_gaits *usual, rd_piece piece,
                                   int words, bundle *out) {
    const army_scene *scene = look->scene;
    const rd_square from = scene->pub->pieces[piece].square;
    if (scene->pub->pieces[piece].flags & PIECE_FACE_DOWN) {
        *out = (bundle){1, action_with(action_move(from, from), TAG_FLIP, 0)};
        return out + 1;
    }
    const byte_set ends = ends_of(look, usual, gaits_to_order(scene, piece), from, words);
    for (int word = 0; word < words; word++) {
        uint64_t bits = ends.words[word];
        if (scene->rules->network.has_vetoes) {
            bits &= ~vetoed_among(scene, piece, word, bits & look->enemy.words[word]);
        }
        *out = (bundle){bits, action_move(from, (unsigned)word * SET_WORD_BITS)};
        out += bits != 0;
    }
    return out;
}

/* All ends are found before any is listed, so that a missed branch in the listing wastes little. */
ALWAYS_INLINE size_t list_side(const army_scene *scene, const network_state *sets, rd_seat side,
                               int words, rd_action *out) {
    const outlook look = outlook_of(scene, sets, side, words);
    const network_rules *network = &scene->rules->network;
    usual_gaits usual = {.step = network->usual_step,
                         .rail = network->usual_rail,
                         .step_from = starts_of(network, network->usual_step),
                         .rail_from = starts_of(network, network->usual_rail)};
    for (int word = 0; word < words; word++) {
        usual.ends.words[word] =
            look.empty.words[word] | (look.enemy.words[word] & network->unsafe.words[word]);
    }
    bundle bundles[RD_MAX_PIECES * BYTE_SET_WORDS];
    bundle *end = bundles;
    for (int word = 0; word < words; word++) {
        uint64_t pieces = sets->movers[FACE_DOWN_SIDE].words[word];
        pieces |= side == RD_NONE ? 0 : sets->movers[side].words[word];
        for (; pieces; pieces &= pieces - 1) {
            const rd_piece piece = (rd_piece)(word * SET_WORD_BITS + word_first(pieces));
            end = bundle_piece(&look, &usual, piece, words, end);
        }
    }
    return bundles_unpack(scene->rules->head.cpu, bundles, end, out);
}

static size_t list_basic_actions(const army_scene *scene, const network_state *sets, rd_seat side,
                                 rd_action *out) {
    switch (scene->rules->network.words) {
    case 1:
        return list_side(scene, sets, side, 1, out);
    case 2:
        return list_side(scene, sets, side, 2, out);
    case 3:
        return list_side(scene, sets, side, 3, out);
    default:
        return list_side(scene, sets, side, BYTE_SET_WORDS, out);
    }
}

size_t network_actions(const army_scene *scene, const network_state *sets, rd_seat seat,
                       rd_action *out, size_t capacity) {
    if (capacity < scene->rules->head.info.max_actions) {
        return actions_list(scene, seat, out, capacity);
    }
    const rd_seat side = scene->pub->seats[seat].side;
    const size_t count = list_basic_actions(scene, sets, side, out);
    const bool restricted =
        side != RD_NONE && bars_may_apply(scene->rules, &scene->pub->sides[side]);
    return restricted ? bars_drop(scene, seat, out, count) : count;
}

void network_gather(const army_scene *scene, network_state *out) {
    memset(out, 0, sizeof *out);
    for (rd_piece piece = 0; piece < scene->pub->piece_count; piece++) {
        if (scene->pub->pieces[piece].place == RD_PLACE_BOARD) {
            toggle_on_network(scene, piece, out);
        }
    }
}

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

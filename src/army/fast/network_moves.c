/* The network path's legal list. */
#include "army/actions.h"
#include "army/fast/bundle.h"
#include "army/fast/network.h"
#include "army/fast/network_reach.h"
#include "army/notation.h"
#include "army/repetition.h"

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

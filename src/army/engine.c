#include "army/army.h"

#include "army/actions.h"
#include "army/ending.h"
#include "army/fast/grid.h"
#include "army/fast/network.h"
#include "army/notation.h"
#include "army/observe.h"
#include "army/play.h"
#include "army/read/read.h"
#include "army/sample/sampler.h"
#include "army/setup.h"
#include "army/soundness.h"
#include "army/start.h"

static size_t army_actions(const rd_game *head, rd_action *out, size_t capacity) {
    const army_game *game = (const army_game *)head;
    if (rules_of(game)->grid.on) {
        return grid_actions(game, out, capacity);
    }
    const army_scene scene = scene_of_game(game);
    if (scene.rules->network.on) {
        return network_actions(&scene, &game->network, head->state.to_move, out, capacity);
    }
    return actions_list(&scene, head->state.to_move, out, capacity);
}

const engine army_engine = {
    .name = "army",
    .options = ARMY_OPTIONS,
    .sections = ARMY_SECTIONS,
    .rules_size = sizeof(army_rules),
    .game_size = sizeof(army_game),
    .view_size = sizeof(army_view),
    .build = army_build,

    .setup_allows = army_setup_allows,
    .setup_check = army_setup_check,
    .setup_random = army_setup_random,
    .setup_format = army_setup_format,
    .setup_parse = army_setup_parse,

    .action_describe = army_action_describe,
    .action_format = army_action_format,
    .action_parse = army_action_parse,

    .start = army_start,
    .place = army_place,
    .set_up = army_set_up,
    .roll = army_roll,
    .chance = army_chance,
    .actions = army_actions,
    .play = army_play,
    .skip = army_skip,
    .leave = army_leave,
    .is_sound = army_is_sound,

    .observe = army_observe,
    .view_piece = army_view_piece,
    .view_piece_at = army_view_piece_at,
    .view_actions = army_view_actions,
    .view_side = army_view_side,

    .sampler_new = army_sampler_new,
    .sampler_free = army_sampler_free,
    .sampler_draw = army_sampler_draw,
};

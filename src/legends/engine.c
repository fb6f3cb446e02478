#include "legends/battle.h"
#include "legends/legends.h"

const engine legends_engine = {
    .name = "legends",
    .options = lg_option_specs,
    .sections = lg_section_specs,
    .rules_size = sizeof(legends_rules),
    .game_size = sizeof(battle),
    .view_size = sizeof(battle_view),
    .build = lg_build,

    .setup_allows = lg_setup_allows,
    .setup_check = lg_setup_check,
    .setup_random = lg_setup_random,
    .setup_format = lg_setup_format,
    .setup_parse = lg_setup_parse,

    .action_describe = lg_action_describe,
    .action_format = lg_action_format,
    .action_parse = lg_action_parse,

    .start = lg_start,
    .place = lg_place,
    .set_up = lg_set_up,
    .roll = lg_roll,
    .chance = lg_chance,
    .actions = lg_actions,
    .play = lg_play,
    .is_sound = lg_is_sound,

    .observe = lg_observe,
    .view_piece = lg_view_piece,
    .view_piece_at = lg_view_piece_at,
    .view_actions = lg_view_actions,
    .view_terrain = lg_view_terrain,

    .sampler_new = lg_sampler_new,
    .sampler_free = lg_sampler_free,
    .sampler_draw = lg_sampler_draw,
};

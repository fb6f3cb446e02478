#include "display/palette.h"

#include <string.h>

#include "core/error.h"

#define LIGHT_INK                                                                                  \
    { 231, "#ffffff" }
#define DARK_INK                                                                                   \
    { 16, "#23201b" }

/* The first RD_MAX_SEATS serve sides whose names are not here. */
static const side_look SIDES[] = {
    {"red", {124, "#b8372e"}, {174, "#7c211b"}, LIGHT_INK},
    {"blue", {25, "#2c5c9e"}, {74, "#1a3a68"}, LIGHT_INK},
    {"green", {22, "#2f7a48"}, {71, "#1b4d2c"}, LIGHT_INK},
    {"purple", {54, "#74469b"}, {140, "#492a64"}, LIGHT_INK},
    {"orange", {166, "#c8631a"}, {216, "#86400e"}, LIGHT_INK},
    {"yellow", {220, "#ecc53f"}, {136, "#9a7c17"}, DARK_INK},
    {"white", {231, "#f7f4ec"}, {248, "#8e8878"}, DARK_INK},
    {"black", {235, "#33363c"}, {243, "#101113"}, LIGHT_INK},
    {"good", {25, "#2c5c9e"}, {74, "#1a3a68"}, LIGHT_INK},
    {"evil", {88, "#8a2630"}, {131, "#55151c"}, LIGHT_INK},
};

static const side_look FACE_DOWN = {"", {101, "#8b7d5e"}, {144, "#5d523b"}, {187, "#e3d9bd"}};

static bool has_colour_name(const rd_rules *rules, int side, const side_look **out) {
    for (size_t index = 0; index < COUNT_OF(SIDES); index++) {
        if (strcmp(SIDES[index].name, rd_rules_seat(rules, (rd_seat)side)->name) == 0) {
            *out = &SIDES[index];
            return true;
        }
    }
    return false;
}

const side_look *look_of_side(const rd_rules *rules, rd_seat side) {
    if (side == RD_NONE) {
        return &FACE_DOWN;
    }
    /* All by name or none, so that no two sides share a colour. */
    const side_look *look = NULL;
    for (int other = 0; other < rd_rules_describe(rules)->seats; other++) {
        if (!has_colour_name(rules, other, &look)) {
            return &SIDES[side];
        }
    }
    has_colour_name(rules, side, &look);
    return look;
}

static const ground_look GROUNDS[] = {
    {"lake", "≈", "~", {74, "#74aed1"}},          {"water", "≈", "~", {74, "#74aed1"}},
    {"sea", "≈", "~", {110, "#8fbfdc"}},          {"anchorage", "s", "s", {153, "#b5d6e8"}},
    {"headquarters", "H", "H", {180, "#dcb27c"}}, {"city", "c", "c", {180, "#dcb27c"}},
    {"bridge", "b", "b", {144, "#c4b08a"}},       {"airfield", "a", "a", {250, "#c9c9c4"}},
    {"gun-site", "g", "g", {181, "#d9b8ac"}},     {"forest", "♣", "f", {71, "#7fae6e"}},
    {"marsh", "\"", "\"", {108, "#93ad93"}},      {"mountain", "▲", "^", {248, "#aaa49a"}},
    {"desert", ":", ":", {222, "#ecd493"}},       {"town", "⌂", "t", {180, "#dcb27c"}},
};

static const ground_look SOLID = {"", "▓", "#", {244, "#8d887c"}};
static const ground_look SAFE = {"", "○", "O", {150, "#bcd49a"}};
static const ground_look LOCKING = {"", "H", "H", {180, "#dcb27c"}};
static const ground_look FIELD[] = {{"", NULL, NULL, {151, "#cfdcae"}},
                                    {"", NULL, NULL, {187, "#dae4bc"}}};
static const ground_look PAPER = {"", NULL, NULL, {230, "#f4ebd3"}};

const ground_look *look_of_ground(const scene *shown, rd_square square) {
    const char *terrain = rd_view_terrain(shown->view, square);
    for (size_t index = 0; index < COUNT_OF(GROUNDS); index++) {
        if (strcmp(GROUNDS[index].name, terrain) == 0) {
            return &GROUNDS[index];
        }
    }
    const rd_square_info *about = rd_rules_square(shown->rules, square);
    if (about->solid) {
        return &SOLID;
    }
    if (about->safe || about->locks) {
        return about->safe ? &SAFE : &LOCKING;
    }
    return shown->info->drawn_as_points ? &PAPER : &FIELD[(about->x + about->y) % 2];
}

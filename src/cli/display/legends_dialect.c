/* What the commands say differently for Legends. */
#include <string.h>

#include "cli/display/dialect.h"
#include "cli/display/legends_wording.h"
#include "cli/json.h"

/* During an attack two pieces stand on one square, where the board shows the defender. */
static void add_attacker(const rd_view *view, rd_piece attacker, json_t *pieces) {
    const rd_rules *rules = rd_view_rules(view);
    rd_piece_info about;
    rd_view_piece(view, attacker, &about);
    if (about.place != RD_PLACE_BOARD || rd_view_piece_at(view, about.square) == attacker) {
        return;
    }
    json_array_append_new(pieces,
                          json_pack("{s:s, s:i, s:s, s:i, s:b, s:b, s:b, s:b}", "square",
                                    rd_rules_square(rules, about.square)->name, "seat", about.seat,
                                    "rank", rd_rules_rank(rules, about.rank)->name, "side",
                                    about.side, "shown", about.shown, "moved", about.moved,
                                    "face_down", false, "attacking", true));
}

static void extend_position(const rd_view *view, json_t *position) {
    rd_legends_status status;
    rd_legends_prompt prompt;
    rd_piece_info curse;
    rd_legends_view_status(view, &status);
    rd_legends_view_prompt(view, &prompt);
    rd_view_piece(view, status.curse, &curse);
    json_object_set_new(position, "turns", json_integer(status.turns));
    json_object_set_new(position, "mover", seat_json(status.mover));
    json_object_set_new(position, "curse",
                        curse.rank == RD_NONE ? json_null() : json_integer(curse.rank + 1));
    json_object_set_new(position, "prompt", text_json(prompt.kind));
    add_attacker(view, status.fight.attacker, json_object_get(position, "pieces"));
}

static phrase ground_mark(const scene *shown, rd_square square) {
    const char *terrain = rd_view_terrain(shown->view, square);
    const bool is_marsh = strcmp(terrain, rd_legends_terrain_name(RD_LEGENDS_MARSH)) == 0;
    return (phrase){{(char)(is_marsh ? 's' : terrain[0])}};
}

static bool can_only_pass(const rd_view *view) {
    rd_legends_prompt prompt;
    return rd_legends_view_prompt(view, &prompt) && prompt.only_pass;
}

const dialect LEGENDS_DIALECT = {
    .engine = "legends",
    .tell = legends_tell,
    .tell_together = legends_tell_sum,
    .token = legends_token,
    .ground_mark = ground_mark,
    .key =
        "  8#40  base value 8, id 40; * is Magic and C a Castle. Type rank 40 for its card\n"
        "  Before a piece, its ground: p plains, f forest, s marsh, m mountain, d desert, t town\n",
    .list_army = legends_list_army,
    .can_only_pass = can_only_pass,
    .explain_rank = legends_explain_rank,
    .status = legends_status,
    .extend_position = extend_position,
};

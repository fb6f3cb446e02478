#include "cli/legends_json.h"

#include "cli/json.h"
#include "redoubt/redoubt.h"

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

void legends_extend_position(const rd_view *view, json_t *position) {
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

/* What Legends adds to the rules and views of Redoubt's own protocol. */
#include "protocols/native.h"
#include "redoubt/legends.h"
#include "redoubt/rules.h"

json_t *native_legends_card(const rd_rules *rules, rd_rank rank) {
    const rd_legends_card *card = rd_legends_card_of(rules, rank);
    return json_pack("{s:i, s:s, s:s, s:i, s:s}", "side", card->side, "nation", card->nation,
                     "race", card->race, "slot", card->slot, "powers", card->notation);
}

static json_t *shape_json(const rd_rules *rules, rd_seat seat) {
    const rd_legends_shape *shape = rd_legends_army_shape(rules, seat);
    json_t *slots = json_array();
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        json_array_append_new(slots, json_pack("{s:i, s:i, s:i}", "slot", slot, "least",
                                               shape->least[slot], "most", shape->most[slot]));
    }
    return json_pack("{s:i, s:o, s:b, s:i, s:o}", "size", shape->size, "slots", slots, "distinct",
                     shape->distinct, "most_ranged", shape->most_ranged, "allowed",
                     native_ranks(rules, &shape->allowed));
}

json_t *native_legends_rules(const rd_rules *rules) {
    return json_pack("{s:[o, o]}", "armies", shape_json(rules, RD_LEGENDS_GOOD),
                     shape_json(rules, RD_LEGENDS_EVIL));
}

static const char *word_of(const rd_legends_term *term) {
    return term ? rd_legends_word_name(term->word) : NULL;
}

static json_t *prompt_json(const rd_view *view) {
    rd_legends_prompt prompt;
    if (!rd_legends_view_prompt(view, &prompt)) {
        return json_null();
    }
    return json_pack("{s:s, s:o, s:o, s:s?, s:s?, s:b, s:i}", "kind", prompt.kind, "source",
                     native_number(prompt.source), "source_rank",
                     native_rank(rd_view_rules(view), prompt.source_rank), "power",
                     word_of(prompt.power), "effect", word_of(prompt.effect), "hostile",
                     prompt.hostile, "left", prompt.left);
}

static json_t *words_json(rd_legends_words words) {
    json_t *list = json_array();
    for (rd_legends_word word = 0; word < RD_LEGENDS_WORDS; word++) {
        if (rd_legends_has(words, word)) {
            json_array_append_new(list, json_string(rd_legends_word_name(word)));
        }
    }
    return list;
}

/* Only of the pieces that have any. */
static json_t *marks_json(const rd_view *view) {
    json_t *list = json_array();
    for (int piece = 0; piece < rd_view_piece_count(view); piece++) {
        rd_legends_marks marks;
        rd_legends_view_marks(view, (rd_piece)piece, &marks);
        if (marks.modifier != 0 || marks.granted || marks.boosted || marks.spent) {
            json_array_append_new(list,
                                  json_pack("{s:i, s:i, s:o, s:b, s:b}", "piece", piece, "modifier",
                                            marks.modifier, "granted", words_json(marks.granted),
                                            "boosted", marks.boosted, "spent", marks.spent));
        }
    }
    return list;
}

static json_t *terrain_json(const rd_view *view) {
    const rd_rules *rules = rd_view_rules(view);
    json_t *terrain = json_object();
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        json_object_set_new(terrain, rd_rules_square(rules, (rd_square)square)->name,
                            json_string(rd_view_terrain(view, (rd_square)square)));
    }
    return terrain;
}

static json_t *fight_json(const rd_rules *rules, const rd_legends_status *status) {
    if (status->fight.attacker == RD_NONE && status->fight.defender == RD_NONE) {
        return json_null();
    }
    return json_pack("{s:o, s:o, s:o, s:o, s:b}", "attacker", native_number(status->fight.attacker),
                     "defender", native_number(status->fight.defender), "from",
                     native_square(rules, status->fight.from), "to",
                     native_square(rules, status->fight.to), "strike", status->fight.strike);
}

static json_t *army_json(const rd_view *view) {
    json_t *list = json_array();
    rd_setup army;
    if (rd_legends_view_army(view, rd_view_viewer(view), &army)) {
        for (int index = 0; index < army.count; index++) {
            json_array_append_new(list, native_rank(rd_view_rules(view), army.pieces[index].rank));
        }
    }
    return list;
}

json_t *native_legends_view(const rd_view *view) {
    rd_legends_status status;
    rd_legends_view_status(view, &status);
    json_t *queue = json_array();
    for (int index = 0; index < status.queue_length; index++) {
        json_array_append_new(queue, native_number(status.queue[index]));
    }
    return json_pack("{s:o, s:o, s:o, s:i, s:i, s:b, s:o, s:o, s:o, s:o, s:o, s:o}", "prompt",
                     prompt_json(view), "mover", native_number(status.mover), "attacker",
                     native_number(status.attacker), "turns", status.turns, "turn_limit",
                     status.turn_limit, "extra_turn", status.extra_turn, "curse",
                     native_number(status.curse), "curse_queue", queue, "fight",
                     fight_json(rd_view_rules(view), &status), "marks", marks_json(view), "army",
                     army_json(view), "terrain", terrain_json(view));
}

/* LegendsRules of web/src/api/legends.ts. */
#include "redoubt/rules.h"
#include "server/base/values.h"
#include "server/games/engine_json.h"
#include "server/games/legends_json.h"

static void add_filter(json_t *term, const char *key, rd_legends_filter filter) {
    if (filter.count == 0) {
        return;
    }
    json_t *atoms = json_array();
    for (int i = 0; i < filter.count; i++) {
        const rd_legends_atom *atom = &filter.atoms[i];
        json_array_append_new(atoms, json_pack("{s:s, s:o, s:i, s:i, s:b}", "kind", atom->kind,
                                               "name", value_text(atom->name), "least", atom->least,
                                               "most", atom->most, "negated", atom->negated));
    }
    value_set(term, key, atoms);
}

/* NOLINTNEXTLINE(misc-no-recursion): effects nest four deep at most. */
static json_t *terms_to_json(const rd_legends_term *first) {
    json_t *list = json_array();
    for (const rd_legends_term *term = first; term; term = term->next) {
        json_array_append_new(list, legends_term_to_json(term));
    }
    return list;
}

static bool names_a_power(rd_legends_word word) {
    return word == RD_LEGENDS_GRANT || word == RD_LEGENDS_GIFT || word == RD_LEGENDS_REFLECT;
}

/* NOLINTNEXTLINE(misc-no-recursion): effects nest four deep at most. */
json_t *legends_term_to_json(const rd_legends_term *term) {
    if (!term) {
        return json_null();
    }
    json_t *out = json_pack("{s:s}", "word", rd_legends_word_name(term->word));
    add_filter(out, "pieces", term->pieces);
    add_filter(out, "squares", term->squares);
    if (term->count != 0) {
        const bool all = term->count == RD_LEGENDS_ALL;
        value_set(out, "count", all ? value_text("all") : json_integer(term->count));
        value_set(out, "up_to", json_boolean(term->up_to));
    }
    if (term->amount != 0) {
        value_set(out, "amount", json_integer(term->amount));
    }
    if (names_a_power(term->word)) {
        value_set(out, "power", value_text(rd_legends_word_name(term->power)));
    }
    if (term->effects) {
        value_set(out, "effects", terms_to_json(term->effects));
    }
    return out;
}

json_t *legends_list_to_json(const rd_setup *list) {
    json_t *ranks = json_array();
    for (int i = 0; i < list->count; i++) {
        json_array_append_new(ranks, value_index(list->pieces[i].rank));
    }
    return ranks;
}

static void add_roster(const rd_rules *rules, json_t *out) {
    json_t *cards = json_array();
    json_t *nations = json_object();
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        const rd_legends_card *card = rd_legends_card_of(rules, (rd_rank)rank);
        json_t *entry = json_object();
        value_set(entry, "side", value_index(card->side));
        value_set(entry, "nation", value_text(card->nation));
        value_set(entry, "race", value_text(card->race));
        value_set(entry, "base", json_integer(card->base));
        value_set(entry, "slot", json_integer(card->slot));
        value_set(entry, "command", json_boolean(card->command));
        value_set(entry, "curse", json_boolean(card->curse));
        value_set(entry, "powers", terms_to_json(card->powers));
        json_array_append_new(cards, entry);
        json_object_set_new(nations, card->nation,
                            value_text(rd_legends_nation_title(rules, card->nation)));
    }
    value_set(out, "cards", cards);
    value_set(out, "nations", nations);
}

static json_t *tile_to_json(const rd_legends_tile *tile) {
    json_t *terrain = json_array();
    for (int row = 0; row < RD_LEGENDS_TILE_SIDE; row++) {
        for (int column = 0; column < RD_LEGENDS_TILE_SIDE; column++) {
            const rd_legends_terrain kind = (rd_legends_terrain)tile->terrain[row][column];
            json_array_append_new(terrain, value_text(rd_legends_terrain_name(kind)));
        }
    }
    return json_pack("{s:o, s:o}", "name", value_text(tile->name), "terrain", terrain);
}

static json_t *by_slot(const int counts[RD_LEGENDS_SLOTS]) {
    json_t *list = json_array();
    for (int slot = 0; slot < RD_LEGENDS_SLOTS; slot++) {
        json_array_append_new(list, json_integer(counts[slot]));
    }
    return list;
}

static json_t *shape_to_json(const rd_rules *rules, rd_seat seat) {
    const rd_legends_shape *shape = rd_legends_army_shape(rules, seat);
    json_t *allowed = json_array();
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (rd_rank_set_has(&shape->allowed, (rd_rank)rank)) {
            json_array_append_new(allowed, json_integer(rank));
        }
    }
    return json_pack("{s:i, s:o, s:o, s:b, s:i, s:o}", "size", shape->size, "least",
                     by_slot(shape->least), "most", by_slot(shape->most), "distinct",
                     shape->distinct, "most_ranged", shape->most_ranged, "allowed", allowed);
}

static json_t *army_to_json(const rd_legends_army *army) {
    return json_pack("{s:o, s:i, s:b, s:o}", "name", value_text(army->name), "side", army->side,
                     "usual", army->usual, "ranks", legends_list_to_json(&army->list));
}

json_t *legends_rules_to_json(const rd_rules *rules) {
    static const char *const battles[] = {
        [RD_LEGENDS_OPEN_BATTLE] = "open",
        [RD_LEGENDS_SKIRMISH] = "skirmish",
        [RD_LEGENDS_CASTLE_BATTLE] = "castle",
    };
    json_t *tiles = json_array();
    for (int i = 0; i < rd_legends_tile_count(rules); i++) {
        json_array_append_new(tiles, tile_to_json(rd_legends_tile_at(rules, i)));
    }
    json_t *armies = json_array();
    for (int i = 0; i < rd_legends_army_count(rules); i++) {
        json_array_append_new(armies, army_to_json(rd_legends_army_at(rules, i)));
    }
    json_t *words = json_array();
    for (int word = 0; word < RD_LEGENDS_WORDS; word++) {
        json_array_append_new(words, value_text(rd_legends_word_name((rd_legends_word)word)));
    }
    json_t *out =
        json_pack("{s:s, s:o, s:o, s:o, s:[oo]}", "battle",
                  battles[rd_legends_army_shape(rules, RD_LEGENDS_GOOD)->battle], "tiles", tiles,
                  "armies", armies, "words", words, "shapes", shape_to_json(rules, RD_LEGENDS_GOOD),
                  shape_to_json(rules, RD_LEGENDS_EVIL));
    add_roster(rules, out);
    return out;
}

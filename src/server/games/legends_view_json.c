/* LegendsView of web/src/api/legends.ts. All of it is read from a view, so none of it can leak. */
#include "redoubt/view.h"
#include "server/base/values.h"
#include "server/games/engine_json.h"
#include "server/games/legends_json.h"

static bool is_known(const rd_view *view, rd_piece id) {
    rd_piece_info piece = {.rank = RD_NONE};
    if (id != RD_NONE) {
        rd_view_piece(view, id, &piece);
    }
    return piece.rank != RD_NONE;
}

/* Either piece may be RD_NONE. */
static json_t *sum_to_json(const rd_view *view, rd_piece piece, rd_piece foe) {
    json_t *parts = json_array();
    if (!is_known(view, piece)) {
        return parts;
    }
    const rd_legends_fighter who = {piece, RD_NONE, RD_NONE};
    const rd_legends_fighter against = {foe, RD_NONE, RD_NONE};
    rd_legends_sum sum;
    rd_legends_strength(view, &who, is_known(view, foe) ? &against : NULL, &sum);
    for (int i = 0; i < sum.count; i++) {
        json_array_append_new(parts, json_pack("{s:s, s:i}", "source", sum.parts[i].source,
                                               "amount", sum.parts[i].amount));
    }
    return parts;
}

static json_t *words_to_json(rd_legends_words words) {
    json_t *list = json_array();
    for (int word = 0; word < RD_LEGENDS_WORDS; word++) {
        if (rd_legends_has(words, (rd_legends_word)word)) {
            json_array_append_new(list, value_text(rd_legends_word_name((rd_legends_word)word)));
        }
    }
    return list;
}

static json_t *marks_to_json(const rd_view *view) {
    json_t *list = json_array();
    for (int id = 0; id < rd_view_piece_count(view); id++) {
        rd_piece_info piece;
        rd_view_piece(view, (rd_piece)id, &piece);
        if (piece.place != RD_PLACE_BOARD) {
            continue;
        }
        rd_legends_marks marks;
        rd_legends_view_marks(view, (rd_piece)id, &marks);
        json_t *entry = json_object();
        value_set(entry, "id", json_integer(id));
        value_set(entry, "modifier", json_integer(marks.modifier));
        value_set(entry, "granted", words_to_json(marks.granted));
        value_set(entry, "spent", json_boolean(marks.spent));
        value_set(entry, "strength", sum_to_json(view, (rd_piece)id, RD_NONE));
        json_array_append_new(list, entry);
    }
    return list;
}

static json_t *fight_to_json(const rd_view *view, const rd_legends_status *status) {
    const rd_piece attacker = status->fight.attacker;
    const rd_piece defender = status->fight.defender;
    if (attacker == RD_NONE && defender == RD_NONE) {
        return json_null();
    }
    json_t *out = json_pack("{s:[oo]}", "sums", sum_to_json(view, attacker, defender),
                            sum_to_json(view, defender, attacker));
    value_set(out, "attacker", value_index(attacker));
    value_set(out, "defender", value_index(defender));
    value_set(out, "from", value_index(status->fight.from));
    value_set(out, "to", value_index(status->fight.to));
    value_set(out, "strike", json_boolean(status->fight.strike));
    return out;
}

static json_t *prompt_to_json(const rd_view *view) {
    rd_legends_prompt prompt;
    if (!rd_legends_view_prompt(view, &prompt)) {
        return json_null();
    }
    json_t *out = json_object();
    value_set(out, "kind", value_text(prompt.kind));
    value_set(out, "source", value_index(prompt.source));
    value_set(out, "source_rank", value_index(prompt.source_rank));
    value_set(out, "power", legends_term_to_json(prompt.power));
    value_set(out, "effect", legends_term_to_json(prompt.effect));
    value_set(out, "hostile", json_boolean(prompt.hostile));
    value_set(out, "left", json_integer(prompt.left));
    value_set(out, "only_pass", json_boolean(prompt.only_pass));
    value_set(out, "stuck", json_boolean(prompt.stuck));
    return out;
}

static json_t *terrain_to_json(int terrain) {
    return value_text(terrain < 0 ? NULL : rd_legends_terrain_name((rd_legends_terrain)terrain));
}

json_t *legends_view_to_json(const rd_view *view) {
    rd_legends_status status;
    rd_legends_view_status(view, &status);
    json_t *out = json_object();
    value_set(out, "mover", value_index(status.mover));
    value_set(out, "attacker", value_index(status.attacker));
    value_set(out, "turns", json_integer(status.turns));
    value_set(out, "turn_limit", json_integer(status.turn_limit));
    value_set(out, "extra_turn", json_boolean(status.extra_turn));
    value_set(out, "circle", terrain_to_json(status.circle));
    value_set(out, "named", terrain_to_json(status.named));
    value_set(out, "curse", value_index(status.curse));
    value_set(out, "queue", value_indexes(status.queue, status.queue_length));
    value_set(out, "fight", fight_to_json(view, &status));
    value_set(out, "marks", marks_to_json(view));
    value_set(out, "prompt", prompt_to_json(view));
    return out;
}

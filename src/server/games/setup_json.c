#include "server/games/setup_json.h"

#include "redoubt/rules.h"
#include "server/base/fields.h"
#include "server/base/values.h"

rd_status setup_require(const rd_rules *rules, fault *why) {
    if (!rd_rules_describe(rules)->has_setup) {
        return fault_refuse(why, "no-setup", "this game has no setups");
    }
    return RD_OK;
}

static rd_status read_pieces(const rd_rules_info *info, const json_t *request, rd_setup *out,
                             fault *why) {
    const json_t *pieces = NULL;
    TRY(field_list(request, "pieces", RD_MAX_SETUP_PIECES, &pieces, why));
    *out = (rd_setup){.count = (int)json_array_size(pieces)};
    for (int i = 0; i < out->count; i++) {
        const json_t *piece = json_array_get(pieces, (size_t)i);
        TRY(field_index(piece, "rank", info->ranks, &out->pieces[i].rank, why));
        out->pieces[i].square = RD_NONE;
        if (field_given(piece, "square")) {
            TRY(field_index(piece, "square", info->squares, &out->pieces[i].square, why));
        }
    }
    return RD_OK;
}

rd_status setup_from_json(const rd_rules *rules, rd_seat seat, const json_t *request, rd_setup *out,
                          fault *why) {
    TRY(setup_require(rules, why));
    if (field_given(request, "text") && !field_given(request, "pieces")) {
        const char *text = NULL;
        TRY(field_text(request, "text", &text, why));
        return rd_setup_parse(rules, seat, text, out, &why->cause);
    }
    TRY(read_pieces(rd_rules_describe(rules), request, out, why));
    return rd_setup_check(rules, seat, out, &why->cause);
}

json_t *setup_to_json(const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    json_t *pieces = json_array();
    for (int i = 0; i < setup->count; i++) {
        json_t *piece = json_object();
        value_set(piece, "square", value_index(setup->pieces[i].square));
        value_set(piece, "rank", value_index(setup->pieces[i].rank));
        json_array_append_new(pieces, piece);
    }
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, text);
    return json_pack("{s:o, s:o}", "pieces", pieces, "text", value_text(text));
}

#include "army/notation.h"

#include "core/spelling.h"

static const char *const KINDS[] = {
    [TAG_MOVE] = "move", [TAG_FLIP] = "flip",     [TAG_DEPLOY] = "deploy",
    [TAG_SPOT] = "spot", [TAG_RESCUE] = "rescue", NULL};

void army_action_describe(const rd_rules *head, rd_action action, rd_action_info *out) {
    const army_rules *rules = army_rules_of(head);
    const action_tag kind = action_kind(action);
    out->kind = KINDS[kind];
    out->from = kind == TAG_DEPLOY ? RD_NONE : action_from(action);
    out->to = action_to(action);
    if (kind == TAG_DEPLOY || kind == TAG_SPOT) {
        out->rank = action_extra(action);
    } else if (kind == TAG_RESCUE) {
        const int slot = action_rescue_slot(action);
        out->target = action_extra(action);
        out->rank = rules->slot_rank[slot];
        out->number = slot - rules->first_slot[out->rank] + 1;
    }
}

void army_action_format(const rd_rules *head, rd_action action, text_writer *out) {
    const rd_square_info *squares = head->board.squares;
    const action_tag kind = action_kind(action);
    rd_action_info info;
    rd_action_describe(head, action, &info);
    if (kind == TAG_DEPLOY) {
        text_write(out, "%s:%s@%s", info.kind, head->ranks[info.rank].name, squares[info.to].name);
        return;
    }
    text_write(out, "%s", squares[info.from].name);
    if (kind == TAG_MOVE || info.to != info.from) {
        text_write(out, "-%s", squares[info.to].name);
    }
    if (kind != TAG_MOVE) {
        text_write(out, ":%s", info.kind);
    }
    if (info.rank != RD_NONE) {
        text_write(out, ":%s", head->ranks[info.rank].name);
    }
    if (info.number > 1) {
        text_write(out, ".%d", info.number);
    }
    if (info.target != RD_NONE) {
        text_write(out, "@%s", squares[info.target].name);
    }
}

static rd_status parse_deploy(const rd_rules *head, span detail, rd_action *out, rd_error *err) {
    span rank_name;
    span square_name;
    span_split(detail, '@', &rank_name, &square_name);
    rd_rank rank = 0;
    rd_square square = 0;
    TRY(rules_parse_rank(head, rank_name, &rank, err));
    TRY(board_parse_square(&head->board, square_name, &square, err));
    *out = action_with(action_move(square, square), TAG_DEPLOY, rank);
    return RD_OK;
}

static rd_status parse_rescue(const rd_rules *head, rd_action move, span detail, rd_action *out,
                              rd_error *err) {
    span rank_name;
    span ordinal;
    span square_name;
    span_split(detail, '@', &rank_name, &square_name);
    const bool numbered = span_split(rank_name, '.', &rank_name, &ordinal);

    rd_rank rank = 0;
    rd_square target = 0;
    int number = 1;
    TRY(rules_parse_rank(head, rank_name, &rank, err));
    TRY(board_parse_square(&head->board, square_name, &target, err));
    if (numbered && !span_to_int(ordinal, 1, head->ranks[rank].count, &number)) {
        return error_syntax(err, "bad-move", "an army has no %s numbered \"" SPAN_FORMAT "\"",
                            head->ranks[rank].name, SPAN_ARGS(ordinal));
    }
    const int slot = army_rules_of(head)->first_slot[rank] + number - 1;
    *out = action_with(move, (unsigned)(TAG_RESCUE + slot), target);
    return RD_OK;
}

/* "a4-a5", or "a4" where the piece may stay put. */
static rd_status parse_travel(const rd_rules *head, span text, bool may_stay, rd_action *out,
                              rd_error *err) {
    rd_square from = may_stay ? board_find(&head->board, text) : RD_NONE;
    rd_square to = from;
    if (from == RD_NONE) {
        TRY(board_parse_move(&head->board, text, &from, &to, err));
    }
    *out = action_move(from, to);
    return RD_OK;
}

rd_status army_action_parse(const rd_rules *head, span word, rd_action *out, rd_error *err) {
    span travel;
    span rest;
    if (!span_split(word, ':', &travel, &rest)) {
        return parse_travel(head, word, false, out, err);
    }
    if (span_is(travel, KINDS[TAG_DEPLOY])) {
        return parse_deploy(head, rest, out, err);
    }
    span verb;
    span detail;
    int kind = TAG_MOVE;
    span_split(rest, ':', &verb, &detail);
    TRY(spelling_pick(verb, KINDS, "kind of action", &kind, err));

    rd_action move = 0;
    TRY(parse_travel(head, travel, kind != TAG_RESCUE, &move, err));
    if (kind == TAG_RESCUE) {
        return parse_rescue(head, move, detail, out, err);
    }
    if (kind == TAG_SPOT) {
        rd_rank rank = 0;
        TRY(rules_parse_rank(head, detail, &rank, err));
        *out = action_with(move, TAG_SPOT, rank);
        return RD_OK;
    }
    if (kind == TAG_FLIP && detail.length == 0 && action_from(move) == action_to(move)) {
        *out = action_with(move, TAG_FLIP, 0);
        return RD_OK;
    }
    return error_syntax(err, "bad-move", "\"" SPAN_FORMAT "\" is not an action such as a4-a5",
                        SPAN_ARGS(word));
}

/* The spelling of actions. One table of patterns drives writing, reading and describing them. */
#include "legends/action.h"

#include <string.h>

#include "core/spelling.h"

/* In a pattern, N is the kind's name, F and T are the squares from and to, and the extra byte is
 * a square (S), rank (R), word (W), terrain (G) or value (V); A is an optional ":attacker". */
static const char *pattern_of(unsigned kind) {
    if (kind < RD_LEGENDS_WORDS && set_has(MOVING_WORDS, kind)) {
        return "F-T:N";
    }
    switch (kind) {
    case DO_MOVE:
        return "F-T";
    case DO_MOVE_AGAIN:
        return "F-T:again:S";
    case RD_LEGENDS_VISION:
    case RD_LEGENDS_STRIKE:
    case RD_LEGENDS_SURROUND:
    case RD_LEGENDS_BOOST:
    case RD_LEGENDS_SAC:
    case RD_LEGENDS_HEX:
    case RD_LEGENDS_FEED:
        return "F:N:T";
    case RD_LEGENDS_GRANT:
        return "F:N:T:W";
    case RD_LEGENDS_TELEPORT:
    case RD_LEGENDS_ACT:
    case RD_LEGENDS_ONCE:
    case RD_LEGENDS_AGAIN:
    case RD_LEGENDS_GUARD:
        return "F:N";
    case DO_PASS:
    case DO_ACCEPT:
        return "N";
    case DO_PICK:
        return "N:TA";
    case RD_LEGENDS_PUT:
    case DO_SWAP:
        return "N:F-T";
    case RD_LEGENDS_RAISE:
        return "N:R@T";
    case RD_LEGENDS_GUESS:
        return "N:R";
    case DO_TERRAIN:
        return "N:G";
    case DO_VALUE:
        return "N:V";
    case DO_EMPTY:
        return "N:T";
    default:
        return NULL;
    }
}

static const char attacker_suffix[] = ":attacker";

static const char *name_of(unsigned kind) {
    static const char *const names[ACTION_KINDS - DO_MOVE] = {
        "move", "move-again", "pass", "accept", "pick", "terrain", "value", "swap", "empty"};
    return kind < DO_MOVE ? rd_legends_word_name((rd_legends_word)kind) : names[kind - DO_MOVE];
}

/* How many values the pattern's extra byte can take. */
static int extra_range(const rd_rules *rules, const char *pattern) {
    const char *field = strpbrk(pattern, "SRWGVA");
    switch (field ? *field : 0) {
    case 'S':
        return rules->board.square_count;
    case 'R':
        return rules->info.ranks;
    case 'W':
        return RD_LEGENDS_WORDS;
    case 'G':
        return RD_LEGENDS_TERRAINS;
    case 'V':
        return MAX_BASE + 1;
    case 'A':
        return 2;
    default:
        return 1;
    }
}

bool lg_action_exists(const rd_rules *rules, rd_action action) {
    const decision parts = decision_of(action);
    const char *pattern = pattern_of(parts.kind);
    const int squares = rules->board.square_count;
    return pattern && parts.from < (strchr(pattern, 'F') ? squares : 1) &&
           parts.to < (strchr(pattern, 'T') ? squares : 1) &&
           parts.extra < extra_range(rules, pattern);
}

void lg_action_describe(const rd_rules *rules, rd_action action, rd_action_info *out) {
    (void)rules;
    const decision parts = decision_of(action);
    const char *pattern = pattern_of(parts.kind);
    out->kind = name_of(parts.kind);
    out->from = strchr(pattern, 'F') ? parts.from : RD_NONE;
    out->to = strchr(pattern, 'T') ? parts.to : out->from;
    out->target = strchr(pattern, 'S') ? parts.extra : RD_NONE;
    out->rank = strchr(pattern, 'R') ? parts.extra : RD_NONE;
    out->number = strpbrk(pattern, "WGVA") ? parts.extra : 0;
}

static const char *field_text(const rd_rules *rules, char field, decision parts) {
    switch (field) {
    case 'N':
        return name_of(parts.kind);
    case 'F':
        return rules->board.squares[parts.from].name;
    case 'T':
        return rules->board.squares[parts.to].name;
    case 'S':
        return rules->board.squares[parts.extra].name;
    case 'R':
        return rules->ranks[parts.extra].name;
    case 'W':
        return rd_legends_word_name((rd_legends_word)parts.extra);
    case 'G':
        return rd_legends_terrain_name((rd_legends_terrain)parts.extra);
    case 'A':
        return parts.extra ? attacker_suffix : "";
    default:
        return NULL;
    }
}

void lg_action_format(const rd_rules *rules, rd_action action, text_writer *out) {
    const decision parts = decision_of(action);
    for (const char *field = pattern_of(parts.kind); *field; field++) {
        const char *text = field_text(rules, *field, parts);
        if (text) {
            text_write(out, "%s", text);
        } else if (*field == 'V') {
            text_write(out, "%d", parts.extra);
        } else {
            text_write(out, "%c", *field);
        }
    }
}

/* Takes the longest run of letters, and then of digits, that is asked for. */
static span take(span *rest, bool letters, bool digits) {
    span taken = {rest->start, 0};
    while (letters && taken.length < rest->length && text_is_letter(rest->start[taken.length])) {
        taken.length++;
    }
    while (digits && taken.length < rest->length && text_is_digit(rest->start[taken.length])) {
        taken.length++;
    }
    *rest = span_skip(*rest, taken.length);
    return taken;
}

/* Reads a field that is spelt by a name, by trying each of its values. */
static bool read_named(const rd_rules *rules, char field, span text, decision *parts) {
    const char pattern[] = {field, '\0'};
    for (int value = 0; value < extra_range(rules, pattern); value++) {
        parts->extra = (uint8_t)value;
        if (span_is(text, field_text(rules, field, *parts))) {
            return true;
        }
    }
    return false;
}

static bool read_square(const rd_rules *rules, span *rest, rd_square *out) {
    *out = board_find(&rules->board, take(rest, true, true));
    return *out != RD_NONE;
}

static bool read_field(const rd_rules *rules, char field, span *rest, decision *parts) {
    int value = 0;
    switch (field) {
    case 'N':
        return span_is(take(rest, true, false), name_of(parts->kind));
    case 'F':
        return read_square(rules, rest, &parts->from);
    case 'T':
        return read_square(rules, rest, &parts->to);
    case 'S':
        return read_square(rules, rest, &parts->extra);
    case 'R':
    case 'W':
    case 'G':
        return read_named(rules, field, take(rest, true, true), parts);
    case 'V':
        if (!span_to_int(take(rest, false, true), 0, MAX_BASE, &value)) {
            return false;
        }
        parts->extra = (uint8_t)value;
        return true;
    case 'A':
        parts->extra = span_is(*rest, attacker_suffix);
        *rest = span_skip(*rest, parts->extra ? rest->length : 0);
        return true;
    default:
        value = rest->length ? text_lower(rest->start[0]) : 0;
        *rest = span_skip(*rest, rest->length ? 1 : 0);
        return value == field || (field == '-' && value == 'x');
    }
}

static bool read_pattern(const rd_rules *rules, span word, decision *parts) {
    const char *field = pattern_of(parts->kind);
    while (field && *field && read_field(rules, *field, &word, parts)) {
        field++;
    }
    return field && !*field && word.length == 0;
}

/* Suggests a name for the first part of the word that is all letters. */
static void suggest_kind(span word, rd_error *err) {
    for (bool more = true; more;) {
        span part;
        more = span_split(word, ':', &part, &word);
        const span name = take(&part, true, false);
        if (part.length > 0) {
            continue;
        }
        spelling search = spelling_of(name);
        for (unsigned kind = 0; kind < ACTION_KINDS; kind++) {
            if (pattern_of(kind) && span_is(name, name_of(kind))) {
                return;
            }
            if (pattern_of(kind)) {
                spelling_offer(&search, name_of(kind));
            }
        }
        spelling_suggest(&search, err);
        return;
    }
}

rd_status lg_action_parse(const rd_rules *rules, span word, rd_action *out, rd_error *err) {
    for (unsigned kind = ACTION_KINDS; kind-- > 0;) {
        decision parts = {(uint8_t)kind, 0, 0, 0};
        if (read_pattern(rules, word, &parts)) {
            const bool reversed = kind == DO_SWAP && parts.from > parts.to;
            *out = reversed ? action_of(kind, parts.to, parts.from, 0)
                            : action_of(kind, parts.from, parts.to, parts.extra);
            return RD_OK;
        }
    }
    const board *map = &rules->board;
    error_write(err, "bad-move",
                "\"" SPAN_FORMAT
                "\" is not a decision such as a4-a5, a4-a7:charge, c3:strike:c5 or "
                "pass, on squares from a1 to %s",
                SPAN_ARGS(word), map->squares[map->square_count - 1].name);
    suggest_kind(word, err);
    return RD_ERR_SYNTAX;
}

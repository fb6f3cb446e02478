/* Compiles the notation of powers into terms. */
#include "core/spelling.h"
#include "legends/rules.h"

/* A signature has a letter for each argument: f a piece filter, q a square filter, n a count,
 * i an integer, k a power, e one or more effects, and E any number of them. */
static const struct {
    const char *name, *signature;
} words[RD_LEGENDS_WORDS] = {
    [RD_LEGENDS_STILL] = {"still", ""},       [RD_LEGENDS_NOATTACK] = {"noattack", ""},
    [RD_LEGENDS_ON] = {"on", "qi"},           [RD_LEGENDS_VS] = {"vs", "fi"},
    [RD_LEGENDS_DISPEL] = {"dispel", ""},     [RD_LEGENDS_BERSERK] = {"berserk", ""},
    [RD_LEGENDS_SLAY] = {"slay", "f"},        [RD_LEGENDS_WARD] = {"ward", "f"},
    [RD_LEGENDS_CONVERT] = {"convert", "f"},  [RD_LEGENDS_MIMIC] = {"mimic", ""},
    [RD_LEGENDS_GUESS] = {"guess", ""},       [RD_LEGENDS_REFLECT] = {"reflect", "k"},
    [RD_LEGENDS_GUARD] = {"guard", "f"},      [RD_LEGENDS_SCAN] = {"scan", ""},
    [RD_LEGENDS_BETRAY] = {"betray", ""},     [RD_LEGENDS_WON] = {"won", "e"},
    [RD_LEGENDS_CHARGE] = {"charge", ""},     [RD_LEGENDS_SLASH] = {"slash", ""},
    [RD_LEGENDS_DIAG] = {"diag", ""},         [RD_LEGENDS_QUICK] = {"quick", ""},
    [RD_LEGENDS_FLY] = {"fly", ""},           [RD_LEGENDS_HOP] = {"hop", "q"},
    [RD_LEGENDS_SWITCH] = {"switch", ""},     [RD_LEGENDS_VISION] = {"vision", ""},
    [RD_LEGENDS_STRIKE] = {"strike", ""},     [RD_LEGENDS_SURROUND] = {"surround", ""},
    [RD_LEGENDS_TELEPORT] = {"teleport", ""}, [RD_LEGENDS_ACT] = {"act", "e"},
    [RD_LEGENDS_ONCE] = {"once", "e"},        [RD_LEGENDS_BOOST] = {"boost", "fi"},
    [RD_LEGENDS_SAC] = {"sac", "fi"},         [RD_LEGENDS_HEX] = {"hex", "i"},
    [RD_LEGENDS_FEED] = {"feed", ""},         [RD_LEGENDS_GRANT] = {"grant", "fk"},
    [RD_LEGENDS_AGAIN] = {"again", ""},       [RD_LEGENDS_TRAP] = {"trap", "E"},
    [RD_LEGENDS_BOLT] = {"bolt", ""},         [RD_LEGENDS_SPELL] = {"spell", "e"},
    [RD_LEGENDS_AURA] = {"aura", "fi"},       [RD_LEGENDS_GIFT] = {"gift", "fk"},
    [RD_LEGENDS_ENDS] = {"ends", "e"},        [RD_LEGENDS_DIE] = {"die", ""},
    [RD_LEGENDS_SHOW] = {"show", "nf"},       [RD_LEGENDS_KILL] = {"kill", "nf"},
    [RD_LEGENDS_PURGE] = {"purge", "f"},      [RD_LEGENDS_SURVEY] = {"survey", ""},
    [RD_LEGENDS_PUT] = {"put", "nfq"},        [RD_LEGENDS_RAISE] = {"raise", "nfq"},
    [RD_LEGENDS_REGROW] = {"regrow", "i"},    [RD_LEGENDS_TRIBUTE] = {"tribute", ""},
    [RD_LEGENDS_DEFECT] = {"defect", ""},     [RD_LEGENDS_TAKE] = {"take", "f"},
    [RD_LEGENDS_EXILE] = {"exile", ""},       [RD_LEGENDS_MIX] = {"mix", ""},
    [RD_LEGENDS_MAY] = {"may", "e"},          [RD_LEGENDS_IF] = {"if", "fe"},
    [RD_LEGENDS_UNLESS] = {"unless", "fe"},   [RD_LEGENDS_COMMAND] = {"command", ""},
};

enum { MAX_AMOUNT = 99, MAX_POWERS = 8, EXPANSION_SIZE = 256 };

#define EFFECT_WORDS WORD_RANGE(DIE, COMMAND)
#define SPELL_WORDS WORD_RANGE(TRAP, SPELL)
#define GRANTABLE_WORDS (WORD_RANGE(CHARGE, SURROUND) & ~WORD(HOP))
#define REPEATABLE_WORDS                                                                           \
    (WORD(ON) | WORD(VS) | WORD_RANGE(SLAY, CONVERT) | WORD(REFLECT) | WORD(GUARD) | WORD(GRANT))

#define bad_power(err, ...) error_syntax(err, "bad-power", __VA_ARGS__)

const char *rd_legends_word_name(rd_legends_word word) {
    return words[word].name;
}

static rd_status read_word(span text, rd_legends_words allowed, const char *what,
                           rd_legends_word *out, rd_error *err) {
    spelling search = spelling_of(text);
    FOR_EACH(word, allowed) {
        if (span_is(text, words[word].name)) {
            *out = (rd_legends_word)word;
            return RD_OK;
        }
    }
    FOR_EACH(word, allowed) {
        spelling_offer(&search, words[word].name);
    }
    const rd_status status = bad_power(err, "\"" SPAN_FORMAT "\" is not %s", SPAN_ARGS(text), what);
    spelling_suggest(&search, err);
    return status;
}

/* Takes text off the front of *rest, up to a separator that is outside all brackets. */
static span next_part(span *rest, char separator) {
    size_t length = 0;
    for (int depth = 0; length < rest->length; length++) {
        const char character = rest->start[length];
        depth += (character == '(') - (character == ')');
        if (depth == 0 && (character == separator || (separator == ' ' && character == '\t'))) {
            break;
        }
    }
    const span part = {rest->start, length};
    *rest = span_trim(span_skip(*rest, length < rest->length ? length + 1 : length));
    return span_trim(part);
}

static rd_status read_count(span text, rd_legends_term *out, rd_error *err) {
    if (span_is(text, "all")) {
        out->count = RD_LEGENDS_ALL;
        return RD_OK;
    }
    out->up_to = span_starts_with(text, "u");
    if (!span_to_int(span_skip(text, out->up_to ? 1 : 0), 1, MAX_PIECES, &out->count)) {
        return bad_power(err, "\"" SPAN_FORMAT "\" is not a count such as 1, u3 or all",
                         SPAN_ARGS(text));
    }
    return RD_OK;
}

static rd_legends_words powers_named_by(rd_legends_word word) {
    if (word == RD_LEGENDS_REFLECT) {
        return RANGED_WORDS;
    }
    return GRANTABLE_WORDS | (word == RD_LEGENDS_GIFT ? WORD(DISPEL) | WORD(BERSERK) : 0);
}

static rd_status read_argument(legends_rules *rules, char type, span text, term *out,
                               rd_error *err) {
    switch (type) {
    case 'f':
        return lg_read_filter(rules, text, false, &out->pieces, &out->parsed.pieces, err);
    case 'q':
        return lg_read_filter(rules, text, true, &out->squares, &out->parsed.squares, err);
    case 'n':
        return read_count(text, &out->parsed, err);
    case 'k':
        return read_word(text, powers_named_by(out->parsed.word), "a power that fits here",
                         &out->parsed.power, err);
    default:
        if (!span_to_int(text, -MAX_AMOUNT, MAX_AMOUNT, &out->parsed.amount)) {
            return bad_power(err, "\"" SPAN_FORMAT "\" is not a number from -%d to +%d",
                             SPAN_ARGS(text), MAX_AMOUNT, MAX_AMOUNT);
        }
        return RD_OK;
    }
}

/* Refuses what the interpreter could not run, or not without giving a hidden rank away. */
static rd_status check_term(const term *checked, rd_error *err) {
    const rd_legends_term *parsed = &checked->parsed;
    const unsigned tests = checked->pieces.needs | checked->pieces.forbids;
    const bool picks = rd_legends_has(WORD(SHOW) | WORD(KILL) | WORD(TAKE), parsed->word)
                           ? parsed->count != RD_LEGENDS_ALL
                           : parsed->word == RD_LEGENDS_PUT;
    const bool asks_rank = !rd_rank_set_has(&checked->pieces.ranks, RD_NONE) || tests & TEST_FLIER;
    const bool in_sight = checked->pieces.needs & (TEST_OWN | TEST_SHOWN | TEST_SELF);
    if (picks && asks_rank && !in_sight) {
        return bad_power(err, "%s would pick among hidden pieces by rank; add own or shown",
                         words[parsed->word].name);
    }
    const unsigned of_place = TEST_SHORE | (parsed->word == RD_LEGENDS_AURA ? TEST_FLIER : 0);
    if (rd_legends_has(WORD(AURA) | WORD(GIFT), parsed->word) && tests & ~of_place) {
        return bad_power(err, "%s can ask only what a piece is and where it stands",
                         words[parsed->word].name);
    }
    if (parsed->word == RD_LEGENDS_ON &&
        (checked->squares.needs | checked->squares.forbids) & ~(unsigned)TEST_SHORE) {
        return bad_power(err, "on can ask only for a terrain or the shore");
    }
    return RD_OK;
}

static rd_status read_terms(legends_rules *rules, span text, int depth, uint16_t *first,
                            rd_error *err);

/* Gives the words that are short for something their meaning. */
// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NESTING
static rd_status expand(legends_rules *rules, term *out, span arguments, int depth, rd_error *err) {
    char buffer[EXPANSION_SIZE];
    text_writer longhand = text_writer_on(buffer, sizeof buffer);
    switch (out->parsed.word) {
    case RD_LEGENDS_TELEPORT:
        text_write(&longhand, "die,put(1,own&mobile,here)");
        break;
    case RD_LEGENDS_PURGE:
        text_write(&longhand, "show(all,%.*s),kill(1,shown&mobile)", (int)arguments.length,
                   arguments.start);
        break;
    case RD_LEGENDS_REGROW:
        TRY(read_argument(rules, 'f', span_of("mold"), out, err));
        return read_argument(rules, 'q', span_of("F"), out, err);
    default:
        return RD_OK;
    }
    return read_terms(rules, span_of(buffer), depth + 1, &out->effects, err);
}

// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NESTING
static rd_status read_term(legends_rules *rules, span text, int depth, term *out, rd_error *err) {
    span name;
    span arguments;
    if (span_split(text, '(', &name, &arguments)) {
        if (arguments.length == 0 || arguments.start[arguments.length - 1] != ')') {
            return bad_power(err, "\"" SPAN_FORMAT "\" does not end with \")\"", SPAN_ARGS(text));
        }
        arguments.length--;
    }
    TRY(read_word(name, depth ? EFFECT_WORDS : WORD_RANGE(STILL, ENDS),
                  depth ? "an effect" : "a power", &out->parsed.word, err));
    const char *word = words[out->parsed.word].name;
    span rest = arguments;
    for (const char *type = words[out->parsed.word].signature; *type; type++) {
        if (rest.length == 0 && *type != 'E') {
            return bad_power(err, "%s has too few arguments", word);
        }
        if (text_lower(*type) == 'e') {
            TRY(read_terms(rules, rest, depth + 1, &out->effects, err));
            rest.length = 0;
        } else {
            TRY(read_argument(rules, *type, next_part(&rest, ','), out, err));
        }
    }
    if (rest.length > 0) {
        return bad_power(err, "%s has too many arguments", word);
    }
    TRY(expand(rules, out, arguments, depth, err));
    out->parsed.effects = out->effects ? &rules->terms[out->effects].parsed : NULL;
    return check_term(out, err);
}

/* Powers, at depth 0, are separated by spaces, and effects by commas. */
// NOLINTNEXTLINE(misc-no-recursion): bounded by MAX_NESTING
static rd_status read_terms(legends_rules *rules, span text, int depth, uint16_t *first,
                            rd_error *err) {
    if (depth > MAX_NESTING) {
        return bad_power(err, "effects may be nested only %d deep", MAX_NESTING);
    }
    term *previous = NULL;
    for (span rest = span_trim(text); rest.length > 0;) {
        if (rules->term_count + 1 == MAX_TERMS) {
            return bad_power(err, "a roster may have only %d powers and effects", MAX_TERMS - 1);
        }
        const uint16_t index = (uint16_t)++rules->term_count;
        TRY(read_term(rules, next_part(&rest, depth ? ',' : ' '), depth, &rules->terms[index],
                      err));
        if (previous) {
            previous->next = index;
            previous->parsed.next = &rules->terms[index].parsed;
        } else {
            *first = index;
        }
        previous = &rules->terms[index];
    }
    return RD_OK;
}

rd_status lg_read_powers(legends_rules *rules, rd_rank rank, span text, rd_error *err) {
    card *owner = &rules->cards[rank];
    rd_legends_card *facts = &owner->facts;
    TRY(read_terms(rules, text, 0, &owner->powers, err));
    facts->powers = owner->powers ? &rules->terms[owner->powers].parsed : NULL;
    int count = 0;
    for (const rd_legends_term *power = facts->powers; power; power = power->next) {
        if (rd_legends_has(facts->words & ~REPEATABLE_WORDS, power->word)) {
            return bad_power(err, "a piece can have %s only once", words[power->word].name);
        }
        facts->words |= BIT(power->word);
        count++;
    }
    if (count > MAX_POWERS) {
        return bad_power(err, "a piece can have only %d powers", MAX_POWERS);
    }
    const bool magic = facts->slot == RD_LEGENDS_MAGIC;
    if (set_size(facts->words & SPELL_WORDS) != (magic ? 1 : 0)) {
        return bad_power(err, "Magic has one of trap, bolt and spell, and other pieces have none");
    }
    if (facts->slot == RD_LEGENDS_CASTLE && !rd_legends_has(facts->words, RD_LEGENDS_STILL)) {
        return bad_power(err, "a Castle must be still");
    }
    facts->words |= facts->base ? 0 : WORD(NOATTACK);
    facts->curse = facts->words & CURSE_WORDS;
    return RD_OK;
}

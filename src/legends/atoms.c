/* Compiles filters such as "own&blue&!self". What an atom asks of a card becomes a set of ranks. */
#include <string.h>

#include "legends/rules.h"

enum { ALL_TERRAINS = (1 << RD_LEGENDS_TERRAINS) - 1, MAX_ATOMS = 8 };

typedef struct {
    const char *name;
    uint16_t test;
} named_test;

static const named_test piece_tests[] = {
    {"own", TEST_OWN},           {"foe", TEST_FOE},     {"self", TEST_SELF},
    {"attacker", TEST_ATTACKER}, {"adj", TEST_ADJ},     {"near", TEST_NEAR},
    {"flier", TEST_FLIER},       {"shown", TEST_SHOWN}, {NULL, 0},
};

static const named_test square_tests[] = {
    {"any", 0}, {"adj", TEST_ADJ}, {"here", TEST_SELF}, {"keep", TEST_KEEP}, {NULL, 0},
};

static void add_test(filter *out, uint16_t test, const rd_legends_atom *atom) {
    if (atom->negated) {
        out->forbids |= test;
    } else {
        out->needs |= test;
    }
}

static bool read_test(const named_test *tests, span text, filter *out, rd_legends_atom *atom) {
    for (; tests->name; tests++) {
        if (span_is(text, tests->name)) {
            atom->kind = tests->name;
            add_test(out, tests->test, atom);
            return true;
        }
    }
    return false;
}

static bool read_ground(span text, filter *out, rd_legends_atom *atom) {
    atom->kind = "on";
    if (span_is(text, "shore")) {
        atom->name = "shore";
        add_test(out, TEST_SHORE, atom);
        return true;
    }
    const int terrain = text.length == 1 ? lg_terrain_of_letter(text.start[0]) : -1;
    if (terrain < 0 || terrain == RD_LEGENDS_WATER) {
        return false;
    }
    atom->name = rd_legends_terrain_name((rd_legends_terrain)terrain);
    out->terrains &= (uint8_t)(atom->negated ? ~BIT(terrain) : BIT(terrain));
    return true;
}

static bool read_base(span text, rd_legends_atom *atom) {
    span least;
    span most;
    if (!span_split(span_skip(text, 1), '-', &least, &most)) {
        most = least;
    }
    atom->kind = "base";
    return span_to_int(least, 1, MAX_BASE, &atom->least) &&
           span_to_int(most, atom->least, MAX_BASE, &atom->most);
}

/* Reads an atom that asks what card a piece is. */
static bool read_card_test(const legends_rules *rules, span text, rd_legends_atom *atom) {
    if (span_is(text, "mobile")) {
        atom->kind = "mobile";
        return true;
    }
    if (span_starts_with(text, "#")) {
        if (!span_to_int(span_skip(text, 1), 1, rules->head.info.ranks, &atom->least)) {
            return false;
        }
        atom->kind = "id";
        atom->most = --atom->least;
        atom->name = rules->rank_info[atom->least].name;
        return true;
    }
    if (span_starts_with(text, "b") && text.length > 1 && text_is_digit(text.start[1])) {
        return read_base(text, atom);
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const rd_legends_card *facts = &rules->cards[rank].facts;
        const bool is_race = span_is(text, facts->race);
        if (is_race || span_is(text, facts->nation)) {
            atom->kind = is_race ? "race" : "nation";
            atom->name = is_race ? facts->race : facts->nation;
            return true;
        }
    }
    return false;
}

static bool card_fits(const legends_rules *rules, const rd_legends_atom *atom, int rank) {
    const rd_legends_card *facts = &rules->cards[rank].facts;
    if (strcmp(atom->kind, "mobile") == 0) {
        return rules->rank_info[rank].mobile;
    }
    if (strcmp(atom->kind, "id") == 0) {
        return rank == atom->least;
    }
    if (strcmp(atom->kind, "base") == 0) {
        return facts->base >= atom->least && facts->base <= atom->most;
    }
    return span_is(span_of(strcmp(atom->kind, "race") == 0 ? facts->race : facts->nation),
                   atom->name);
}

static bool read_piece_atom(const legends_rules *rules, span text, filter *out,
                            rd_legends_atom *atom) {
    if (span_is(text, "@same")) {
        atom->kind = "same";
        add_test(out, TEST_SAME, atom);
        return true;
    }
    if (span_starts_with(text, "@")) {
        return read_ground(span_skip(text, 1), out, atom);
    }
    if (read_test(piece_tests, text, out, atom)) {
        return true;
    }
    if (!read_card_test(rules, text, atom)) {
        return false;
    }
    rd_rank_set fitting = {{0}};
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        if (card_fits(rules, atom, rank) != atom->negated) {
            rd_rank_set_add(&fitting, (rd_rank)rank);
        }
    }
    ranks_keep(&out->ranks, &fitting);
    return true;
}

rd_status lg_read_filter(legends_rules *rules, span text, bool of_squares, filter *compiled,
                         rd_legends_filter *parsed, rd_error *err) {
    rd_legends_atom atoms[MAX_ATOMS] = {{0}};
    memset(&compiled->ranks, UINT8_MAX, sizeof compiled->ranks);
    compiled->terrains = ALL_TERRAINS;
    for (bool more = true; more; parsed->count++) {
        if (parsed->count == MAX_ATOMS) {
            return error_syntax(err, "bad-power", "a filter may have only %d parts", MAX_ATOMS);
        }
        span word;
        more = span_split(text, '&', &word, &text);
        rd_legends_atom *atom = &atoms[parsed->count];
        atom->negated = span_starts_with(word, "!");
        word = span_skip(word, atom->negated ? 1 : 0);
        const bool understood = of_squares ? read_test(square_tests, word, compiled, atom) ||
                                                 read_ground(word, compiled, atom)
                                           : read_piece_atom(rules, word, compiled, atom);
        if (!understood) {
            return error_syntax(err, "bad-power", "\"" SPAN_FORMAT "\" does not describe a %s",
                                SPAN_ARGS(word), of_squares ? "square" : "piece");
        }
    }
    const size_t size = (size_t)parsed->count * sizeof atoms[0];
    rd_legends_atom *kept = pool_alloc(&rules->head.memory, size);
    if (!kept) {
        return error_no_memory(err);
    }
    parsed->atoms = memcpy(kept, atoms, size);
    return RD_OK;
}

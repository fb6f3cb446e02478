/* A card in words: its label, what its powers do, and an army list. */
#include <string.h>

#include "display/legends_wording.h"
#include "display/wording.h"

/* "%" and a letter stand for a part of the term: its Pieces, sQuares, Number, signed Amount, the
 * poWer that it names, or the Effects inside it. */
static const char *const MEANINGS[RD_LEGENDS_WORDS] = {
    [RD_LEGENDS_STILL] = "never steps",
    [RD_LEGENDS_NOATTACK] = "never attacks",
    [RD_LEGENDS_ON] = "%A on a square [%Q]",
    [RD_LEGENDS_VS] = "%A against a piece [%P]",
    [RD_LEGENDS_DISPEL] = "destroys Magic without setting it off",
    [RD_LEGENDS_BERSERK] = "after a winning attack, must attack a neighbour again",
    [RD_LEGENDS_SLAY] = "wins when it attacks a piece [%P]",
    [RD_LEGENDS_WARD] = "wins when attacked by a piece [%P]",
    [RD_LEGENDS_CONVERT] = "captures a piece [%P] that it attacks",
    [RD_LEGENDS_MIMIC] = "dies when attacked, but captures the attacker",
    [RD_LEGENDS_GUESS] = "dies when it attacks, and takes the defender along if it names it",
    [RD_LEGENDS_REFLECT] = "destroys a piece that aims %W at it",
    [RD_LEGENDS_GUARD] = "may die in place of an adjacent defender [%P]",
    [RD_LEGENDS_SCAN] = "may reveal the pieces that it flies over",
    [RD_LEGENDS_BETRAY] = "may attack its own side",
    [RD_LEGENDS_WON] = "after a winning attack: %E",
    [RD_LEGENDS_CHARGE] = "moves two or more squares straight, and may attack",
    [RD_LEGENDS_SLASH] = "moves any distance diagonally, and may attack",
    [RD_LEGENDS_DIAG] = "moves one square diagonally, and may attack",
    [RD_LEGENDS_QUICK] = "takes two steps; the second may attack",
    [RD_LEGENDS_FLY] = "jumps straight over a run of pieces and water to an empty square",
    [RD_LEGENDS_HOP] = "goes from one square [%Q] to any empty one like it",
    [RD_LEGENDS_SWITCH] = "changes places with an own piece of its race",
    [RD_LEGENDS_VISION] = "as its move, reveals an enemy within two squares",
    [RD_LEGENDS_STRIKE] = "as its move, reveals an enemy within two, and destroys it if weaker",
    [RD_LEGENDS_SURROUND] = "as its move, destroys an adjacent enemy that five of its side touch",
    [RD_LEGENDS_TELEPORT] = "as its move: %E",
    [RD_LEGENDS_ACT] = "as its move: %E",
    [RD_LEGENDS_ONCE] = "once a battle, as its move: %E",
    [RD_LEGENDS_BOOST] = "once a turn, gives an own piece [%P] %A for the turn",
    [RD_LEGENDS_SAC] = "may die to give an own piece [%P] %A for the turn",
    [RD_LEGENDS_HEX] = "may die to give an adjacent enemy %A for the turn",
    [RD_LEGENDS_FEED] = "may destroy an adjacent own piece, and has its strength for the turn",
    [RD_LEGENDS_GRANT] = "lends %W to an own piece [%P] for the turn",
    [RD_LEGENDS_AGAIN] = "may die at the end of a turn to give its side another",
    [RD_LEGENDS_TRAP] = "dies with its attacker",
    [RD_LEGENDS_BOLT] = "dies with its attacker and any piece on the next two squares of its file",
    [RD_LEGENDS_SPELL] = "dies when attacked",
    [RD_LEGENDS_AURA] = "death curse: every piece [%P] of either side gets %A",
    [RD_LEGENDS_GIFT] = "death curse: every piece [%P] of either side has %W",
    [RD_LEGENDS_ENDS] = "death curse; when the next displaces it: %E",
    [RD_LEGENDS_DIE] = "it dies",
    [RD_LEGENDS_SHOW] = "reveal %N [%P]",
    [RD_LEGENDS_KILL] = "destroy %N [%P]",
    [RD_LEGENDS_PURGE] = "%E",
    [RD_LEGENDS_SURVEY] = "name a terrain, and reveal every piece on it",
    [RD_LEGENDS_PUT] = "move %N [%P] to an empty square [%Q]",
    [RD_LEGENDS_RAISE] = "bring back %N [%P] on an empty square [%Q]",
    [RD_LEGENDS_REGROW] = "bring back Molds in forest, of base values up to %A in all",
    [RD_LEGENDS_TRIBUTE] = "its enemy picks an own piece to lose",
    [RD_LEGENDS_DEFECT] = "its enemy picks an own piece to hand over",
    [RD_LEGENDS_TAKE] = "take control of a piece [%P]",
    [RD_LEGENDS_EXILE] = "its enemy moves it to any empty square",
    [RD_LEGENDS_MIX] = "each side picks an own piece, and the two change places",
    [RD_LEGENDS_MAY] = "if its player wishes, %E",
    [RD_LEGENDS_IF] = "if there is a piece [%P], %E",
    [RD_LEGENDS_UNLESS] = "unless there is a piece [%P], %E",
    [RD_LEGENDS_COMMAND] = "name 8, 9 or 10, and its enemy reveals such a piece",
};

static const struct {
    const char *kind, *words;
} TESTS[] = {
    {"foe", "enemy"},    {"self", "itself"},
    {"adj", "adjacent"}, {"near", "within two squares"},
    {"flier", "flying"}, {"shown", "just revealed"},
    {"here", "its own"}, {"same", "on its terrain"},
    {"any", "anywhere"}, {"keep", "beside its Castle"},
};

static void write_atom(const scene *shown, const rd_legends_atom *atom, text_writer *out) {
    const char *words = atom->name ? atom->name : atom->kind;
    for (size_t index = 0; index < COUNT_OF(TESTS); index++) {
        words = strcmp(TESTS[index].kind, atom->kind) == 0 ? TESTS[index].words : words;
    }
    if (strcmp(atom->kind, "id") == 0) {
        text_write(out, "%s", word_rank(shown, (rd_rank)atom->least).text);
    } else if (strcmp(atom->kind, "base") != 0) {
        text_write(out, "%s", words);
    } else if (atom->least == atom->most) {
        text_write(out, "base value %d", atom->least);
    } else {
        text_write(out, "base value %d to %d", atom->least, atom->most);
    }
}

static void write_filter(const scene *shown, rd_legends_filter tests, text_writer *out) {
    for (int index = 0; index < tests.count; index++) {
        text_write(out, "%s%s", index ? ", " : "", tests.atoms[index].negated ? "not " : "");
        write_atom(shown, &tests.atoms[index], out);
    }
}

static void write_number(const rd_legends_term *term, text_writer *out) {
    if (term->count == RD_LEGENDS_ALL) {
        text_write(out, "every piece");
    } else {
        text_write(out, "%s%d piece%s", term->up_to ? "up to " : "", term->count,
                   term->count == 1 ? "" : "s");
    }
}

// NOLINTNEXTLINE(misc-no-recursion): effects nest four deep at most
static void write_effects(const scene *shown, const rd_legends_term *first, text_writer *out) {
    for (const rd_legends_term *effect = first; effect; effect = effect->next) {
        text_write(out, "%s", effect == first ? "" : "; then ");
        legends_explain_term(shown, effect, out);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): effects nest four deep at most
void legends_explain_term(const scene *shown, const rd_legends_term *term, text_writer *out) {
    for (const char *next = MEANINGS[term->word]; *next; next++) {
        if (*next != '%') {
            text_write(out, "%c", *next);
        } else if (*++next == 'E') {
            write_effects(shown, term->effects, out);
        } else if (*next == 'N') {
            write_number(term, out);
        } else if (*next == 'A') {
            text_write(out, "%+d", term->amount);
        } else if (*next == 'W') {
            text_write(out, "%s", rd_legends_word_name(term->power));
        } else {
            write_filter(shown, *next == 'P' ? term->pieces : term->squares, out);
        }
    }
    if (term->effects && !strstr(MEANINGS[term->word], "%E")) {
        text_write(out, "; then ");
        write_effects(shown, term->effects, out);
    }
}

void legends_explain_rank(const scene *shown, rd_rank rank, text_writer *out) {
    const rd_legends_card *card = rd_legends_card_of(shown->rules, rank);
    text_write(out, "  %s, of the %s nation (%s)", card->race, card->nation,
               rd_legends_nation_title(shown->rules, card->nation));
    if (card->base > 0) {
        text_write(out, ", base value %d", card->base);
    }
    text_write(out, "%s.\n", card->command ? ", a Command piece" : "");
    for (const rd_legends_term *power = card->powers; power; power = power->next) {
        text_write(out, "  %s: ", rd_legends_word_name(power->word));
        legends_explain_term(shown, power, out);
        text_write(out, ".\n");
    }
}

phrase legends_token(const scene *shown, rd_rank rank) {
    const rd_legends_card *card = rd_legends_card_of(shown->rules, rank);
    phrase label;
    text_writer out = text_writer_on(label.text, sizeof label.text);
    if (card->base > 0) {
        text_write(&out, "%d", card->base);
    } else {
        text_write(&out, "%c", card->slot == RD_LEGENDS_MAGIC ? '*' : 'C');
    }
    text_write(&out, "#%s", rd_rules_rank(shown->rules, rank)->name);
    return label;
}

void legends_list_army(const scene *shown, const rd_setup *army, text_writer *out) {
    for (int slot = RD_LEGENDS_SLOTS - 1; slot > 0; slot--) {
        for (int index = 0; index < army->count; index++) {
            const rd_rank rank = army->pieces[index].rank;
            const rd_legends_card *card = rd_legends_card_of(shown->rules, rank);
            if (card->slot == slot) {
                text_write(out, "  %-7s %-22s %.46s\n", legends_token(shown, rank).text,
                           rd_rules_rank(shown->rules, rank)->title, card->notation);
            }
        }
    }
    text_write(out, "Ready-made:");
    const rd_seat side = rd_view_viewer(shown->view);
    for (int index = 0; index < rd_legends_army_count(shown->rules); index++) {
        const rd_legends_army *ready = rd_legends_army_at(shown->rules, index);
        if (ready->side == side &&
            rd_setup_check(shown->rules, side, &ready->list, NULL) == RD_OK) {
            text_write(out, " %s", ready->name);
        }
    }
    text_write(out, "\n");
}

#include "display/legends_wording.h"

#include <string.h>

#include "display/wording.h"

/* In a sentence, "%" and a letter stand for a part of the event: its Seat, Piece, Other piece, From
 * and To squares, Detail, Value, signed Amount, or the Rank that was named. The first that fits is
 * told, and an event with none is left out. */
static const struct {
    const char *kind, *detail, *sentence;
} SENTENCES[] = {
    {"circle", NULL, "%S names %D for the circle."},
    {"empty", NULL, "%S leaves %T empty."},
    {"swap", NULL, "The pieces on %F and %T change places."},
    {"move", "step", "%P goes from %F to %T."},
    {"move", NULL, "%P goes from %F to %T (%D)."},
    {"use", NULL, "%P uses %D."},
    {"show", NULL, "%P is shown on %T."},
    {"pick", NULL, "%S picks the piece on %T (%D)."},
    {"name", "guess", "%S guesses %R."},
    {"name", "value", "%S names %V."},
    {"name", NULL, "%S names %D."},
    {"modify", NULL, "%P on %T gets %A for the turn."},
    {"grant", NULL, "%P on %T may %D this turn."},
    {"fight", "win", "%P beats %O."},
    {"fight", "loss", "%P loses to %O."},
    {"fight", "both", "%P and %O destroy each other."},
    {"fight", "mimicked", "%P destroys %O, and is captured by it."},
    {"fight", "converted", "%P converts %O."},
    {"strike", "win", "%P strikes down %O."},
    {"strike", NULL, "%P strikes at %O in vain."},
    {"destroy", "fight", ""},
    {"destroy", NULL, "%P is destroyed on %F (%D)."},
    {"control", NULL, "%P on %T passes to %S."},
    {"put", NULL, "%P is moved from %F to %T."},
    {"raise", NULL, "%P comes back on %T."},
    {"curse", NULL, "The curse of %P begins."},
    {"lift", NULL, "The curse of %P ends."},
};

static void tell_part(const scene *shown, const rd_event *event, char part, text_writer *out) {
    const rd_square square = part == 'F' ? event->from : event->to;
    switch (part) {
    case 'S':
        text_write(out, "%s", word_seat(shown->view, event->seat).text);
        break;
    case 'P':
        text_write(out, "%s", word_piece(shown, event->piece, event->rank).text);
        break;
    case 'O':
        text_write(out, "%s", word_piece(shown, event->other, event->other_rank).text);
        break;
    case 'R':
        text_write(out, "%s", word_rank(shown, event->other_rank).text);
        break;
    case 'D':
        text_write(out, "%s", event->detail);
        break;
    case 'V':
        text_write(out, "%d", event->value);
        break;
    case 'A':
        text_write(out, "%+d", event->value);
        break;
    default:
        text_write(out, "%s",
                   square == RD_NONE ? "no square" : rd_rules_square(shown->rules, square)->name);
    }
}

static const char *sentence_for(const rd_event *event) {
    for (size_t index = 0; index < COUNT_OF(SENTENCES); index++) {
        const char *detail = SENTENCES[index].detail;
        if (strcmp(SENTENCES[index].kind, event->kind) == 0 &&
            (!detail || strcmp(detail, event->detail) == 0)) {
            return SENTENCES[index].sentence;
        }
    }
    return "";
}

void legends_tell(const scene *shown, const rd_event *event, text_writer *out) {
    for (const char *next = sentence_for(event); *next; next++) {
        if (*next == '%') {
            tell_part(shown, event, *++next, out);
        } else {
            text_write(out, "%c", *next);
        }
    }
}

static bool is_part(const scene *shown, const rd_record *record, size_t index, rd_event *out) {
    return index < rd_record_event_count(record) &&
           rd_event_observe(rd_record_event(record, index), rd_view_viewer(shown->view), out) &&
           strcmp(out->kind, "part") == 0;
}

size_t legends_tell_sum(const scene *shown, const rd_record *record, size_t first,
                        text_writer *out) {
    rd_event base;
    if (!is_part(shown, record, first, &base)) {
        return 0;
    }
    text_write(out, "%s counts %d", word_piece(shown, base.piece, base.rank).text, base.value);
    int total = base.value;
    size_t count = 1;
    rd_event part;
    for (; is_part(shown, record, first + count, &part) && part.piece == base.piece; count++) {
        text_write(out, ", %+d %s", part.value, part.detail);
        total += part.value;
    }
    if (count > 1) {
        text_write(out, " = %d", total);
    }
    text_write(out, ".");
    return count;
}

static const struct {
    const char *kind, *question;
} QUESTIONS[] = {
    {"circle", "Name the terrain that the circle replaces, as in terrain:forest."},
    {"empty", "Pick a square of your half to leave empty, as in empty:a1."},
    {"exchange", "Exchange two of your pieces, as in swap:a1-b2, or pass."},
    {"guess", "Guess the defender's id, as in guess:37."},
    {"window", "Use an ability in this fight, or pass."},
    {"guard", "Have a guard die for the defender, or pass."},
    {"berserk", "Your berserk piece must attack again."},
    {"scan", "Reveal the pieces flown over? Type accept or pass."},
    {"end", "Use an \"again\" for another turn, or pass."},
};

static void write_question(const scene *shown, const rd_legends_prompt *asked, text_writer *out) {
    for (size_t index = 0; index < COUNT_OF(QUESTIONS); index++) {
        if (strcmp(QUESTIONS[index].kind, asked->kind) == 0) {
            text_write(out, "%s\n", QUESTIONS[index].question);
        }
    }
    if (asked->effect && asked->source_rank != RD_NONE) {
        text_write(out, "%s calls for a choice: ",
                   word_piece(shown, asked->source, asked->source_rank).text);
        legends_explain_term(shown, asked->effect, out);
        text_write(out, ". Type moves to list the answers.\n");
    }
    if (asked->stuck) {
        text_write(out, "As they stand, your pieces have no legal move.\n");
    }
}

static void write_fighter(const scene *shown, rd_piece piece, rd_piece foe, text_writer *out) {
    const rd_legends_fighter who = {piece, RD_NONE, RD_NONE};
    const rd_legends_fighter against = {foe, RD_NONE, RD_NONE};
    rd_legends_sum sum;
    rd_legends_strength(shown->view, &who, &against, &sum);
    text_write(out, "%s", word_piece(shown, piece, scene_piece(shown, piece).rank).text);
    if (sum.count > 0) {
        text_write(out, " at %d", sum.total);
    }
}

static void write_graveyard(const scene *shown, rd_seat side, text_writer *out) {
    int count = 0;
    for (int piece = 0; piece < rd_view_piece_count(shown->view); piece++) {
        const rd_piece_info about = scene_piece(shown, (rd_piece)piece);
        if (about.place != RD_PLACE_CAPTURED || about.side != side) {
            continue;
        }
        if (count++ == 0) {
            text_write(out, "%s's graveyard:", word_side(shown->rules, side).text);
        }
        text_write(out, " %s", legends_token(shown, about.rank).text);
    }
    text_write(out, "%s", count > 0 ? "\n" : "");
}

static void write_curse(const scene *shown, rd_piece curse, text_writer *out) {
    const rd_rank rank = scene_piece(shown, curse).rank;
    const rd_legends_term *power = rd_legends_card_of(shown->rules, rank)->powers;
    for (; power; power = power->next) {
        if (power->word >= RD_LEGENDS_AURA && power->word <= RD_LEGENDS_ENDS) {
            text_write(out, "Curse: %s, ", word_piece(shown, curse, rank).text);
            legends_explain_term(shown, power, out);
            text_write(out, ".\n");
        }
    }
}

void legends_status(const scene *shown, text_writer *out) {
    rd_legends_status status;
    rd_legends_prompt asked;
    rd_legends_view_status(shown->view, &status);
    write_graveyard(shown, RD_LEGENDS_GOOD, out);
    write_graveyard(shown, RD_LEGENDS_EVIL, out);
    if (status.curse != RD_NONE) {
        write_curse(shown, status.curse, out);
    }
    if (status.fight.attacker != RD_NONE && status.fight.defender != RD_NONE) {
        text_write(out, "Fight on %s: ", rd_rules_square(shown->rules, status.fight.to)->name);
        write_fighter(shown, status.fight.attacker, status.fight.defender, out);
        text_write(out, " against ");
        write_fighter(shown, status.fight.defender, status.fight.attacker, out);
        text_write(out, ".\n");
    }
    if (rd_view_viewer(shown->view) != RD_REFEREE && rd_legends_view_prompt(shown->view, &asked)) {
        write_question(shown, &asked, out);
    }
}

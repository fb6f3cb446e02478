/* The army games in words. */
#include <stdio.h>
#include <string.h>

#include "display/dialect.h"
#include "display/terminal.h"
#include "display/wording.h"

enum { TOP_NUMBER = 10 };

/* The rank's number with 10 high, or 0 if it has none. The numberings are for armies whose letters
 * are the digits from 2 up, with one more rank above them. */
static int printed_number(const scene *shown, rd_rank rank) {
    int strongest_digit = 0;
    for (int other = 0; other < shown->info->ranks; other++) {
        const rd_rank_info *about = rd_rules_rank(shown->rules, (rd_rank)other);
        if (about->letter == '0' || about->letter == '1') {
            return 0;
        }
        if (text_is_digit(about->letter) && about->strength > strongest_digit) {
            strongest_digit = about->strength;
        }
    }
    const rd_rank_info *own = rd_rules_rank(shown->rules, rank);
    if (text_is_digit(own->letter)) {
        return own->letter - '0';
    }
    return rank == 0 && strongest_digit > 0 && own->strength > strongest_digit ? TOP_NUMBER : 0;
}

static phrase label(const scene *shown, rd_rank rank) {
    const bool wants_number = shown->labels == LABELS_TEN_HIGH || shown->labels == LABELS_ONE_HIGH;
    const int number = wants_number ? printed_number(shown, rank) : 0;
    phrase out = {{rd_rules_rank(shown->rules, rank)->letter}};
    if (number > 0) {
        snprintf(out.text, sizeof out.text, "%d",
                 shown->labels == LABELS_ONE_HIGH ? TOP_NUMBER + 1 - number : number);
    }
    return out;
}

static const struct {
    rd_outcome outcome;
    const char *told;    /* After "A attacks B". */
    const char *heading; /* Over the defenders that give this outcome. */
} OUTCOMES[] = {
    {RD_OUTCOME_WIN, " and wins", "Attacking, it beats"},
    {RD_OUTCOME_BOTH, ", and both are removed", "Both are removed if it attacks"},
    {RD_OUTCOME_LOSS, " and loses", "It loses if it attacks"},
    {RD_OUTCOME_REPELLED, " and is repelled", "It is repelled by"},
    {RD_OUTCOME_SCOUTED, " only to scout it", "It only scouts"},
    {RD_OUTCOME_FRIENDLY, ", which turns out to be a friend", ""},
};

static const char *square(const scene *shown, rd_square which) {
    return rd_rules_square(shown->rules, which)->name;
}

/* What can be worked out of a piece that a fight did not name. */
static void tell_deduction(const scene *shown, rd_piece piece, rd_rank named, text_writer *out) {
    if (named != RD_NONE || !shown->aids) {
        return;
    }
    const rd_piece_info about = scene_piece(shown, piece);
    text_write(out, "\n  %s %s %s.", word_piece(shown, piece, RD_NONE).text,
               about.place == RD_PLACE_CAPTURED ? "was:" : "is:",
               word_rank_set(shown, &about.could_be).text);
}

static void tell_fight(const scene *shown, const rd_event *event, text_writer *out) {
    text_write(out, "%s on %s attacks %s on %s", word_piece(shown, event->piece, event->rank).text,
               square(shown, event->from), word_piece(shown, event->other, event->other_rank).text,
               square(shown, event->to));
    for (size_t index = 0; index < COUNT_OF(OUTCOMES); index++) {
        if (strcmp(event->detail, rd_outcome_name(OUTCOMES[index].outcome)) == 0) {
            text_write(out, "%s.", OUTCOMES[index].told);
        }
    }
    /* With neither rank named there is little to work out, and `piece` tells that little. */
    if (event->rank != RD_NONE || event->other_rank != RD_NONE) {
        tell_deduction(shown, event->piece, event->rank, out);
        tell_deduction(shown, event->other, event->other_rank, out);
    }
}

static void tell_of_piece(const scene *shown, const rd_event *event, text_writer *out) {
    const span kind = span_of(event->kind);
    /* A move reveals nothing, so naming its piece would do the player's remembering. */
    const bool from_memory =
        span_is(kind, "move") && !shown->aids && !scene_piece(shown, event->piece).open;
    const phrase piece = word_piece(shown, event->piece, from_memory ? RD_NONE : event->rank);
    const char *to = event->to == RD_NONE ? "" : square(shown, event->to);
    if (span_is(kind, "move")) {
        text_write(out, "%s moves %s-%s.", piece.text, square(shown, event->from), to);
    } else if (span_is(kind, "intercepted")) {
        text_write(out, "%s is shot down on %s.", piece.text, to);
    } else if (span_is(kind, "stuck")) {
        text_write(out, "%s on %s turns out to be unable to move.", piece.text,
                   square(shown, event->from));
    } else if (span_is(kind, "flip")) {
        text_write(out, "%s is turned up on %s.", piece.text, to);
    } else if (span_is(kind, "show")) {
        text_write(out, "%s is shown%s%s.", piece.text, *to ? " on " : "", to);
    } else if (span_is(kind, "spot")) {
        text_write(out, "%s on %s names the piece on %s as %s, and is %s.", piece.text,
                   square(shown, event->from), to, word_rank(shown, event->other_rank).text,
                   event->detail);
    } else if (span_is(kind, "rescue")) {
        text_write(out, "%s is rescued, and comes back on %s.", piece.text, to);
    } else if (span_is(kind, "deploy")) {
        text_write(out, "%s comes from the reserve onto %s.", piece.text, to);
    }
}

static void tell(const scene *shown, const rd_event *event, text_writer *out) {
    if (strcmp(event->kind, "fight") == 0) {
        tell_fight(shown, event, out);
    } else if (strcmp(event->kind, "side") == 0) {
        text_write(out, "Player %d plays %s.", event->seat + 1,
                   word_side(shown->rules, (rd_seat)event->value).text);
    } else if (event->piece != RD_NONE) {
        tell_of_piece(shown, event, out);
    }
}

/* The words that a move is written in. A number between them is its range. */
static const struct {
    const char *word, *meaning, *before_range;
} MOVE_WORDS[] = {
    {"step", "one step", NULL},
    {"slide", "in a straight line", ", up to"},
    {"rail", "along a railway", ", up to"},
    {"rail-turning", "along railways, turning as it likes", ", up to"},
    {"two-steps", "two steps", NULL},
    {"fly", "by flying over anything", ", up to"},
    {"fire", "by firing from where it stands", ", exactly"},
    {"shell", "by shelling across the shore", NULL},
    {"no-attack", ", but not to attack", NULL},
    {"attack-only", ", but only to attack", NULL},
};

static void explain_move(span words, text_writer *out) {
    for (span word; span_next_word(&words, &word);) {
        span rest = words;
        span next;
        int range = 0;
        const bool limited =
            span_next_word(&rest, &next) && span_to_int(next, 1, RD_MAX_SQUARES, &range);
        for (size_t index = 0; index < COUNT_OF(MOVE_WORDS); index++) {
            if (!span_is(word, MOVE_WORDS[index].word)) {
                continue;
            }
            const char *before_range = MOVE_WORDS[index].before_range;
            text_write(out, "%s", MOVE_WORDS[index].meaning);
            if (before_range && limited) {
                text_write(out, "%s %d square%s", before_range, range, plural(range));
            } else if (before_range) {
                text_write(out, ", any distance");
            }
        }
    }
}

static void explain_moves(const rd_army_traits *traits, text_writer *out) {
    text_write(out, "  %s", traits->move_count ? "Moves: " : "It never moves");
    for (int move = 0; move < traits->move_count; move++) {
        text_write(out, "%s", move ? "; " : "");
        explain_move(span_of(traits->moves[move]), out);
    }
    text_write(out, ".\n");
}

static void explain_attacks(const scene *shown, rd_rank rank, text_writer *out) {
    for (size_t index = 0; index < COUNT_OF(OUTCOMES); index++) {
        rd_rank_set defenders = {0};
        bool any = false;
        for (int other = 0; other < shown->info->ranks; other++) {
            if (rd_army_fight(shown->rules, rank, (rd_rank)other) == OUTCOMES[index].outcome) {
                rd_rank_set_add(&defenders, (rd_rank)other);
                any = true;
            }
        }
        if (any) {
            text_write(out, "  %s: %s.\n", OUTCOMES[index].heading,
                       word_rank_set(shown, &defenders).text);
        }
    }
}

static void explain_rank(const scene *shown, rd_rank rank, text_writer *out) {
    rd_army_traits traits;
    rd_army_rank_traits(shown->rules, rank, &traits);
    explain_moves(&traits, out);
    if (traits.attacks && !traits.fires) {
        explain_attacks(shown, rank, out);
    }
    const struct {
        bool applies;
        const char *text;
    } notes[] = {
        {rd_rules_rank(shown->rules, rank)->objective, "It is what the enemy must capture."},
        {traits.fires, "Its shot removes any target, and sends it back to the reserve."},
        {traits.guards, "While one is left, its side's objective cannot be taken."},
        {traits.runs, "It wins by reaching the far row."},
        {traits.spots, "It may name the piece ahead, and removes it if it is right."},
        {traits.intercepts, "It shoots down pieces that fly to a square beside it."},
        {traits.shows_objective, "Its loss shows its side's objective."},
    };
    for (size_t index = 0; index < COUNT_OF(notes); index++) {
        if (notes[index].applies) {
            text_write(out, "  %s\n", notes[index].text);
        }
    }
}

const dialect ARMY_DIALECT = {
    .engine = "army",
    .label = label,
    .tell = tell,
    .explain_rank = explain_rank,
};

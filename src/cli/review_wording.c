#include "cli/review_wording.h"

#include <math.h>
#include <string.h>

#include "core/error.h"
#include "display/terminal.h"

enum { GRAPH_ROWS = 20, GRAPH_WIDTH = 40, PERCENT = 100 };

/* $o and $e are the own and the enemy rank, $s the square, $p the odds and $b the better move. */
static const struct {
    const char *code, *sentence;
} SENTENCES[] = {
    {"missed-win", "$b would have taken the objective on $s."},
    {"missed-try", "$b had a $p chance of taking the objective on $s."},
    {"lost-at-once", "It let the game be lost at once; $b fights on."},
    {"doomed-attack", "The piece on $s was known ($e) and beats the attacker ($o)."},
    {"hopeless-attack", "Whatever stood on $s was sure to beat the attacker ($o)."},
    {"risky-attack", "The attacker ($o) had a $p chance of losing on $s, too much for the gain."},
    {"poor-trade", "The exchange on $s ($o for $e) suited the other side."},
    {"weak-defence", "The enemy on $s was closing in on the objective; $b holds out better."},
    {"walked-into", "The piece ($o) stepped within reach of a known enemy ($e) and fell on $s."},
    {"left-hanging", "The piece on $s ($o) was left to a known enemy ($e), which took it."},
    {"left-exposed", "The piece on $s ($o) was left within reach of an unknown enemy ($e)."},
    {"open-threat", "A known enemy ($e) could now take the piece on $s ($o)."},
    {"hidden-threat", "An unknown enemy now had a $p chance of beating the piece on $s ($o)."},
    {"missed-capture", "$b would have taken the piece on $s ($e)."},
    {"missed-attack", "$b had a $p chance of winning the fight on $s."},
    {"missed-trade", "$b would have made a good exchange ($o for $e)."},
    {"position", "$b leaves the pieces better placed."},
    {"resigned-early", "There was still a game to play, starting with $b."},
    {"unlucky-attack", "The attack ($o) had a $p chance of winning, but $s held the $e."},
    {"ambushed", "An unknown enemy ($e) took the piece on $s ($o)."},
    {"lucky-attack", "The attack ($o) had only a $p chance of winning, but $s held the $e."},
    {"lucky-find", "The unknown piece on $s turned out to be the $e."},
};

static long percent(double chance) {
    return lround(chance * PERCENT);
}

void review_say_graph(const rd_rules *rules, const review *whole) {
    const int rows = whole->plies < GRAPH_ROWS ? whole->plies : GRAPH_ROWS;
    say("Winning chances of %s, with every rank known\n\n  ply\n", rd_rules_seat(rules, 0)->name);
    for (int row = 0; row <= rows; row++) {
        const int ply = rows ? row * whole->plies / rows : 0;
        const double chance = whole->chances[ply][0];
        char bar[GRAPH_WIDTH + 1] = {0};
        memset(bar, '.', GRAPH_WIDTH);
        memset(bar, '#', (size_t)lround(chance * GRAPH_WIDTH));
        say("%5d  %s %3ld%%\n", ply, bar, percent(chance));
    }
}

static void say_argument(const rd_rules *rules, const turning_point *point, char letter) {
    const review_reason *why = &point->reason;
    char word[RD_ACTION_TEXT_SIZE];
    if (letter == 'o' || letter == 'e') {
        const rd_rank rank = letter == 'o' ? why->own : why->enemy;
        say("%s", rank == RD_NONE ? "unknown" : rd_rules_rank(rules, rank)->title);
    } else if (letter == 's') {
        say("%s", rd_rules_square(rules, why->square)->name);
    } else if (letter == 'p') {
        say("%ld%%", percent(why->odds));
    } else {
        rd_action_format(rules, point->better, word);
        say("%s", word);
    }
}

static void say_reason(const rd_rules *rules, const turning_point *point) {
    const char *rest = point->reason.code;
    for (size_t i = 0; i < COUNT_OF(SENTENCES); i++) {
        rest = strcmp(SENTENCES[i].code, point->reason.code) == 0 ? SENTENCES[i].sentence : rest;
    }
    for (const char *mark = strchr(rest, '$'); mark; mark = strchr(rest, '$')) {
        say("%.*s", (int)(mark - rest), rest);
        say_argument(rules, point, mark[1]);
        rest = mark + 2;
    }
    say("%s\n", rest);
}

static void say_point(const rd_rules *rules, const turning_point *point) {
    static const char *const VERDICTS[] = {"an inaccuracy", "a mistake", "a blunder", "bad luck",
                                           "good luck"};
    char played[RD_ACTION_TEXT_SIZE] = "resigns";
    char better[RD_ACTION_TEXT_SIZE] = "";
    if (!point->resigned) {
        rd_action_format(rules, point->played, played);
    }
    if (point->has_better) {
        rd_action_format(rules, point->better, better);
    }
    say("\n%5d  %s %s: %s\n       ", point->ply, rd_rules_seat(rules, point->seat)->name, played,
        VERDICTS[point->verdict]);
    say_reason(rules, point);
    if (!turning_point_is_luck(point)) {
        say("       Better was %s: %ld%% against %ld%%, by what the player knew.\n", better,
            percent(point->best_chance), percent(point->played_chance));
        return;
    }
    say("       The move was sound; the chances went from %ld%% to %ld%%.\n",
        percent(point->before), percent(point->after));
    if (point->has_better) {
        say("       Only hindsight prefers %s.\n", better);
    }
}

void review_say_points(const rd_rules *rules, const review *whole) {
    say("\n%s\n", whole->point_count ? "Turning points" : "No single move turned this game.");
    for (int i = 0; i < whole->point_count; i++) {
        say_point(rules, &whole->points[i]);
    }
}

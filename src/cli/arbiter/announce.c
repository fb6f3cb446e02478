#include <string.h>

#include "cli/arbiter/sitting.h"
#include "display/terminal.h"

const char *sitting_side(const arbiter_ledger *ledger, int side) {
    return rd_rules_seat(ledger->rules, (rd_seat)side)->name;
}

const char *sitting_rank(const arbiter_ledger *ledger, int rank) {
    return rd_rules_rank(ledger->rules, (rd_rank)rank)->title;
}

static const char *objective_of(const arbiter_ledger *ledger) {
    for (int rank = 0; rank < rd_rules_describe(ledger->rules)->ranks; rank++) {
        if (rd_rules_rank(ledger->rules, (rd_rank)rank)->objective) {
            return sitting_rank(ledger, rank);
        }
    }
    return "objective";
}

static void say_outcome(const sitting_entry *entry) {
    const rd_outcome outcome = entry->verdict.outcome;
    if (outcome == RD_OUTCOME_BOTH) {
        say_bold("Remove both pieces.");
    } else if (outcome == RD_OUTCOME_WIN || outcome == RD_OUTCOME_LOSS) {
        const int loser = outcome == RD_OUTCOME_WIN ? !entry->report.side : entry->report.side;
        say_bold("Remove %s's piece.", sitting_side(&entry->before, loser));
    } else {
        say_bold("%s: both pieces stay.", outcome == RD_OUTCOME_SCOUTED ? "Scouted" : "Repelled");
    }
}

static void say_ranks(const sitting_entry *entry) {
    const arbiter_ledger *ledger = &entry->before;
    const arbiter_report *fight = &entry->report;
    say("%s's %s attacks %s's %s. ", sitting_side(ledger, fight->side),
        sitting_rank(ledger, fight->rank), sitting_side(ledger, !fight->side),
        sitting_rank(ledger, fight->defender));
}

void announce_fight(const sitting_entry *entry) {
    const arbiter_ledger *ledger = &entry->before;
    if (strcmp(arbiter_need(ledger->rules), "needed") != 0) {
        say_ranks(entry);
    }
    say_outcome(entry);
    say("\n");
    if (entry->verdict.guarded) {
        say("That is %s's %s, which cannot be taken yet. It stays shown.\n",
            sitting_side(ledger, !entry->report.side),
            sitting_rank(ledger, entry->report.defender));
    }
    for (int side = 0; side < ARBITER_SIDES; side++) {
        if (entry->verdict.shows[side]) {
            say("Now %s must show the %s.\n", sitting_side(ledger, side), objective_of(ledger));
        }
    }
    if (entry->verdict.outcome == RD_OUTCOME_SCOUTED) {
        secret_tell_rank(ledger, entry->report.side, entry->report.defender);
    }
}

static bool has_locks(const rd_rules *rules) {
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        if (rd_rules_square(rules, (rd_square)square)->locks) {
            return true;
        }
    }
    return false;
}

void announce_end(const arbiter_ledger *ledger) {
    if (ledger->winner == RD_NONE) {
        say_bold("The game is over: a draw, as both sides are beaten at once.\n");
        return;
    }
    const char *winner = sitting_side(ledger, ledger->winner);
    const char *loser = sitting_side(ledger, !ledger->winner);
    say_bold("The game is over: %s wins", winner);
    if (strcmp(ledger->reason, "objective-captured") == 0) {
        say(", as %s has lost the %s.\n", loser, objective_of(ledger));
    } else if (strcmp(ledger->reason, "objective-arrived") == 0) {
        say(" by reaching the far row.\n");
    } else {
        say(", as %s has no piece that can move.\n", loser);
        if (has_locks(ledger->rules)) {
            say("If none of %s's pieces can ever move either, it is a draw.\n", winner);
        }
    }
}

static void say_doubt(const arbiter_ledger *ledger, rd_seat side, rd_rank rank, bool moves) {
    const arbiter_doubt doubt = ledger_doubt(ledger, side, rank, moves);
    if (doubt != DOUBT_NONE) {
        say(doubt == DOUBT_NONE_LEFT ? " [%s had no %s left]" : " [%s's %s cannot move]",
            sitting_side(ledger, side), sitting_rank(ledger, rank));
    }
}

static void say_entry(const sitting_entry *entry) {
    const arbiter_ledger *ledger = &entry->before;
    const arbiter_report *report = &entry->report;
    const char *side = sitting_side(ledger, report->side);
    if (report->kind == REPORT_MOVE) {
        say("%s replies with a plain move.", side);
        return;
    }
    if (report->kind == REPORT_ARRIVAL) {
        say("%s's %s reaches the far row.", side, sitting_rank(ledger, report->rank));
    } else {
        say_ranks(entry);
        say_outcome(entry);
        say_doubt(ledger, !report->side, report->defender, false);
    }
    say_doubt(ledger, report->side, report->rank, true);
}

void announce_log(const sitting *game) {
    const arbiter_ledger *ledger = &game->ledger;
    say_bold("\nThe log\n");
    for (int index = 0; index < game->count; index++) {
        say("%3d. %s", index + 1, game->entries[index].undone ? "[undone] " : "");
        say_entry(&game->entries[index]);
        say("\n");
    }
    for (int side = 0; side < ARBITER_SIDES; side++) {
        say_bold("\nBy the log, %s still has\n", sitting_side(ledger, side));
        for (int rank = 0; rank < rd_rules_describe(ledger->rules)->ranks; rank++) {
            if (ledger->left[side][rank] > 0) {
                say("%3d %s\n", ledger->left[side][rank], sitting_rank(ledger, rank));
            }
        }
    }
}

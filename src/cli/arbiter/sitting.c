#include "cli/arbiter/sitting.h"

#include <stdlib.h>

#include "cli/play/input.h"
#include "core/text.h"
#include "display/terminal.h"

static void print_commands(const sitting *game) {
    const arbiter_ledger *ledger = &game->ledger;
    if (game->set) {
        say("  CODE CODE    a fight: the attacker's code, then the defender's\n");
    }
    for (int side = 0; !game->set && side < ARBITER_SIDES; side++) {
        say("  %-12s %s attacks\n", sitting_side(ledger, side), sitting_side(ledger, side));
    }
    if (ledger_has_runs(ledger)) {
        say("  far %s     a piece has reached the far row; report every one, so that a\n"
            "               report gives nothing away\n"
            "  moved        the reply to that was a plain move\n",
            game->set ? "CODE" : "SIDE");
    }
    say("  undo         take back the last entry\n"
        "  end          finish the game and show the log\n");
}

static bool is_removed(const sitting *game, int piece) {
    for (int index = 0; index < game->count; index++) {
        const sitting_entry *entry = &game->entries[index];
        const rd_outcome outcome = entry->verdict.outcome;
        if (!entry->undone && entry->report.kind == REPORT_FIGHT &&
            ((entry->piece == piece && outcome_removes_attacker(outcome)) ||
             (entry->defender_piece == piece && outcome_removes_defender(outcome)))) {
            return true;
        }
    }
    return false;
}

/* The functions that read an entry say what is wrong with it, and then give false. */
static bool read_code(const sitting *game, span word, int *piece) {
    char code[INPUT_SIZE];
    span_copy(word, code, sizeof code);
    *piece = codes_find(game->set, code);
    if (*piece < 0) {
        say("No piece has the code \"" SPAN_FORMAT "\". Type help for the commands.\n",
            SPAN_ARGS(word));
        return false;
    }
    if (is_removed(game, *piece)) {
        say("Piece %s has been removed.\n", code);
        return false;
    }
    return true;
}

static bool read_side(const sitting *game, span word, rd_seat *side) {
    for (*side = 0; *side < ARBITER_SIDES; (*side)++) {
        if (span_is(word, sitting_side(&game->ledger, *side))) {
            return true;
        }
    }
    say("That is not one of these:\n");
    print_commands(game);
    return false;
}

static bool read_mover(const sitting *game, span word, sitting_entry *entry) {
    const arbiter_ledger *ledger = &game->ledger;
    arbiter_report *report = &entry->report;
    if (game->set ? !read_code(game, word, &entry->piece) : !read_side(game, word, &report->side)) {
        return false;
    }
    if (game->set) {
        report->side = game->set->pieces[entry->piece].side;
        report->rank = game->set->pieces[entry->piece].rank;
    }
    if (ledger->replying != RD_NONE && ledger->replying != report->side) {
        say("First report %s's reply.\n", sitting_side(ledger, ledger->replying));
        return false;
    }
    return game->set || secret_pick(ledger, report->side, true, &report->rank);
}

static bool read_defender(const sitting *game, span word, sitting_entry *entry) {
    arbiter_report *fight = &entry->report;
    if (!game->set) {
        return secret_pick(&game->ledger, !fight->side, false, &fight->defender);
    }
    if (!read_code(game, word, &entry->defender_piece)) {
        return false;
    }
    const coded_piece *defender = &game->set->pieces[entry->defender_piece];
    if (defender->side == fight->side) {
        say("Both pieces are %s's.\n", sitting_side(&game->ledger, fight->side));
        return false;
    }
    fight->defender = defender->rank;
    return true;
}

static bool read_entry(const sitting *game, span first, span second, sitting_entry *entry) {
    const arbiter_ledger *ledger = &game->ledger;
    arbiter_report *report = &entry->report;
    if (span_is(first, "moved")) {
        *report = (arbiter_report){.kind = REPORT_MOVE, .side = ledger->replying};
        say(ledger->replying == RD_NONE ? "No reply is awaited.\n" : "Noted.\n");
        return ledger->replying != RD_NONE;
    }
    if (span_is(first, "far") && ledger_has_runs(ledger)) {
        report->kind = REPORT_ARRIVAL;
        const bool read = read_mover(game, second, entry);
        report->beside =
            read && ledger_asks_beside(ledger) && input_confirm("Is an enemy piece beside it?");
        return read;
    }
    report->kind = REPORT_FIGHT;
    const bool read = read_mover(game, first, entry) && read_defender(game, second, entry);
    report->at_arrival = read && ledger_asks_at_arrival(ledger) &&
                         input_confirm("Is the defender the piece that has just arrived?");
    return read;
}

static rd_status enter(sitting *game, sitting_entry entry, rd_error *err) {
    sitting_entry *entries = realloc(game->entries, ((size_t)game->count + 1) * sizeof *entries);
    if (!entries) {
        return error_no_memory(err);
    }
    entry.before = game->ledger;
    entry.verdict = ledger_enter(&game->ledger, &entry.report);
    game->entries = entries;
    entries[game->count++] = entry;
    if (entry.report.kind == REPORT_FIGHT) {
        announce_fight(&entry);
    } else if (!game->ledger.reason) {
        say_bold("Play on.\n");
    }
    return RD_OK;
}

static void undo(sitting *game) {
    for (int index = game->count - 1; index >= 0; index--) {
        sitting_entry *entry = &game->entries[index];
        if (!entry->undone) {
            entry->undone = true;
            game->ledger = entry->before;
            say("Entry %d is undone. The log will show it.\n", index + 1);
            return;
        }
    }
    say("There is nothing to undo.\n");
}

static void print_state(const arbiter_ledger *ledger) {
    if (ledger->reason) {
        announce_end(ledger);
        say("Type end to see the log, or undo.\n");
    } else if (ledger->replying != RD_NONE) {
        say("Report %s's next move, whatever it is: a fight, far, or moved.\n",
            sitting_side(ledger, ledger->replying));
    }
}

static rd_status obey(sitting *game, span first, span second, rd_error *err) {
    sitting_entry entry = {0};
    if (first.length == 0 || span_is(first, "help") || span_is(first, "?")) {
        print_commands(game);
    } else if (span_is(first, "undo")) {
        undo(game);
    } else if (!game->ledger.reason && read_entry(game, first, second, &entry) && !input_ended()) {
        TRY(enter(game, entry, err));
    }
    print_state(&game->ledger);
    return RD_OK;
}

rd_status sitting_run(const rd_rules *rules, const code_set *set, rd_error *err) {
    sitting game = {.ledger = ledger_open(rules), .set = set};
    say_bold("The arbiter for %s\n", rd_rules_describe(rules)->title);
    print_commands(&game);
    input_start();
    rd_status status = RD_OK;
    char line[INPUT_SIZE];
    while (status == RD_OK && input_line("arbiter> ", line)) {
        span rest = span_of(line);
        span first = span_of("");
        span_next_word(&rest, &first);
        if (!span_is(first, "end") && !span_is(first, "quit")) {
            status = obey(&game, first, span_trim(rest), err);
        } else if (game.ledger.reason || input_confirm("End the game and show every rank?")) {
            announce_log(&game);
            break;
        }
    }
    free(game.entries);
    return status;
}

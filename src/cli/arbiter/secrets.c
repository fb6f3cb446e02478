#include <sodium.h>

#include "cli/arbiter/sitting.h"
#include "cli/play/input.h"
#include "core/text.h"
#include "display/terminal.h"

/* Every key has two digits, so that the sound of typing tells nothing. */
enum { FIRST_KEY = 11, KEYS_IN_A_ROW = 3 };

typedef struct {
    int count;
    rd_rank ranks[RD_ARMY_MAX_RANKS];
} keypad;

/* Every rank, alive or not, in a new order each time. */
static keypad shuffled_keypad(const rd_rules *rules) {
    keypad keys = {.count = rd_rules_describe(rules)->ranks};
    for (int rank = 0; rank < keys.count; rank++) {
        const uint32_t place = randombytes_uniform((uint32_t)rank + 1);
        keys.ranks[rank] = keys.ranks[place];
        keys.ranks[place] = (rd_rank)rank;
    }
    return keys;
}

static void print_keypad(const arbiter_ledger *ledger, const keypad *keys) {
    for (int key = 0; key < keys->count; key++) {
        const bool ends_row = (key + 1) % KEYS_IN_A_ROW == 0 || key + 1 == keys->count;
        say(ends_row ? "  %d %s\n" : "  %d %-20s", FIRST_KEY + key,
            sitting_rank(ledger, keys->ranks[key]));
    }
}

static rd_rank rank_typed(const arbiter_ledger *ledger, const keypad *keys, const char *typed) {
    int key = 0;
    if (span_to_int(span_of(typed), FIRST_KEY, FIRST_KEY + keys->count - 1, &key)) {
        return keys->ranks[key - FIRST_KEY];
    }
    for (int rank = 0; rank < keys->count; rank++) {
        if (span_is(span_of(typed), sitting_rank(ledger, rank))) {
            return (rd_rank)rank;
        }
    }
    return rd_rules_find_rank(ledger->rules, typed);
}

static bool confirms(const arbiter_ledger *ledger, rd_seat side, rd_rank rank, bool moves) {
    char answer[INPUT_SIZE];
    const char *name = sitting_rank(ledger, rank);
    const arbiter_doubt doubt = ledger_doubt(ledger, side, rank, moves);
    if (doubt == DOUBT_NONE) {
        say("%s. ", name);
        return input_hidden("Enter if that is right, or n to pick again: ", answer) &&
               text_lower(answer[0]) != 'n';
    }
    say(doubt == DOUBT_NONE_LEFT ? "By my count you have no %s left.\n" : "Your %s cannot move.\n",
        name);
    return input_hidden("Enter to pick again, or y if it really is that: ", answer) &&
           text_lower(answer[0]) == 'y';
}

static bool take_screen(const arbiter_ledger *ledger, rd_seat side) {
    char ignored[INPUT_SIZE];
    say("For %s only: %s, look away. ", sitting_side(ledger, side), sitting_side(ledger, !side));
    return input_hidden("Then press Enter. ", ignored);
}

static bool pick(const arbiter_ledger *ledger, rd_seat side, bool moves, rd_rank *out) {
    const keypad keys = shuffled_keypad(ledger->rules);
    print_keypad(ledger, &keys);
    char typed[INPUT_SIZE];
    while (input_hidden("Your piece's number or name, unseen (or cancel): ", typed) &&
           !span_is(span_of(typed), "cancel")) {
        *out = rank_typed(ledger, &keys, typed);
        if (*out == RD_NONE) {
            say("That is not in the list.\n");
        } else if (confirms(ledger, side, *out, moves)) {
            return true;
        }
    }
    return false;
}

bool secret_pick(const arbiter_ledger *ledger, rd_seat side, bool moves, rd_rank *out) {
    const bool picked = take_screen(ledger, side) && pick(ledger, side, moves, out);
    terminal_wipe();
    return picked;
}

void secret_tell_rank(const arbiter_ledger *ledger, rd_seat side, rd_rank rank) {
    char ignored[INPUT_SIZE];
    if (take_screen(ledger, side)) {
        say("You scouted: %s. ", sitting_rank(ledger, rank));
        (void)input_hidden("Enter hides this. ", ignored);
        terminal_wipe();
    }
}

#include "legends/script.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"

enum { WORD_SIZE = 64, DECIMAL = 10 };

static void note_event(void *context, const rd_true_event *event) {
    event_log *log = context;
    assert_true(log->count < MOST_EVENTS);
    log->events[log->count++] = *event;
}

rd_listener listener_of(event_log *log) {
    return (rd_listener){note_event, log};
}

static int number(const char *text) {
    return text[0] == '-' ? RD_NONE : (int)strtol(text, NULL, DECIMAL);
}

static int id_of(const fixture *table, rd_piece piece) {
    rd_piece_info info;
    rd_view_piece(table->view, piece, &info);
    return info.rank == RD_NONE ? RD_NONE : info.rank + 1;
}

static bool play(fixture *table, const char *word, event_log *log) {
    const rd_listener listener = listener_of(log);
    const rd_seat seat = rd_game_state(table->game)->to_move;
    rd_action action = 0;
    rd_error err = {0};
    const bool played = is_listed(table, word) &&
                        rd_action_parse(table->rules, word, &action, &err) == RD_OK &&
                        rd_game_play(table->game, seat, action, &listener, &err) == RD_OK &&
                        rd_game_is_sound(table->game, &err);
    if (!played) {
        print_error("%s\n", err.message);
    }
    return played;
}

static bool pass_to_turn(fixture *table, event_log *log) {
    rd_legends_prompt prompt;
    while (rd_legends_view_prompt(table->view, &prompt) && strcmp(prompt.kind, "turn") != 0) {
        if (!play(table, "pass", log)) {
            return false;
        }
        rd_game_observe(table->game, RD_REFEREE, table->view);
    }
    return true;
}

static bool is_refused(fixture *table, const char *word, const char *code) {
    rd_action action = 0;
    rd_error err = {0};
    const rd_seat seat = rd_game_state(table->game)->to_move;
    return rd_action_parse(table->rules, word, &action, NULL) == RD_OK && !is_listed(table, word) &&
           seat != RD_NONE && rd_game_play(table->game, seat, action, NULL, &err) != RD_OK &&
           (!*code || strcmp(err.code, code) == 0);
}

static bool is_dead(const fixture *table, int id) {
    for (int piece = 0; piece < rd_view_piece_count(table->view); piece++) {
        rd_piece_info info;
        rd_view_piece(table->view, (rd_piece)piece, &info);
        if (info.place == RD_PLACE_CAPTURED && info.rank + 1 == id) {
            return true;
        }
    }
    return false;
}

static int latest_sum(const event_log *log) {
    int at = log->count - 1;
    while (at >= 0 && strcmp(log->events[at].event.kind, "part") != 0) {
        at--;
    }
    int sum = 0;
    const rd_piece attacker = log->events[at + 1].event.piece;
    for (; at >= 0 && strcmp(log->events[at].event.kind, "part") == 0; at--) {
        sum += log->events[at].event.piece == attacker ? log->events[at].event.value : 0;
    }
    return sum;
}

static bool check_square(const fixture *table, const char *word) {
    const char name[] = {word[0], word[1], '\0'};
    const rd_piece piece = rd_view_piece_at(table->view, rd_rules_find_square(table->rules, name));
    rd_piece_info info;
    rd_view_piece(table->view, piece, &info);
    const char *seat = strchr(word, '/');
    if (word[2] == '=') {
        return id_of(table, piece) == number(word + 3) && (!seat || info.seat == number(seat + 1));
    }
    if (word[2] != '>') {
        return piece != RD_NONE && info.shown == (word[2] == '+');
    }
    rd_legends_sum sum;
    rd_legends_strength(table->view, &(rd_legends_fighter){piece, RD_NONE, RD_NONE}, NULL, &sum);
    return sum.total == number(word + 3);
}

static bool check_fact(const fixture *table, const char *key, char *value, const event_log *log) {
    const rd_state *state = rd_game_state(table->game);
    char *second = strchr(value, '/');
    if (second) {
        *second++ = '\0';
    }
    rd_legends_prompt prompt;
    rd_legends_status status;
    rd_legends_view_status(table->view, &status);
    if (second && strcmp(key, "ask") == 0) {
        return rd_legends_view_prompt(table->view, &prompt) && strcmp(prompt.kind, value) == 0 &&
               state->to_move == number(second);
    }
    if (second && strcmp(key, "end") == 0) {
        return state->reason && strcmp(state->reason, second) == 0 &&
               state->winner == number(value);
    }
    if (strcmp(key, "options") == 0) {
        return (int)rd_game_actions(table->game, state->to_move, NULL, 0) == number(value);
    }
    if (strcmp(key, "curse") == 0) {
        return id_of(table, status.curse) == number(value);
    }
    if (strcmp(key, "sum") == 0) {
        return latest_sum(log) == number(value);
    }
    return strcmp(key, "dead") == 0 && is_dead(table, number(value));
}

static bool run_word(fixture *table, char *word, event_log *log) {
    rd_game_observe(table->game, RD_REFEREE, table->view);
    if (word[0] == '.') {
        return pass_to_turn(table, log);
    }
    if (word[0] == '?') {
        return is_listed(table, word + 1);
    }
    if (text_is_digit(word[1]) && strchr("=>+~", word[2])) {
        return check_square(table, word);
    }
    char *value = strchr(word, '=');
    if (value) {
        *value++ = '\0';
    }
    if (word[0] == '!') {
        return is_refused(table, word + 1, value ? value : "");
    }
    return value ? check_fact(table, word, value, log) : play(table, word, log);
}

/* Gives the rest of the script from the word that failed, or NULL. */
static const char *failure_of(fixture *table, const char *script, event_log *log) {
    for (span rest = span_of(script), word; span_next_word(&rest, &word);) {
        char text[WORD_SIZE] = {0};
        if (!span_copy(word, text, sizeof text) || !run_word(table, text, log)) {
            return word.start;
        }
    }
    return NULL;
}

void run_script(fixture *table, const char *script, event_log *log) {
    const char *failure = failure_of(table, script, log);
    if (failure) {
        fail_msg("\"%s\" fails at \"%s\"", script, failure);
    }
}

void expect_script(const char *game, const char *settings, const char *pieces, const char *script) {
    static event_log log;
    log.count = 0;
    fixture table = fixture_placed(game, settings, pieces);
    const char *failure = failure_of(&table, script, &log);
    fixture_close(&table);
    if (failure) {
        fail_msg("in \"%s\" (%s), \"%s\" fails at \"%s\"", pieces, settings, script, failure);
    }
}

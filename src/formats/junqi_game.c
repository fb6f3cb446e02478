/* A .jgs file: a header with four setups, then entries of ten bytes, which its own documents and
 * our messages call records. Whatever an entry states is checked against the replay. */
#include "formats/junqi.h"

#include <stdio.h>
#include <string.h>

#include "formats/import.h"
#include "record/adopt.h"
#include "record/parts.h"
#include "redoubt/rules.h"

enum {
    SEATS = 4,
    COUNT_AT = 0x1A,
    PLAYERS_AT = 0x20,
    PLAYER_SIZE = 88,
    PLAYER_SETUP_AT = 28,
    ENTRIES_AT = 0x19C,
    ENTRY_SIZE = 10,
    NOBODY = 0xFF,
    LAST_LINE = 16, /* Points are counted from the top and from the right. */
    BYTE_BITS = 8,
    SETTING_SIZE = 48,
};

enum { ENTRY_MOVE = 0x5F, ENTRY_EVENT = 0xF5 };
enum { MOVE_FLAGS = 1, MOVE_FROM = 2, MOVE_TO = 4, MOVE_OWN_FLAG = 6, MOVE_OTHER_FLAG = 8 };
enum { OUTCOME_MASK = 0x03, NEXT_SHIFT = 3, NEXT_MASK = 0x03, HAS_OTHER_FLAG = 0x40 };
enum { EVENT_KIND = 1, EVENT_COLOUR = 2, EVENT_DETAIL = 3, EVENT_NEXT = 4 };
enum { EVENT_SKIP = 2, EVENT_OUT = 3, EVENT_LEAVES_TABLE = 4, EVENT_END = 5 };
enum { OUT_FLAG_TAKEN = 1, OUT_NO_MOVE = 2, OUT_RESIGNED = 4 };
enum { END_DRAWN = 2, END_WON = 4 };

static const char GAME[] = "luzhanqi-4";
static const char *const OUTCOMES[] = {"no fight", "win", "loss", "both"};

typedef struct {
    rd_record *record;
    const rd_rules *rules;
    const rd_state *state;
    uint8_t declared_out; /* The seats that an entry has put out. */
    bool ended;
} replay;

bool jgs_detect(span data) {
    return span_starts_with(data, "QQGame JQS");
}

/* Colours go clockwise from South, and seats anticlockwise. RD_NONE if it is no colour. */
static rd_seat seat_of(int colour) {
    return colour < SEATS ? (rd_seat)((SEATS - colour) % SEATS) : RD_NONE;
}

static const char *seat_name(const replay *game, rd_seat seat) {
    return seat == RD_NONE ? "nobody" : rd_rules_seat(game->rules, seat)->name;
}

static rd_square point_of(const rd_rules *rules, const uint8_t pair[2]) {
    if (pair[0] > LAST_LINE || pair[1] > LAST_LINE) {
        return RD_NONE;
    }
    return rd_rules_square_at(rules, LAST_LINE - pair[1], LAST_LINE - pair[0]);
}

static rd_status read_point(const replay *game, const uint8_t pair[2], rd_square *out,
                            rd_error *err) {
    *out = point_of(game->rules, pair);
    if (*out == RD_NONE) {
        return error_syntax(err, "bad-square", "the pair %02X %02X is no point of the board",
                            pair[0], pair[1]);
    }
    return RD_OK;
}

/* The last player to go out loses the game in place of leaving it. */
static uint8_t seats_out(const replay *game) {
    const uint8_t winners = game->state->winners;
    const uint8_t losers = winners == 0 ? 0 : (uint8_t)(~winners & ((1U << SEATS) - 1));
    return game->state->out | losers;
}

static bool has_seat(uint8_t seats, rd_seat seat) {
    return seat < SEATS && (seats & (1U << seat)) != 0;
}

static rd_status check_next(const replay *game, rd_seat recorded, rd_seat expected, rd_error *err) {
    if (recorded == expected) {
        return RD_OK;
    }
    return error_illegal(err, "wrong-next", "it has %s to move next, but the rules give %s",
                         seat_name(game, recorded), seat_name(game, expected));
}

/* A turn's entry names the next player without regard to anyone whom that turn puts out. */
static rd_status check_next_after(const replay *game, rd_seat mover, rd_seat recorded,
                                  rd_error *err) {
    rd_seat next = mover;
    do {
        next = (rd_seat)((next + 1) % SEATS);
    } while (has_seat(game->declared_out, next) && next != mover);
    return check_next(game, recorded, next, err);
}

static rd_status check_all_declared(const replay *game, rd_error *err) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (has_seat(seats_out(game) & (uint8_t)~game->declared_out, (rd_seat)seat)) {
            return error_illegal(err, "wrong-out", "%s is out by the rules, but not in the file",
                                 seat_name(game, (rd_seat)seat));
        }
    }
    return RD_OK;
}

/* What the rules made of a move. */
typedef struct {
    const char *outcome;
    rd_square own_flag, other_flag; /* Shown by it; otherwise RD_NONE. */
} move_result;

static move_result result_since(const replay *game, size_t first_event, rd_seat mover) {
    move_result result = {OUTCOMES[0], RD_NONE, RD_NONE};
    for (size_t index = first_event; index < rd_record_event_count(game->record); index++) {
        const rd_event *event = &rd_record_event(game->record, index)->event;
        if (strcmp(event->kind, "fight") == 0) {
            result.outcome = event->detail;
        } else if (strcmp(event->kind, "show") == 0) {
            const bool is_own = rd_rules_square(game->rules, event->to)->home == mover;
            *(is_own ? &result.own_flag : &result.other_flag) = event->to;
        }
    }
    return result;
}

static rd_status check_flag(const replay *game, const uint8_t *pair, rd_square shown,
                            rd_error *err) {
    rd_square recorded = RD_NONE;
    if (pair && (pair[0] != 0 || pair[1] != 0)) {
        TRY(read_point(game, pair, &recorded, err));
    }
    if (recorded == shown) {
        return RD_OK;
    }
    /* A player who goes out with this very move has no Flag left to show. */
    const rd_square square = recorded == RD_NONE ? shown : recorded;
    const rd_square_info *point = rd_rules_square(game->rules, square);
    if (has_seat(seats_out(game) & (uint8_t)~game->declared_out, point->home)) {
        return RD_OK;
    }
    return error_illegal(err, "wrong-flag", "it %s a Flag on %s, but the rules do%s",
                         recorded == RD_NONE ? "does not show" : "shows", point->name,
                         recorded == RD_NONE ? "" : " not");
}

static rd_status check_move(const replay *game, const uint8_t *entry, rd_seat mover,
                            const move_result *result, rd_error *err) {
    const uint8_t flags = entry[MOVE_FLAGS];
    const char *recorded = OUTCOMES[flags & OUTCOME_MASK];
    if (strcmp(recorded, result->outcome) != 0) {
        return error_illegal(err, "wrong-outcome",
                             "its outcome is \"%s\", but the rules give \"%s\"", recorded,
                             result->outcome);
    }
    const uint8_t *other_flag = flags & HAS_OTHER_FLAG ? entry + MOVE_OTHER_FLAG : NULL;
    TRY(check_flag(game, entry + MOVE_OWN_FLAG, result->own_flag, err));
    TRY(check_flag(game, other_flag, result->other_flag, err));
    return check_next_after(game, mover, seat_of((flags >> NEXT_SHIFT) & NEXT_MASK), err);
}

static rd_status play_move(replay *game, const uint8_t *entry, rd_error *err) {
    rd_square from = RD_NONE;
    rd_square to = RD_NONE;
    TRY(read_point(game, entry + MOVE_FROM, &from, err));
    TRY(read_point(game, entry + MOVE_TO, &to, err));
    TRY(check_all_declared(game, err));

    const rd_seat mover = game->state->to_move;
    const size_t steps = rd_record_step_count(game->record);
    const size_t events = rd_record_event_count(game->record);
    TRY(import_move(game->record, from, to, err));
    const move_result result = result_since(game, events, mover);
    const rd_status status = check_move(game, entry, mover, &result, err);
    if (status != RD_OK) {
        if (err) {
            err->ply = game->state->ply;
        }
        rd_record_truncate(game->record, steps);
    }
    return status;
}

static rd_status put_out(replay *game, rd_seat seat, int why, rd_error *err) {
    if (has_seat(game->declared_out, seat)) {
        return error_illegal(err, "wrong-out", "%s is already out", seat_name(game, seat));
    }
    game->declared_out |= (uint8_t)(1U << seat);
    if (has_seat(seats_out(game), seat)) {
        return RD_OK;
    }
    if (why == OUT_FLAG_TAKEN || why == OUT_NO_MOVE) {
        return error_illegal(err, "wrong-out", "it puts %s out %s, but the rules do not",
                             seat_name(game, seat),
                             why == OUT_FLAG_TAKEN ? "for a lost Flag" : "for having no move");
    }
    /* What the other numbers mean is not known. */
    const rd_call call = why == OUT_RESIGNED ? RD_CALL_RESIGN : RD_CALL_FORFEIT;
    return rd_record_call(game->record, call, seat, err);
}

static rd_status end_game(replay *game, int how, rd_error *err) {
    if (how != END_DRAWN && how != END_WON) {
        return error_syntax(err, "bad-record", "%02X is no known way for a game to end", how);
    }
    game->ended = true;
    if (how == END_DRAWN && game->state->phase != RD_PHASE_OVER) {
        return rd_record_call(game->record, RD_CALL_DRAW, RD_NONE, err);
    }
    if ((how == END_WON) != (game->state->winners != 0)) {
        return error_illegal(err, "wrong-result", "it says that %s, but by the rules %s",
                             how == END_WON ? "a team has won" : "the game is drawn",
                             how == END_WON ? "none has" : "a team has won");
    }
    return RD_OK;
}

static rd_status play_event(replay *game, const uint8_t *entry, rd_error *err) {
    const int kind = entry[EVENT_KIND];
    const rd_seat seat = seat_of(entry[EVENT_COLOUR]);
    const rd_seat next = seat_of(entry[EVENT_NEXT]);
    if (kind < EVENT_SKIP || kind > EVENT_END) {
        return error_syntax(err, "bad-record", "%02X is no known kind of event", kind);
    }
    if (kind == EVENT_END) {
        return end_game(game, entry[EVENT_DETAIL], err);
    }
    if (seat == RD_NONE) {
        return error_syntax(err, "bad-record", "%02X is no player's colour", entry[EVENT_COLOUR]);
    }
    if (kind == EVENT_SKIP) {
        TRY(check_all_declared(game, err));
        TRY(rd_record_call(game->record, RD_CALL_SKIP, seat, err));
        return check_next_after(game, seat, next, err);
    }
    if (kind == EVENT_OUT) {
        TRY(put_out(game, seat, entry[EVENT_DETAIL], err));
    }
    /* One move may put two players out, and then the file catches up an entry later. */
    const bool is_in_step = seats_out(game) == game->declared_out;
    return is_in_step ? check_next(game, next, game->state->to_move, err) : RD_OK;
}

static rd_status play_entry(replay *game, const uint8_t *entry, rd_error *err) {
    if (game->ended) {
        return error_syntax(err, "after-result", "it follows the end of the game");
    }
    if (entry[0] == ENTRY_MOVE) {
        return play_move(game, entry, err);
    }
    if (entry[0] == ENTRY_EVENT) {
        return play_event(game, entry, err);
    }
    return error_syntax(err, "bad-record",
                        "its first byte is %02X, not 5F (a move) or F5 (an event)", entry[0]);
}

/* The first entry tells who began. Damage in it is left for the replay to name. */
static rd_seat first_seat(const rd_rules *rules, const uint8_t *entry) {
    rd_seat seat = RD_NONE;
    if (entry && entry[0] == ENTRY_EVENT) {
        seat = seat_of(entry[entry[EVENT_KIND] == EVENT_SKIP ? EVENT_COLOUR : EVENT_NEXT]);
    } else if (entry && point_of(rules, entry + MOVE_FROM) != RD_NONE) {
        seat = rd_rules_square(rules, point_of(rules, entry + MOVE_FROM))->home;
    }
    return seat == RD_NONE ? 0 : seat;
}

/* QQ lets a game run past our limit on quiet plies. */
static rd_status open_record(const uint8_t *first_entry, rd_record **out, rd_error *err) {
    rd_rules *rules = NULL;
    TRY(rd_rules_load(GAME, NULL, 0, &rules, err));
    char first[SETTING_SIZE];
    (void)snprintf(first, sizeof first, "first=%s",
                   rd_rules_seat(rules, first_seat(rules, first_entry))->name);
    rd_rules_free(rules);
    const char *const settings[] = {"quiet_limit=0", first};
    TRY(rd_rules_load(GAME, settings, COUNT_OF(settings), &rules, err));
    return record_adopt(rules, out) == RD_OK ? RD_OK : error_no_memory(err);
}

static const uint8_t *player_block(const uint8_t *bytes, int colour) {
    return bytes + PLAYERS_AT + colour * PLAYER_SIZE;
}

static rd_status check_players(const uint8_t *bytes, rd_error *err) {
    for (int colour = 0; colour < SEATS; colour++) {
        const int stated = player_block(bytes, colour)[0];
        if (stated == NOBODY) {
            return error_syntax(err, "unsupported-game",
                                "a seat is empty; only four-player .jgs games can be read");
        }
        if (stated != colour) {
            return error_syntax(err, "bad-header", "player block %d has the colour %02X, not %02X",
                                colour + 1, stated, colour);
        }
    }
    return RD_OK;
}

static rd_status set_up(replay *game, const uint8_t *bytes, rd_seat seat, rd_error *err) {
    /* The mapping between colours and seats is its own inverse. */
    const uint8_t *block = player_block(bytes, seat_of(seat)) + PLAYER_SETUP_AT;
    rd_setup setup;
    const rd_status status = junqi_read_block(block, game->rules, seat, &setup, err);
    if (status != RD_OK) {
        record_explain(err, "%s's setup", seat_name(game, seat));
        return status;
    }
    return rd_record_set_up(game->record, seat, &setup, err);
}

static rd_status count_entries(span data, size_t *out, rd_error *err) {
    if (data.length < ENTRIES_AT) {
        return error_syntax(err, "cut-off", "the file is cut off in its header, at byte %zu of %d",
                            data.length, ENTRIES_AT);
    }
    const uint8_t *count = (const uint8_t *)data.start + COUNT_AT;
    const size_t whole = (data.length - ENTRIES_AT) / ENTRY_SIZE;
    *out = count[0] | (size_t)count[1] << BYTE_BITS;
    if (whole < *out) {
        return error_syntax(err, "cut-off", "the file is cut off at record %zu of %zu", whole + 1,
                            *out);
    }
    return RD_OK;
}

rd_status jgs_read(span data, rd_record **out, rd_error *err) {
    const uint8_t *bytes = (const uint8_t *)data.start;
    size_t count = 0;
    TRY(count_entries(data, &count, err));
    TRY(check_players(bytes, err));
    TRY(open_record(count > 0 ? bytes + ENTRIES_AT : NULL, out, err));

    replay game = {.record = *out,
                   .rules = rd_record_rules(*out),
                   .state = rd_game_state(rd_record_game(*out))};
    for (int seat = 0; seat < SEATS; seat++) {
        TRY(set_up(&game, bytes, (rd_seat)seat, err));
    }
    for (size_t index = 0; index < count; index++) {
        const rd_status status = play_entry(&game, bytes + ENTRIES_AT + index * ENTRY_SIZE, err);
        if (status != RD_OK) {
            record_explain(err, "record %zu", index + 1);
            return status;
        }
    }
    return RD_OK;
}

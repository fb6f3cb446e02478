#include <stdlib.h>
#include <string.h>

#include "arena/referee.h"
#include "cli/arguments.h"
#include "cli/play/saves.h"
#include "cli/play/session.h"
#include "cli/records.h"
#include "display/narration.h"
#include "display/terminal.h"
#include "formats/formats.h"

static const char USUAL_BOT[] = "level3";
static const char PERSON[] = "human";

static rd_status pick_seed(invocation *call, session *game) {
    uint64_t seed = 0;
    TRY(argument_secret_seed(call, &seed));
    rd_rng_seed(&game->rng, seed);
    return RD_OK;
}

static bool is_own_record(const char *path) {
    file_content file;
    if (file_read(path, RD_MAX_RECORD_BYTES, &file, NULL) != RD_OK) {
        return false;
    }
    const bool own = format_detect(file.bytes, file.length) == FORMAT_RECORD;
    free(file.bytes);
    return own;
}

/* `resumed` is the file that the game came from, or NULL. No other file is ever replaced. */
static rd_status pick_path(invocation *call, session *game, const char *resumed) {
    const char *path = argument_text(call, "save");
    const bool goes_back = resumed && (!path || strcmp(path, resumed) == 0);
    if (goes_back && is_own_record(resumed)) {
        path = resumed;
    } else if (!path) {
        return saves_new_path(rd_rules_describe(game->rules)->name, game->path, &call->error);
    } else if (file_exists(path)) {
        return blame_file(call, path,
                          usage_error(call, "exists already; --resume it, or name another file"));
    }
    return span_copy(span_of(path), game->path, sizeof game->path)
               ? RD_OK
               : usage_error(call, "the file's name is too long");
}

static rd_status open_game(invocation *call, session *game) {
    static char latest[PATH_MAX]; /* An error may name it after this returns. */
    const char *resumed = argument_text(call, "resume");
    if (!resumed && argument_text(call, "continue")) {
        TRY(saves_latest(latest, &call->error));
        resumed = latest;
    }
    if (resumed && (call->word_count > 0 || argument_text(call, "set"))) {
        return usage_error(call, "a saved game brings its own rules: leave out GAME and --set");
    }
    if (resumed && strcmp(resumed, "-") == 0) {
        return usage_error(call, "--resume needs a file, since moves come from standard input");
    }
    if (resumed) {
        TRY(load_record(call, resumed));
    } else {
        const char *bot = argument_text(call, "bot");
        TRY(argument_rules_for(call, call->word_count > 0 ? call->words[0] : rd_catalog_name(0),
                               &bot, bot ? 1 : 0));
        TRY(new_record(call));
    }
    game->record = call->record;
    game->rules = rd_record_rules(call->record);
    game->view = call->view;
    return pick_path(call, game, resumed);
}

/* The bot that a saved game has in that seat, or NULL. */
static const char *saved_bot(const session *game, int seat) {
    const char *name = referee_seat_tag(game->record, "player", (rd_seat)seat);
    return name && player_name_is_known(name) ? name : NULL;
}

/* From --seat; else those who played a saved game; else the first seat. */
static rd_status pick_people(invocation *call, session *game, unsigned *out) {
    static const char *const OTHERS[] = {"all", "random", NULL};
    const int seats = rd_rules_describe(game->rules)->seats;
    const char *word = NULL;
    for (int index = 0; (word = argument_nth(call, "seat", index)) != NULL; index++) {
        int seat = 0;
        TRY(argument_seat(game->rules, word, OTHERS, &seat, &call->error));
        if (seat == RD_MAX_SEATS) {
            *out = (1U << seats) - 1;
        } else {
            *out |= 1U << (seat < seats ? seat : (int)rd_rng_below(&game->rng, (uint32_t)seats));
        }
    }
    for (int seat = 0; seat < seats && !argument_text(call, "seat"); seat++) {
        if (referee_seat_tag(game->record, "player", (rd_seat)seat) && !saved_bot(game, seat)) {
            *out |= 1U << seat;
        }
    }
    *out = *out ? *out : 1U;
    return RD_OK;
}

static rd_status seat_bot(invocation *call, session *game, int seat) {
    const char *name = argument_text(call, "bot");
    name = name ? name : saved_bot(game, seat);
    char kept[RD_TAG_VALUE_SIZE]; /* Setting the tag frees its old value. */
    snprintf(kept, sizeof kept, "%s", name ? name : USUAL_BOT);
    if (!player_takes_setups(kept) && rd_record_step_count(game->record) > 0) {
        return usage_error(call, "a bot of this protocol cannot join a game under way");
    }
    const player_spec spec = {
        .name = kept, .seed = rd_rng_next(&game->rng), .budget = game->budget};
    TRY(player_new(game->rules, &spec, &game->seats[seat].bot, &call->error));
    return referee_set_seat_tag(game->record, "player", (rd_seat)seat, kept, &call->error);
}

static rd_status fill_seats(invocation *call, session *game) {
    const int seats = rd_rules_describe(game->rules)->seats;
    unsigned people = 0;
    TRY(pick_people(call, game, &people));
    for (int seat = 0; seat < seats; seat++) {
        game->seats[seat].news =
            first_event_of_ply(game->record, session_state(game)->ply - seats + 1);
        TRY(labels_pick(game->rules, argument_text(call, "labels"), &game->seats[seat].labels,
                        &call->error));
        if (!(people >> seat & 1U)) {
            TRY(seat_bot(call, game, seat));
        } else if (saved_bot(game, seat) ||
                   !referee_seat_tag(game->record, "player", (rd_seat)seat)) {
            TRY(referee_set_seat_tag(game->record, "player", (rd_seat)seat, PERSON, &call->error));
        }
    }
    return RD_OK;
}

/* If the file cannot be written, the record is printed: nothing is lost. */
static rd_status take_leave(invocation *call, session *game) {
    const rd_status status = game->saved ? RD_OK : session_save(game, &call->error);
    char *text = NULL;
    if (status != RD_OK && rd_record_write(game->record, &text) == RD_OK) {
        say("The game could not be saved, so here is its record:\n\n");
        say_text(text);
        free(text);
    }
    TRY(blame_file(call, game->path, status));
    const bool over = session_state(game)->phase == RD_PHASE_OVER;
    const char *quote = strchr(game->path, ' ') ? "\"" : "";
    say("The game is saved. To %s:\n  redoubt %s %s%s%s\n", over ? "look through it" : "go on",
        over ? "show --history" : "play --resume", quote, game->path, quote);
    return RD_OK;
}

static rd_status play(invocation *call, session *game) {
    TRY(pick_seed(call, game));
    TRY(argument_budget(call, &game->budget));
    TRY(open_game(call, game));
    if (session_state(game)->phase == RD_PHASE_OVER) {
        return error_illegal(&call->error, "game-over", "that game is over; `show` displays it");
    }
    TRY(fill_seats(call, game));
    TRY(blame_file(call, game->path, session_save(game, &call->error)));
    rd_error fault = {0};
    const rd_status status = session_run(game, &fault);
    TRY(take_leave(call, game));
    call->error = fault;
    return status;
}

static rd_status run(invocation *call) {
    static session game; /* An error may name its path after this returns. */
    game.at_keyboard = RD_NONE;
    const rd_status status = play(call, &game);
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        player_free(game.seats[seat].bot);
    }
    return status;
}

const command PLAY_COMMAND = {
    .name = "play",
    .summary = "play in the terminal",
    .usage = "[GAME] [OPTIONS]\n--resume FILE [OPTIONS]\n--continue",
    .about = "Plays a game against the computer, or between people on one keyboard with a cover\n"
             "between turns. The game is saved after every move. Type help at any prompt.",
    .examples = "play barrage --bot level2 --seat blue\n"
                "play generals --seat all --save evening.redoubt\n"
                "play --resume evening.redoubt\n"
                "play --continue",
    .flags =
        (const flag[]){
            {"seat", "SEAT", "a person's seat: its name or number, random, or all", true},
            {"bot", "BOT", "who plays the other seats (default level3)", false},
            {"save", "FILE", "where to save (default: in ~/.local/share/redoubt/saved)", false},
            {"resume", "FILE", "go on from a record", false},
            {"continue", NULL, "go on with the last unfinished game in that folder", false},
            FLAG_LABELS,
            {"seed", "N", "makes setups and bots repeatable", false},
            FLAG_MOVETIME,
            FLAG_NODES,
            FLAG_SET,
            {0}},
    .most_words = 1,
    .run = run,
};

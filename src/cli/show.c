#include <stdlib.h>
#include <string.h>

#include "arena/referee.h"
#include "cli/arguments.h"
#include "cli/records.h"
#include "core/spelling.h"
#include "display/narration.h"
#include "display/screen.h"
#include "display/svg.h"
#include "display/terminal.h"
#include "display/wording.h"

typedef enum { SHOW_TEXT, SHOW_SVG, SHOW_BOARD, SHOW_PIECES } show_format;
static const char *const FORMATS[] = {"text", "svg", "board", "pieces", NULL};

/* An unfinished game may be one that the reader is playing, so it is not given away unasked. */
static rd_status pick_viewer(invocation *call, rd_seat *out) {
    static const char *const OTHERS[] = {"spectator", "all", NULL};
    const bool over = rd_game_state(rd_record_game(call->record))->phase == RD_PHASE_OVER;
    const char *word = argument_text(call, "as");
    int seat = 0;
    TRY(argument_seat(rd_record_rules(call->record), word ? word : OTHERS[over], OTHERS, &seat,
                      &call->error));
    if (seat < RD_MAX_SEATS) {
        *out = (rd_seat)seat;
    } else {
        *out = seat == RD_MAX_SEATS ? RD_SPECTATOR : RD_REFEREE;
    }
    return RD_OK;
}

static rd_status observe(invocation *call) {
    rd_seat viewer = RD_SPECTATOR;
    TRY(pick_viewer(call, &viewer));
    int ply = rd_game_state(rd_record_game(call->record))->ply;
    TRY(argument_int(call, "ply", 0, ply, &ply));
    rd_game *game = NULL;
    if (rd_game_new(rd_record_rules(call->record), &game) != RD_OK) {
        return error_no_memory(&call->error);
    }
    rd_record_seek(call->record, ply, game);
    rd_game_observe(game, viewer, call->view);
    rd_game_free(game);
    return RD_OK;
}

static void print_heading(const invocation *call, const scene *shown) {
    const rd_seat viewer = rd_view_viewer(shown->view);
    say_bold("%s", shown->info->title);
    say(", ply %d of %d, ", rd_view_state(shown->view)->ply,
        rd_game_state(rd_record_game(call->record))->ply);
    if (viewer == RD_REFEREE) {
        say("with every rank shown\n");
    } else if (viewer == RD_SPECTATOR) {
        say("as a spectator sees it (--as SEAT or --as all shows more)\n");
    } else {
        say("as %s sees it\n", word_seat(shown->view, viewer).text);
    }
    int named = 0;
    for (int seat = 0; seat < shown->info->seats; seat++) {
        const char *name = referee_seat_tag(call->record, "player", (rd_seat)seat);
        if (name) {
            say("%s%s: %s", named++ ? ", " : "", word_seat(shown->view, (rd_seat)seat).text, name);
        }
    }
    say("%s\n", named ? "\n" : "");
}

static rd_status print_text(invocation *call, const scene *shown) {
    print_heading(call, shown);
    TRY(screen_print_board(shown, false, &call->error));
    say("\n");
    const int from_ply = argument_text(call, "history") ? 0 : rd_view_state(shown->view)->ply;
    narrate(shown, call->record, first_event_of_ply(call->record, from_ply));
    screen_print_state(shown);
    return RD_OK;
}

static char board_character(const scene *shown, rd_square square) {
    if (square == RD_NONE) {
        return '#';
    }
    const rd_piece piece = rd_view_piece_at(shown->view, square);
    if (piece == RD_NONE) {
        return rd_rules_square(shown->rules, square)->solid ? '~' : '.';
    }
    const rd_piece_info about = scene_piece(shown, piece);
    if (about.rank == RD_NONE) {
        return '?';
    }
    const char letter = rd_rules_rank(shown->rules, about.rank)->letter;
    return about.side == 0 ? text_upper(letter) : text_lower(letter);
}

static rd_status write_board(invocation *call, FILE *out, const scene *shown) {
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        if (shown->info->seats != 2 ||
            !text_is_letter(rd_rules_rank(shown->rules, (rd_rank)rank)->letter)) {
            return usage_error(call,
                               "a board string tells sides apart by letter case, which cannot work "
                               "in %s; use --format pieces",
                               shown->info->name);
        }
    }
    for (int y = shown->info->height - 1; y >= 0; y--) {
        for (int x = 0; x < shown->info->width; x++) {
            fputc(board_character(shown, rd_rules_square_at(shown->rules, x, y)), out);
        }
    }
    fputc('\n', out);
    return RD_OK;
}

static void write_pieces(FILE *out, const scene *shown) {
    const char *gap = "";
    for (int side = 0; side < shown->info->seats; side++) {
        if (side > 0) {
            fprintf(out, "%s/", gap);
            gap = " ";
        }
        for (int square = 0; square < shown->info->squares; square++) {
            const rd_piece piece = rd_view_piece_at(shown->view, (rd_square)square);
            if (piece == RD_NONE) {
                continue;
            }
            const rd_piece_info about = scene_piece(shown, piece);
            if (scene_colour(shown, &about) == side) {
                fprintf(out, "%s%s@%s", gap,
                        about.rank == RD_NONE ? "?" : rd_rules_rank(shown->rules, about.rank)->name,
                        rd_rules_square(shown->rules, (rd_square)square)->name);
                gap = " ";
            }
        }
    }
    fputc('\n', out);
}

/* A picture, or the one line of the other formats. */
static bool is_drawing(span start) {
    const bool is_one_line =
        memchr(start.start, '\n', start.length) == start.start + start.length - 1;
    return span_starts_with(start, "<svg") || is_one_line;
}

static rd_status save_drawing(const char *path, const void *bytes, size_t length, rd_error *err) {
    TRY(file_check_kind(path, "a drawing", is_drawing, err));
    return file_save(path, bytes, length, err);
}

static rd_status write_document(invocation *call, const scene *shown, show_format format) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out) {
        return error_no_memory(&call->error);
    }
    rd_status status = RD_OK;
    if (format == SHOW_SVG) {
        svg_write(out, shown);
    } else if (format == SHOW_BOARD) {
        status = write_board(call, out, shown);
    } else {
        write_pieces(out, shown);
    }
    if (fclose(out) != 0) {
        status = error_no_memory(&call->error);
    }
    if (status == RD_OK) {
        status = write_output(call, argument_text(call, "output"), save_drawing, text, length);
    }
    free(text);
    return status;
}

static rd_status show(invocation *call, show_format format) {
    TRY(observe(call));
    label_style labels = LABELS_LETTERS;
    TRY(labels_pick(rd_record_rules(call->record), argument_text(call, "labels"), &labels,
                    &call->error));
    scene shown = scene_of(call->view, labels);
    scene_mark_last_move(&shown, call->record);
    return format == SHOW_TEXT ? print_text(call, &shown) : write_document(call, &shown, format);
}

static rd_status run(invocation *call) {
    const char *word = argument_text(call, "format");
    int format = argument_text(call, "output") ? SHOW_SVG : SHOW_TEXT;
    if (word) {
        TRY(spelling_pick(span_of(word), FORMATS, "format", &format, &call->error));
    }
    if (format == SHOW_TEXT && argument_text(call, "output")) {
        return usage_error(call, "text goes to standard output; --output is for the other formats");
    }
    /* A record that breaks the rules is shown up to its fault, which is then reported. */
    const rd_status loaded = load_record(call, call->words[0]);
    if (!call->view) {
        return loaded;
    }
    const rd_error fault = call->error;
    call->error_file = NULL;
    TRY(show(call, (show_format)format));
    call->error = fault;
    return blame_file(call, call->words[0], loaded);
}

const command SHOW_COMMAND = {
    .name = "show",
    .summary = "draw a record at any ply, as text or SVG",
    .usage = "FILE [OPTIONS]",
    .about =
        "Shows a record of any format at one ply, as one seat, a spectator or the referee saw\n"
        "it. Unless told, it shows all of a finished game and a spectator's view of any other.",
    .examples = "match generals greedy greedy --games 1 --save to-show\n"
                "show to-show/game-000001.redoubt --ply 2 --as black\n"
                "show to-show/game-000001.redoubt --output end.svg\n"
                "show to-show/game-000001.redoubt --ply 0 --format board",
    .flags =
        (const flag[]){{"ply", "N", "the position after this many plies (default: the end)", false},
                       {"as", "VIEWER", "a seat's name or number, spectator, or all", false},
                       {"format", "F",
                        "text, svg, board (one line of letters) or pieces (RANK@SQUARE)", false},
                       {"output", "FILE", "write to this file, as SVG unless told", false},
                       {"history", NULL, "tell every ply so far, not just the last", false},
                       FLAG_LABELS,
                       {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};

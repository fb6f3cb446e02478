#include "display/wording.h"

#include <string.h>

#include "core/text.h"

enum { SHORTEST_RUN = 3, MOST_EXCEPTIONS = 3 };

phrase word_side(const rd_rules *rules, rd_seat side) {
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    text_write(&writer, "%s", rd_rules_seat(rules, side)->name);
    out.text[0] = text_upper(out.text[0]);
    return out;
}

phrase word_seat(const rd_view *view, rd_seat seat) {
    const rd_seat side = rd_view_side(view, seat);
    if (side != RD_NONE) {
        return word_side(rd_view_rules(view), side);
    }
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    text_write(&writer, "Player %d", seat + 1);
    return out;
}

static const char *title(const rd_rules *rules, int rank) {
    return rd_rules_rank(rules, (rd_rank)rank)->title;
}

phrase word_rank(const scene *shown, rd_rank rank) {
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    text_write(&writer, "%s (%s)", title(shown->rules, rank), scene_label(shown, rank).text);
    return out;
}

phrase word_piece(const scene *shown, rd_piece piece, rd_rank rank) {
    const rd_seat side = scene_piece(shown, piece).side;
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    if (side == RD_NONE) {
        text_write(&writer, "A face-down ");
    } else {
        text_write(&writer, "%s's ", word_side(shown->rules, side).text);
    }
    text_write(&writer, "%s", rank == RD_NONE ? "piece" : word_rank(shown, rank).text);
    return out;
}

static int strength(const scene *shown, int rank) {
    return rd_rules_rank(shown->rules, (rd_rank)rank)->strength;
}

/* How many ranks of the set, from this one, stand in falling order of strength. */
static int run_length(const scene *shown, const rd_rank_set *ranks, int first) {
    int next = first + 1;
    while (next < shown->info->ranks && rd_rank_set_has(ranks, (rd_rank)next) &&
           strength(shown, next) > 0 && strength(shown, next) < strength(shown, next - 1)) {
        next++;
    }
    return next - first >= SHORTEST_RUN ? next - first : 1;
}

static int next_member(const scene *shown, const rd_rank_set *ranks, int from) {
    while (from < shown->info->ranks && !rd_rank_set_has(ranks, (rd_rank)from)) {
        from++;
    }
    return from;
}

static bool has_all_above(const scene *shown, const rd_rank_set *ranks, int rank) {
    for (int other = 0; other < shown->info->ranks; other++) {
        if (strength(shown, other) > strength(shown, rank) &&
            !rd_rank_set_has(ranks, (rd_rank)other)) {
            return false;
        }
    }
    return true;
}

static void write_ranks(const scene *shown, const rd_rank_set *ranks, text_writer *out) {
    const int first = next_member(shown, ranks, 0);
    bool has_run = false;
    for (int rank = first; rank < shown->info->ranks;) {
        const int length = run_length(shown, ranks, rank);
        const int weakest = rank + length - 1;
        const int next = next_member(shown, ranks, rank + length);
        if (rank != first && next < shown->info->ranks) {
            text_write(out, ", ");
        } else if (rank != first) {
            text_write(out, "%s or ", has_run ? "," : "");
        }
        text_write(out, "%s", title(shown->rules, weakest));
        if (length > 1 && rank == 0 && has_all_above(shown, ranks, weakest)) {
            text_write(out, " or higher");
        } else if (length > 1) {
            text_write(out, " to %s", title(shown->rules, rank));
        }
        has_run |= length > 1;
        rank = next;
    }
}

phrase word_rank_set(const scene *shown, const rd_rank_set *ranks) {
    rd_rank_set missing = {0};
    int missing_count = 0;
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        if (!rd_rank_set_has(ranks, (rd_rank)rank)) {
            rd_rank_set_add(&missing, (rd_rank)rank);
            missing_count++;
        }
    }
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    if (missing_count <= MOST_EXCEPTIONS && missing_count * 3 < shown->info->ranks) {
        text_write(&writer, "anything%s", missing_count ? " but " : "");
        write_ranks(shown, &missing, &writer);
    } else {
        write_ranks(shown, ranks, &writer);
    }
    return out;
}

/* The objective's title stands between `before` and `after`, if there is an `after`. */
static const struct {
    const char *reason, *before, *after;
} REASONS[] = {
    {"objective-captured", "the ", " was captured"},
    {"objective-arrived", "the ", " reached the far row"},
    {"objectives-met", "the allies' ", "s met"},
    {"no-movable-piece", "no piece left that can move", NULL},
    {"no-legal-move", "no legal move", NULL},
    {"both-immobile", "neither side can move", NULL},
    {"quiet-limit", "too long without a fight", NULL},
    {"ply-limit", "the game reached its greatest length", NULL},
    {"slow-opening", "no challenge in the opening", NULL},
    {"pursuit", "perpetual pursuit", NULL},
    {"timeout", "out of time", NULL},
    {"abandoned", "the game was abandoned", NULL},
};

static const char *objective_title(const rd_rules *rules) {
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        const rd_rank_info *about = rd_rules_rank(rules, (rd_rank)rank);
        if (about->objective && about->count > 0) {
            return about->title;
        }
    }
    return "objective";
}

phrase word_reason(const rd_rules *rules, const char *reason) {
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    for (size_t index = 0; index < COUNT_OF(REASONS); index++) {
        if (strcmp(reason, REASONS[index].reason) == 0) {
            text_write(&writer, "%s", REASONS[index].before);
            if (REASONS[index].after) {
                text_write(&writer, "%s%s", objective_title(rules), REASONS[index].after);
            }
            return out;
        }
    }
    for (; *reason; reason++) {
        text_write(&writer, "%c", *reason == '-' ? ' ' : *reason);
    }
    return out;
}

static void write_result(const rd_view *view, text_writer *out) {
    const rd_state *state = rd_view_state(view);
    int winners = 0;
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (state->winners >> seat & 1U) {
            text_write(out, "%s%s", winners++ ? " and " : "", word_seat(view, (rd_seat)seat).text);
        }
    }
    if (winners == 0) {
        text_write(out, "Draw");
    } else {
        text_write(out, " win%s", winners == 1 ? "s" : "");
    }
    text_write(out, ": %s", word_reason(rd_view_rules(view), state->reason).text);
}

phrase word_state(const rd_view *view) {
    const rd_state *state = rd_view_state(view);
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    if (state->phase == RD_PHASE_OVER) {
        write_result(view, &writer);
    } else if (state->phase == RD_PHASE_PLAY) {
        text_write(&writer, "%s to move", word_seat(view, state->to_move).text);
    } else {
        text_write(&writer, "Play has not begun");
    }
    return out;
}

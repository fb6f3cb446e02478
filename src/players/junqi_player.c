/* Hosts an engine of the Luzhanqi championship's protocol, as its referee would. */
#include <string.h>

#include "players/outside.h"
#include "protocols/junqi.h"
#include "support/clock.h"

enum { END_LOST, END_WON, END_OTHERWISE };

typedef struct {
    int number; /* From 1; 0 if there is none to report. */
    told_ply ply;
} untold_ply;

typedef struct {
    outside head;
    bool has_greeted, has_set_up;
    untold_ply own, opposing;
    rd_square flag; /* The opponent's, which has been shown since ply `flag_since`. */
    int flag_since;
} junqi_player;

static void hear(player *self, const rd_event *event) {
    junqi_player *own = (junqi_player *)self;
    untold_ply heard = {.number = event->ply};
    if (ply_from_event(event, &heard.ply)) {
        untold_ply *latest = event->seat == self->seat ? &own->own : &own->opposing;
        *latest = heard;
    } else if (strcmp(event->kind, "show") == 0 &&
               rd_rules_square(self->rules, event->to)->home != self->seat) {
        own->flag = event->to;
        own->flag_since = event->ply;
    }
}

/* Any reply will do: some engines leave out the word NAME. */
static rd_status start(player *self, rd_error *err) {
    junqi_player *own = (junqi_player *)self;
    if (own->has_greeted) {
        return RD_OK;
    }
    own->has_greeted = true;
    program_queue(own->head.bot, "INFO 1.0");
    span name;
    return outside_ask(&own->head, OFF_THE_CLOCK, &name, err);
}

static rd_status read_keyword(span *line, const char *keyword, rd_error *refusal) {
    span word = {0};
    if (!span_next_word(line, &word) || !span_is(word, keyword)) {
        return error_syntax(refusal, "bad-answer", "this answer must start with %s", keyword);
    }
    *line = span_trim(*line);
    return RD_OK;
}

static rd_status read_array(const player *self, span line, rd_setup *out, rd_error *refusal) {
    TRY(read_keyword(&line, "ARRAY", refusal));
    return junqi_read_array(self->rules, self->seat, line, out, refusal);
}

static rd_status read_best_move(const player *self, span line, told_ply *out, rd_error *refusal) {
    TRY(read_keyword(&line, "BESTMOVE", refusal));
    return junqi_read_move(self->rules, self->seat, line, out, refusal);
}

static int quiet_steps(const rd_rules *rules) {
    int steps = JUNQI_MOST_STEPS;
    span_to_int(span_of(rd_rules_find_option(rules, "quiet_limit")->value), 1, JUNQI_MOST_STEPS,
                &steps);
    return steps;
}

static int game_seconds(const player *self) {
    if (!self->has_clock) {
        return JUNQI_USUAL_SECONDS;
    }
    const int64_t seconds = self->clock.remaining_ms[self->seat] / MS_PER_SECOND;
    return seconds < JUNQI_MOST_SECONDS ? (int)seconds : JUNQI_MOST_SECONDS;
}

static rd_status set_up(player *self, rd_setup *out, rd_error *err) {
    junqi_player *own = (junqi_player *)self;
    TRY(start(self, err));
    /* Engines read fixed columns. */
    program_queue(own->head.bot, "START %d %04d %02d", self->seat, game_seconds(self),
                  quiet_steps(self->rules));
    span line;
    TRY(outside_ask(&own->head, OFF_THE_CLOCK, &line, err));
    rd_error refusal;
    TRY(outside_judge(&own->head, read_array(self, line, out, &refusal), line, &refusal, err));
    own->has_set_up = true;
    return outside_check_setup(&own->head, out, line, err);
}

static void write_flag(const junqi_player *own, int ply, char out[JUNQI_POINT_SIZE]) {
    const player *self = &own->head.head;
    const bool is_shown = own->flag_since > 0 && own->flag_since <= ply;
    junqi_write_point(self->rules, self->seat, is_shown ? own->flag : RD_NONE, out);
}

static void queue_result(junqi_player *own) {
    if (own->own.number > 0) {
        char flag[JUNQI_POINT_SIZE];
        write_flag(own, own->own.number, flag);
        program_queue(own->head.bot, "RESULT %d %s", junqi_result(&own->own.ply), flag);
        own->own.number = 0;
    }
}

static void queue_go(junqi_player *own) {
    const player *self = &own->head.head;
    char move[JUNQI_MOVE_SIZE] = JUNQI_NO_MOVE;
    char flag[JUNQI_POINT_SIZE];
    int result = 0;
    if (own->opposing.number > 0) {
        junqi_write_move(self->rules, self->seat, &own->opposing.ply, move);
        result = junqi_result(&own->opposing.ply);
    }
    write_flag(own, own->opposing.number, flag);
    program_queue(own->head.bot, "GO %s %d %s", move, result, flag);
}

static rd_status decide(player *self, const rd_view *view, player_decision *out, rd_error *err) {
    junqi_player *own = (junqi_player *)self;
    if (!own->has_set_up) {
        return outside_cannot_join("junqi", err);
    }
    queue_result(own);
    queue_go(own);
    span line;
    TRY(outside_ask(&own->head, ON_THE_CLOCK, &line, err));
    told_ply ply;
    rd_error refusal;
    TRY(outside_judge(&own->head, read_best_move(self, line, &ply, &refusal), line, &refusal, err));
    return outside_check_ply(&own->head, view, &ply, line, &out->action, err);
}

static bool finish(player *self, const rd_view *view) {
    junqi_player *own = (junqi_player *)self;
    const rd_seat winner = rd_view_state(view)->winner;
    const int decided = winner == self->seat ? END_WON : END_LOST;
    queue_result(own);
    program_queue(own->head.bot, "END %d", winner == RD_NONE ? END_OTHERWISE : decided);
    return program_dismiss(own->head.bot);
}

static const player_kind JUNQI = {.start = start,
                                  .hear = hear,
                                  .set_up = set_up,
                                  .decide = decide,
                                  .check = outside_check,
                                  .finish = finish,
                                  .free = outside_free};

rd_status junqi_player_new(const rd_rules *rules, const char *text, const player_spec *spec,
                           player **out, rd_error *err) {
    TRY(junqi_require_game(rules, err));
    return outside_new(sizeof(junqi_player), &JUNQI, text, spec, out, err);
}

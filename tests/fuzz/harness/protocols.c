#include "harness/protocols.h"

#include <stdlib.h>
#include <string.h>

#include "arena/referee.h"
#include "harness/checks.h"
#include "harness/scripted_child.h"
#include "protocols/guest/guest.h"
#include "support/records.h"

enum { MOST_PLIES = 400, DRAW_QUESTION_PLY = 3, NAME_SIZE = 64 };

typedef struct {
    char *bytes;
    size_t length;
} written_text;

static span span_of_written(written_text text) {
    return (span){text.bytes, text.length};
}

static void referee_game(const referee_table *table, rd_seat program_seat) {
    const rd_state *state = record_state(table->record);
    rd_rng rng;
    rd_rng_seed(&rng, 0);
    rd_error err = {0};
    expect_ok(referee_greet(table, program_seat, &err), &err);
    while (state->phase != RD_PHASE_OVER && state->ply < MOST_PLIES) {
        if (state->phase == RD_PHASE_CHANCE) {
            expect_ok(rd_record_roll(table->record, &rng, &err), &err);
            continue;
        }
        if (state->ply == DRAW_QUESTION_PLY) {
            rd_game_observe(rd_record_game(table->record), program_seat, table->view);
            player_accepts_draw(table->players[program_seat], table->view);
        }
        expect_ok(referee_take_turn(table, referee_next_seat(state), &err), &err);
    }
    referee_finish(table);
}

/* The transcript may be NULL. */
static bool host(const char *protocol, span input, FILE *transcript) {
    const rd_rules *rules = built_in_rules(take_until(&input, '\n'));
    const int seats = rules ? rd_rules_describe(rules)->seats : 0;
    int program_seat = 0;
    if (!span_to_int(take_until(&input, '\n'), 0, seats - 1, &program_seat)) {
        return false;
    }
    scripted_child_will_write(input);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s:exit", protocol);

    referee_table table = {0};
    assert_int_equal(rd_record_new(rules, &table.record), RD_OK);
    assert_int_equal(rd_view_new(rules, &table.view), RD_OK);
    bool went_well = true;
    for (int seat = 0; seat < seats; seat++) {
        const player_spec spec = {.name = seat == program_seat ? name : "random",
                                  .transcript = transcript};
        went_well &= player_new(rules, &spec, &table.players[seat], NULL) == RD_OK;
    }
    if (went_well) {
        referee_game(&table, (rd_seat)program_seat);
        expect_round_trip(table.record);
        const forfeit_kind forfeit = referee_forfeit_of(table.record, (rd_seat)program_seat);
        went_well = record_state(table.record)->ply > 1 &&
                    (forfeit == FORFEIT_NONE || forfeit == FORFEIT_CRASH);
    }
    for (int seat = 0; seat < seats; seat++) {
        player_free(table.players[seat]);
    }
    rd_view_free(table.view);
    rd_record_free(table.record);
    return went_well;
}

bool try_as_host(const char *protocol, span input) {
    return host(protocol, input, NULL);
}

static bool visit(const char *protocol, span input, FILE *output) {
    FILE *words = fmemopen((char *)input.start, input.length, "r");
    assert_non_null(words);
    rd_error err = {0};
    const rd_status status =
        guest_run(protocol, &(guest_plan){.bot = "random", .input = words, .output = output}, &err);
    fclose(words);
    return is_accepted(status, &err, input);
}

bool try_as_guest(const char *protocol, span input) {
    written_text answers;
    FILE *output = open_memstream(&answers.bytes, &answers.length);
    const bool accepted = input.length > 0 && visit(protocol, input, output);
    fclose(output);
    free(answers.bytes);
    return accepted;
}

/* What the host says to a bot that gives these answers, up to the question that it leaves open. */
static written_text questions_for(const char *protocol, span answers) {
    written_text log;
    FILE *transcript = open_memstream(&log.bytes, &log.length);
    host(protocol, answers, transcript);
    fclose(transcript);

    written_text questions;
    FILE *out = open_memstream(&questions.bytes, &questions.length);
    static const char SENT[] = "> ";
    for (span rest = span_of_written(log); rest.length > 0;) {
        const span line = take_until(&rest, '\n');
        if (span_starts_with(line, SENT)) {
            const span said = span_skip(line, strlen(SENT));
            fprintf(out, "%.*s\n", (int)said.length, said.start);
        }
    }
    fclose(out);
    free(log.bytes);
    return questions;
}

/* As try_as_host takes them. */
static written_text answers_to(const char *protocol, const char *game, int seat, span questions) {
    written_text answers;
    FILE *out = open_memstream(&answers.bytes, &answers.length);
    fprintf(out, "%s\n%d\n", game, seat);
    assert_true(questions.length == 0 || visit(protocol, questions, out));
    fclose(out);
    return answers;
}

/* Both ends are seeded, so each round repeats the one before and adds an answer. */
void seeds_add_talks(seed_list *seeds, listener who, const char *protocol, const char *game,
                     int answers) {
    for (int seat = 0; seat < 2; seat++) {
        written_text asked = {0};
        written_text answered = answers_to(protocol, game, seat, span_of(""));
        for (int round = 0; round < answers; round++) {
            free(asked.bytes);
            asked = questions_for(protocol, span_of_written(answered));
            free(answered.bytes);
            answered = answers_to(protocol, game, seat, span_of_written(asked));
        }
        seeds_add(seeds, span_of_written(who == FOR_THE_HOST ? answered : asked));
        free(asked.bytes);
        free(answered.bytes);
    }
}

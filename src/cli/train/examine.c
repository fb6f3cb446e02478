#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/train/session.h"
#include "core/error.h"
#include "display/terminal.h"
#include "train/army/exam.h"

static json_t *cost_json(const guess_cost *cost) {
    return json_pack("{s:I, s:f, s:f}", "pieces", (json_int_t)cost->pieces, "learned",
                     cost->learned, "counts_only", cost->counts_only);
}

static void say_cost(const char *when, const guess_cost *cost) {
    say("%-18s%10.0f%10.3f%14.3f\n", when, cost->pieces, cost->learned, cost->counts_only);
}

rd_status train_examine(invocation *call, const train_session *run) {
    belief_exam exam;
    TRY(examine_beliefs(call->rules, run->pupil, &run->games, &exam, &call->error));
    if (exam.setups == 0) {
        return error_syntax(&call->error, "no-games",
                            "--examine needs --learn-from, with games of %s whose setups are held "
                            "out (about one in sixteen)",
                            rd_rules_describe(call->rules)->name);
    }
    if (call->json) {
        return print_json(json_pack("{s:I, s:o, s:o}", "setups", (json_int_t)exam.setups,
                                    "at_start", cost_json(&exam.at_start), "in_play",
                                    cost_json(&exam.in_play)),
                          &call->error);
    }
    say("Bits to name a hidden rank, in %zu held-out setups\n\n", exam.setups);
    say("%-18s%10s%10s%14s\n", "", "Pieces", "Learned", "Counts only");
    say_cost("At the start", &exam.at_start);
    say_cost("Every tenth ply", &exam.in_play);
    return RD_OK;
}

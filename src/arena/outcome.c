#include "arena/outcome.h"

#include "redoubt/rules.h"
#include "support/report.h"

void arena_outcome_of(const rd_record *record, arena_outcome *out) {
    const rd_state *end = rd_game_state(rd_record_game(record));
    *out = (arena_outcome){.winners = end->winners, .out = end->out, .plies = end->ply};
    snprintf(out->reason, sizeof out->reason, "%s", end->reason);
    for (int seat = 0; seat < rd_rules_describe(rd_record_rules(record))->seats; seat++) {
        out->forfeits[seat] = referee_forfeit_of(record, (rd_seat)seat);
        if (out->forfeits[seat] != FORFEIT_NONE) {
            report_printable(referee_seat_tag(record, "forfeit", (rd_seat)seat), out->causes[seat],
                             sizeof out->causes[seat]);
        }
    }
}

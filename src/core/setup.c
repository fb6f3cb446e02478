/* Setups in the public API: checks that numbers are in range, then hands over to the engine. */
#include <string.h>

#include "core/engine.h"

static bool takes_setup(const rd_rules *rules, rd_seat seat) {
    return rules->info.has_setup && seat < rules->info.seats;
}

static bool is_in_range(const rd_rules *rules, rd_square square, rd_rank rank) {
    return rank < rules->info.ranks && (square < rules->info.squares || square == RD_NONE);
}

static rd_status check_takes_setup(const rd_rules *rules, rd_seat seat, rd_error *err) {
    if (!takes_setup(rules, seat)) {
        return error_illegal(err, "no-setup-due", "%s takes no setup from seat %d",
                             rules->info.name, seat);
    }
    return RD_OK;
}

bool rd_setup_allows(const rd_rules *rules, rd_seat seat, rd_square square, rd_rank rank) {
    return takes_setup(rules, seat) && is_in_range(rules, square, rank) &&
           rules->engine->setup_allows(rules, seat, square, rank);
}

rd_status rd_setup_check(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                         rd_error *err) {
    TRY(check_takes_setup(rules, seat, err));
    if (setup->count < 0 || setup->count > RD_MAX_SETUP_PIECES) {
        return error_syntax(err, "bad-setup", "a setup cannot have %d pieces", setup->count);
    }
    for (int i = 0; i < setup->count; i++) {
        if (!is_in_range(rules, setup->pieces[i].square, setup->pieces[i].rank)) {
            return error_syntax(err, "bad-setup",
                                "piece %d of the setup has a square or rank that does not exist",
                                i + 1);
        }
    }
    return rules->engine->setup_check(rules, seat, setup, err);
}

void rd_setup_random(const rd_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out) {
    memset(out, 0, sizeof *out);
    if (takes_setup(rules, seat)) {
        rules->engine->setup_random(rules, seat, rng, out);
    }
}

void rd_setup_format(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                     char out[RD_SETUP_TEXT_SIZE]) {
    text_writer writer = text_writer_on(out, RD_SETUP_TEXT_SIZE);
    if (takes_setup(rules, seat)) {
        rules->engine->setup_format(rules, seat, setup, &writer);
    }
}

rd_status rd_setup_parse(const rd_rules *rules, rd_seat seat, const char *text, rd_setup *out,
                         rd_error *err) {
    memset(out, 0, sizeof *out);
    TRY(check_takes_setup(rules, seat, err));
    TRY(rules->engine->setup_parse(rules, seat, span_trim(span_of(text)), out, err));
    return rd_setup_check(rules, seat, out, err);
}

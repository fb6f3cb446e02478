#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "arena/ratings.h"
#include "cli/arena/report.h"
#include "core/text.h"
#include "display/terminal.h"
#include "display/wording.h"

enum { PERCENT = 100, NARROWEST_NAMES = 8, WIDEST_NAMES = 40 };

static int name_width(const arena_plan *plan) {
    size_t width = NARROWEST_NAMES;
    for (int bot = 0; bot < plan->bot_count; bot++) {
        const size_t length = strlen(plan->bots[bot].label);
        width = length > width ? length : width;
    }
    return width < WIDEST_NAMES ? (int)width : WIDEST_NAMES;
}

static phrase word_elo(const set_sample *sample) {
    const estimate elo = estimate_elo(estimate_score(sample));
    phrase out;
    text_writer writer = text_writer_on(out.text, sizeof out.text);
    if (isfinite(elo.value)) {
        text_write(&writer, "%+ld (%+ld to %+ld)", lround(elo.value), lround(elo.low),
                   lround(elo.high));
    } else if (elo.value > 0) {
        text_write(&writer, "%+ld or more", lround(elo.low));
    } else {
        text_write(&writer, "%+ld or less", lround(elo.high));
    }
    return out;
}

static void print_heading(const arena_plan *plan, const arena_results *results) {
    static const char *const FORMATS[] = {"", " round robin", " gauntlet"};
    const rd_rules_info *info = rd_rules_describe(plan->rules);
    say("%s%s: %d game%s", info->title, FORMATS[plan->format], results->games,
        plural(results->games));
    if (results->resumed > 0) {
        say(" (%d from before)", results->resumed);
    }
    say(", seed %" PRIu64, plan->seed);
    if (info->has_setup) {
        say(", %s setups", setup_source_name(plan->setups));
    }
    say("\n\n");
}

static void sort_best_first(const estimate *merits, int count, int *order) {
    for (int bot = 0; bot < count; bot++) {
        int place = bot;
        for (; place > 0 && merits[order[place - 1]].value < merits[bot].value; place--) {
            order[place] = order[place - 1];
        }
        order[place] = bot;
    }
}

static void print_table(const arena_plan *plan, const arena_results *results) {
    const bool rated = plan->format != ARENA_MATCH && results->schedule.set_size == 2;
    estimate scores[ARENA_MAX_BOTS];
    estimate ratings[ARENA_MAX_BOTS];
    int order[ARENA_MAX_BOTS] = {0};
    for (int bot = 0; bot < plan->bot_count; bot++) {
        scores[bot] = estimate_score(&results->bots[bot].sets);
        order[bot] = bot;
    }
    if (rated) {
        arena_ratings(results, plan->bot_count, ratings);
    }
    if (plan->format != ARENA_MATCH) {
        sort_best_first(rated ? ratings : scores, plan->bot_count, order);
    }
    const int width = name_width(plan);
    say_bold("%-*s   Wins  Draws Losses Forfeits   Score      95%% interval%s\n", width, "Bot",
             rated ? "     Elo    +/-" : "");
    for (int place = 0; place < plan->bot_count; place++) {
        const int bot = order[place];
        const arena_tally *own = &results->bots[bot];
        say("%-*s %6d %6d %6d %8d  %5.1f%%  %5.1f%% to %5.1f%%", width, plan->bots[bot].label,
            own->wins, own->draws, own->losses, own->forfeits, PERCENT * scores[bot].value,
            PERCENT * scores[bot].low, PERCENT * scores[bot].high);
        if (rated) {
            say("  %+6ld %6.0f", lround(ratings[bot].value),
                ratings[bot].high - ratings[bot].value);
        }
        say("\n");
    }
    say("\n");
}

static void print_pairs(const arena_plan *plan, const arena_results *results) {
    const set_sample *sets = &results->bots[0].sets;
    say("Elo of %s: %s\nIts pairs with 0, 0.5, 1, 1.5 and 2 points:", plan->bots[0].label,
        word_elo(sets).text);
    for (int half_points = 0; half_points <= PAIR_HALF_POINTS; half_points++) {
        say("%s %d", half_points ? "," : "", set_sample_pairs(sets, half_points));
    }
    say("\n");
}

static void print_encounters(const arena_plan *plan, const arena_results *results) {
    const int width = name_width(plan);
    say_bold("%-*s  %-*s   Wins  Draws Losses  Elo (95%% interval)\n", width, "Bot", width,
             "Against");
    for (int index = 0; index < results->schedule.encounter_count; index++) {
        const uint8_t *bots = results->schedule.encounters[index];
        const arena_tally *first = &results->encounters[index][0];
        if (arena_tally_games(first) > 0) {
            say("%-*s  %-*s %6d %6d %6d  %s\n", width, plan->bots[bots[0]].label, width,
                plan->bots[bots[1]].label, first->wins, first->draws, first->losses,
                word_elo(&first->sets).text);
        }
    }
    say("\n");
}

static void print_sprt(const sprt *test, const arena_results *results) {
    const sprt_state state = sprt_judge(test, &results->bots[0].sets);
    say("SPRT of %g against %g Elo: LLR %.2f (%.2f to %.2f), ", test->elo0, test->elo1, state.llr,
        state.lower, state.upper);
    if (state.verdict == SPRT_UNDECIDED) {
        say("undecided\n");
    } else {
        const bool passed = state.verdict == SPRT_ACCEPTS_ELO1;
        say("%s: %g is accepted\n", passed ? "passed" : "failed", passed ? test->elo1 : test->elo0);
    }
}

static void print_endings(const arena_plan *plan, const arena_results *results) {
    say("Mean length: %.1f plies\nWins by seat:", (double)results->plies / results->games);
    for (int seat = 0; seat < rd_rules_describe(plan->rules)->seats; seat++) {
        say("%s %s %d", seat ? "," : "", rd_rules_seat(plan->rules, (rd_seat)seat)->name,
            results->seat_wins[seat]);
    }
    say("\nHow the games ended:\n");
    for (int index = 0; index < results->ending_count; index++) {
        say("%7d  %s\n", results->endings[index].games,
            word_reason(plan->rules, results->endings[index].reason).text);
    }
}

static void print_faults(const arena_bot *bot, const arena_faults faults[FORFEIT_KINDS]) {
    bool named = false;
    for (forfeit_kind kind = FORFEIT_CRASH; kind < FORFEIT_KINDS; kind++) {
        if (faults[kind].games == 0) {
            continue;
        }
        if (!named) {
            say("Forfeits by %s:\n", bot->label);
        }
        named = true;
        say("%7d  %s (%sgame %zu)\n", faults[kind].games, faults[kind].cause,
            faults[kind].games > 1 ? "the first, " : "", faults[kind].first + 1);
    }
}

void arena_print(const arena_plan *plan, const arena_results *results) {
    print_heading(plan, results);
    print_table(plan, results);
    if (results->schedule.set_size == 2) {
        (plan->format == ARENA_MATCH ? print_pairs : print_encounters)(plan, results);
    }
    if (plan->has_sprt) {
        print_sprt(&plan->test, results);
    }
    print_endings(plan, results);
    for (int bot = 0; bot < plan->bot_count; bot++) {
        print_faults(&plan->bots[bot], results->faults[bot]);
    }
    if (plan->folder) {
        say("The records are in %s\n", plan->folder);
    }
}

static int margin_of(const arena_tally *tally) {
    return tally->wins - tally->losses;
}

void arena_summarise(const arena_plan *plan, const arena_results *results, char *out, size_t size) {
    int shown = 0;
    for (int bot = 1; plan->format == ARENA_ROUND_ROBIN && bot < plan->bot_count; bot++) {
        shown = margin_of(&results->bots[bot]) > margin_of(&results->bots[shown]) ? bot : shown;
    }
    const arena_tally *own = &results->bots[shown];
    text_writer writer = text_writer_on(out, size);
    if (plan->has_sprt) {
        text_write(&writer, "LLR %.2f, ", sprt_judge(&plan->test, &own->sets).llr);
    }
    text_write(&writer, "+%d =%d -%d ", own->wins, own->draws, own->losses);
    if (plan->format == ARENA_MATCH && results->schedule.set_size == 2 && results->games > 1) {
        text_write(&writer, "Elo %s ", word_elo(&own->sets).text);
    }
    text_write(&writer, "for %s", plan->bots[shown].label);
}

#include "bot/learned/overview.h"

#include "bot/learned/contact.h"

#define FACT(element) FACT_OF(overview_facts, element)

/* Plies without a fight are judged against this many, or against the limit if that is nearer. */
enum { LONGEST_CALM = 200 };

static const float CALM_FLOORS[CALM_GRADES - 1] = {0.03F, 0.08F, 0.15F, 0.25F, 0.4F, 0.6F, 0.8F};
static const float CLEAR_LEAD = 0.05F, PRESENT = 0.5F;

float expected_lead(const primer *book, const insight *mind) {
    float lead = 0;
    for (int rank = 0; rank < book->rank_count; rank++) {
        lead += book->share[rank] * (mind->friendly.at[rank] - mind->hostile.at[rank]);
    }
    return lead;
}

static int count_among(const rank_odds *army, rank_set ranks) {
    float count = PRESENT;
    FOR_EACH_RANK(rank, ranks) {
        count += army->at[rank];
    }
    return (int)count;
}

static rank_set ranks_present(const primer *book, const rank_odds *army) {
    rank_set present = 0;
    for (int rank = 0; rank < book->rank_count; rank++) {
        present |= (rank_set)(army->at[rank] > PRESENT) << rank;
    }
    return present;
}

/* How many pieces no foe that is left could hunt. */
static int count_supreme(const primer *book, const rank_odds *army, const rank_odds *opposed) {
    const rank_set hunters = ranks_present(book, opposed);
    rank_set supreme = 0;
    FOR_EACH_RANK(rank, book->lore.fighters) {
        supreme |= book->hunters[rank] & hunters ? 0 : rank_bit((int)rank);
    }
    return count_among(army, supreme);
}

static int calm_grade(const rd_state *state) {
    const bool limited = state->quiet_limit > 0 && state->quiet_limit < LONGEST_CALM;
    const float limit = limited ? (float)state->quiet_limit : LONGEST_CALM;
    return grade_by((float)state->quiet / limit, CALM_FLOORS, CALM_GRADES);
}

static fact *add_objective(const situation *field, fact *next) {
    const doctrine *lore = &field->book->lore;
    if (field->objective == RD_NONE) {
        return next;
    }
    const bool breachable = count_among(&field->mind->hostile, lore->clearers) > 0;
    const int openness =
        field->objective_gaps ? capped(1 + field->objective_gaps, FEW) : (int)breachable;
    *next++ = FACT(intruder[step_grade(field->intruder_steps)][openness]);
    const fame known = fame_of(field->pub, field->pub->at[field->objective]);
    *next++ = FACT(objective_fame[known][field->besiegers != 0]);
    return next;
}

fact *overview_of(const situation *field, fact *next) {
    const primer *book = field->book;
    const doctrine *lore = &book->lore;
    const insight *mind = field->mind;
    const float lead = expected_lead(book, mind);
    const int clearers = capped(count_among(&mind->friendly, lore->clearers), FEW);
    const int obstacles = count_among(&mind->hostile, lore->obstacles);
    const int our_supreme = count_supreme(book, &mind->friendly, &mind->hostile);
    const int their_supreme = count_supreme(book, &mind->hostile, &mind->friendly);

    *next++ = FACT(lead[signed_grade(lead)]);
    *next++ = FACT(fighters[count_grade(count_among(&mind->friendly, lore->fighters))]
                           [count_grade(count_among(&mind->hostile, lore->fighters))]);
    *next++ = FACT(calm[calm_grade(field->state)][(lead > -CLEAR_LEAD) + (lead > CLEAR_LEAD)]);
    *next++ = FACT(age[ply_grade(field->state->ply)]);
    *next++ = FACT(supremacy[capped(our_supreme, FEW)][capped(their_supreme, FEW)]);
    *next++ = FACT(unmoved_foes[count_grade(__builtin_popcountll(mind->unmoved))][clearers]);
    *next++ = FACT(obstacles[capped((obstacles + 1) / 2, FEW)][clearers]);
    *next++ = FACT(suspicion[odds_grade(field->best_suspicion)]);
    if (lore->runners) {
        *next++ = FACT(runner[step_grade(field->runner_rows)]);
    }
    if (field->state->out) {
        const uint8_t team = book->rules->friends[mind->side];
        *next++ =
            FACT(seats_out[(field->state->out & team) != 0][(field->state->out & ~team) != 0]);
    }
    return add_objective(field, next);
}

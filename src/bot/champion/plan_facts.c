#include "bot/champion/facts.h"
#include "bot/legends/appraisal.h"

#define FACT(element) FACT_OF(plan_facts, element)

/* The net starts from `greedy`'s opinion, at this much score for each unit of price. */
static const float SCORE_PER_PRICE = 0.5F;

/* Places that matter to the piece that is to act. */
typedef struct {
    rd_piece piece; /* RD_NONE if the plan moves none of ours. */
    rd_square nearest[QUARRIES];
} actor;

typedef struct {
    const outlook *sight;
    rd_square castle, intruder, suspect;
    float position; /* The best of any plan's. */
} stage_set;

static void keep_nearer(const battle *seen, rd_square from, rd_square found, rd_square *nearest) {
    if (*nearest == RD_NONE ||
        squares_apart(seen, from, found) < squares_apart(seen, from, *nearest)) {
        *nearest = found;
    }
}

static stage_set set_stage(const outlook *sight, const search *weighed) {
    const battle *seen = sight->seen;
    stage_set set = {sight, appraise_castle_square(sight, seen), RD_NONE, RD_NONE, -INFINITY};
    float suspicion = 0;
    FOR_EACH(enemy, seen->held[sight->foe]) {
        const rd_square square = seen->pieces[enemy].square;
        const float odds = set_has(sight->hidden, enemy)
                               ? sight->odds[enemy][RD_LEGENDS_CASTLE]
                               : (float)(card_of(seen, enemy)->slot == RD_LEGENDS_CASTLE);
        set.suspect = odds > suspicion ? square : set.suspect;
        suspicion = odds > suspicion ? odds : suspicion;
        if (set.castle != RD_NONE) {
            keep_nearer(seen, set.castle, square, &set.intruder);
        }
    }
    for (const plan *tried = weighed->plans; tried < weighed->plans + weighed->plan_count;
         tried++) {
        const float position = tried->position / (float)tried->worlds;
        set.position = position > set.position ? position : set.position;
    }
    return set;
}

/* QUARRIES for one that is of no interest. */
static quarry quarry_of(const outlook *sight, int own_base, rd_piece enemy) {
    if (set_has(sight->hidden, enemy)) {
        return set_has(sight->seen->moved, enemy) ? QUARRY_HIDDEN_MOVER : QUARRY_UNMOVED;
    }
    const int base = card_of(sight->seen, enemy)->base;
    if (base == 0 || base == own_base) {
        return QUARRIES;
    }
    return base < own_base ? QUARRY_WEAKER : QUARRY_STRONGER;
}

static fact *size_up(const stage_set *set, rd_piece piece, actor *own, fact *next) {
    const outlook *sight = set->sight;
    const battle *seen = sight->seen;
    own->piece = piece;
    if (piece == RD_NONE) {
        return next;
    }
    const rd_square square = seen->pieces[piece].square;
    const rd_legends_card *facts = card_of(seen, piece);
    float superiors = 1 + 1.0F / 2; /* The grades of counts begin to differ at 2. */
    for (int kind = 0; kind < QUARRIES; kind++) {
        own->nearest[kind] = RD_NONE;
    }
    FOR_EACH(enemy, seen->held[sight->foe]) {
        const quarry kind = quarry_of(sight, facts->base, enemy);
        if (kind != QUARRIES) {
            keep_nearer(seen, square, seen->pieces[enemy].square, &own->nearest[kind]);
        }
        superiors += (float)(kind == QUARRY_STRONGER);
        for (int base = facts->base + 1; set_has(sight->hidden, enemy) && base <= MAX_BASE;
             base++) {
            superiors += sight->odds[enemy][base];
        }
    }
    own->nearest[QUARRY_CASTLE] = set->suspect;
    own->nearest[QUARRY_INTRUDER] = set->intruder;
    own->nearest[QUARRY_HOME] = set->castle;
    *next++ = FACT(identity[facts->slot][secrecy_of(seen, piece)]);
    *next++ = FACT(card[seen->pieces[piece].rank]);
    *next++ = FACT(superiors[count_grade((int)superiors)]);
    if (set->castle != RD_NONE) {
        *next++ = FACT(post[near_grade(squares_apart(seen, square, set->castle))]);
    }
    return facts_of_words(facts, FACT(word), next);
}

static fact *add_attack(const outlook *sight, const figure *arrived, fact *next) {
    const battle *seen = sight->seen;
    const rd_piece target = seen->at[arrived->square];
    const int strength = lg_strength(seen, arrived, NULL, NULL);
    if (!set_has(sight->hidden, target)) {
        const float beats = (float)(strength > card_of(seen, target)->base);
        *next++ = FACT(fight[odds_grade(beats)][secrecy_of(seen, target)]);
        return next;
    }
    const float *odds = sight->odds[target];
    float beats = 0;
    for (int base = 1; base < strength && base <= MAX_BASE; base++) {
        beats += odds[base];
    }
    *next++ = FACT(fight[odds_grade(beats)][secrecy_of(seen, target)]);
    *next++ = FACT(meets_magic[odds_grade(odds[RD_LEGENDS_MAGIC])]);
    *next++ = FACT(meets_castle[odds_grade(odds[RD_LEGENDS_CASTLE])]);
    return next;
}

static fact *add_surroundings(const outlook *sight, const figure *arrived, rd_square from,
                              fact *next) {
    const battle *seen = sight->seen;
    const square_set beside = rules_of(seen)->beside[arrived->square] & ~BIT(from);
    const piece_set foes = lg_standing_on(seen, beside, seen->held[sight->foe]);
    const int footing = lg_strength(seen, arrived, NULL, NULL) -
                        lg_strength(seen, &seen->pieces[arrived->id], NULL, NULL);
    const journey *last = &seen->trail[sight->me][1];
    *next++ = FACT(row[row_from_home(seen, sight->me, arrived->square)]);
    *next++ = FACT(footing[centred(footing, FOOTING_GRADES)]);
    *next++ = FACT(friends_beside[capped(set_size(beside & seen->manned[sight->me]), FEW)]);
    *next++ = FACT(foes_beside[capped(set_size(foes & sight->hidden), FEW)]
                              [capped(set_size(foes & ~sight->hidden), FEW)]);
    if (last->piece == arrived->id && last->from == arrived->square) {
        *next++ = FACT(retread);
    }
    return next;
}

static fact *add_journey(const outlook *sight, const actor *own, decision move, fact *next) {
    const battle *seen = sight->seen;
    figure arrived = seen->pieces[own->piece];
    arrived.square = move.to;
    for (int kind = 0; kind < QUARRIES; kind++) {
        if (own->nearest[kind] != RD_NONE) {
            const int before = squares_apart(seen, move.from, own->nearest[kind]);
            const int after = squares_apart(seen, move.to, own->nearest[kind]);
            *next++ = FACT(toward[kind][near_grade(before)][(after <= before) + (after < before)]);
        }
    }
    next = add_surroundings(sight, &arrived, move.from, next);
    return set_has(seen->manned[sight->foe], move.to) ? add_attack(sight, &arrived, next) : next;
}

static bool is_journey(decision move) {
    return move.kind == DO_MOVE || move.kind == DO_MOVE_AGAIN ||
           (move.kind >= RD_LEGENDS_CHARGE && move.kind <= RD_LEGENDS_HOP);
}

static fact *add_plan(const stage_set *set, const plan *tried, fact *next) {
    const float worlds = (float)tried->worlds;
    *next++ = FACT(kind[decision_of(tried->first).kind][false]);
    if (tried->has_second) {
        *next++ = FACT(kind[decision_of(tried->second).kind][true]);
    }
    *next++ = FACT(material[price_grade(tried->material / worlds)]);
    *next++ = FACT(position[price_grade(tried->position / worlds - set->position)]);
    *next++ = FACT(progress[price_grade(FEW * tried->progress / worlds)]);
    if (tried->wins > 0) {
        *next++ = FACT(wins[odds_grade((float)tried->wins / worlds)]);
    }
    return next;
}

void score_plans(const net *policy, const outlook *sight, const search *weighed, menu *options) {
    const battle *seen = sight->seen;
    const stage_set set = set_stage(sight, weighed);
    menu_clear(options, policy);
    *options->next = FACT(asked[seen->question][seen->mover == sight->me]);
    menu_set_common(options, facts_of_scene(sight, options->next + 1));
    actor own = {.piece = RD_NONE};
    for (int i = 0; i < weighed->plan_count; i++) {
        const plan *tried = &weighed->plans[i];
        const decision last = decision_of(tried->has_second ? tried->second : tried->first);
        const bool has_actor = last.kind < DO_PASS && set_has(seen->manned[sight->me], last.from);
        const rd_piece piece = has_actor ? seen->at[last.from] : RD_NONE;
        if (i == 0 || piece != own.piece) {
            menu_start_group(options, size_up(&set, piece, &own, options->next));
        }
        fact *next = add_plan(&set, tried, options->next);
        const bool travels = has_actor && is_journey(last) && card_of(seen, piece)->base > 0;
        menu_add_option(options, travels ? add_journey(sight, &own, last, next) : next);
        options->scores[i] += SCORE_PER_PRICE * search_value(sight, tried);
    }
}

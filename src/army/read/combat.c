/* The [combat] section. The first "fight" line that fits decides, a child's before its parent's.
 * Where none does, an objective is taken, and otherwise strength decides. */
#include <string.h>

#include "army/read/read.h"
#include "core/spelling.h"

enum { UNDECIDED = OUTCOME_COUNT, FIGHT_WORDS = 3 };

static rd_status parse_outcome(span word, rd_outcome last, int *out, rd_error *err) {
    const char *names[OUTCOME_COUNT + 1] = {0};
    for (rd_outcome outcome = RD_OUTCOME_WIN; outcome <= last; outcome++) {
        names[outcome] = rd_outcome_name(outcome);
    }
    return spelling_pick(word, names, "outcome", out, err);
}

static void decide(army_rules *rules, rank_set attackers, rank_set defenders, int outcome) {
    while (attackers) {
        uint8_t *row = rules->outcome[ranks_pop(&attackers)];
        for (rank_set left = defenders; left;) {
            const rd_rank defender = ranks_pop(&left);
            row[defender] = row[defender] == UNDECIDED ? (uint8_t)outcome : row[defender];
        }
    }
}

static rd_status read_fight(army_rules *rules, const variant *file, span text, rd_error *err) {
    span words[FIGHT_WORDS + 1];
    int count = 0;
    while (count <= FIGHT_WORDS && span_next_word(&text, &words[count])) {
        count++;
    }
    if (count != FIGHT_WORDS) {
        return error_syntax(err, "bad-variant",
                            "a fight is three words: attackers, defenders and the outcome; join "
                            "several pieces with commas and no spaces");
    }
    rank_set attackers = 0;
    rank_set defenders = 0;
    int outcome = 0;
    TRY(parse_pieces(rules, file, words[0], &attackers, err));
    TRY(parse_pieces(rules, file, words[1], &defenders, err));
    TRY(parse_outcome(words[2], RD_OUTCOME_SCOUTED, &outcome, err));
    decide(rules, attackers, defenders, outcome);
    return RD_OK;
}

static void decide_by_strength(army_rules *rules, int between_equals) {
    decide(rules, rules->all, rules->objectives, RD_OUTCOME_WIN);
    for (int attacker = 0; attacker < rules->head.info.ranks; attacker++) {
        for (int defender = 0; defender < rules->head.info.ranks; defender++) {
            const int lead = rules->ranks[attacker].strength - rules->ranks[defender].strength;
            const int unequal = lead > 0 ? RD_OUTCOME_WIN : RD_OUTCOME_LOSS;
            decide(rules, rank_bit(attacker), rank_bit(defender),
                   lead == 0 ? between_equals : unequal);
            rules->defenders_for[rules->outcome[attacker][defender]][attacker] |=
                rank_bit(defender);
        }
    }
}

static rd_status read_takers(army_rules *rules, const variant *file, rd_error *err) {
    const variant_entry *entry = variant_find(file, "combat", "", "objective_takers");
    const span text = span_of(variant_text(entry, "any"));
    rules->objective_takers = rules->all;
    rules->weakest_takes_objective = span_is(text, "weakest");
    if (rules->weakest_takes_objective) {
        return RD_OK;
    }
    return variant_blame(entry, err,
                         parse_pieces(rules, file, text, &rules->objective_takers, err));
}

rd_status read_combat(army_rules *rules, const variant *file, rd_error *err) {
    memset(rules->outcome, UNDECIDED, sizeof rules->outcome);
    for (int layer = 0; layer < file->layers; layer++) {
        for (const variant_entry *entry = file->first; entry; entry = entry->next) {
            if (entry->layer == layer && entry->active &&
                variant_entry_is(entry, "combat", "", "fight")) {
                TRY(variant_blame(entry, err, read_fight(rules, file, span_of(entry->value), err)));
            }
        }
    }
    const variant_entry *equal = variant_find(file, "combat", "", "equal");
    int between_equals = RD_OUTCOME_BOTH;
    if (equal) {
        TRY(variant_blame(
            equal, err,
            parse_outcome(span_of(equal->value), RD_OUTCOME_REPELLED, &between_equals, err)));
    }
    decide_by_strength(rules, between_equals);
    return read_takers(rules, file, err);
}

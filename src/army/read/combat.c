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
            if (row[defender] == UNDECIDED) {
                row[defender] = (uint8_t)outcome;
            }
        }
    }
}

/* For each attacker and defender, the line of a user's file that decides them under any options. */
typedef struct {
    int line[RD_ARMY_MAX_RANKS][RD_ARMY_MAX_RANKS];
} settled_fights;

typedef struct {
    rank_set attackers, defenders;
    int outcome;
} fight_line;

/* Refuses a line that can never apply because those above it say otherwise. */
static rd_status check_reached(const army_rules *rules, const variant_entry *entry,
                               fight_line fight, settled_fights *settled, rd_error *err) {
    bool reached = false;
    int overruled_on = 0;
    while (fight.attackers) {
        const rd_rank attacker = ranks_pop(&fight.attackers);
        for (rank_set left = fight.defenders; left;) {
            const rd_rank defender = ranks_pop(&left);
            const int outcome = rules->outcome[attacker][defender];
            int *line = &settled->line[attacker][defender];
            reached |= *line == 0;
            if (*line && outcome != fight.outcome) {
                overruled_on = *line;
            }
            if (outcome == UNDECIDED && !entry->varies) {
                *line = entry->line;
            }
        }
    }
    if (reached || !overruled_on) {
        return RD_OK;
    }
    return error_syntax(err, "bad-variant",
                        "this fight never applies, as line %d decides it otherwise; the first line "
                        "that fits wins, so move this one above it or remove one",
                        overruled_on);
}

static rd_status read_fight(army_rules *rules, const variant *file, const variant_entry *entry,
                            settled_fights *settled, rd_error *err) {
    span text = span_of(entry->value);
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
    fight_line fight = {0};
    TRY(parse_pieces(rules, file, words[0], &fight.attackers, err));
    TRY(parse_pieces(rules, file, words[1], &fight.defenders, err));
    TRY(parse_outcome(words[2], RD_OUTCOME_SCOUTED, &fight.outcome, err));
    if (!entry->built_in) {
        TRY(check_reached(rules, entry, fight, settled, err));
    }
    decide(rules, fight.attackers, fight.defenders, fight.outcome);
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
            rules->attackers_for[rules->outcome[attacker][defender]][defender] |=
                rank_bit(attacker);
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
    settled_fights settled = {0};
    for (int layer = 0; layer < file->layers; layer++) {
        for (const variant_entry *entry = file->first; entry; entry = entry->next) {
            if (entry->layer == layer && entry->active &&
                variant_entry_is(entry, "combat", "", "fight")) {
                TRY(variant_blame(entry, err, read_fight(rules, file, entry, &settled, err)));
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

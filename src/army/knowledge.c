#include "army/knowledge.h"

#include <string.h>

rd_audience audience_of_side(const army_rules *rules, const army_public *pub, rd_seat side) {
    if (!pub->started) {
        return seat_bit(side);
    }
    switch (rules->sight) {
    case SIGHT_OWN:
        return seat_bit(side);
    case SIGHT_ALLIES:
        return rules->friends[side];
    case SIGHT_ALL:
        return RD_AUDIENCE_ALL;
    case SIGHT_NONE:
        break;
    }
    return 0;
}

rd_audience audience_reading(const army_rules *rules, const army_public *pub, rd_piece piece) {
    const army_piece *read = &pub->pieces[piece];
    if (read->side == RD_NONE) {
        return 0;
    }
    const bool on_display = read->place == RD_PLACE_CAPTURED && read->seen_by == RD_AUDIENCE_ALL;
    if (pub->started && (on_display || (read->flags & PIECE_FACE_UP))) {
        return RD_AUDIENCE_ALL;
    }
    return audience_of_side(rules, pub, read->side);
}

rd_audience audience_knowing(const army_rules *rules, const army_public *pub, rd_piece piece) {
    return audience_reading(rules, pub, piece) | pub->pieces[piece].seen_by;
}

void learn_rank(army_game *game, rd_piece piece) {
    game->pub.could_be[piece] = rank_bit(game->secret.ranks[piece]);
    game->pub.pieces[piece].seen_by = RD_AUDIENCE_ALL;
}

void narrow_to_outcome(const army_rules *rules, int outcome, rank_set *attackers,
                       rank_set *defenders) {
    if (*defenders && ranks_single(*defenders)) {
        *attackers &= rules->attackers_for[outcome][ranks_first(*defenders)];
        *defenders = *attackers ? *defenders : 0;
        return;
    }
    rank_set fitting_attackers = 0;
    rank_set fitting_defenders = 0;
    for (rank_set left = *attackers; left;) {
        const rd_rank attacker = ranks_pop(&left);
        const rank_set met = rules->defenders_for[outcome][attacker] & *defenders;
        fitting_defenders |= met;
        fitting_attackers |= (rank_set)(met != 0) << attacker;
    }
    *attackers = fitting_attackers;
    *defenders = fitting_defenders;
}

void learn_from_fight(const army_rules *rules, army_public *pub, army_fight fight) {
    rank_set *attackers = &pub->could_be[fight.attacker];
    rank_set *defenders = &pub->could_be[fight.defender];
    narrow_to_outcome(rules, fight.outcome, attackers, defenders);
    if (ranks_single(*attackers) || ranks_single(*defenders)) {
        return;
    }
    /* Only a fight that removes nobody can come twice, or overfill the list. */
    for (int i = 0; i < pub->fight_count; i++) {
        if (pub->fights[i].attacker == fight.attacker &&
            pub->fights[i].defender == fight.defender) {
            return;
        }
    }
    if (pub->fight_count < ARMY_MAX_FIGHTS) {
        pub->fights[pub->fight_count++] = fight;
    }
}

/* When the list is full the oldest clue goes: knowing less is safe. */
static army_clue *new_clue(army_public *pub, clue_kind kind) {
    if (pub->clue_count == ARMY_MAX_CLUES) {
        memmove(pub->clues, pub->clues + 1, --pub->clue_count * sizeof *pub->clues);
    }
    army_clue *clue = &pub->clues[pub->clue_count++];
    memset(clue, 0, sizeof *clue);
    clue->kind = (uint8_t)kind;
    return clue;
}

void learn_among(army_public *pub, const byte_set *group, rank_set ranks) {
    army_clue *clue = new_clue(pub, CLUE_AMONG);
    clue->group = *group;
    clue->ranks = ranks;
}

/* Of any side, for RD_NONE. */
static byte_set pieces_in(const army_public *pub, rd_place place, rd_seat side) {
    byte_set found = {0};
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].place == place &&
            (side == RD_NONE || pub->pieces[piece].side == side)) {
            set_add(&found, piece);
        }
    }
    return found;
}

void learn_from_repulse(army_game *game, rd_piece attacker, rd_piece defender) {
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    if (!rules->guards && !rules->weakest_takes_objective) {
        learn_whether(game, attacker, rules->objective_takers);
        return;
    }
    const bool anyone_takes =
        rules->objective_takers == rules->all && !rules->weakest_takes_objective;
    const byte_set captured = pieces_in(pub, RD_PLACE_CAPTURED, RD_NONE);
    /* With the same attacker, or where the attacker does not matter, the new clue says more. */
    for (int i = 0; i < pub->clue_count; i++) {
        army_clue *clue = &pub->clues[i];
        if (clue->kind == CLUE_REPELLED && clue->defender == defender &&
            (anyone_takes || clue->attacker == attacker)) {
            clue->group = captured;
            return;
        }
    }
    army_clue *clue = new_clue(pub, CLUE_REPELLED);
    clue->group = captured;
    clue->attacker = attacker;
    clue->defender = defender;
}

static void widen_clues(army_public *pub, const byte_set *mixed) {
    for (int i = 0; i < pub->clue_count; i++) {
        uint64_t *words = pub->clues[i].group.words;
        bool touched = false;
        for (int word = 0; word < BYTE_SET_WORDS; word++) {
            touched |= (words[word] & mixed->words[word]) != 0;
        }
        for (int word = 0; touched && word < BYTE_SET_WORDS; word++) {
            words[word] |= mixed->words[word];
        }
    }
}

void forget_reserve_order(army_public *pub, rd_seat side) {
    const byte_set reserve = pieces_in(pub, RD_PLACE_RESERVE, side);
    rank_set any = 0;
    rank_set certain = 0;
    rd_piece piece = 0;
    for (byte_set left = reserve; set_pop(&left, &piece);) {
        any |= pub->could_be[piece];
        certain |= ranks_single(pub->could_be[piece]) ? pub->could_be[piece] : 0;
    }
    if (ranks_single(any)) {
        return;
    }
    for (byte_set left = reserve; set_pop(&left, &piece);) {
        pub->could_be[piece] = any;
        pub->pieces[piece].seen_by = 0;
    }
    widen_clues(pub, &reserve);
    while (certain) {
        learn_among(pub, &reserve, rank_bit(ranks_pop(&certain)));
    }
}

/* The ranks of which a side has a piece left. Face-down pieces count, so it goes by the dead. */
static rank_set ranks_left(const army_scene *scene, byte_set captured, rd_seat side) {
    int lost[RD_ARMY_MAX_RANKS] = {0};
    rank_set left = scene->rules->all;
    for (rd_piece piece = 0; set_pop(&captured, &piece);) {
        const rd_rank rank = scene->ranks[piece];
        if (scene->pub->pieces[piece].side == side &&
            ++lost[rank] == scene->rules->ranks[rank].count) {
            left &= ~rank_bit(rank);
        }
    }
    return left;
}

static bool is_weakest(const army_rules *rules, rd_rank rank, rank_set left) {
    const int strength = rules->ranks[rank].strength;
    while (left) {
        const int other = rules->ranks[ranks_pop(&left)].strength;
        if (other > 0 && other < strength) {
            return false;
        }
    }
    return strength > 0;
}

static bool objective_repels(const army_scene *scene, const byte_set *captured, rd_piece attacker,
                             rd_piece defender) {
    const army_rules *rules = scene->rules;
    const army_piece *pieces = scene->pub->pieces;
    const rd_rank rank = scene->ranks[attacker];
    if (!ranks_have(rules->objective_takers, rank) ||
        (rules->guards & ranks_left(scene, *captured, pieces[defender].side))) {
        return true;
    }
    return rules->weakest_takes_objective &&
           !is_weakest(rules, rank, ranks_left(scene, *captured, pieces[attacker].side));
}

bool objective_repels_now(const army_scene *scene, rd_piece attacker, rd_piece defender) {
    if (!ranks_have(scene->rules->objectives, scene->ranks[defender])) {
        return false;
    }
    const byte_set captured = pieces_in(scene->pub, RD_PLACE_CAPTURED, RD_NONE);
    return objective_repels(scene, &captured, attacker, defender);
}

bool fights_hold(const army_scene *scene) {
    for (int i = 0; i < scene->pub->fight_count; i++) {
        const army_fight *fought = &scene->pub->fights[i];
        const uint8_t *row = scene->rules->outcome[scene->ranks[fought->attacker]];
        if (row[scene->ranks[fought->defender]] != fought->outcome) {
            return false;
        }
    }
    return true;
}

bool clue_holds(const army_scene *scene, const army_clue *clue) {
    if (clue->kind == CLUE_REPELLED) {
        return objective_repels(scene, &clue->group, clue->attacker, clue->defender);
    }
    rd_piece piece = 0;
    for (byte_set left = clue->group; set_pop(&left, &piece);) {
        if (ranks_have(clue->ranks, scene->ranks[piece])) {
            return true;
        }
    }
    return false;
}

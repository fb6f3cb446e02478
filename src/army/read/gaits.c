/* How pieces move: lines such as "move = fly attack-only avoid=city,airfield". */
#include <string.h>

#include "army/read/read.h"
#include "core/spelling.h"

enum { BLIND = -1 }; /* In place of a rank: a piece that is ordered without being known. */

typedef enum { NO_ATTACK, ATTACK_ONLY, IGNORES_SAFETY, AVOID } modifier;

static const char *const MODIFIERS[] = {[NO_ATTACK] = "no-attack",
                                        [ATTACK_ONLY] = "attack-only",
                                        [IGNORES_SAFETY] = "ignores-safety",
                                        [AVOID] = "avoid",
                                        NULL};

/* Flights and shots end anywhere; shelling is aimed at the element that the piece cannot enter. */
static uint16_t ground_for(const army_rules *rules, gait_kind kind, bool sails) {
    const bool on_water = sails != (kind == GAIT_SHELL);
    uint16_t ground = 0;
    for (int i = 0; i < rules->terrain_count; i++) {
        const terrain *entered = &rules->terrains[i];
        if (!entered->solid &&
            (kind == GAIT_FLY || kind == GAIT_FIRE || entered->water == on_water)) {
            ground |= (uint16_t)(1U << i);
        }
    }
    return ground;
}

static rd_status apply_modifier(const army_rules *rules, span word, gait *way, rd_error *err) {
    if (text_is_digit(word.start[0])) {
        const bool has_range =
            way->kind != GAIT_STEP && way->kind != GAIT_TWO_STEPS && way->kind != GAIT_SHELL;
        if (!has_range || !span_to_int(word, 1, RD_MAX_SQUARES, &way->range)) {
            return error_syntax(err, "bad-variant", "\"%s\" cannot have the range " SPAN_FORMAT,
                                GAIT_NAMES[way->kind], SPAN_ARGS(word));
        }
        return RD_OK;
    }
    span name;
    span list;
    int chosen = 0;
    uint16_t avoided = 0;
    span_split(word, '=', &name, &list);
    TRY(spelling_pick(name, MODIFIERS, "word", &chosen, err));
    TRY(parse_terrains(rules, list, &avoided, err));
    way->attacks &= chosen != NO_ATTACK;
    way->moves &= chosen != ATTACK_ONLY;
    way->ignores_safety |= chosen == IGNORES_SAFETY;
    way->ground &= (uint16_t)~avoided;
    return RD_OK;
}

static rd_status parse_gait(const army_rules *rules, span text, bool sails, gait *way,
                            rd_error *err) {
    span word;
    int kind = 0;
    span_next_word(&text, &word);
    TRY(spelling_pick(word, GAIT_NAMES, "way of moving", &kind, err));
    *way = (gait){.kind = (gait_kind)kind,
                  .range = RD_MAX_SQUARES,
                  .ground = ground_for(rules, (gait_kind)kind, sails),
                  .moves = !strikes_from_afar((gait_kind)kind),
                  .attacks = true};
    while (span_next_word(&text, &word)) {
        TRY(apply_modifier(rules, word, way, err));
    }
    if (!way->moves && !way->attacks) {
        return error_syntax(err, "bad-variant", "this move can neither move nor attack");
    }
    if (kind == GAIT_FIRE && way->range > BOARD_MAX_SIDE) {
        return error_syntax(err, "bad-variant", "\"fire\" needs its distance, as in \"fire 3\"");
    }
    return RD_OK;
}

static bool is_same_gait(const gait *a, const gait *b) {
    return a->kind == b->kind && a->range == b->range && a->ground == b->ground &&
           a->moves == b->moves && a->attacks == b->attacks &&
           a->ignores_safety == b->ignores_safety;
}

static void write_gait(const gait *way, text_writer *out) {
    text_write(out, "%s", GAIT_NAMES[way->kind]);
    if (way->range < RD_MAX_SQUARES) {
        text_write(out, " %d", way->range);
    }
    if (!way->attacks) {
        text_write(out, " %s", MODIFIERS[NO_ATTACK]);
    } else if (!way->moves && !strikes_from_afar(way->kind)) {
        text_write(out, " %s", MODIFIERS[ATTACK_ONLY]);
    }
}

static rd_status note_gait_name(army_rules *rules, int rank, const gait *way, rd_error *err) {
    char words[RD_MESSAGE_SIZE];
    text_writer out = text_writer_on(words, sizeof words);
    write_gait(way, &out);
    const char **names = rules->gait_names[rank];
    while (*names && strcmp(*names, words) != 0) {
        names++;
    }
    *names = pool_string(&rules->head.memory, span_of(words));
    return *names ? RD_OK : error_no_memory(err);
}

static rd_status add_gait(army_rules *rules, int rank, const gait *way, rd_error *err) {
    int index = 0;
    while (index < rules->gait_count && !is_same_gait(&rules->gaits[index], way)) {
        index++;
    }
    if (index == ARMY_MAX_GAITS) {
        return error_syntax(err, "too-large", "a variant may have at most %d different moves",
                            ARMY_MAX_GAITS);
    }
    if (index == rules->gait_count) {
        rules->gaits[rules->gait_count++] = *way;
    }
    rules->has_reserve |= way->kind == GAIT_FIRE;
    if (rank == BLIND) {
        rules->blind_gaits |= (gait_set)1 << index;
        return RD_OK;
    }
    rules->gaits[index].ranks |= rank_bit(rank);
    rules->gaits_of[rank] |= (gait_set)1 << index;
    rules->mobile |= rank_bit(rank);
    rules->ranks[rank].mobile = true;
    return note_gait_name(rules, rank, way, err);
}

static rd_status read_gait(army_rules *rules, int rank, const variant_entry *entry,
                           gait_kind wanted, rd_error *err) {
    gait way;
    const bool sails = rank != BLIND && ranks_have(rules->sailors, rank);
    TRY(parse_gait(rules, span_of(entry->value), sails, &way, err));
    const bool needs_rails = way.kind == GAIT_RAIL || way.kind == GAIT_RAIL_TURNING;
    if (needs_rails && !entry->built_in && rules->head.board.rail_count == 0) {
        return error_syntax(err, "bad-variant",
                            "this move needs a railway, and [board] has no \"rail\" lines");
    }
    return way.kind == wanted ? add_gait(rules, rank, &way, err) : RD_OK;
}

static rd_status read_list(army_rules *rules, int rank, const variant_entry *entry,
                           gait_kind wanted, rd_error *err) {
    for (; entry; entry = variant_list_next(entry)) {
        TRY(variant_blame(entry, err, read_gait(rules, rank, entry, wanted, err)));
    }
    return RD_OK;
}

rd_status read_gaits(army_rules *rules, const variant *file, rd_error *err) {
    const int rank_count = rules->head.info.ranks;
    const variant_entry *lists[RD_ARMY_MAX_RANKS];
    static const variant_entry USUAL = {.value = "step"};
    for (int rank = 0; rank < rank_count; rank++) {
        const char *name = rules->ranks[rank].name;
        const bool given = variant_find(file, "piece", name, "move") != NULL;
        lists[rank] = given ? variant_list(file, "piece", name, "move") : &USUAL;
    }
    const variant_entry *blind = variant_list(file, "rules", "", "blind_move");

    /* Kind by kind, so that the table comes out plainest first. */
    for (gait_kind kind = GAIT_STEP; kind < GAIT_KINDS; kind++) {
        for (int rank = 0; rank < rank_count; rank++) {
            TRY(read_list(rules, rank, lists[rank], kind, err));
        }
        TRY(read_list(rules, BLIND, blind, kind, err));
    }
    rules->has_reserve |= rules->reserve > 0;
    return RD_OK;
}

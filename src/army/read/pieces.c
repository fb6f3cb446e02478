/* The [army] and [piece NAME] sections, but for how pieces move. */
#include <string.h>

#include "army/read/read.h"
#include "core/spelling.h"

enum { MOST_KINDS = 64, MOST_STRENGTH = 1000 };

/* Every kind that the file and its ancestors define, whether or not this army has it. */
typedef struct {
    int count;
    const char *names[MOST_KINDS + 1];
    const variant_entry *first[MOST_KINDS];
} kind_list;

static rd_status list_kinds(const variant *file, kind_list *kinds, rd_error *err) {
    *kinds = (kind_list){0};
    for (const variant_entry *first = variant_next_label(file, "piece", NULL); first;
         first = variant_next_label(file, "piece", first)) {
        if (kinds->count == MOST_KINDS) {
            return variant_error(first, err, "a variant may define at most %d pieces", MOST_KINDS);
        }
        kinds->first[kinds->count] = first;
        kinds->names[kinds->count++] = first->label;
    }
    return RD_OK;
}

rd_status parse_pieces(const army_rules *rules, const variant *file, span list, rank_set *out,
                       rd_error *err) {
    *out = 0;
    for (span name; next_listed(&list, &name);) {
        rd_rank rank = 0;
        if (span_is(name, "any")) {
            *out = rules->all;
        } else if (rules_parse_rank(&rules->head, name, &rank, NULL) == RD_OK) {
            *out |= rank_bit(rank);
        } else {
            kind_list kinds;
            int unused = 0;
            TRY(list_kinds(file, &kinds, err));
            TRY(spelling_pick(name, kinds.names, "piece", &unused, err));
        }
    }
    return RD_OK;
}

/* Reads a list such as "general 2*colonel". */
static rd_status parse_army(const kind_list *kinds, span list, int *counts, rd_error *err) {
    for (span word; next_listed(&list, &word);) {
        span number;
        span name;
        int count = 1;
        int kind = 0;
        if (!span_split(word, '*', &number, &name)) {
            name = word;
        } else if (!span_to_int(number, 0, ARMY_MAX_SIZE, &count)) {
            return error_syntax(err, "bad-variant",
                                "\"" SPAN_FORMAT "\" must be a number up to %d, \"*\" and a piece",
                                SPAN_ARGS(word), ARMY_MAX_SIZE);
        }
        TRY(spelling_pick(name, kinds->names, "piece", &kind, err));
        counts[kind] += count;
    }
    return RD_OK;
}

/* A new piece with keys missing is often a misspelling of one that the parent has. */
static rd_status refuse_incomplete(const variant *file, const variant_entry *first, const char *key,
                                   rd_error *err) {
    error_write(err, "bad-variant", "the new piece %s needs a \"%s\"", first->label, key);
    spelling search = spelling_of(span_of(first->label));
    for (const variant_entry *other = variant_next_label(file, "piece", NULL); other != first;
         other = variant_next_label(file, "piece", other)) {
        spelling_offer(&search, other->label);
    }
    spelling_suggest(&search, err);
    variant_entry heading = *first;
    heading.line = first->section_line;
    return variant_blame(&heading, err, RD_ERR_SYNTAX);
}

static rd_status read_count(const variant *file, const variant_entry *first,
                            const variant_entry *army, int *count, rd_error *err) {
    const variant_entry *entry = variant_find(file, "piece", first->label, "count");
    const int listed = *count;
    if (!entry && (!army || (first->layer == 0 && army->layer > 0))) {
        return refuse_incomplete(file, first, "count", err);
    }
    if (entry && (!army || entry->layer <= army->layer)) {
        TRY(variant_int(entry, 0, ARMY_MAX_SIZE, count, err));
    }
    if (entry && army && entry->layer == army->layer && listed > 0 && listed != *count) {
        return variant_error(entry, err, "line %d gives the army %d of %s, and this line %d",
                             army->line, listed, first->label, *count);
    }
    return RD_OK;
}

static rd_status read_letter(army_rules *rules, const variant *file, const variant_entry *first,
                             rd_rank_info *rank, rd_error *err) {
    const variant_entry *entry = variant_find(file, "piece", rank->name, "letter");
    const char *text = variant_text(entry, "");
    if (!entry) {
        return refuse_incomplete(file, first, "letter", err);
    }
    if (strlen(text) != 1 || !(text_is_letter(text[0]) || text_is_digit(text[0]))) {
        return variant_error(entry, err, "a piece's letter is one letter or digit");
    }
    rank->letter = text_upper(text[0]);
    for (const rd_rank_info *other = rules->ranks; other < rank; other++) {
        if (other->letter == rank->letter) {
            const variant_entry *rival = variant_find(file, "piece", other->name, "letter");
            return variant_error(variant_nearer(entry, rival), err,
                                 "%s and %s both have the letter %c", other->name, rank->name,
                                 rank->letter);
        }
    }
    return RD_OK;
}

static const char *title_from_name(pool *memory, const char *name) {
    char *title = pool_string(memory, span_of(name));
    for (char *at = title; at && *at; at++) {
        *at = (char)(*at == '-' ? ' ' : *at);
        if (at == title || at[-1] == ' ') {
            *at = text_upper(*at);
        }
    }
    return title;
}

static rd_status read_looks(army_rules *rules, const variant *file, rd_rank_info *rank,
                            rd_error *err) {
    const char *name = rank->name;
    const variant_entry *title = variant_find(file, "piece", name, "title");
    const variant_entry *emblem = variant_find(file, "piece", name, "emblem");
    if (emblem) {
        TRY(variant_blame(emblem, err, variant_check_name(span_of(emblem->value), err)));
    }
    rank->emblem = variant_text(emblem, name);
    rank->simplified = variant_text(variant_find(file, "piece", name, "simplified"), NULL);
    rank->traditional =
        variant_text(variant_find(file, "piece", name, "traditional"), rank->simplified);
    rank->title = title ? title->value : title_from_name(&rules->head.memory, name);
    return rank->title ? RD_OK : error_no_memory(err);
}

static rd_status read_traits(army_rules *rules, const variant *file, int rank, rd_error *err) {
    const struct {
        const char *key;
        rank_set *ranks;
        bool usual;
    } traits[] = {
        {"objective", &rules->objectives, false},
        {"runs", &rules->runners, false},
        {"guards", &rules->guards, false},
        {"sails", &rules->sailors, false},
        {"spots", &rules->spotting, false},
        {"intercepts", &rules->interceptors, false},
        {"intercepted", &rules->interceptable, false},
        {"shows_objective", &rules->shows_objective, false},
        {"shows_defender", &rules->shows_defender, false},
        {"rescues", &rules->rescuers, true},
        {"rescuable", &rules->rescuable, true},
    };
    for (size_t i = 0; i < COUNT_OF(traits); i++) {
        bool has = traits[i].usual;
        TRY(variant_switch(variant_find(file, "piece", rules->ranks[rank].name, traits[i].key),
                           &has, err));
        *traits[i].ranks |= has ? rank_bit(rank) : 0;
    }
    rules->rescuable &= ~rules->objectives;
    rules->ranks[rank].objective = ranks_have(rules->objectives, rank);
    return RD_OK;
}

static rd_status read_rows(const variant_entry *entry, int *first, int *last, rd_error *err) {
    span low;
    span high;
    if (!span_split(span_of(entry->value), '-', &low, &high)) {
        high = low;
    }
    if (!span_to_int(low, 1, BOARD_MAX_SIDE, first) ||
        !span_to_int(high, *first, BOARD_MAX_SIDE, last)) {
        return variant_error(entry, err,
                             "give rows counted from the player's own edge, as in \"1-2\"");
    }
    return RD_OK;
}

static rd_status read_starts(army_rules *rules, const variant *file, int rank, rd_error *err) {
    const char *name = rules->ranks[rank].name;
    const variant_entry *on = variant_find(file, "piece", name, "starts_on");
    const variant_entry *rows = variant_find(file, "piece", name, "starts_in_rows");
    uint16_t named = 0;
    int first_row = 1;
    int last_row = BOARD_MAX_SIDE;
    if (on) {
        TRY(variant_blame(on, err, parse_terrains(rules, span_of(on->value), &named, err)));
    }
    if (rows) {
        TRY(read_rows(rows, &first_row, &last_row, err));
    }
    for (rd_square square = 0; square < rules->head.board.square_count; square++) {
        const rd_seat home = square_info(rules, square)->home;
        const int index = rules->terrain_of[square];
        const terrain *ground = &rules->terrains[index];
        const int row = home == RD_NONE ? 0 : depth_for(rules, home, square) + 1;
        const bool usual =
            ground->setup == TERRAIN_SETUP_YES && ground->water == ranks_have(rules->sailors, rank);
        if ((named ? named >> index & 1U : usual) && row >= first_row && row <= last_row) {
            rules->start_ranks[square] |= rank_bit(rank);
        }
    }
    return RD_OK;
}

static rd_status add_rank(army_rules *rules, const variant *file, const variant_entry *first,
                          int count, rd_error *err) {
    const int rank = rules->head.info.ranks;
    if (rank == RD_ARMY_MAX_RANKS) {
        return variant_error(first, err, "an army may have at most %d kinds of piece",
                             RD_ARMY_MAX_RANKS);
    }
    rules->head.info.ranks++;
    rules->all |= rank_bit(rank);
    rules->first_slot[rank] = (uint8_t)rules->army_size;
    memset(rules->slot_rank + rules->army_size, rank, (size_t)count);
    rules->army_size += count;

    rd_rank_info *info = &rules->ranks[rank];
    *info = (rd_rank_info){.name = first->label, .count = count};
    TRY(variant_int(variant_find(file, "piece", info->name, "strength"), 0, MOST_STRENGTH,
                    &info->strength, err));
    TRY(read_letter(rules, file, first, info, err));
    TRY(read_looks(rules, file, info, err));
    TRY(read_traits(rules, file, rank, err));
    return read_starts(rules, file, rank, err);
}

rd_status read_pieces(army_rules *rules, const variant *file, rd_error *err) {
    kind_list kinds;
    int counts[MOST_KINDS] = {0};
    const variant_entry *army = variant_find(file, "army", "", "pieces");
    TRY(list_kinds(file, &kinds, err));
    if (army) {
        TRY(variant_blame(army, err, parse_army(&kinds, span_of(army->value), counts, err)));
    }
    rules->head.ranks = rules->ranks;
    const int most = RD_MAX_PIECES / rules->head.info.seats;
    for (int kind = 0; kind < kinds.count; kind++) {
        TRY(read_count(file, kinds.first[kind], army, &counts[kind], err));
        if (rules->army_size + counts[kind] > most) {
            return variant_error(army_size_entry(file), err,
                                 "with %d seats an army may have at most %d pieces",
                                 rules->head.info.seats, most);
        }
        if (counts[kind] > 0) {
            TRY(add_rank(rules, file, kinds.first[kind], counts[kind], err));
        }
    }
    if (rules->army_size == 0) {
        return variant_error(army_size_entry(file), err,
                             "the army has no pieces: add [piece NAME] sections");
    }
    TRY(variant_int(variant_find(file, "army", "", "reserve"), 0, rules->army_size - 1,
                    &rules->reserve, err));
    rules->head.info.setup_pieces = rules->army_size - rules->reserve;
    return RD_OK;
}

const variant_entry *army_size_entry(const variant *file) {
    static const char *const KEYS[] = {"pieces", "count",     "reserve",        "home_rows",
                                       "row",    "starts_on", "starts_in_rows", "setup"};
    const variant_entry *nearest = NULL;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        nearest = variant_nearer(nearest, variant_find_key(file, KEYS[i]));
    }
    return nearest;
}

/* Reads the nations and the roster, and works out what the engine asks of them often. */
#include <string.h>

#include "legends/rules.h"

enum { ID_SIZE = 4 };

enum {
    FIELD_ID,
    FIELD_SIDE,
    FIELD_NATION,
    FIELD_RACE,
    FIELD_NAME,
    FIELD_BASE,
    FIELD_POWERS,
    FIELDS
};

const rd_legends_card *rd_legends_card_of(const rd_rules *rules, rd_rank rank) {
    return &lg_rules(rules)->cards[rank].facts;
}

static const nation *find_nation(const legends_rules *rules, span name) {
    for (int i = 0; i < rules->nation_count; i++) {
        if (span_is(name, rules->nations[i].name)) {
            return &rules->nations[i];
        }
    }
    return NULL;
}

const char *rd_legends_nation_title(const rd_rules *rules, const char *name) {
    const nation *found = find_nation(lg_rules(rules), span_of(name));
    return found ? found->title : NULL;
}

static rd_seat side_of_letter(span text) {
    if (span_is(text, "G")) {
        return RD_LEGENDS_GOOD;
    }
    return span_is(text, "E") ? RD_LEGENDS_EVIL : RD_NONE;
}

static rd_status read_nation(legends_rules *rules, const variant_entry *entry, rd_error *err) {
    span rest = span_of(entry->value);
    span name;
    span side;
    if (!span_next_word(&rest, &name) || !span_next_word(&rest, &side) ||
        side_of_letter(side) == RD_NONE || span_trim(rest).length == 0) {
        return variant_error(entry, err, "a nation is written as \"green G Ancients\"");
    }
    if (rules->nation_count == MAX_NATIONS) {
        return variant_error(entry, err, "there may be only %d nations", MAX_NATIONS);
    }
    nation *added = &rules->nations[rules->nation_count++];
    added->name = pool_string(&rules->head.memory, name);
    added->title = pool_string(&rules->head.memory, span_trim(rest));
    added->side = side_of_letter(side);
    return added->name && added->title ? RD_OK : error_no_memory(err);
}

static bool read_slot(span text, rd_legends_card *facts) {
    if (span_to_int(text, 1, MAX_BASE, &facts->base)) {
        facts->slot = facts->base;
        facts->command = facts->base >= LEAST_COMMAND;
        return true;
    }
    facts->slot = span_is(text, "*") ? RD_LEGENDS_MAGIC : RD_LEGENDS_CASTLE;
    return span_is(text, "*") || span_is(text, "C");
}

/* Filters ask which cards are mobile before every card's powers have been compiled. */
static bool is_mobile(const char *notation) {
    span word;
    for (span rest = span_of(notation); span_next_word(&rest, &word);) {
        if (span_is(word, rd_legends_word_name(RD_LEGENDS_STILL))) {
            return false;
        }
    }
    return true;
}

static rd_status split_fields(const variant_entry *entry, span fields[FIELDS], rd_error *err) {
    span rest = span_of(entry->value);
    for (int i = 0; i < FIELDS; i++) {
        const bool more = span_split(rest, '|', &fields[i], &rest);
        if (more != (i < FIELD_POWERS) || (more && fields[i].length == 0)) {
            return variant_error(entry, err,
                                 "a piece is written as id|side|nation|race|name|base|powers");
        }
    }
    return RD_OK;
}

static rd_status read_card(legends_rules *rules, const variant *file, const variant_entry *entry,
                           rd_error *err) {
    span fields[FIELDS];
    TRY(split_fields(entry, fields, err));
    const int rank = rules->head.info.ranks;
    if (rank == RD_MAX_RANKS) {
        return variant_error(entry, err, "a roster may have only %d pieces", RD_MAX_RANKS);
    }
    /* An id is also the piece's name in records and actions, so it has only one spelling. */
    char id[ID_SIZE];
    text_writer spelt = text_writer_on(id, sizeof id);
    text_write(&spelt, "%d", rank + 1);
    if (!span_is(fields[FIELD_ID], id)) {
        return variant_error(entry, err, "ids run from 1, so this piece's must be %d", rank + 1);
    }
    rd_legends_card *facts = &rules->cards[rank].facts;
    const nation *home = find_nation(rules, fields[FIELD_NATION]);
    if (!home || home->side != side_of_letter(fields[FIELD_SIDE])) {
        return variant_error(entry, err, "side " SPAN_FORMAT " has no nation \"" SPAN_FORMAT "\"",
                             SPAN_ARGS(fields[FIELD_SIDE]), SPAN_ARGS(fields[FIELD_NATION]));
    }
    if (!read_slot(fields[FIELD_BASE], facts)) {
        return variant_error(entry, err, "a base value is 1 to %d, * or C", MAX_BASE);
    }
    pool *memory = &rules->head.memory;
    rd_rank_info *info = &rules->rank_info[rank];
    facts->side = home->side;
    facts->nation = home->name;
    facts->race = pool_string(memory, fields[FIELD_RACE]);
    facts->notation = pool_string(memory, fields[FIELD_POWERS]);
    info->name = pool_string(memory, fields[FIELD_ID]);
    info->title = pool_string(memory, fields[FIELD_NAME]);
    if (!facts->race || !facts->notation || !info->name || !info->title) {
        return error_no_memory(err);
    }
    facts->notation =
        variant_text(variant_find(file, "piece", info->name, "powers"), facts->notation);
    info->emblem = facts->race;
    info->strength = facts->base;
    info->mobile = is_mobile(facts->notation);
    info->objective = facts->slot == RD_LEGENDS_CASTLE;
    rules->head.info.ranks++;
    return RD_OK;
}

static int penalties(const legends_rules *rules, rd_rank rank, rd_legends_word word) {
    int total = 0;
    FOR_EACH_POWER(power, rules, rank, word) {
        total += power->parsed.amount < 0 ? power->parsed.amount : 0;
    }
    return total;
}

static void index_card(legends_rules *rules, rd_rank rank, int worst_curse) {
    const rd_legends_card *facts = &rules->cards[rank].facts;
    rd_rank_set_add(&rules->of_side[facts->side], rank);
    rd_rank_set_add(&rules->of_slot[facts->slot], rank);
    if (rules->rank_info[rank].mobile) {
        rd_rank_set_add(&rules->mobile, rank);
    }
    if (facts->words & RANGED_WORDS) {
        rd_rank_set_add(&rules->ranged, rank);
    }
    if (facts->words & WORD(AGAIN)) {
        rd_rank_set_add(&rules->with_again, rank);
    }
    FOR_EACH_POWER(guard, rules, rank, RD_LEGENDS_GUARD) {
        ranks_join(&rules->guarded, &guard->pieces.ranks);
    }
    const int weakest = facts->base + penalties(rules, rank, RD_LEGENDS_ON);
    if (facts->base && weakest + worst_curse <= 0) {
        rd_rank_set_add(&rules->frail, rank);
        rules->deadly_ground |= weakest <= 0;
    }
}

static void index_roster(legends_rules *rules) {
    int worst_curse = 0;
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const int curse = penalties(rules, (rd_rank)rank, RD_LEGENDS_AURA);
        worst_curse = curse < worst_curse ? curse : worst_curse;
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        index_card(rules, (rd_rank)rank, worst_curse);
    }
    for (int i = 1; i <= rules->term_count; i++) {
        rules->names_commands |= rules->terms[i].parsed.word == RD_LEGENDS_COMMAND;
    }
}

/* Powers are looked up by id, so a section under a piece's title would go unread. */
static rd_status check_piece_section(const legends_rules *rules, const variant_entry *entry,
                                     rd_error *err) {
    const rd_rank rank = rd_rules_find_rank(&rules->head, entry->label);
    if (rank == RD_NONE) {
        return variant_error(entry, err, "the roster has no piece \"%s\"", entry->label);
    }
    const rd_rank_info *piece = &rules->rank_info[rank];
    if (strcmp(entry->label, piece->name) != 0) {
        return variant_error(entry, err, "a piece goes by its id: for %s, write [piece %s]",
                             piece->title, piece->name);
    }
    return RD_OK;
}

static rd_status compile_powers(legends_rules *rules, const variant *file, rd_error *err) {
    rd_rank rank = 0;
    for (const variant_entry *entry = variant_list(file, "roster", "", "piece"); entry;
         entry = variant_list_next(entry), rank++) {
        const variant_entry *changed =
            variant_find(file, "piece", rules->rank_info[rank].name, "powers");
        const span notation = span_of(rules->cards[rank].facts.notation);
        TRY(variant_blame(changed ? changed : entry, err,
                          lg_read_powers(rules, rank, notation, err)));
    }
    for (const variant_entry *entry = variant_next_label(file, "piece", NULL); entry;
         entry = variant_next_label(file, "piece", entry)) {
        TRY(check_piece_section(rules, entry, err));
    }
    return RD_OK;
}

rd_status lg_read_roster(legends_rules *rules, const variant *file, rd_error *err) {
    rules->head.ranks = rules->rank_info;
    for (const variant_entry *entry = variant_list(file, "roster", "", "nation"); entry;
         entry = variant_list_next(entry)) {
        TRY(read_nation(rules, entry, err));
    }
    for (const variant_entry *entry = variant_list(file, "roster", "", "piece"); entry;
         entry = variant_list_next(entry)) {
        TRY(read_card(rules, file, entry, err));
    }
    TRY(compile_powers(rules, file, err));
    index_roster(rules);
    return RD_OK;
}

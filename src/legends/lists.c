/* Army lists as text, and the ready armies of the variant's file. */
#include "legends/lists.h"

#include <string.h>

#include "legends/rules.h"

static bool is_separator(char character) {
    return character == ',' || character == ' ' || character == '\t' || character == '\r' ||
           character == '\n';
}

bool lg_next_item(span *rest, span *item) {
    while (rest->length > 0 && is_separator(rest->start[0])) {
        *rest = span_skip(*rest, 1);
    }
    *item = (span){rest->start, 0};
    while (item->length < rest->length && !is_separator(rest->start[item->length])) {
        item->length++;
    }
    *rest = span_skip(*rest, item->length);
    return item->length > 0;
}

void lg_add_to_list(rd_setup *list, rd_rank rank) {
    list->pieces[list->count].square = RD_NONE;
    list->pieces[list->count++].rank = rank;
}

int rd_legends_army_count(const rd_rules *rules) {
    return lg_rules(rules)->army_count;
}

const rd_legends_army *rd_legends_army_at(const rd_rules *rules, int index) {
    return &lg_rules(rules)->armies[index];
}

static rd_status read_list(const rd_rules *rules, span text, rd_setup *out, rd_error *err) {
    memset(out, 0, sizeof *out);
    for (span name; lg_next_item(&text, &name);) {
        if (out->count == RD_MAX_SETUP_PIECES) {
            return error_illegal(err, "army-size", "an army has at most %d pieces", MAX_ARMY);
        }
        rd_rank rank = RD_NONE;
        TRY(rules_parse_rank(rules, span_skip(name, span_starts_with(name, "#") ? 1 : 0), &rank,
                             err));
        lg_add_to_list(out, rank);
    }
    return RD_OK;
}

static rd_legends_army *find_army(legends_rules *rules, span name) {
    for (int i = 0; i < rules->army_count; i++) {
        if (span_is(name, rules->armies[i].name)) {
            return &rules->armies[i];
        }
    }
    return NULL;
}

/* Highest base value first, then Magic, then the Castle, as players list an army. */
void lg_setup_format(const rd_rules *rules, rd_seat seat, const rd_setup *list, text_writer *out) {
    (void)seat;
    rd_setup sorted = *list;
    lg_sort_list(&sorted);
    const char *gap = "";
    for (int place = 1; place < RD_LEGENDS_SLOTS; place++) {
        const int slot = place <= MAX_BASE ? MAX_BASE + 1 - place : place;
        for (int i = 0; i < sorted.count; i++) {
            if (rd_legends_card_of(rules, sorted.pieces[i].rank)->slot == slot) {
                text_write(out, "%s%s", gap, rules->ranks[sorted.pieces[i].rank].name);
                gap = " ";
            }
        }
    }
}

rd_status lg_setup_parse(const rd_rules *rules, rd_seat seat, span text, rd_setup *out,
                         rd_error *err) {
    (void)seat;
    for (int i = 0; i < rd_legends_army_count(rules); i++) {
        const rd_legends_army *army = rd_legends_army_at(rules, i);
        if (span_is(span_trim(text), army->name)) {
            *out = army->list;
            return RD_OK;
        }
    }
    return read_list(rules, text, out, err);
}

static void leave_castle_behind(const legends_rules *rules, rd_legends_army *army) {
    const rd_setup whole = army->list;
    memset(&army->list, 0, sizeof army->list);
    for (int i = 0; i < whole.count; i++) {
        if (rules->cards[whole.pieces[i].rank].facts.slot != RD_LEGENDS_CASTLE) {
            lg_add_to_list(&army->list, whole.pieces[i].rank);
        }
    }
}

/* A ready army must have the right shape, but the options may rule out some of its pieces. */
static rd_status check_ready_army(legends_rules *rules, const rd_legends_army *army,
                                  rd_error *err) {
    rd_rank_set *allowed = &rules->shapes[army->side].allowed;
    const rd_rank_set by_options = *allowed;
    *allowed = rules->of_side[army->side];
    const rd_status status = lg_setup_check(&rules->head, army->side, &army->list, err);
    *allowed = by_options;
    return status == RD_OK ? RD_OK : RD_ERR_SYNTAX;
}

static rd_status read_army(legends_rules *rules, span text, rd_error *err) {
    span name;
    if (rules->army_count == MAX_ARMIES) {
        return error_syntax(err, "bad-variant", "there may be only %d ready armies", MAX_ARMIES);
    }
    if (!span_next_word(&text, &name) || !text_is_letter(name.start[0]) || find_army(rules, name) ||
        span_trim(text).length == 0) {
        return error_syntax(err, "bad-variant", "an army is a new name and then its pieces' ids");
    }
    rd_legends_army *army = &rules->armies[rules->army_count];
    army->name = pool_string(&rules->head.memory, name);
    if (!army->name) {
        return error_no_memory(err);
    }
    TRY(read_list(&rules->head, text, &army->list, err));
    army->side = rules->cards[army->list.pieces[0].rank].facts.side;
    if (rules->battle == RD_LEGENDS_CASTLE_BATTLE && army->side == rules->attacker) {
        leave_castle_behind(rules, army);
    }
    rules->army_count++;
    return check_ready_army(rules, army, err);
}

rd_status lg_read_armies(legends_rules *rules, const variant *file, rd_error *err) {
    const char *key = rules->battle == RD_LEGENDS_SKIRMISH ? "skirmish" : "army";
    for (const variant_entry *entry = variant_list(file, "armies", "", key); entry;
         entry = variant_list_next(entry)) {
        TRY(variant_blame(entry, err, read_army(rules, span_of(entry->value), err)));
    }
    span usual = span_of(variant_text(variant_find(file, "armies", "", "usual"), ""));
    for (span name; lg_next_item(&usual, &name);) {
        rd_legends_army *army = find_army(rules, name);
        if (army) { /* Otherwise it is for another kind of battle. */
            army->usual = true;
        }
    }
    return RD_OK;
}

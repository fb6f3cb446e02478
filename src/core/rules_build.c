#include "core/rules_build.h"

#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"

static const char *const EDGES[] = {
    [RD_SOUTH] = "south", [RD_EAST] = "east", [RD_NORTH] = "north", [RD_WEST] = "west", NULL};

/* A key of [game] that a variant does not take from its parent. */
static const variant_entry *own_entry(const variant *file, const char *key) {
    const variant_entry *entry = variant_find(file, "game", "", key);
    return entry && entry->layer == 0 ? entry : NULL;
}

static rd_status store_name(rd_rules *rules, const variant_entry *entry, span name,
                            const char **out, rd_error *err) {
    TRY(variant_blame(entry, err, variant_check_name(name, err)));
    char *stored = pool_string(&rules->memory, name);
    if (!stored) {
        return error_no_memory(err);
    }
    for (char *at = stored; *at; at++) {
        *at = (char)(*at == ' ' ? '-' : text_lower(*at));
    }
    *out = stored;
    return RD_OK;
}

static rd_status read_game(rd_rules *rules, const variant *file, rd_error *err) {
    rd_rules_info *info = &rules->info;
    const variant_entry *name = own_entry(file, "name");
    const variant_entry *family = variant_find(file, "game", "", "family");
    TRY(store_name(rules, name, span_of(variant_text(name, "custom")), &info->name, err));
    TRY(store_name(rules, family, span_of(variant_text(family, "other")), &info->family, err));
    info->title = variant_text(own_entry(file, "title"), variant_text(name, "House game"));
    info->summary = variant_text(own_entry(file, "summary"), "");
    info->engine = rules->engine->name;
    TRY(variant_switch(own_entry(file, "reconstruction"), &info->reconstruction, err));

    /* A new revision of a parent is a new revision of its children. */
    info->revision = 1;
    for (const variant_entry *entry = file->first; entry; entry = entry->next) {
        if (variant_entry_is(entry, "game", "", "revision")) {
            int revision = 1;
            TRY(variant_int(entry, 1, INT16_MAX, &revision, err));
            info->revision += revision - 1;
        }
    }
    return RD_OK;
}

static rd_status read_seat_names(rd_rules *rules, const variant *file, const char **names,
                                 rd_error *err) {
    const variant_entry *entry = variant_find(file, "seats", "", "names");
    int count = 0;
    for (span rest = span_of(variant_text(entry, "red blue")), word; span_next_word(&rest, &word);
         count++) {
        int earlier = 0;
        if (count == RD_MAX_SEATS) {
            return variant_error(entry, err, "a game may have at most %d seats", RD_MAX_SEATS);
        }
        if (span_is(word, "all")) {
            return variant_error(entry, err,
                                 "no seat can be named \"all\", which in a record is every seat");
        }
        if (spelling_pick(word, names, "seat", &earlier, NULL) == RD_OK) {
            return variant_error(entry, err, "two seats are named %s", names[earlier]);
        }
        TRY(store_name(rules, entry, word, &names[count], err));
        rules->seats[count] = (rd_seat_info){.name = names[count], .team = count};
    }
    rules->info.seats = count;
    return count >= 2 ? RD_OK : variant_error(entry, err, "a game needs at least two seats");
}

static rd_status read_edges(rd_rules *rules, const variant *file, rd_error *err) {
    const variant_entry *entry = variant_find(file, "seats", "", "edges");
    const char *usual = rules->info.seats == 2 ? "south north" : "south east north west";
    span rest = span_of(variant_text(entry, usual));
    unsigned taken = 0;
    for (int seat = 0; seat < rules->info.seats; seat++) {
        span word;
        int edge = 0;
        if (!span_next_word(&rest, &word)) {
            return variant_error(entry, err, "\"edges\" needs one edge for each of the %d seats",
                                 rules->info.seats);
        }
        TRY(variant_blame(entry, err, spelling_pick(word, EDGES, "edge", &edge, err)));
        if (taken & 1U << edge) {
            return variant_error(entry, err, "two seats sit at the %s edge", EDGES[edge]);
        }
        taken |= 1U << edge;
        rules->seats[seat].edge = (rd_edge)edge;
    }
    return RD_OK;
}

static rd_status read_team(rd_rules *rules, const variant_entry *entry, const char *const *names,
                           rd_error *err) {
    uint8_t members = 0;
    for (span rest = span_of(entry->value), word; span_next_word(&rest, &word);) {
        int seat = 0;
        TRY(spelling_pick(word, names, "seat", &seat, err));
        members |= rules_team_of(rules, (rd_seat)seat);
    }
    if (members == rules_all_seats(rules)) {
        return error_syntax(err, "bad-variant", "a team of all the seats has nobody to play");
    }
    for (int seat = 0; seat < rules->info.seats; seat++) {
        if (members & seat_bit((rd_seat)seat)) {
            rules->seats[seat].team = __builtin_ctz(members);
        }
    }
    return RD_OK;
}

static rd_status read_seats(rd_rules *rules, const variant *file, rd_error *err) {
    const char *names[RD_MAX_SEATS + 1] = {0};
    TRY(read_seat_names(rules, file, names, err));
    TRY(read_edges(rules, file, err));
    for (const variant_entry *team = variant_list(file, "seats", "", "team"); team;
         team = variant_list_next(team)) {
        TRY(variant_blame(team, err, read_team(rules, team, names, err)));
    }
    return RD_OK;
}

static rd_status resolve(rd_rules *rules, variant *file, const char *const *settings,
                         size_t setting_count, rd_error *err) {
    const engine *maker = rules->engine;
    TRY(variant_check_keys(file, maker->sections, err));
    TRY(options_resolve(&rules->options, file, maker->options, settings, setting_count, err));
    TRY(read_game(rules, file, err));
    TRY(read_seats(rules, file, err));
    TRY(maker->build(rules, file, err));

    rules->info.options = rules->options.count;
    rules->info.width = rules->board.width;
    rules->info.height = rules->board.height;
    rules->info.squares = rules->board.square_count;
    rules->info.links = rules->board.link_count;
    rules->info.rails = rules->board.rail_count;
    return RD_OK;
}

rd_status rules_build(const engine *maker, variant *file, const char *const *settings,
                      size_t setting_count, rd_rules **out, rd_error *err) {
    *out = NULL;
    rd_rules *rules = calloc(1, maker->rules_size);
    if (!rules) {
        pool_free(file->memory);
        return error_no_memory(err);
    }
    rules->engine = maker;
    rules->cpu = cpu_detect();
    rules->memory = *file->memory;
    file->memory = &rules->memory;

    const rd_status status = resolve(rules, file, settings, setting_count, err);
    if (status == RD_OK) {
        *out = rules;
    } else {
        rd_rules_free(rules);
    }
    return status;
}

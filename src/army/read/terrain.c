/* The [terrain NAME] sections. */
#include <string.h>

#include "army/read/read.h"
#include "core/spelling.h"

/* What a picture's letters mean unless the file says otherwise. */
static const terrain USUAL_TERRAINS[] = {
    {.name = "field", .letter = '.', .setup = TERRAIN_SETUP_YES},
    {.name = "lake", .letter = '~', .solid = true, .clear = true},
};

static terrain *terrain_named(army_rules *rules, const char *name) {
    for (int i = 0; i < rules->terrain_count; i++) {
        if (strcmp(rules->terrains[i].name, name) == 0) {
            return &rules->terrains[i];
        }
    }
    if (rules->terrain_count == ARMY_MAX_TERRAINS) {
        return NULL;
    }
    terrain *added = &rules->terrains[rules->terrain_count++];
    *added = (terrain){.name = name, .setup = TERRAIN_SETUP_YES};
    return added;
}

static rd_status read_letter(army_rules *rules, terrain *ground, const variant_entry *entry,
                             rd_error *err) {
    const char letter = entry->value[0];
    if (strlen(entry->value) != 1 || letter == '#' || letter <= ' ' || letter > '~') {
        return variant_error(entry, err, "a terrain's letter is one character other than \"#\"");
    }
    for (terrain *other = rules->terrains; other < rules->terrains + rules->terrain_count;
         other++) {
        if (other == ground || other->letter != letter) {
            continue;
        }
        if (other >= rules->terrains + COUNT_OF(USUAL_TERRAINS)) {
            return variant_error(entry, err, "\"%c\" is already the letter of %s", letter,
                                 other->name);
        }
        other->letter = '\0';
    }
    ground->letter = letter;
    return RD_OK;
}

static rd_status read_terrain(army_rules *rules, const variant *file, const variant_entry *first,
                              rd_error *err) {
    static const char *const SETUPS[] = {[TERRAIN_SETUP_NO] = "no",
                                         [TERRAIN_SETUP_YES] = "yes",
                                         [TERRAIN_SETUP_NAMED] = "named",
                                         NULL};
    const char *name = first->label;
    terrain *ground = terrain_named(rules, name);
    if (!ground) {
        return variant_error(first, err, "a board may have at most %d terrains", ARMY_MAX_TERRAINS);
    }
    const struct {
        const char *key;
        bool *value;
    } switches[] = {{"solid", &ground->solid}, {"clear", &ground->clear},
                    {"safe", &ground->safe},   {"locks", &ground->locks},
                    {"water", &ground->water}, {"diagonals", &ground->diagonals}};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        TRY(variant_switch(variant_find(file, "terrain", name, switches[i].key), switches[i].value,
                           err));
    }
    int setup = (int)ground->setup;
    TRY(variant_choice(variant_find(file, "terrain", name, "setup"), SETUPS, &setup, err));
    ground->setup = ground->solid ? TERRAIN_SETUP_NO : (terrain_setup)setup;

    const variant_entry *letter = variant_find(file, "terrain", name, "letter");
    if (!letter && !ground->letter) {
        return variant_error(first, err, "the terrain %s needs a \"letter\"", name);
    }
    return letter ? read_letter(rules, ground, letter, err) : RD_OK;
}

rd_status read_terrains(army_rules *rules, const variant *file, rd_error *err) {
    memcpy(rules->terrains, USUAL_TERRAINS, sizeof USUAL_TERRAINS);
    rules->terrain_count = COUNT_OF(USUAL_TERRAINS);
    for (const variant_entry *first = variant_next_label(file, "terrain", NULL); first;
         first = variant_next_label(file, "terrain", first)) {
        TRY(read_terrain(rules, file, first, err));
    }
    return RD_OK;
}

rd_status parse_terrains(const army_rules *rules, span list, uint16_t *out, rd_error *err) {
    const char *names[ARMY_MAX_TERRAINS + 1] = {0};
    for (int i = 0; i < rules->terrain_count; i++) {
        names[i] = rules->terrains[i].name;
    }
    *out = 0;
    for (span name; next_listed(&list, &name);) {
        int index = 0;
        TRY(spelling_pick(name, names, "terrain", &index, err));
        *out |= (uint16_t)(1U << index);
    }
    return RD_OK;
}

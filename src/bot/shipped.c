#include "bot/shipped.h"

#include <string.h>

#include "army/army.h"
#include "army/rules.h"
#include "core/embedded.h"

extern const embedded_file built_in_weights[];

/* Armies up to these sizes play as those of Barrage and of Duel do, and boards as Medium's. */
enum { BARRAGE_SIZE = 8, DUEL_SIZE = 16, MEDIUM_SQUARES = 36 };

static const char *face_down_relative(const army_rules *rules) {
    return rules->guards ? "land-battle-reveal" : "luzhanqi-reveal";
}

static const char *railway_relative(const army_rules *rules) {
    if (rules->head.info.seats > 2) {
        return "luzhanqi-4";
    }
    if (rules->sailors) {
        return "sea-land-air";
    }
    if (rules->sight == SIGHT_NONE) {
        return "land-battle-reconceal";
    }
    if (rules->sight == SIGHT_ALL) {
        return rules->guards ? "land-battle-open" : "luzhanqi-open";
    }
    return rules->guards ? "land-battle" : "luzhanqi";
}

static const char *grid_relative(const army_rules *rules) {
    if (rules->head.info.seats > 2) {
        return rules->friends[0] == seat_bit(0) ? "ultimate-solo" : "ultimate";
    }
    if (rules->runners) {
        return "generals";
    }
    if (rules->head.info.squares <= MEDIUM_SQUARES) {
        return "medium";
    }
    if (rules->army_size <= DUEL_SIZE) {
        return rules->army_size <= BARRAGE_SIZE ? "barrage" : "duel";
    }
    return "stratego";
}

static const char *nearest_relative(const rd_rules *head) {
    if (head->engine != &army_engine) {
        return head->info.width < head->info.height ? "legends-skirmish" : "legends";
    }
    const army_rules *rules = army_rules_of(head);
    if (rules->start == START_FACE_DOWN) {
        return face_down_relative(rules);
    }
    return head->info.rails > 0 ? railway_relative(rules) : grid_relative(rules);
}

static const embedded_file *file_for(const char *game) {
    for (const embedded_file *file = built_in_weights; file->name; file++) {
        if (strcmp(file->stem, game) == 0) {
            return file;
        }
    }
    return NULL;
}

rd_status shipped_weights(const rd_rules *rules, const blueprint *nets, weights **out,
                          rd_error *err) {
    /* A variant file may take any name, so only a built-in game goes by its own. */
    const embedded_file *own = rules->info.source ? NULL : file_for(rules->info.name);
    const embedded_file *file = own ? own : file_for(nearest_relative(rules));
    *out = NULL;
    return file ? weights_read(nets, file->start, (size_t)(file->end - file->start), out, err)
                : RD_OK;
}

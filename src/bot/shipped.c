#include "bot/shipped.h"

#include <string.h>

#include "army/army.h"
#include "army/rules.h"
#include "core/embedded.h"

extern const embedded_file built_in_weights[];

/* Armies up to these sizes play as those of Duel and of Barrage do. */
enum { BARRAGE_SIZE = 8, DUEL_SIZE = 16 };

static const char *railway_relative(const army_rules *rules) {
    if (rules->start == START_FACE_DOWN) {
        return "luzhanqi-reveal";
    }
    if (rules->head.info.seats > 2) {
        return "luzhanqi-4";
    }
    if (rules->sight == SIGHT_ALL) {
        return "luzhanqi-open";
    }
    return strstr(rules->head.info.name, "land-battle") ? "land-battle" : "luzhanqi";
}

/* It goes by the rules and not the name, since options can turn one game into another. */
static const char *nearest_relative(const rd_rules *head) {
    if (head->engine != &army_engine) {
        return strstr(head->info.name, "skirmish") ? "legends-skirmish" : "legends";
    }
    const army_rules *rules = army_rules_of(head);
    if (head->info.rails > 0 || rules->start == START_FACE_DOWN) {
        return railway_relative(rules);
    }
    if (rules->runners) {
        return "generals";
    }
    if (rules->army_size <= DUEL_SIZE) {
        return rules->army_size <= BARRAGE_SIZE ? "barrage" : "duel";
    }
    return "stratego";
}

rd_status shipped_weights(const rd_rules *rules, const blueprint *nets, weights **out,
                          rd_error *err) {
    const char *relative = nearest_relative(rules);
    *out = NULL;
    for (const embedded_file *file = built_in_weights; file->name; file++) {
        if (strcmp(file->stem, relative) == 0) {
            return weights_read(nets, file->start, (size_t)(file->end - file->start), out, err);
        }
    }
    return RD_OK;
}

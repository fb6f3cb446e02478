#include "display/dialect.h"

#include <string.h>

static const dialect *const DIALECTS[] = {&ARMY_DIALECT, &LEGENDS_DIALECT};
static const dialect PLAIN_DIALECT = {.engine = ""};

const dialect *dialect_of(const rd_rules *rules) {
    for (size_t index = 0; index < COUNT_OF(DIALECTS); index++) {
        if (strcmp(DIALECTS[index]->engine, rd_rules_describe(rules)->engine) == 0) {
            return DIALECTS[index];
        }
    }
    return &PLAIN_DIALECT;
}

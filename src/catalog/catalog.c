/* From a name or a file's text to rules: finds the ancestors, and the engine that they ask for. */
#include "army/army.h"
#include "core/embedded.h"
#include "core/rules_build.h"
#include "core/spelling.h"
#include "legends/legends.h"

extern const embedded_file built_in_games[]; /* In the order of games/catalog.txt. */

static const engine *const ENGINES[] = {&army_engine, &legends_engine};

size_t rd_catalog_count(void) {
    size_t count = 0;
    while (built_in_games[count].name) {
        count++;
    }
    return count;
}

const char *rd_catalog_name(size_t index) {
    return built_in_games[index].stem;
}

static rd_status read_built_in(variant *file, span name, rd_error *err) {
    spelling search = spelling_of(name);
    for (const embedded_file *game = built_in_games; game->name; game++) {
        if (span_is(name, game->stem)) {
            const span text = {game->start, (size_t)(game->end - game->start)};
            return variant_read_layer(file, game->stem, text, err);
        }
        spelling_offer(&search, game->stem);
    }
    error_write(err, "unknown-game", "unknown game \"" SPAN_FORMAT "\"", SPAN_ARGS(name));
    spelling_suggest(&search, err);
    return RD_ERR_SYNTAX;
}

static const variant_entry *parent_of_oldest(const variant *file) {
    for (const variant_entry *entry = file->first; entry && entry->layer == file->layers - 1;
         entry = entry->next) {
        if (variant_entry_is(entry, "game", "", "parent")) {
            return entry;
        }
    }
    return NULL;
}

static rd_status read_ancestors(variant *file, rd_error *err) {
    for (const variant_entry *parent = parent_of_oldest(file); parent;
         parent = parent_of_oldest(file)) {
        TRY(variant_blame(parent, err, read_built_in(file, span_of(parent->value), err)));
    }
    return RD_OK;
}

static rd_status pick_engine(const variant *file, const engine **out, rd_error *err) {
    const char *names[COUNT_OF(ENGINES) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++) {
        names[i] = ENGINES[i]->name;
    }
    int index = 0;
    TRY(variant_choice(variant_find(file, "game", "", "engine"), names, &index, err));
    *out = ENGINES[index];
    return RD_OK;
}

/* `status` is that of reading the variant's own layer. */
static rd_status finish(rd_status status, variant *file, const char *const *settings,
                        size_t setting_count, rd_rules **out, rd_error *err) {
    const engine *maker = NULL;
    if (status == RD_OK) {
        status = read_ancestors(file, err);
    }
    if (status == RD_OK) {
        status = pick_engine(file, &maker, err);
    }
    if (status != RD_OK) {
        *out = NULL;
        pool_free(file->memory);
        return status;
    }
    return rules_build(maker, file, settings, setting_count, out, err);
}

rd_status rd_rules_load(const char *name, const char *const *settings, size_t setting_count,
                        rd_rules **out, rd_error *err) {
    pool memory = {0};
    variant file = {.memory = &memory};
    const rd_status status = read_built_in(&file, span_trim(span_of(name)), err);
    return finish(status, &file, settings, setting_count, out, err);
}

rd_status rd_rules_parse(const char *text, size_t length, const char *const *settings,
                         size_t setting_count, rd_rules **out, rd_error *err) {
    *out = NULL;
    if (length > RD_MAX_VARIANT_BYTES) {
        return error_syntax(err, "too-large", "a variant file may have at most %d bytes",
                            RD_MAX_VARIANT_BYTES);
    }
    pool memory = {0};
    variant file = {.memory = &memory};
    const char *source = pool_string(&memory, (span){text, length});
    const rd_status status =
        source ? variant_read_layer(&file, NULL, (span){text, length}, err) : error_no_memory(err);
    TRY(finish(status, &file, settings, setting_count, out, err));
    (*out)->info.source = source;
    return RD_OK;
}

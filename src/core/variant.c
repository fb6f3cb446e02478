/* Looking up the entries of a variant. */
#include "core/variant.h"

#include <string.h>

#include "core/spelling.h"

bool variant_entry_is(const variant_entry *entry, const char *section, const char *label,
                      const char *key) {
    return strcmp(entry->key, key) == 0 && strcmp(entry->label, label) == 0 &&
           strcmp(entry->section, section) == 0;
}

bool variant_split_at_if(span *rest, span *before) {
    const span all = *rest;
    for (span word; span_next_word(rest, &word);) {
        if (span_is(word, "if")) {
            *before = span_trim((span){all.start, (size_t)(word.start - all.start)});
            return true;
        }
    }
    *before = span_trim(all);
    return false;
}

rd_status variant_check_name(span name, rd_error *err) {
    bool plain = name.length > 0 && name.length <= VARIANT_MAX_NAME;
    for (size_t i = 0; plain && i < name.length; i++) {
        const char character = name.start[i];
        const bool joins = i > 0 && (character == '-' || character == '_' || character == ' ');
        plain = text_is_letter(character) || text_is_digit(character) || joins;
    }
    if (!plain) {
        return error_syntax(err, "bad-variant",
                            "\"" SPAN_FORMAT "\" cannot be a name: use 1 to %d letters (a to z), "
                            "digits and hyphens",
                            SPAN_ARGS(name), VARIANT_MAX_NAME);
    }
    return RD_OK;
}

const variant_entry *variant_find(const variant *file, const char *section, const char *label,
                                  const char *key) {
    const variant_entry *found = NULL;
    for (const variant_entry *entry = file->first; entry; entry = entry->next) {
        if (entry->active && variant_entry_is(entry, section, label, key)) {
            found = entry;
        }
    }
    return found;
}

const variant_entry *variant_find_key(const variant *file, const char *key) {
    const variant_entry *found = NULL;
    for (const variant_entry *entry = file->first; entry; entry = entry->next) {
        if (entry->active && strcmp(entry->key, key) == 0) {
            found = entry;
        }
    }
    return found;
}

static bool is_item(const variant_entry *entry) {
    return entry->active && !span_is(span_of(entry->value), "none");
}

const variant_entry *variant_list(const variant *file, const char *section, const char *label,
                                  const char *key) {
    const variant_entry *head = NULL;
    for (const variant_entry *entry = file->first; entry; entry = entry->next) {
        if (variant_entry_is(entry, section, label, key) && (!head || entry->layer < head->layer)) {
            head = entry;
        }
    }
    return !head || is_item(head) ? head : variant_list_next(head);
}

const variant_entry *variant_list_next(const variant_entry *entry) {
    for (const variant_entry *next = entry->next; next && next->layer == entry->layer;
         next = next->next) {
        if (is_item(next) && variant_entry_is(next, entry->section, entry->label, entry->key)) {
            return next;
        }
    }
    return NULL;
}

static bool opens_label(const variant *file, const variant_entry *entry) {
    for (const variant_entry *other = file->first; other != entry; other = other->next) {
        if (strcmp(other->label, entry->label) == 0 &&
            strcmp(other->section, entry->section) == 0) {
            return false;
        }
    }
    return true;
}

const variant_entry *variant_next_label(const variant *file, const char *section,
                                        const variant_entry *after) {
    for (const variant_entry *entry = after ? after->next : file->first; entry;
         entry = entry->next) {
        const bool same_label = after && strcmp(entry->label, after->label) == 0;
        if (!same_label && strcmp(entry->section, section) == 0 && opens_label(file, entry)) {
            return entry;
        }
    }
    return NULL;
}

rd_status variant_int(const variant_entry *entry, int least, int most, int *out, rd_error *err) {
    if (entry && !span_to_int(span_of(entry->value), least, most, out)) {
        return variant_error(entry, err,
                             "\"%s\" must be a whole number from %d to %d, not \"" SPAN_FORMAT "\"",
                             entry->key, least, most, SPAN_ARGS(span_of(entry->value)));
    }
    return RD_OK;
}

bool variant_read_switch(span text, bool *out) {
    static const char *const WORDS[][2] = {
        {"off", "on"}, {"no", "yes"}, {"false", "true"}, {"0", "1"}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (span_is(text, WORDS[i][0]) || span_is(text, WORDS[i][1])) {
            *out = span_is(text, WORDS[i][1]);
            return true;
        }
    }
    return false;
}

rd_status variant_switch(const variant_entry *entry, bool *out, rd_error *err) {
    if (entry && !variant_read_switch(span_of(entry->value), out)) {
        return variant_error(entry, err, "\"%s\" must be yes or no, not \"" SPAN_FORMAT "\"",
                             entry->key, SPAN_ARGS(span_of(entry->value)));
    }
    return RD_OK;
}

rd_status variant_choice(const variant_entry *entry, const char *const *words, int *out,
                         rd_error *err) {
    if (!entry) {
        return RD_OK;
    }
    return variant_blame(entry, err,
                         spelling_pick(span_of(entry->value), words, "value", out, err));
}

const char *variant_text(const variant_entry *entry, const char *otherwise) {
    return entry ? entry->value : otherwise;
}

void variant_locate(const variant_entry *entry, rd_error *err) {
    if (!entry || !err) {
        return;
    }
    if (entry->built_in) {
        error_append(err, " (at line %d of the built-in \"%s\")", entry->line, entry->built_in);
    } else {
        err->line = entry->line;
    }
}

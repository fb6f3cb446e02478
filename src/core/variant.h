/* A variant file with its ancestors, as one list of `key = value` entries.
 *
 * Section names, labels and keys are kept in lower case. In "[terrain camp]", "terrain" is the
 * section and "camp" its label; a section without one has the label "". */
#ifndef CORE_VARIANT_H
#define CORE_VARIANT_H

#include "core/pool.h"

enum { VARIANT_MAX_LAYERS = 8, VARIANT_MAX_NAME = 24 };

typedef struct variant_entry {
    const char *section, *label, *key, *value;
    const char *built_in; /* The built-in variant that the line is from; NULL for a user's file. */
    int layer;            /* 0 for the variant itself, 1 for its parent, and so on. */
    int line, section_line;
    bool varies; /* It has an "if" or a "$", so an option decides what it says. */
    bool active; /* False once a trailing "if" has been found not to hold. */
    struct variant_entry *next;
} variant_entry;

/* Entries run from the oldest ancestor's first line to the variant's own last. */
typedef struct {
    pool *memory; /* Holds every entry and string, for as long as the rules. */
    variant_entry *first;
    int layers;
} variant;

/* Reads one file as the parent of those read so far. */
rd_status variant_read_layer(variant *file, const char *built_in, span text, rd_error *err);

typedef struct {
    const char *name;
    bool labelled;
    const char *const *keys; /* Ends with NULL. A key that may stand twice starts with "*". */
} section_spec;

/* Refuses an unknown section or key, or a key given twice, with a suggestion. The sections that
 * every variant has are known already. `specs` ends with an entry that has no name. */
rd_status variant_check_keys(const variant *file, const section_spec *specs, rd_error *err);

/* Prose and pictures are taken as they stand: no trailing comment, "if" or "$". */
bool variant_is_verbatim(span key);

/* Takes the text up to the next "if" off the front of *rest. False if there is no "if". */
bool variant_split_at_if(span *rest, span *before);

/* A name that records, commands and pages can all carry: letters, digits and hyphens. */
rd_status variant_check_name(span name, rd_error *err);

bool variant_entry_is(const variant_entry *entry, const char *section, const char *label,
                      const char *key);

/* The last active entry for a key, so a child overrides its parent; NULL if there is none. */
const variant_entry *variant_find(const variant *file, const char *section, const char *label,
                                  const char *key);

/* The same, in whichever section the key stands. */
const variant_entry *variant_find_key(const variant *file, const char *key);

/* The active entries of a repeated key, in order. A child's list replaces its parent's, and the
 * value "none" makes an empty one. */
const variant_entry *variant_list(const variant *file, const char *section, const char *label,
                                  const char *key);
const variant_entry *variant_list_next(const variant_entry *entry);

/* The first entry of each label of a section, in order. Start with NULL for `after`. */
const variant_entry *variant_next_label(const variant *file, const char *section,
                                        const variant_entry *after);

/* Of two entries that clash, the one to blame: the one nearer the variant itself, or else the
 * first. Either may be NULL. */
static inline const variant_entry *variant_nearer(const variant_entry *a, const variant_entry *b) {
    return !a || (b && b->layer < a->layer) ? b : a;
}

/* These leave *out alone if the entry is NULL, so it can hold the default. */
rd_status variant_int(const variant_entry *entry, int least, int most, int *out, rd_error *err);
rd_status variant_switch(const variant_entry *entry, bool *out, rd_error *err);
rd_status variant_choice(const variant_entry *entry, const char *const *words, int *out,
                         rd_error *err);
const char *variant_text(const variant_entry *entry, const char *otherwise);

/* Reads "on" or "off", "yes" or "no", "true" or "false", "1" or "0". */
bool variant_read_switch(span text, bool *out);

/* Points an error that has been written at the entry's line, or names the built-in variant that
 * the entry is from. The entry may be NULL. */
void variant_locate(const variant_entry *entry, rd_error *err);

static inline rd_status variant_blame(const variant_entry *entry, rd_error *err, rd_status status) {
    if (status != RD_OK) {
        variant_locate(entry, err);
    }
    return status;
}

#define variant_error(entry, err, ...)                                                             \
    variant_blame(entry, err, error_syntax(err, "bad-variant", __VA_ARGS__))

#endif

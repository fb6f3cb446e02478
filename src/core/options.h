/* A variant's options: those that its engine knows, and those that its file declares.
 *
 *   [option NAME]                declares one, or with only a label offers one of the engine's
 *   [options] two_squares = 5    gives the variant's usual value
 *   key = value if name          keeps a line only while a switch is on; also "if name=value"
 *                                and "if name!=value"
 *   key = $name                  takes the option's value */
#ifndef CORE_OPTIONS_H
#define CORE_OPTIONS_H

#include "core/variant.h"
#include "redoubt/rules.h"

typedef struct {
    const char *name;
    rd_option_type type;
    const char *usual;
    const char *const *choices; /* For a choice; ends with NULL. */
    int least, most;
} option_spec;

enum { OPTIONS_MAX = 64 };

typedef struct {
    rd_option_info items[OPTIONS_MAX];
    const variant_entry *set_by[OPTIONS_MAX]; /* The line that gave the usual value, or NULL. */
    int count;
} option_list;

/* Gathers the options, applies the settings, then resolves each "if" and "$" in the file.
 * `specs` ends with an entry that has no name. */
rd_status options_resolve(option_list *options, variant *file, const option_spec *specs,
                          const char *const *settings, size_t setting_count, rd_error *err);

const rd_option_info *options_find(const option_list *options, span name);

/* The option must exist and be of that type. */
bool options_switch(const option_list *options, const char *name);
int options_number(const option_list *options, const char *name);
int options_choice(const option_list *options, const char *name); /* Its index. */
const char *options_text(const option_list *options, const char *name);

/* The line to blame for the value in force; NULL if a setting or the engine gave it. */
const variant_entry *options_source(const option_list *options, const char *name);

#endif

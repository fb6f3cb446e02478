#include "core/options.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "core/spelling.h"

enum { MOST_CHOICES = 32, NUMBER_TEXT_SIZE = 16, VALUE_SIZE = 1024 };

static const char *const SWITCH_CHOICES[] = {"off", "on", NULL};

static int index_of(const option_list *options, span name) {
    for (int i = 0; i < options->count; i++) {
        if (span_is(name, options->items[i].name)) {
            return i;
        }
    }
    return -1;
}

static rd_status pick_option(const option_list *options, span name, int *index, rd_error *err) {
    const char *names[OPTIONS_MAX + 1] = {0};
    for (int i = 0; i < options->count; i++) {
        names[i] = options->items[i].name;
    }
    return spelling_pick(name, names, "option", index, err);
}

static void explain_values(const rd_option_info *option, span text, rd_error *err) {
    error_write(err, "bad-option", "\"" SPAN_FORMAT "\" is no value for %s: use ", SPAN_ARGS(text),
                option->name);
    if (option->type == RD_OPTION_NUMBER) {
        error_append(err, "a whole number from %d to %d", option->least, option->most);
    }
    for (int i = 0; i < option->choice_count; i++) {
        const char *separator = i + 1 == option->choice_count ? " or " : ", ";
        error_append(err, "%s%s", i == 0 ? "" : separator, option->choices[i]);
    }
}

/* Gives each value one spelling, so that values can be compared as text. */
static rd_status read_value(const rd_option_info *option, span text, pool *memory, const char **out,
                            rd_error *err) {
    bool on = false;
    const bool is_switch_word = variant_read_switch(text, &on);
    char digits[NUMBER_TEXT_SIZE];
    if (option->type == RD_OPTION_NUMBER) {
        int number = 0;
        const bool means_zero = is_switch_word && !on && option->least == 0;
        if (!means_zero && !span_to_int(text, option->least, option->most, &number)) {
            explain_values(option, text, err);
            return RD_ERR_SYNTAX;
        }
        (void)snprintf(digits, sizeof digits, "%d", number);
        text = span_of(digits);
    } else if (option->type != RD_OPTION_TEXT) {
        for (int i = 0; i < option->choice_count; i++) {
            const char *choice = option->choices[i];
            if (span_is(text, choice) || (is_switch_word && !strcmp(choice, SWITCH_CHOICES[on]))) {
                *out = choice;
                return RD_OK;
            }
        }
        explain_values(option, text, err);
        return RD_ERR_SYNTAX;
    }
    *out = pool_string(memory, text);
    return *out ? RD_OK : error_no_memory(err);
}

static void set_choices(rd_option_info *option, const char *const *choices) {
    option->choices = choices;
    option->choice_count = 0;
    while (choices && choices[option->choice_count]) {
        option->choice_count++;
    }
}

static void add_engine_options(option_list *options, const option_spec *specs) {
    for (; specs && specs->name; specs++) {
        assert(options->count < OPTIONS_MAX);
        rd_option_info *option = &options->items[options->count++];
        *option = (rd_option_info){.name = specs->name,
                                   .type = specs->type,
                                   .least = specs->least,
                                   .most = specs->most,
                                   .usual = specs->usual};
        set_choices(option, specs->type == RD_OPTION_SWITCH ? SWITCH_CHOICES : specs->choices);
    }
}

static rd_status read_choices(rd_option_info *option, const variant_entry *values, pool *memory,
                              rd_error *err) {
    const char **choices = (const char **)pool_alloc(memory, (MOST_CHOICES + 1) * sizeof *choices);
    if (!choices) {
        return error_no_memory(err);
    }
    int count = 0;
    for (span rest = span_of(values->value), word; span_next_word(&rest, &word); count++) {
        if (count == MOST_CHOICES) {
            return variant_error(values, err, "an option may have at most %d values", MOST_CHOICES);
        }
        TRY(variant_blame(values, err, variant_check_name(word, err)));
        choices[count] = pool_string(memory, word);
        if (!choices[count]) {
            return error_no_memory(err);
        }
    }
    if (count < 2) {
        return variant_error(values, err, "an option needs at least two values");
    }
    option->type = RD_OPTION_CHOICE;
    set_choices(option, choices);
    return RD_OK;
}

static rd_status read_range(rd_option_info *option, const variant_entry *range, rd_error *err) {
    span rest = span_of(range->value);
    span least;
    span_next_word(&rest, &least);
    if (!span_to_int(least, 0, INT_MAX, &option->least) ||
        !span_to_int(span_trim(rest), option->least, INT_MAX, &option->most)) {
        return variant_error(range, err, "\"range\" takes the least and the most, as in \"0 10\"");
    }
    option->type = RD_OPTION_NUMBER;
    set_choices(option, NULL);
    return RD_OK;
}

static rd_status declare_option(option_list *options, const variant *file,
                                const variant_entry *first, rd_error *err) {
    const char *name = first->label;
    const variant_entry *values = variant_find(file, "option", name, "values");
    const variant_entry *range = variant_find(file, "option", name, "range");
    int index = index_of(options, span_of(name));
    if (index >= 0 && (values || range)) {
        return variant_error(values ? values : range, err,
                             "%s is one of the engine's options, whose values are fixed", name);
    }
    if (index < 0 && options->count == OPTIONS_MAX) {
        return variant_error(first, err, "a variant may have at most %d options", OPTIONS_MAX);
    }
    if (index < 0) {
        index = options->count++;
        options->items[index] = (rd_option_info){.name = name, .type = RD_OPTION_SWITCH};
        set_choices(&options->items[index], SWITCH_CHOICES);
    }

    rd_option_info *option = &options->items[index];
    if (values) {
        TRY(read_choices(option, values, file->memory, err));
    } else if (range) {
        TRY(read_range(option, range, err));
    }
    const char *label = variant_text(variant_find(file, "option", name, "label"), "");
    option->label = label[0] ? label : NULL;

    const variant_entry *usual = variant_find(file, "option", name, "default");
    if (!usual) {
        return option->usual ? RD_OK : variant_error(first, err, "%s needs a \"default\"", name);
    }
    return variant_blame(
        usual, err, read_value(option, span_of(usual->value), file->memory, &option->usual, err));
}

static rd_status apply_setting(option_list *options, span setting, pool *memory, rd_error *err) {
    span name;
    span value;
    if (!span_split(setting, '=', &name, &value)) {
        return error_syntax(err, "bad-option",
                            "a setting is written option=value, not \"" SPAN_FORMAT "\"",
                            SPAN_ARGS(setting));
    }
    int index = 0;
    TRY(pick_option(options, name, &index, err));
    return read_value(&options->items[index], value, memory, &options->items[index].value, err);
}

/* Until the file's [options] have all been read, only a setting has given an option its value. */
static const char *value_so_far(const rd_option_info *option) {
    return option->value ? option->value : option->usual;
}

static rd_status test_condition(const option_list *options, span condition, pool *memory,
                                bool *holds, rd_error *err) {
    span name;
    span wanted;
    if (!span_split(condition, '=', &name, &wanted)) {
        wanted = span_of("on");
    }
    const bool negated = name.length > 0 && name.start[name.length - 1] == '!';
    name = span_trim((span){name.start, name.length - negated});

    int index = 0;
    const char *value = NULL;
    TRY(pick_option(options, name, &index, err));
    TRY(read_value(&options->items[index], wanted, memory, &value, err));
    *holds = (strcmp(value, value_so_far(&options->items[index])) == 0) != negated;
    return RD_OK;
}

static rd_status substitute(const option_list *options, span text, text_writer *out,
                            rd_error *err) {
    for (span word; span_next_word(&text, &word);) {
        if (word.start[0] == '$') {
            int index = 0;
            TRY(pick_option(options, span_skip(word, 1), &index, err));
            word = span_of(value_so_far(&options->items[index]));
        }
        text_write(out, "%s%.*s", out->length ? " " : "", (int)word.length, word.start);
    }
    if (out->length + 1 == out->size) {
        return error_syntax(err, "too-large", "a value may have at most %d characters",
                            VALUE_SIZE - 2);
    }
    return RD_OK;
}

static rd_status resolve_entry(const option_list *options, variant_entry *entry, pool *memory,
                               rd_error *err) {
    span rest = span_of(entry->value);
    span value;
    bool conditional = variant_split_at_if(&rest, &value);
    if (variant_is_verbatim(span_of(entry->key)) || (!conditional && !strchr(entry->value, '$'))) {
        return RD_OK;
    }
    entry->varies = true;
    while (conditional) {
        span condition;
        bool holds = false;
        conditional = variant_split_at_if(&rest, &condition);
        TRY(test_condition(options, condition, memory, &holds, err));
        entry->active = entry->active && holds;
    }
    char resolved[VALUE_SIZE];
    text_writer out = text_writer_on(resolved, sizeof resolved);
    TRY(substitute(options, value, &out, err));
    entry->value = pool_string(memory, span_of(resolved));
    return entry->value ? RD_OK : error_no_memory(err);
}

static rd_status apply_usual(option_list *options, variant_entry *entry, pool *memory,
                             rd_error *err) {
    int index = 0;
    TRY(pick_option(options, span_of(entry->key), &index, err));
    TRY(resolve_entry(options, entry, memory, err));
    const variant_entry *earlier = options->set_by[index];
    if (!entry->active || (earlier && earlier->layer < entry->layer)) {
        return RD_OK;
    }
    rd_option_info *option = &options->items[index];
    options->set_by[index] = entry;
    return read_value(option, span_of(entry->value), memory, &option->usual, err);
}

static bool is_usual_value(const variant_entry *entry) {
    return strcmp(entry->section, "options") == 0;
}

/* Lines with an "if" wait for the others, so that they see what a child has changed. */
static rd_status apply_usuals(option_list *options, variant *file, bool conditional,
                              rd_error *err) {
    for (variant_entry *entry = file->first; entry; entry = entry->next) {
        span rest = span_of(entry->value);
        span value;
        if (is_usual_value(entry) && variant_split_at_if(&rest, &value) == conditional) {
            TRY(variant_blame(entry, err, apply_usual(options, entry, file->memory, err)));
        }
    }
    return RD_OK;
}

rd_status options_resolve(option_list *options, variant *file, const option_spec *specs,
                          const char *const *settings, size_t setting_count, rd_error *err) {
    add_engine_options(options, specs);
    for (const variant_entry *first = variant_next_label(file, "option", NULL); first;
         first = variant_next_label(file, "option", first)) {
        TRY(declare_option(options, file, first, err));
    }
    for (size_t i = 0; i < setting_count; i++) {
        TRY(apply_setting(options, span_of(settings[i]), file->memory, err));
    }
    TRY(apply_usuals(options, file, false, err));
    TRY(apply_usuals(options, file, true, err));
    for (int i = 0; i < options->count; i++) {
        options->items[i].value = value_so_far(&options->items[i]);
    }
    for (variant_entry *entry = file->first; entry; entry = entry->next) {
        if (!is_usual_value(entry)) {
            TRY(variant_blame(entry, err, resolve_entry(options, entry, file->memory, err)));
        }
    }
    return RD_OK;
}

const rd_option_info *options_find(const option_list *options, span name) {
    const int index = index_of(options, name);
    return index < 0 ? NULL : &options->items[index];
}

static int index_of_known(const option_list *options, const char *name) {
    const int index = index_of(options, span_of(name));
    assert(index >= 0);
    return index < 0 ? 0 : index;
}

const char *options_text(const option_list *options, const char *name) {
    return options->items[index_of_known(options, name)].value;
}

bool options_switch(const option_list *options, const char *name) {
    return strcmp(options_text(options, name), "on") == 0;
}

int options_number(const option_list *options, const char *name) {
    int number = 0;
    span_to_int(span_of(options_text(options, name)), INT_MIN, INT_MAX, &number);
    return number;
}

int options_choice(const option_list *options, const char *name) {
    const rd_option_info *option = &options->items[index_of_known(options, name)];
    int index = 0;
    (void)spelling_pick(span_of(option->value), option->choices, "value", &index, NULL);
    return index;
}

const variant_entry *options_source(const option_list *options, const char *name) {
    const int index = index_of_known(options, name);
    const bool is_changed = strcmp(options->items[index].value, options->items[index].usual) != 0;
    return is_changed ? NULL : options->set_by[index];
}

/* Turns the lines of a variant file into entries, and checks their sections and keys. */
#include <string.h>

#include "core/spelling.h"
#include "core/variant.h"

enum { FORMAT_VERSION = 1, MOST_ENTRIES = 2000 };

static const char *const GAME_KEYS[] = {"format", "name",   "title",    "summary",        "parent",
                                        "family", "engine", "revision", "reconstruction", NULL};
static const char *const SEATS_KEYS[] = {"names", "edges", "*team", NULL};
static const char *const OPTION_KEYS[] = {"label", "values", "range", "default", NULL};

static const section_spec COMMON_SECTIONS[] = {
    {"game", false, GAME_KEYS},
    {"seats", false, SEATS_KEYS},
    {"option", true, OPTION_KEYS},
    {"options", false, NULL}, /* Its keys are checked against the options, once they are known. */
    {0},
};

typedef struct {
    variant *file;
    variant_entry pattern; /* The section that is being read. */
    variant_entry *first, **last;
    int count;
} layer_reader;

bool variant_is_verbatim(span key) {
    static const char *const VERBATIM[] = {"title", "summary", "label", "row"};
    for (size_t i = 0; i < COUNT_OF(VERBATIM); i++) {
        if (span_is(key, VERBATIM[i])) {
            return true;
        }
    }
    return false;
}

static bool starts_comment(char character) {
    return character == '#' || character == ';';
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static span without_comment(span text) {
    for (size_t i = 1; i < text.length; i++) {
        if (starts_comment(text.start[i]) && is_blank(text.start[i - 1])) {
            return span_trim((span){text.start, i});
        }
    }
    return text;
}

/* Other INI dialects quote their values. */
static span without_quotes(span text) {
    const bool quoted =
        text.length >= 2 && text.start[0] == '"' &&
        memchr(text.start + 1, '"', text.length - 1) == text.start + text.length - 1;
    return quoted ? span_trim((span){text.start + 1, text.length - 2}) : text;
}

/* In lower case, with one spelling for a space, a hyphen and an underscore. */
static const char *store_name(pool *memory, span name, char joiner) {
    char *stored = pool_string(memory, name);
    for (char *at = stored; at && *at; at++) {
        *at = (char)(*at == '-' || *at == '_' || is_blank(*at) ? joiner : text_lower(*at));
    }
    return stored;
}

static rd_status read_heading(layer_reader *reader, span line, rd_error *err) {
    span inside;
    span after;
    if (!span_split(span_skip(without_comment(line), 1), ']', &inside, &after) || after.length) {
        return error_syntax(err, "bad-variant", "a section's heading must end with \"]\"");
    }
    span section;
    span_next_word(&inside, &section);
    const span label = span_trim(inside);
    if (label.length > 0) {
        TRY(variant_check_name(label, err));
    }

    pool *memory = reader->file->memory;
    reader->pattern.section = store_name(memory, section, '_');
    reader->pattern.label = store_name(memory, label, span_is(section, "option") ? '_' : '-');
    reader->pattern.section_line = reader->pattern.line;
    return reader->pattern.section && reader->pattern.label ? RD_OK : error_no_memory(err);
}

static rd_status read_entry(layer_reader *reader, span key, span value, rd_error *err) {
    if (++reader->count > MOST_ENTRIES) {
        return error_syntax(err, "too-large", "a variant may have at most %d keys", MOST_ENTRIES);
    }
    pool *memory = reader->file->memory;
    variant_entry *entry = pool_alloc(memory, sizeof *entry);
    const char *name = store_name(memory, key, '_');
    if (!entry || !name) {
        return error_no_memory(err);
    }
    *entry = reader->pattern;
    entry->key = name;
    entry->value = pool_string(memory, value);
    *reader->last = entry;
    reader->last = &entry->next;
    return entry->value ? RD_OK : error_no_memory(err);
}

/* A newer format may have lines that this version cannot read, so this comes before the rest. */
static rd_status check_format(span value, rd_error *err) {
    int version = 0;
    if (!span_to_int(value, 1, INT16_MAX, &version)) {
        return error_syntax(err, "bad-variant", "\"format\" must be %d", FORMAT_VERSION);
    }
    if (version > FORMAT_VERSION) {
        return error_syntax(err, "newer-version",
                            "this variant is in format %d, from a newer Redoubt; this one reads "
                            "format %d",
                            version, FORMAT_VERSION);
    }
    return RD_OK;
}

static rd_status read_line(layer_reader *reader, span line, rd_error *err) {
    if (line.length == 0 || starts_comment(line.start[0])) {
        return RD_OK;
    }
    if (line.start[0] == '[') {
        return read_heading(reader, line, err);
    }
    span key;
    span value;
    if (!span_split(line, '=', &key, &value)) {
        const bool is_title = reader->count == 0 && reader->pattern.section_line == 0;
        return is_title ? RD_OK
                        : error_syntax(err, "bad-variant",
                                       "expected \"key = value\" but found \"" SPAN_FORMAT "\"",
                                       SPAN_ARGS(line));
    }
    value = without_quotes(variant_is_verbatim(key) ? value : without_comment(value));
    if (span_is(key, "format")) {
        TRY(check_format(value, err));
    }
    return read_entry(reader, key, value, err);
}

rd_status variant_read_layer(variant *file, const char *built_in, span text, rd_error *err) {
    if (file->layers == VARIANT_MAX_LAYERS) {
        return error_syntax(err, "bad-variant", "a variant may have at most %d ancestors",
                            VARIANT_MAX_LAYERS - 1);
    }
    layer_reader reader = {.file = file, .last = &reader.first};
    reader.pattern = (variant_entry){.section = "game",
                                     .label = "",
                                     .built_in = built_in,
                                     .layer = file->layers,
                                     .active = true};

    line_reader lines;
    TRY(lines_open(&lines, text.start, text.length, err));
    for (span line; lines_next(&lines, &line);) {
        reader.pattern.line = lines.number;
        TRY(variant_blame(&reader.pattern, err, read_line(&reader, line, err)));
    }
    *reader.last = file->first;
    file->first = reader.first;
    file->layers++;
    return RD_OK;
}

static const section_spec *find_section(const section_spec *specs, const char *name,
                                        spelling *search) {
    for (; specs->name; specs++) {
        if (strcmp(specs->name, name) == 0) {
            return specs;
        }
        spelling_offer(search, specs->name);
    }
    return NULL;
}

static const char *key_name(const char *spec) {
    return spec[0] == '*' ? spec + 1 : spec;
}

static const char *find_key(const section_spec *section, const char *key) {
    for (const char *const *spec = section->keys; *spec; spec++) {
        if (strcmp(key_name(*spec), key) == 0) {
            return *spec;
        }
    }
    return NULL;
}

static bool suggest_section(const section_spec *specs, const char *key, rd_error *err) {
    for (; specs->name; specs++) {
        if (specs->keys && find_key(specs, key)) {
            error_append(err, "; it belongs in [%s%s]", specs->name,
                         specs->labelled ? " NAME" : "");
            return true;
        }
    }
    return false;
}

static void list_keys(const section_spec *section, rd_error *err) {
    enum { MOST_LISTED = 32 };
    const char *names[MOST_LISTED + 1] = {0};
    for (int i = 0; i < MOST_LISTED && section->keys[i]; i++) {
        names[i] = key_name(section->keys[i]);
    }
    spelling_list(names, err);
}

static rd_status refuse_key(const variant_entry *entry, const section_spec *section,
                            const section_spec *specs, rd_error *err) {
    error_write(err, "unknown-key", "unknown key \"" SPAN_FORMAT "\" in [%s]",
                SPAN_ARGS(span_of(entry->key)), section->name);
    spelling search = spelling_of(span_of(entry->key));
    for (const char *const *spec = section->keys; *spec; spec++) {
        spelling_offer(&search, key_name(*spec));
    }
    if (!suggest_section(COMMON_SECTIONS, entry->key, err) &&
        !suggest_section(specs, entry->key, err) && !spelling_suggest(&search, err)) {
        error_append(err, " (an option goes in [options])");
        list_keys(section, err);
    }
    return RD_ERR_SYNTAX;
}

/* Lines with an "if" may repeat a key: they are how an option picks between values. */
static rd_status check_single(const variant *file, const variant_entry *entry, rd_error *err) {
    span rest = span_of(entry->value);
    span value;
    if (!variant_is_verbatim(span_of(entry->key)) && variant_split_at_if(&rest, &value)) {
        return RD_OK;
    }
    for (const variant_entry *other = file->first; other != entry; other = other->next) {
        if (other->layer == entry->layer &&
            variant_entry_is(other, entry->section, entry->label, entry->key)) {
            return error_syntax(err, "bad-variant", "\"%s\" was already given on line %d",
                                entry->key, other->line);
        }
    }
    return RD_OK;
}

static rd_status check_heading(const variant_entry *entry, const section_spec *specs,
                               const section_spec **out, rd_error *err) {
    spelling search = spelling_of(span_of(entry->section));
    const section_spec *section = find_section(COMMON_SECTIONS, entry->section, &search);
    section = section ? section : find_section(specs, entry->section, &search);
    if (!section) {
        error_write(err, "unknown-key", "unknown section [" SPAN_FORMAT "]",
                    SPAN_ARGS(span_of(entry->section)));
        spelling_suggest(&search, err);
        return RD_ERR_SYNTAX;
    }
    if (section->labelled && !entry->label[0]) {
        return error_syntax(err, "bad-variant", "this section needs a name, as in [%s NAME]",
                            section->name);
    }
    if (!section->labelled && entry->label[0]) {
        return error_syntax(err, "bad-variant", "[%s] takes no name", section->name);
    }
    *out = section;
    return RD_OK;
}

rd_status variant_check_keys(const variant *file, const section_spec *specs, rd_error *err) {
    for (const variant_entry *entry = file->first; entry; entry = entry->next) {
        variant_entry heading = *entry;
        heading.line = entry->section_line;
        const section_spec *section = NULL;
        TRY(variant_blame(&heading, err, check_heading(entry, specs, &section, err)));

        const char *key = section->keys ? find_key(section, entry->key) : "";
        if (!key) {
            return variant_blame(entry, err, refuse_key(entry, section, specs, err));
        }
        if (key[0] != '*') {
            TRY(variant_blame(entry, err, check_single(file, entry, err)));
        }
    }
    return RD_OK;
}

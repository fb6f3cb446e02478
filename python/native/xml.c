#include <stdlib.h>
#include <string.h>

#include "formats/gravon_xml.h"
#include "native.h"

/* Set once, as the package is imported. */
static native_xml_parser lent_parser; /* NOLINT(cppcoreguidelines-avoid-non-const-global-*) */

void native_lend_xml_parser(native_xml_parser parser) {
    lent_parser = parser;
}

rd_status xml_parse(xml_reading *reading, span data) {
    return lent_parser(reading, data.start, data.length);
}

rd_status native_xml_open(void *reading, int line, const char *words, int count) {
    const size_t word_count = 2 * (size_t)count;
    const char **attributes = calloc(word_count + 1, sizeof *attributes);
    if (!attributes) {
        return error_no_memory(((xml_reading *)reading)->err);
    }
    const char *word = words;
    for (size_t index = 0; index < word_count; index++) {
        word += strlen(word) + 1;
        attributes[index] = word;
    }
    const rd_status status = xml_open(reading, line, words, attributes);
    free((void *)attributes);
    return status;
}

void native_xml_close(void *reading) {
    xml_close(reading);
}

void native_xml_text(void *reading, const char *text, size_t length) {
    xml_text(reading, (span){text, length});
}

rd_status native_xml_refuse_doctype(void *reading, int line) {
    return xml_refuse_doctype(reading, line);
}

rd_status native_xml_refuse_damage(void *reading, int line, bool is_cut_off, const char *fault) {
    return xml_refuse_damage(reading, line, is_cut_off, fault);
}

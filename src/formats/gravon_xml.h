/* StraDoS2 XML, apart from the XML parser: the program links Expat, and Python lends its own.
 * A document type is refused, so no entity is ever declared, expanded or fetched. */
#ifndef FORMATS_GRAVON_XML_H
#define FORMATS_GRAVON_XML_H

#include "formats/gravon.h"

typedef struct {
    gravon_game *game;
    rd_error *err;
    int lines_skipped, line;
    int depth;
    bool has_game;
    rd_seat player; /* Whose name is being read, or RD_NONE. */
    record_buffer name;
} xml_reading;

/* The parser's part. It makes the calls below, and stops at the first that fails. */
rd_status xml_parse(xml_reading *reading, span data);

/* Attributes are names and values in turn, ending with NULL. */
rd_status xml_open(xml_reading *reading, int line, const char *name, const char **attributes);
void xml_close(xml_reading *reading);
void xml_text(xml_reading *reading, span text);
rd_status xml_refuse_doctype(xml_reading *reading, int line);
rd_status xml_refuse_damage(xml_reading *reading, int line, bool is_cut_off, const char *fault);

#endif

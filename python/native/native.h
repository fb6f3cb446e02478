/* Everything that the Python package calls. declare.py reads this file. */
#ifndef PYTHON_NATIVE_H
#define PYTHON_NATIVE_H

#include "formats/formats.h"
#include "formats/saving.h"
#include "learning/batch.h"
#include "learning/decision.h"
#include "learning/samples.h"
#include "redoubt/redoubt.h"

/* memory.c: for pickling what has no history to replay. */

void native_free(void *memory);
size_t native_game_size(const rd_rules *rules);
size_t native_view_size(const rd_rules *rules);

/* Replaces every pointer in a game or a view of these rules: with NULL unless `live`. */
void native_rebind_game(rd_game *game, const rd_rules *rules, bool live, const char *reason);
void native_rebind_view(rd_view *view, const rd_rules *rules, bool live, const char *reason);

/* drawing.c */

/* `labels` may be NULL. The caller frees *out with native_free, after a failure too. */
rd_status native_draw(const rd_view *view, bool as_svg, const char *labels, char **out,
                      rd_error *err);

/* xml.c: Python's XML parser stands in for Expat. See formats/gravon_xml.h. */

typedef rd_status (*native_xml_parser)(void *reading, const char *data, size_t length);

void native_lend_xml_parser(native_xml_parser parser);

/* Each of the `count` attributes is a name and a value, which follow the element's name in
 * `words`, each ending with a zero byte. */
rd_status native_xml_open(void *reading, int line, const char *words, int count);
void native_xml_close(void *reading);
void native_xml_text(void *reading, const char *text, size_t length);
rd_status native_xml_refuse_doctype(void *reading, int line);
rd_status native_xml_refuse_damage(void *reading, int line, bool is_cut_off, const char *fault);

#endif

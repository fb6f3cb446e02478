/* Parses Gravon's XML with Expat. */
#include <expat.h>
#include <limits.h>

#include "formats/gravon_xml.h"

typedef struct {
    XML_Parser parser;
    xml_reading *reading;
    rd_status status;
} parsing;

static int current_line(const parsing *self) {
    return (int)XML_GetCurrentLineNumber(self->parser);
}

static void stop_if_failed(parsing *self, rd_status status) {
    if (status != RD_OK) {
        self->status = status;
        XML_StopParser(self->parser, XML_FALSE);
    }
}

static void XMLCALL on_start(void *context, const XML_Char *name, const XML_Char **attributes) {
    parsing *self = context;
    stop_if_failed(self, xml_open(self->reading, current_line(self), name, attributes));
}

static void XMLCALL on_end(void *context, const XML_Char *name) {
    (void)name;
    xml_close(((parsing *)context)->reading);
}

static void XMLCALL on_text(void *context, const XML_Char *text, int length) {
    xml_text(((parsing *)context)->reading, (span){text, (size_t)length});
}

static void XMLCALL on_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                               const XML_Char *public_id, int has_subset) {
    parsing *self = context;
    (void)name, (void)system_id, (void)public_id, (void)has_subset;
    stop_if_failed(self, xml_refuse_doctype(self->reading, current_line(self)));
}

static rd_status parse(parsing *self, span data) {
    _Static_assert(RD_MAX_RECORD_BYTES <= INT_MAX, "expat takes a length as an int");
    XML_SetUserData(self->parser, self);
    XML_SetElementHandler(self->parser, on_start, on_end);
    XML_SetCharacterDataHandler(self->parser, on_text);
    XML_SetStartDoctypeDeclHandler(self->parser, on_doctype);
    const enum XML_Status parsed = XML_Parse(self->parser, data.start, (int)data.length, XML_TRUE);
    TRY(self->status);
    if (parsed == XML_STATUS_OK) {
        return RD_OK;
    }
    const enum XML_Error fault = XML_GetErrorCode(self->parser);
    if (fault == XML_ERROR_NO_MEMORY) {
        return error_no_memory(self->reading->err);
    }
    const bool is_cut_off = fault == XML_ERROR_NO_ELEMENTS || fault == XML_ERROR_UNCLOSED_TOKEN ||
                            fault == XML_ERROR_PARTIAL_CHAR ||
                            fault == XML_ERROR_UNCLOSED_CDATA_SECTION;
    return xml_refuse_damage(self->reading, current_line(self), is_cut_off, XML_ErrorString(fault));
}

rd_status xml_parse(xml_reading *reading, span data) {
    parsing self = {.parser = XML_ParserCreate(NULL), .reading = reading};
    if (!self.parser) {
        return error_no_memory(reading->err);
    }
    const rd_status status = parse(&self, data);
    XML_ParserFree(self.parser);
    return status;
}

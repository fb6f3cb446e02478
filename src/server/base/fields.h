/* Reading the fields of a request. What they give lives as long as the request. */
#ifndef SERVER_FIELDS_H
#define SERVER_FIELDS_H

#include "server/base/fault.h"

/* The text must be one JSON object, which the caller then owns. */
rd_status fields_parse(const char *text, size_t length, json_t **out, fault *why);

/* Whether the field is there and not null. */
bool field_given(const json_t *request, const char *name);

/* Whether the field is this very string. */
bool field_is(const json_t *request, const char *name, const char *text);

/* NULL unless the field is a string. */
const char *field_peek(const json_t *request, const char *name);

rd_status field_text(const json_t *request, const char *name, const char **out, fault *why);

/* A whole number from 0 to `most`. */
rd_status field_number(const json_t *request, const char *name, int most, int *out, fault *why);

/* The same, but an absent field leaves *out as it is. */
rd_status field_optional_number(const json_t *request, const char *name, int most, int *out,
                                fault *why);

/* A seat, square or rank below `count`. */
rd_status field_index(const json_t *request, const char *name, int count, uint8_t *out, fault *why);

/* False if it is absent. */
rd_status field_flag(const json_t *request, const char *name, bool *out, fault *why);

rd_status field_list(const json_t *request, const char *name, size_t most, const json_t **out,
                     fault *why);

#endif

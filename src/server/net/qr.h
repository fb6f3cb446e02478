/* QR codes of addresses, for a phone's camera. */
#ifndef SERVER_QR_H
#define SERVER_QR_H

#include <stdbool.h>
#include <stdio.h>

#include <event2/buffer.h>

enum { QR_MAX_TEXT_BYTES = 512 };

/* Both write nothing, and give false, for text that is empty or too long. */
bool qr_write_svg(const char *text, struct evbuffer *out);

/* Without colour it assumes light text on a dark ground. */
bool qr_print(const char *text, bool colour, FILE *out);

#endif

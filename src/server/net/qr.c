#include "server/net/qr.h"

#include <string.h>

#include <qrencode.h>

/* The light border that scanners need, in modules. A terminal has little room. */
enum { PICTURE_MARGIN = 4, TERMINAL_MARGIN = 2 };

static QRcode *encode(const char *text) {
    return strlen(text) <= QR_MAX_TEXT_BYTES ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M)
                                             : NULL;
}

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           (code->data[y * code->width + x] & 1U);
}

bool qr_write_svg(const char *text, struct evbuffer *out) {
    QRcode *code = encode(text);
    if (!code) {
        return false;
    }
    const int size = code->width + 2 * PICTURE_MARGIN;
    evbuffer_add_printf(out,
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" "
                        "shape-rendering=\"crispEdges\"><rect width=\"%d\" height=\"%d\" "
                        "fill=\"#fff\"/><path d=\"",
                        size, size, size, size);
    for (int y = 0; y < code->width; y++) {
        for (int x = 0; x < code->width; x++) {
            if (is_dark(code, x, y)) {
                evbuffer_add_printf(out, "M%d %dh1v1h-1z", x + PICTURE_MARGIN, y + PICTURE_MARGIN);
            }
        }
    }
    evbuffer_add_printf(out, "\"/></svg>\n");
    QRcode_free(code);
    return true;
}

bool qr_print(const char *text, bool colour, FILE *out) {
    /* Two rows to a line, by whether the upper and the lower are dark. */
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(text);
    if (!code) {
        return false;
    }
    for (int y = -TERMINAL_MARGIN; y < code->width + TERMINAL_MARGIN; y += 2) {
        fputs(colour ? "\033[97;40m" : "", out);
        for (int x = -TERMINAL_MARGIN; x < code->width + TERMINAL_MARGIN; x++) {
            fputs(blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)], out);
        }
        fputs(colour ? "\033[0m\n" : "\n", out);
    }
    QRcode_free(code);
    return true;
}

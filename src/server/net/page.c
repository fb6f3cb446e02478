#include "server/net/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/embedded.h"
#include "server/base/gzip.h"
#include "server/base/memory.h"
#include "server/base/secrets.h"

enum { ETAG_DIGITS = 20, ETAG_SIZE = ETAG_DIGITS + sizeof "W/\"\"" };

extern const embedded_file page_files[];

typedef struct {
    const embedded_file *file;
    char etag[ETAG_SIZE];
    char *packed;
    size_t packed_length;
} asset;

struct page {
    size_t count;
    asset assets[];
};

static size_t length_of(const embedded_file *file) {
    return (size_t)(file->end - file->start);
}

static const char *media_type_of(const char *name) {
    static const struct {
        const char *extension, *type;
    } types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++) {
        if (strcmp(extension, types[i].extension) == 0) {
            return types[i].type;
        }
    }
    return "application/octet-stream";
}

static asset asset_of(const embedded_file *file) {
    asset made = {.file = file};
    char digest[DIGEST_SIZE];
    digest_of(file->start, length_of(file), digest);
    /* Weak, since the plain and the compressed form share it. */
    snprintf(made.etag, sizeof made.etag, "W/\"%.*s\"", ETAG_DIGITS, digest);
    made.packed = gzip_compress(file->start, length_of(file), GZIP_TIGHTLY, &made.packed_length);
    return made;
}

page *page_new(void) {
    size_t count = 0;
    while (page_files[count].name) {
        count++;
    }
    page *self = must_allocate(sizeof *self + count * sizeof(asset));
    for (; self->count < count; self->count++) {
        self->assets[self->count] = asset_of(&page_files[self->count]);
    }
    return self;
}

void page_free(page *self) {
    for (size_t i = 0; self && i < self->count; i++) {
        free(self->assets[i].packed);
    }
    free(self);
}

static void send_asset(const asset *found, http_request *request) {
    const char *type = media_type_of(found->file->name);
    /* The names never change, so a browser must ask each time whether the content has. */
    http_set_header(request, "Cache-Control", "no-cache");
    http_set_header(request, "ETag", found->etag);
    http_set_header(request, "Vary", "Accept-Encoding");
    if (http_header_lists(request, "If-None-Match", found->etag)) {
        http_send(request, HTTP_NOTMODIFIED, type, "", 0);
    } else if (http_header_lists(request, "Accept-Encoding", "gzip")) {
        http_set_header(request, "Content-Encoding", "gzip");
        http_send(request, HTTP_OK, type, found->packed, found->packed_length);
    } else {
        http_send(request, HTTP_OK, type, found->file->start, length_of(found->file));
    }
}

bool page_serve(page *self, http_request *request) {
    const char *path = http_path(request);
    const char *name = strchr(path, '.') ? path + 1 : "index.html";
    for (size_t i = 0; i < self->count; i++) {
        if (strcmp(self->assets[i].file->name, name) == 0) {
            send_asset(&self->assets[i], request);
            return true;
        }
    }
    return false;
}

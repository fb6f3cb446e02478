#include "server/base/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include "server/base/memory.h"

enum { WITH_GZIP_HEADER = 16, USUAL_MEMORY_LEVEL = 8 };

char *gzip_compress(const char *bytes, size_t length, gzip_effort effort, size_t *packed_length) {
    z_stream stream = {0};
    const int level = effort == GZIP_QUICKLY ? Z_BEST_SPEED : Z_BEST_COMPRESSION;
    if (deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER, USUAL_MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        memory_ran_out();
    }
    /* With this much room, one call finishes. */
    const uLong room = deflateBound(&stream, length);
    char *packed = must_allocate(room);
    stream.next_in = (const Bytef *)bytes;
    stream.avail_in = (uInt)length;
    stream.next_out = (Bytef *)packed;
    stream.avail_out = (uInt)room;
    deflate(&stream, Z_FINISH);
    *packed_length = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

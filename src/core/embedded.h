/* Files compiled into the program by cmake/embed.cmake. A table ends with a nameless entry. */
#ifndef CORE_EMBEDDED_H
#define CORE_EMBEDDED_H

typedef struct {
    const char *name, *stem; /* With and without its extension. */
    const char *start, *end; /* A zero byte follows the end. */
} embedded_file;

#ifdef __APPLE__
#define EMBED_SECTION ".pushsection __TEXT,__const\n"
#define EMBED_LABEL(symbol) "_" #symbol ":\n"
#else
#define EMBED_SECTION ".pushsection .rodata\n"
#define EMBED_LABEL(symbol) #symbol ":\n"
#endif

#define EMBED_FILE(symbol, path)                                                                   \
    __asm__(EMBED_SECTION EMBED_LABEL(symbol) ".incbin \"" path "\"\n" EMBED_LABEL(                \
        symbol##_end) ".byte 0\n.popsection\n");                                                   \
    extern __attribute__((visibility("hidden"))) const char(symbol)[], symbol##_end[]

#endif

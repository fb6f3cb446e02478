/* One parser under test. A target fails as any C test does: by an assertion or a sanitizer. */
#ifndef FUZZ_HARNESS_TARGET_H
#define FUZZ_HARNESS_TARGET_H

#include "harness/seeds.h"
#include "support/testing.h"

typedef struct {
    const char *name; /* That of its file. */
    void (*make_seeds)(seed_list *seeds);

    /* True if the parser took the input, as it must take every seed. No zero byte follows it. */
    bool (*run)(span input);

    void (*finish)(void); /* Frees what it kept from one input to the next. May be NULL. */
    bool is_binary;
} fuzz_target;

size_t fuzz_target_count(void);
const fuzz_target *fuzz_target_at(size_t index);

#endif

/* Runs one test on every built-in variant, so that a new game is covered by being listed. */
#ifndef TESTS_SUPPORT_VARIANTS_H
#define TESTS_SUPPORT_VARIANTS_H

typedef struct {
    const char *name;
    const char *settings; /* As load_rules takes them. */
} test_variant;

/* The test's context is a test_variant: each built-in as it stands, then some with the options
 * that change what is legal or what is known. Returns the number of failures. */
int run_on_every_variant(void (*test)(void **context));

#endif

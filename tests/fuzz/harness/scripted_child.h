/* Stands in for src/players/child.c at link time, so that no input costs a process. */
#ifndef FUZZ_HARNESS_SCRIPTED_CHILD_H
#define FUZZ_HARNESS_SCRIPTED_CHILD_H

#include "core/text.h"

/* The next child ignores what it is told, writes this, and exits. Borrows the text till then. */
void scripted_child_will_write(span text);

#endif

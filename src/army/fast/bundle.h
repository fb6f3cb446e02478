/* Actions that differ only in where they end, and their unpacking into a list. */
#ifndef ARMY_FAST_BUNDLE_H
#define ARMY_FAST_BUNDLE_H

#include "army/sets.h"
#include "core/cpu.h"

/* Stands for `first` plus the number of each bit that is set. */
typedef struct {
    uint64_t bits;
    rd_action first;
} bundle;

/* No bundle may be empty. It can write up to LIST_SPILL actions past the list's end. */
size_t bundles_unpack(cpu_level cpu, const bundle *bundles, const bundle *end, rd_action *out);

#endif

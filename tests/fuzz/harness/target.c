#include "harness/target.h"

#include "target_list.h"

#define DECLARE(name) extern const fuzz_target name##_target;
#define LIST(name) &name##_target,

EACH_TARGET(DECLARE)
static const fuzz_target *const TARGETS[] = {EACH_TARGET(LIST)};

size_t fuzz_target_count(void) {
    return COUNT_OF(TARGETS);
}

const fuzz_target *fuzz_target_at(size_t index) {
    return TARGETS[index];
}

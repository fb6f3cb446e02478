#include "core/cpu.h"

#include <stdbool.h>
#include <stdlib.h>
#include <strings.h>

const char *cpu_level_name(cpu_level level) {
    static const char *const NAMES[CPU_LEVELS] = {[CPU_PLAIN] = "plain", [CPU_AVX2] = "avx2"};
    return NAMES[level];
}

#if CPU_IS_X86
/* The compiler's test also asks whether the operating system saves the wide registers. */
#define HAS(feature) __builtin_cpu_supports(feature)

static cpu_level level_of_processor(void) {
    const bool has_all = HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2") && HAS("popcnt");
    return has_all ? CPU_AVX2 : CPU_PLAIN;
}
#else
static cpu_level level_of_processor(void) {
    return CPU_PLAIN;
}
#endif

static cpu_level level_allowed(void) {
    const char *name = getenv("REDOUBT_CPU");
    int level = CPU_LEVELS - 1;
    while (name && *name && level > CPU_PLAIN &&
           strcasecmp(name, cpu_level_name((cpu_level)level)) != 0) {
        level--;
    }
    return (cpu_level)level;
}

cpu_level cpu_detect(void) {
    const cpu_level present = level_of_processor();
    const cpu_level allowed = level_allowed();
    return allowed < present ? allowed : present;
}

#include "core/cpu.h"

#include <stdbool.h>
#include <stdlib.h>
#include <strings.h>

const char *cpu_level_name(cpu_level level) {
    static const char *const NAMES[CPU_LEVELS] = {[CPU_PLAIN] = "plain",
                                                  [CPU_AVX2] = "avx2",
                                                  [CPU_AVX512] = "avx512",
                                                  [CPU_AVX512_BYTES] = "avx512-bytes"};
    return NAMES[level];
}

#if CPU_IS_X86
/* The compiler's test also asks whether the operating system saves the wide registers. */
#define HAS(feature) __builtin_cpu_supports(feature)

static cpu_level level_of_processor(void) {
    if (!(HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2") && HAS("popcnt"))) {
        return CPU_PLAIN;
    }
    if (!(HAS("avx512f") && HAS("avx512bw") && HAS("avx512dq") && HAS("avx512vl"))) {
        return CPU_AVX2;
    }
    const bool bytes = HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512vnni");
    return bytes ? CPU_AVX512_BYTES : CPU_AVX512;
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

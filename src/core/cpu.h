/* What the processor can do. The program is built for any machine of its architecture; a faster
 * path is a function marked TARGET_AVX2, called only where cpu_detect allows. */
#ifndef CORE_CPU_H
#define CORE_CPU_H

/* Each level has all that those before it have. Other architectures are always CPU_PLAIN. */
typedef enum {
    CPU_PLAIN,
    CPU_AVX2, /* With FMA, BMI1, BMI2 and POPCNT: Haswell, Zen. */
    CPU_LEVELS,
} cpu_level;

/* The processor's level, or a lower one that the environment variable REDOUBT_CPU names; a name
 * that is none of the levels means the plain one. Ask once and keep the answer, as rules do. */
cpu_level cpu_detect(void);

/* "plain" or "avx2". */
const char *cpu_level_name(cpu_level level);

#if defined(__x86_64__)
#define CPU_IS_X86 1
#define TARGET_AVX2 __attribute__((target("avx2,fma,bmi,bmi2,popcnt")))
#else
#define CPU_IS_X86 0
#endif

/* For a body that is written once and compiled into the function of each level. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* For the rare branch of a hot function, which then needs no room for its variables. */
#define NEVER_INLINE static __attribute__((noinline))

#endif

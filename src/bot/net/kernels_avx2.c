#include "core/cpu.h"

#if CPU_IS_X86
#define VECTOR_BYTES 32
#define KERNEL_TARGET TARGET_AVX2
#define KERNEL_SET avx2_kernels
#include "bot/net/kernels_body.h"
#endif

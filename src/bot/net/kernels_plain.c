/* Sixteen bytes at a time, which every x86-64 and 64-bit Arm processor can do. */
#define VECTOR_BYTES 16
#define KERNEL_TARGET
#define KERNEL_SET plain_kernels
#include "bot/net/kernels_body.h"

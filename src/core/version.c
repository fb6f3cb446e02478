#include "redoubt/base.h"

const char *rd_version(void) {
    return RD_VERSION;
}

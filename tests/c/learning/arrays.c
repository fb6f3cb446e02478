#include "arrays.h"

#include <stdlib.h>

#include "support/testing.h"

static size_t plane_bytes(const encoding_shape *shape, bool packed) {
    return (size_t)shape->rows * (size_t)shape->columns *
           (size_t)(packed ? shape->cell_bytes : shape->planes.size);
}

static size_t mask_bytes(const encoding_shape *shape, bool packed) {
    return (size_t)(packed ? shape->mask_bytes : shape->actions.size);
}

observation_rows rows_new(const encoding *code, size_t count, bool packed) {
    const encoding_shape *shape = encoding_describe(code);
    return (observation_rows){
        .packed = packed,
        .planes = calloc(count, plane_bytes(shape, packed)),
        .features = calloc(count * (size_t)shape->features.size, sizeof(float)),
        .masks = calloc(count, mask_bytes(shape, packed)),
    };
}

void rows_free(observation_rows rows) {
    free(rows.planes);
    free(rows.features);
    free(rows.masks);
}

void expect_same_rows(const encoding *code, size_t count, observation_rows one,
                      observation_rows other) {
    const encoding_shape *shape = encoding_describe(code);
    assert_memory_equal(one.planes, other.planes, count * plane_bytes(shape, one.packed));
    assert_memory_equal(one.features, other.features,
                        count * (size_t)shape->features.size * sizeof(float));
    assert_memory_equal(one.masks, other.masks, count * mask_bytes(shape, one.packed));
}

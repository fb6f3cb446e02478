#include "server/api/feature.h"
#include "server/storage/schema.h"

rd_status features_prepare(const site *whole, const char *db_path, rd_error *err) {
    schema_feature stored[SITE_MOST_FEATURES + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; whole->features[i]; i++) {
        const feature *part = whole->features[i];
        if (part->migrations) {
            stored[count++] = (schema_feature){part->name, part->migrations};
        }
    }
    return schema_prepare(db_path, stored, err);
}

static void on_table_saved(void *context, table *saved) {
    site *whole = context;
    for (size_t i = 0; i < whole->features_started; i++) {
        if (whole->features[i]->table_saved) {
            whole->features[i]->table_saved(whole->states[i], saved);
        }
    }
}

rd_status features_start(site *whole, rd_error *err) {
    hall_services(whole->hall)->saved = on_table_saved;
    hall_services(whole->hall)->saved_context = whole;
    for (size_t i = 0; whole->features[i]; i++) {
        if (whole->features[i]->start) {
            TRY(whole->features[i]->start(whole, &whole->states[i], err));
        }
        whole->features_started++;
    }
    return RD_OK;
}

void features_stop(site *whole) {
    while (whole->features_started > 0) {
        const size_t last = --whole->features_started;
        if (whole->features[last]->stop) {
            whole->features[last]->stop(whole->states[last]);
        }
    }
}

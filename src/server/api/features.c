#include "server/api/feature.h"
#include "server/campaigns/api_campaign.h"
#include "server/review/api_review.h"
#include "server/storage/schema.h"

extern const feature games_feature, tables_feature, events_feature;

static const feature *const features[] = {
    &games_feature,    &tables_feature, &campaigns_feature, &reviews_feature,
    &practice_feature, &trials_feature, &events_feature,
};

_Static_assert(COUNT_OF(features) <= SITE_MOST_FEATURES, "raise SITE_MOST_FEATURES");

const feature *feature_at(size_t index) {
    return index < COUNT_OF(features) ? features[index] : NULL;
}

rd_status features_prepare(const char *db_path, rd_error *err) {
    schema_feature stored[COUNT_OF(features) + 1] = {0};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i]->migrations) {
            stored[count++] = (schema_feature){features[i]->name, features[i]->migrations};
        }
    }
    return schema_prepare(db_path, stored, err);
}

static void on_table_saved(void *context, table *saved) {
    site *whole = context;
    for (size_t i = 0; i < whole->features_started; i++) {
        if (features[i]->table_saved) {
            features[i]->table_saved(whole->states[i], saved);
        }
    }
}

rd_status features_start(site *whole, rd_error *err) {
    hall_services(whole->hall)->saved = on_table_saved;
    hall_services(whole->hall)->saved_context = whole;
    for (size_t i = 0; i < COUNT_OF(features); i++) {
        if (features[i]->start) {
            TRY(features[i]->start(whole, &whole->states[i], err));
        }
        whole->features_started++;
    }
    return RD_OK;
}

void features_stop(site *whole) {
    while (whole->features_started > 0) {
        const size_t last = --whole->features_started;
        if (features[last]->stop) {
            features[last]->stop(whole->states[last]);
        }
    }
}

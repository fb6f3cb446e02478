/* Reviews, hints, playing on, and the setup workshop. web/src/review/api.ts gives the shapes. */
#ifndef SERVER_API_REVIEW_H
#define SERVER_API_REVIEW_H

#include "server/api/feature.h"

extern const feature reviews_feature, trials_feature, practice_feature;

#endif

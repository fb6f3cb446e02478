/* Events and the ladder. */
#ifndef SERVER_API_EVENTS_H
#define SERVER_API_EVENTS_H

#include "server/api/feature.h"

extern const feature events_feature;

#endif

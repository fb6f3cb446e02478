/* The engine for games of two to four fixed armies whose pieces fight by a table. */
#ifndef ARMY_ARMY_H
#define ARMY_ARMY_H

#include "core/engine.h"

extern const engine army_engine;

#endif

/* The engine of Stratego Legends. */
#ifndef LEGENDS_LEGENDS_H
#define LEGENDS_LEGENDS_H

#include "core/engine.h"

extern const engine legends_engine;

#endif

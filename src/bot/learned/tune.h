#include <stdlib.h>
/* TEMPORARY: knobs for experiments; a bot made with an odd node count reads them. */
extern _Thread_local int tune_on;
#define TUNE(name, usual) ({ static float v; static int got; if (!got) { const char *t = getenv(#name); v = t ? (float)atof(t) : (usual); got = 1; } tune_on ? v : (usual); })

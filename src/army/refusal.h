/* Tests one action, and says which rule refuses it. */
#ifndef ARMY_REFUSAL_H
#define ARMY_REFUSAL_H

#include "army/state.h"

/* The error depends on that seat's view alone. */
rd_status check_action(const army_scene *scene, rd_seat seat, rd_action action, rd_error *err);

#endif

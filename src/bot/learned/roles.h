/* Gives each rank one of a few roles, worked out from the rules. The nets know only roles, so what
 * they learn in one variant means much the same in another. */
#ifndef BOT_LEARNED_ROLES_H
#define BOT_LEARNED_ROLES_H

#include "bot/army/doctrine.h"

typedef enum {
    ROLE_OBJECTIVE,
    ROLE_OBSTACLE,
    ROLE_ASSASSIN, /* Removes the strongest rank, and falls to the weakest. */
    ROLE_CLEARER,
    ROLE_RANGER,
    ROLE_DESTROYER, /* Falls together with whatever it meets. */
    ROLE_STRONGEST, /* The other ranks follow, from strong to weak. */
    ROLES = 16,
} role;

/* Ranks share a role only if there are more of them than roles. */
void roles_assign(const doctrine *lore, uint8_t role_of[RD_ARMY_MAX_RANKS]);

#endif

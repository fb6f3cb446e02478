/* The four nets of an army bot. */
#ifndef BOT_LEARNED_NETS_H
#define BOT_LEARNED_NETS_H

#include "bot/net/weights.h"

typedef enum { NET_POLICY, NET_CRITIC, NET_BELIEFS, NET_SETUPS, ARMY_NETS } army_net;

extern const blueprint army_blueprint;

static inline const net *army_net_of(const weights *learned, army_net which) {
    return weights_net(learned, &army_blueprint, (int)which);
}

#endif

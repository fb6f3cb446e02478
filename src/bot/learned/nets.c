#include "bot/learned/nets.h"

#include "bot/learned/critic.h"
#include "bot/learned/deployment.h"
#include "bot/learned/policy_facts.h"

const blueprint army_blueprint = {
    .engine = "army",
    .revision = 1,
    .net_count = ARMY_NETS,
    .fact_counts = {[NET_POLICY] = sizeof(policy_facts),
                    [NET_CRITIC] = sizeof(critic_facts),
                    [NET_BELIEFS] = sizeof(belief_facts),
                    [NET_SETUPS] = sizeof(setup_facts)},
};

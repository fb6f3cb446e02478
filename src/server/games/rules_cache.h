/* One copy of each set of rules, shared by the tables that play it. Any thread may use it. */
#ifndef SERVER_RULES_CACHE_H
#define SERVER_RULES_CACHE_H

#include "redoubt/rules.h"
#include "server/base/fault.h"

typedef struct rules_cache rules_cache;
typedef struct shared_rules shared_rules;

rules_cache *rules_cache_new(void);

/* Every shared_rules must have been released. Accepts NULL. */
void rules_cache_free(rules_cache *cache);

/* A recipe is all that it takes to build the rules again: {game, settings, revision}, and for a
 * user's variant its `source`, so that a game outlives changes to the file. */
json_t *rules_recipe(const rd_rules *rules);

rd_status rules_cache_open(rules_cache *cache, const json_t *recipe, shared_rules **out,
                           fault *why);

shared_rules *shared_rules_retain(shared_rules *shared);
void shared_rules_release(shared_rules *shared); /* Accepts NULL. */

const rd_rules *shared_rules_get(const shared_rules *shared);

/* A new reference to rules_to_json's result, which must not be changed. For the event loop. */
json_t *shared_rules_to_json(shared_rules *shared);

#endif

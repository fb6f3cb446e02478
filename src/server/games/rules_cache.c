#include "server/games/rules_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/base/secrets.h"
#include "server/base/values.h"
#include "server/games/rules_json.h"

enum { UNUSED_RULES_KEPT = 32, MAX_SETTINGS = 64, SETTING_SIZE = 1024 };

struct shared_rules {
    shared_rules *next;
    char key[DIGEST_SIZE];
    rd_rules *rules;
    json_t *description; /* NULL until it is asked for. */
    atomic_int users;
};

struct rules_cache {
    pthread_mutex_t lock; /* Guards the list. Only under it may `users` rise from 0. */
    shared_rules *first;  /* The most recently opened. */
};

typedef struct {
    char texts[MAX_SETTINGS][SETTING_SIZE];
    const char *items[MAX_SETTINGS];
    size_t count;
} setting_list;

static rd_status read_settings(const json_t *recipe, setting_list *out, fault *why) {
    json_t *settings = json_object_get(recipe, "settings");
    out->count = 0;
    if (field_given(recipe, "settings") && !json_is_object(settings)) {
        return fault_bad_field(why, "settings", "an object of strings");
    }
    if (json_object_size(settings) > MAX_SETTINGS) {
        return fault_too_large(why, "the number of settings", MAX_SETTINGS);
    }
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(settings, name, value) {
        if (!json_is_string(value)) {
            return fault_bad_field(why, "settings", "an object of strings");
        }
        char *text = out->texts[out->count];
        if (snprintf(text, SETTING_SIZE, "%s=%s", name, json_string_value(value)) >= SETTING_SIZE) {
            return fault_too_large(why, "the length of a setting", SETTING_SIZE - 1);
        }
        out->items[out->count++] = text;
    }
    return RD_OK;
}

static rd_status build_rules(const json_t *recipe, rd_rules **out, fault *why) {
    setting_list settings;
    TRY(read_settings(recipe, &settings, why));
    const char *source = field_peek(recipe, "source");
    if (source) {
        return rd_rules_parse(source, strlen(source), settings.items, settings.count, out,
                              &why->cause);
    }
    const char *name = NULL;
    TRY(field_text(recipe, "game", &name, why));
    return rd_rules_load(name, settings.items, settings.count, out, &why->cause);
}

static void recipe_key(const json_t *recipe, char out[DIGEST_SIZE]) {
    json_t *parts =
        json_pack("[O?, O?, O?]", json_object_get(recipe, "game"),
                  json_object_get(recipe, "source"), json_object_get(recipe, "settings"));
    char *text = value_dump(parts);
    digest_of_text(text, out);
    free(text);
    json_decref(parts);
}

static shared_rules *take_out(rules_cache *cache, const char *key) {
    for (shared_rules **link = &cache->first; *link; link = &(*link)->next) {
        shared_rules *shared = *link;
        if (strcmp(shared->key, key) == 0) {
            *link = shared->next;
            return shared;
        }
    }
    return NULL;
}

static void drop_unused(rules_cache *cache, int kept) {
    shared_rules **link = &cache->first;
    while (*link) {
        shared_rules *shared = *link;
        if (shared->users > 0 || kept-- > 0) {
            link = &shared->next;
            continue;
        }
        *link = shared->next;
        json_decref(shared->description);
        rd_rules_free(shared->rules);
        free(shared);
    }
}

rules_cache *rules_cache_new(void) {
    rules_cache *cache = must_allocate(sizeof *cache);
    pthread_mutex_init(&cache->lock, NULL);
    return cache;
}

void rules_cache_free(rules_cache *cache) {
    if (cache) {
        drop_unused(cache, 0);
        pthread_mutex_destroy(&cache->lock);
        free(cache);
    }
}

json_t *rules_recipe(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *recipe = json_object();
    value_set(recipe, "game", value_text(info->name));
    value_set(recipe, "settings", rules_settings_to_json(rules));
    value_set(recipe, "revision", json_integer(info->revision));
    if (info->source) {
        value_set(recipe, "source", value_text(info->source));
    }
    return recipe;
}

/* Takes over `built`, which may be NULL. Gives NULL if it is, and the cache lacks the key. */
static shared_rules *claim(rules_cache *cache, const char key[DIGEST_SIZE], rd_rules *built) {
    pthread_mutex_lock(&cache->lock);
    shared_rules *shared = take_out(cache, key);
    if (shared) {
        rd_rules_free(built);
    } else if (built) {
        drop_unused(cache, UNUSED_RULES_KEPT);
        shared = must_allocate(sizeof *shared);
        memcpy(shared->key, key, DIGEST_SIZE);
        shared->rules = built;
    }
    if (shared) {
        shared->next = cache->first;
        cache->first = shared_rules_retain(shared);
    }
    pthread_mutex_unlock(&cache->lock);
    return shared;
}

rd_status rules_cache_open(rules_cache *cache, const json_t *recipe, shared_rules **out,
                           fault *why) {
    char key[DIGEST_SIZE];
    recipe_key(recipe, key);
    *out = claim(cache, key, NULL);
    if (!*out) {
        rd_rules *rules = NULL;
        TRY(build_rules(recipe, &rules, why));
        *out = claim(cache, key, rules);
    }
    return RD_OK;
}

shared_rules *shared_rules_retain(shared_rules *shared) {
    shared->users++;
    return shared;
}

void shared_rules_release(shared_rules *shared) {
    if (shared) {
        shared->users--;
    }
}

const rd_rules *shared_rules_get(const shared_rules *shared) {
    return shared->rules;
}

json_t *shared_rules_to_json(shared_rules *shared) {
    if (!shared->description) {
        shared->description = rules_to_json(shared->rules);
    }
    return json_incref(shared->description);
}

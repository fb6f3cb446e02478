/* A part of the server with its own routes, and perhaps its own database tables and state. To add
 * one, define it in its folder, list it in server.c, and describe its routes in
 * web/src/api/routes.ts. All of it runs on the event loop. */
#ifndef SERVER_FEATURE_H
#define SERVER_FEATURE_H

#include "server/api/api.h"

/* A query comes by GET, the others by POST. One path may have a route of each method. */
typedef enum { TAKES_QUERY, TAKES_JSON, TAKES_LARGE_JSON, TAKES_FILE } route_input;

/* Which of the client's limits a request counts against. */
typedef enum { COSTS_LITTLE, COSTS_A_TABLE, COSTS_BOT_WORK } route_cost;

typedef struct {
    /* What follows "/api/v1/". A part in braces matches any text, which goes to the call's `parts`;
     * "{table}" also finds the table. The first route that matches is taken. */
    const char *path;
    route_input input;
    api_handler *handle;
    table_handler task; /* Instead of a handler: the table that the path names answers. */
    route_cost cost;
    const char *table_field; /* A field of the request that may name the table instead. */
} route;

/* All but the name and the routes may be left out. */
struct feature {
    const char *name;
    const route *routes; /* Ended by {0}. */

    /* SQL, ended by NULL. Each takes the feature's tables from the version of its index to the
     * next. Never change a released one: add one. */
    const char *const *migrations;

    /* Once the database and the hall are open. *state is passed to the rest, and in every call. */
    rd_status (*start)(site *whole, void **state, rd_error *err);

    /* After hall_stop: every write and job has had its callback, and the store is closed. */
    void (*stop)(void *state);

    /* A change to a table is on disk. A crash can fall between that and this, so `start` should
     * catch up. It may look at the table, and submit tasks to it. */
    void (*table_saved)(void *state, table *saved);
};

extern const feature games_feature, tables_feature;

/* As schema_prepare, with every feature's tables. */
rd_status features_prepare(const site *whole, const char *db_path, rd_error *err);

rd_status features_start(site *whole, rd_error *err);
void features_stop(site *whole); /* Those that started. */

#endif

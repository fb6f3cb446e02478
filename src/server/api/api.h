/* The routes of the JSON API. web/src/api/types.ts gives their shapes. */
#ifndef SERVER_API_H
#define SERVER_API_H

#include "server/net/address.h"
#include "server/net/http.h"
#include "server/net/page.h"
#include "server/tables/hall.h"

enum { SITE_MOST_FEATURES = 16, API_MOST_PARTS = 3, API_PART_SIZE = 64 };

typedef struct feature feature;

/* All that a request can reach. */
typedef struct {
    server_address address;
    game_shelf shelf;
    hall *hall;
    page *page;
    struct event_base *base;
    const feature *const *features; /* Ended by NULL. */
    void *states[SITE_MOST_FEATURES];
    size_t features_started;
} site;

/* The door's callback for every request. Its context is the site. */
void site_handle_request(http_request *request, void *context);

typedef struct {
    site *site;
    http_request *http;
    client_id client;
    json_t *fields; /* The query or the JSON body; NULL on a route that takes a file. */
    table *table;   /* The one that the path names, if it names one. */
    void *state;    /* Of the feature that the route belongs to. */
    char parts[API_MOST_PARTS][API_PART_SIZE]; /* What the braces of its path matched. */
} api_call;

/* A handler that succeeds and leaves *body NULL has answered the request itself, or will. */
typedef rd_status api_handler(const api_call *call, json_t **body, fault *why);

/* The body of a route that takes a file. It lives until the request is answered. */
rd_status api_file(const api_call *call, const char **bytes, size_t *length, fault *why);

/* routes.c */
api_handler api_routes;

/* api_site.c */
api_handler api_server, api_health, api_qr, api_games, api_rules;

/* arbiter_file.c */
api_handler api_arbiter_file;

/* api_setups.c */
api_handler api_suggest_setup, api_check_setup, api_import_setup, api_export_setup, api_draft_army;

/* api_new_table.c */
api_handler api_new_table, api_new_replay;

/* api_tables.c */
api_handler api_summaries, api_lobby, api_download_record, api_open_socket;

#endif

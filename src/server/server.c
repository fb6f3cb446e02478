#include "server/server.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include <event2/thread.h>
#include <sodium.h>

#include "server/api/api_campaign.h"
#include "server/base/json_memory.h"
#include "server/base/memory.h"
#include "server/desktop.h"
#include "server/events/api_events.h"
#include "server/net/door.h"
#include "server/net/qr.h"
#include "server/review/api_review.h"
#include "server/storage/database.h"
#include "support/clock.h"

static const feature *const features[] = {
    &games_feature,    &tables_feature, &campaigns_feature, &reviews_feature,
    &practice_feature, &trials_feature, &events_feature,    NULL,
};
_Static_assert(COUNT_OF(features) <= SITE_MOST_FEATURES, "raise SITE_MOST_FEATURES");

static const int stop_signals[] = {SIGINT, SIGTERM};

/* Whatever has been opened so far; the rest is NULL. */
typedef struct {
    struct event_base *base;
    struct evconnlistener *listener; /* Until the door takes it over. */
    door *door;
    struct event *stoppers[COUNT_OF(stop_signals)];
    int database_lock;
    site site;
} server;

static rd_status prepare_process(rd_error *err) {
    event_memory_install();
    if (sodium_init() < 0 || evthread_use_pthreads() != 0) {
        return error_syntax(err, "cannot-start", "cannot start libsodium or libevent");
    }
    json_memory_install();
    json_object_seed(0); /* Before there are threads to race for it. */
    signal(SIGPIPE, SIG_IGN);

    /* Each visitor holds a connection, and the usual soft limit is 1,024. */
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    return RD_OK;
}

static void on_stop_signal(evutil_socket_t number, short what, void *base) {
    (void)number;
    (void)what;
    event_base_loopbreak(base);
}

static void catch_stop_signals(server *self) {
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        self->stoppers[i] = must_make_event(self->base, stop_signals[i], EV_SIGNAL | EV_PERSIST,
                                            on_stop_signal, self->base);
        event_add(self->stoppers[i], NULL);
    }
}

/* A proxy on this machine is the usual kind, so a public URL implies it. */
static rd_status find_proxy(const server_config *config, client_id *out, rd_error *err) {
    const char *usual = config->listen.public_url ? "127.0.0.1" : "";
    *out = client_id_of(config->proxy ? config->proxy : usual);
    if (config->proxy && *out == CLIENT_NONE) {
        return error_syntax(err, "bad-proxy", "the proxy must be a numeric address, like 10.0.0.2");
    }
    return RD_OK;
}

static void open_door(server *self, client_id proxy) {
    table_services *services = hall_services(self->site.hall);
    self->door = door_open(self->listener, (door_terms){.limits = &services->limits,
                                                        .clients = services->clients,
                                                        .proxy = proxy,
                                                        .handle = site_handle_request,
                                                        .context = &self->site});
    self->listener = NULL;
}

static rd_status open_tables(server *self, const char *path, rd_error *err) {
    char usual_path[PATH_MAX];
    if (!path) {
        TRY(database_usual_path(usual_path, err));
        path = usual_path;
    }
    TRY(database_lock(path, &self->database_lock, err));
    database_note_address(self->database_lock, self->site.address.local_url);
    TRY(features_prepare(&self->site, path, err));
    return hall_open(self->base, &self->site.shelf, path, &self->site.hall, err);
}

static rd_status start(server *self, const server_config *config, rd_error *err) {
    client_id proxy = CLIENT_NONE;
    self->site.features = features;
    TRY(prepare_process(err));
    TRY(find_proxy(config, &proxy, err));
    self->base = must_have(event_base_new());
    catch_stop_signals(self);
    TRY(game_shelf_open(&self->site.shelf, config->games_dir, err));
    TRY(house_open(&self->site.shelf, self->base, &config->house, err));
    TRY(address_listen(self->base, &config->listen, &self->listener, &self->site.address, err));
    TRY(open_tables(self, config->db_path, err));
    hall_services(self->site.hall)->grace_ms = (int64_t)config->grace_seconds * MS_PER_SECOND;
    hall_services(self->site.hall)->limits = config->limits;
    self->site.page = page_new();
    self->site.base = self->base;
    open_door(self, proxy);
    return features_start(&self->site, err);
}

static void announce(const server_address *address) {
    printf("Redoubt is at %s\n", address->local_url);
    if (address->shared) {
        const char *no_colour = getenv("NO_COLOR");
        printf("Others can join at %s\n", address->url);
        qr_print(address->url, isatty(STDOUT_FILENO) && !(no_colour && no_colour[0]), stdout);
    }
    puts("Press Ctrl-C to stop. Games are saved after every move.");
    fflush(stdout);
}

/* In this order: tables answer their requests, sockets leave their tables, tables their rules. */
static void stop(server *self) {
    hall_stop(self->site.hall);
    door_close(self->door);
    if (self->listener) {
        evconnlistener_free(self->listener);
    }
    features_stop(&self->site);
    hall_free(self->site.hall);
    house_free(self->site.shelf.house);
    game_shelf_close(&self->site.shelf);
    page_free(self->site.page);
    if (self->database_lock >= 0) {
        close(self->database_lock);
    }
    for (size_t i = 0; i < COUNT_OF(stop_signals) && self->stoppers[i]; i++) {
        event_free(self->stoppers[i]);
    }
    if (self->base) {
        event_base_free(self->base);
    }
}

static rd_status serve(server *self, const server_config *config, rd_error *err) {
    TRY(start(self, config, err));
    announce(&self->site.address);
    if (config->open_browser) {
        desktop_open(self->site.address.local_url);
    }
    if (event_base_dispatch(self->base) < 0) {
        return error_syntax(err, "cannot-listen", "the system no longer tells of connections");
    }
    return RD_OK;
}

bool server_run(const server_config *config, rd_error *err) {
    server self = {.database_lock = -1};
    const bool served = serve(&self, config, err) == RD_OK;
    hall_put_away(self.site.hall);
    if (served && config->safe_to_exit) {
        config->safe_to_exit();
    }
    stop(&self);
    return served;
}

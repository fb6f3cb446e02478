#include "harness/local_server.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "harness/input.h"
#include "server/server.h"
#include "server/storage/database.h"
#include "support/testing.h"

enum { PAUSE_MICROSECONDS = 2000, AMPLE_NEW_TABLES = 1000 * 1000 };

static char folder[PATH_MAX], database[PATH_MAX];
static pthread_t thread;

static void *serve(void *unused) {
    server_config config = {
        .listen.port = SERVER_PORT_ANY, .db_path = database, .limits = client_limits_usual()};
    config.limits.new_tables = AMPLE_NEW_TABLES;
    rd_error err = {0};
    expect_ok(server_run(&config, &err) ? RD_OK : RD_ERR_SYNTAX, &err);
    return unused;
}

int local_server_start(void) {
    scratch_make(folder);
    scratch_save(folder, "games.db", span_of(""), database);
    assert_int_equal(pthread_create(&thread, NULL, serve, NULL), 0);

    /* It notes its address once it listens, and catches the signal that stops it. */
    char url[RD_MESSAGE_SIZE] = "";
    while (!url[0]) {
        usleep(PAUSE_MICROSECONDS);
        database_noted_address(database, url);
    }
    int port = 0;
    assert_true(span_to_int(span_of(strrchr(url, ':') + 1), 1, UINT16_MAX, &port));
    return port;
}

void local_server_stop(void) {
    raise(SIGTERM);
    pthread_join(thread, NULL);
    scratch_remove(folder);
}

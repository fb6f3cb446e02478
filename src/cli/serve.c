#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>

#include "cli/arguments.h"
#include "server/server.h"

enum { MOST_KIB = 8 * 1024, MOST_COUNT = 1000 * 1000 };
enum { USUAL_BOT_SECONDS = 30, MOST_BOT_SECONDS = 3600 };
enum { TIDYING_MICROSECONDS = 300 * 1000 };

static rd_status read_limits(invocation *call, client_limits *limits) {
    *limits = client_limits_usual();
    TRY(argument_int(call, "max-body", 1, MOST_KIB, &limits->body_kib));
    TRY(argument_int(call, "max-upload", 1, MOST_KIB, &limits->upload_kib));
    TRY(argument_int(call, "max-message", 1, MOST_KIB, &limits->message_kib));
    TRY(argument_int(call, "max-connections", 1, MOST_COUNT, &limits->connections));
    TRY(argument_int(call, "max-new-tables", 1, MOST_COUNT, &limits->new_tables));
    TRY(argument_int(call, "max-bot-jobs", 1, MOST_COUNT, &limits->bot_jobs));
    TRY(argument_int(call, "header-timeout", 1, MOST_COUNT, &limits->header_seconds));
    return argument_int(call, "expire-after", 1, MOST_COUNT, &limits->unjoined_hours);
}

/* Ends the list with NULL. */
static rd_status read_list(invocation *call, const char *name,
                           const char *out[HOUSE_MOST_BOTS + 1]) {
    for (int index = 0; index <= HOUSE_MOST_BOTS; index++) {
        out[index] = argument_nth(call, name, index);
    }
    return out[HOUSE_MOST_BOTS]
               ? usage_error(call, "--%s may be given %d times", name, HOUSE_MOST_BOTS)
               : RD_OK;
}

static void exit_now(int number) {
    (void)number;
    _Exit(EXIT_SUCCESS);
}

/* 0 cancels it. */
static void exit_after(int microseconds) {
    signal(SIGALRM, exit_now);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
}

/* A search cannot be interrupted, and at its low priority it may take long on a busy machine. The
 * moment's grace lets an idle server free its memory, which is how the sanitizers find leaks. */
static void exit_soon(void) {
    exit_after(TIDYING_MICROSECONDS);
}

static rd_status run(invocation *call) {
    server_config config = {
        .listen = {.host = argument_text(call, "host"),
                   .port = SERVER_PORT_UNSET,
                   .public_url = argument_text(call, "public-url")},
        .db_path = argument_text(call, "db"),
        .games_dir = argument_text(call, "games"),
        .proxy = argument_text(call, "proxy"),
        .grace_seconds = SERVER_USUAL_GRACE_SECONDS,
        .open_browser = argument_text(call, "open") != NULL,
        .safe_to_exit = exit_soon,
    };
    TRY(argument_int(call, "port", 0, UINT16_MAX, &config.listen.port));
    TRY(argument_int(call, "grace", 0, SERVER_MOST_GRACE_SECONDS, &config.grace_seconds));
    TRY(read_limits(call, &config.limits));
    const char *bots[HOUSE_MOST_BOTS + 1];
    const char *weights[HOUSE_MOST_BOTS + 1];
    config.house = (house_config){bots, weights, USUAL_BOT_SECONDS};
    TRY(read_list(call, "bot", bots));
    TRY(read_list(call, "weights", weights));
    TRY(argument_int(call, "bot-timeout", 1, MOST_BOT_SECONDS, &config.house.timeout_seconds));
    const bool served = server_run(&config, &call->error);
    exit_after(0);
    return served ? RD_OK : RD_ERR_SYNTAX;
}

const command SERVE_COMMAND = {
    .name = "serve",
    .summary = "play in the browser",
    .usage = "[OPTIONS]",
    .about =
        "Serves the web page and prints its address, until Ctrl-C. Only this machine can reach\n"
        "it, unless you pass --host 0.0.0.0 to share it with the local network.",
    .examples = "serve\nserve --port 0 --db club.db",
    .flags =
        (const flag[]){
            {"host", "H", "the address to listen on (default: loopback)", false},
            {"port", "N", "the port (default 8080, or a free one; 0 is any free one)", false},
            {"db", "FILE", "the database (default ~/.local/share/redoubt/redoubt.db)", false},
            {"games", "DIR", "also offer the variant files in this folder", false},
            {"bot", "NAME=BOT", "also offer this bot, such as mine=ucc:./mybot", true},
            {"weights", "FILE", "also offer level 5 with weights that `train` wrote", true},
            {"bot-timeout", "SECONDS", "after which such a program forfeits (default 30)", false},
            {"public-url", "URL", "the address for invitations, behind a reverse proxy", false},
            {"proxy", "ADDRESS", "where that proxy connects from (default 127.0.0.1)", false},
            {"grace", "SECONDS", "how long a player may be gone before a claim (default 60)",
             false},
            {"open", NULL, "open the page in a browser, if there is a desktop", false},
            {"max-body", "KIB", "the largest JSON request (default 64)", false},
            {"max-upload", "KIB", "the largest record or campaign save (default 1024)", false},
            {"max-message", "KIB", "the largest WebSocket message (default 16)", false},
            {"max-connections", "N", "open at once from one address (default 512)", false},
            {"max-new-tables", "N", "made in an hour from one address (default 600)", false},
            {"max-bot-jobs", "N", "bots thinking at once for one address (default 64)", false},
            {"header-timeout", "SECONDS", "how long a request's headers may take (default 10)",
             false},
            {"expire-after", "HOURS", "delete a game that nobody joined (default 168)", false},
            {0}},
    .run = run,
};

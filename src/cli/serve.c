#include "cli/arguments.h"
#include "server/server.h"

static rd_status run(invocation *call) {
    server_config config = {
        .host = argument_text(call, "host"),
        .port = SERVER_PORT_UNSET,
        .db_path = argument_text(call, "db"),
        .games_dir = argument_text(call, "games"),
        .public_url = argument_text(call, "public-url"),
        .grace_seconds = SERVER_USUAL_GRACE_SECONDS,
        .open_browser = argument_text(call, "open") != NULL,
    };
    TRY(argument_int(call, "port", 0, UINT16_MAX, &config.port));
    TRY(argument_int(call, "grace", 0, SERVER_MOST_GRACE_SECONDS, &config.grace_seconds));
    return server_run(&config, &call->error) ? RD_OK : RD_ERR_SYNTAX;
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
            {"public-url", "URL", "the address for invitations, behind a reverse proxy", false},
            {"grace", "SECONDS", "how long a player may be gone before a claim (default 60)",
             false},
            {"open", NULL, "open the page in a browser, if there is a desktop", false},
            {0}},
    .run = run,
};

/* Where the host wants the server to be found. */
#ifndef SERVER_LISTEN_CONFIG_H
#define SERVER_LISTEN_CONFIG_H

enum {
    SERVER_USUAL_PORT = 8080,
    SERVER_PORT_UNSET = -1, /* The usual port, or a free one if that is taken. */
    SERVER_PORT_ANY = 0,    /* A free port. */
};

typedef struct {
    const char *host;       /* The address to listen on; NULL for loopback, "0.0.0.0" for all. */
    int port;               /* Any but the two above must be free, or the server does not start. */
    const char *public_url; /* Where a reverse proxy offers it, "https://example.org"; or NULL. */
} listen_config;

#endif

/* Just enough HTTP and WebSocket to send the local server anything at all. Each call blocks. */
#ifndef FUZZ_HARNESS_CLIENT_H
#define FUZZ_HARNESS_CLIENT_H

#include "core/text.h"

enum { NO_SOCKET = -1 };

typedef struct {
    int port; /* On the loopback address. */
    span method, path;
    const char *header, *token; /* Either may be NULL. */
    span body;
} client_request;

typedef struct {
    char *bytes; /* All of it, for the caller to free. */
    int status;  /* 0 if the server hung up without a word. */
    bool is_json;
    span body;
} client_reply;

client_reply client_ask(client_request request);

/* NO_SOCKET if the server refuses. The rest accept that. */
int client_open_socket(client_request request);
void client_send(int link, span message);
char *client_receive(int link); /* The next text, for the caller to free; NULL once it closes. */
void client_hang_up(int link);

#endif

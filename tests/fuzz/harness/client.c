#include "harness/client.h"

#include <arpa/inet.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "support/testing.h"

enum { CHUNK_SIZE = 16 * 1024, STATUS_AT = sizeof "HTTP/1.1", STATUS_DIGITS = 3, SWITCHING = 101 };

/* RFC 6455, section 5.2. */
enum { FINAL = 0x80, OPCODE = 0x0F, TEXT_FRAME = 1, CLOSE_FRAME = 8, MASKED = 0x80, MASK_SIZE = 4 };
enum { TWO_BYTE_LENGTH = 126, EIGHT_BYTE_LENGTH = 127 };

static const char END_OF_HEAD[] = "\r\n\r\n";

static int connect_to(int port) {
    const int link = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)port),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    assert_int_equal(connect(link, (const struct sockaddr *)&address, sizeof address), 0);
    setsockopt(link, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* A reset on closing frees the port at once, of which a fuzzer would otherwise run out. */
    setsockopt(link, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    return link;
}

/* The server may have hung up, which the next read shows. */
static void send_all(int link, const void *bytes, size_t length) {
    send(link, bytes, length, MSG_NOSIGNAL);
}

static bool leaves_the_framing(const char *header) {
    return header[0] && !strchr(header, '\r') &&
           !span_starts_with(span_of(header), "Transfer-Encoding");
}

/* The first header of a name counts. Those that frame the request come before the caller's, or the
 * server might wait for more. */
static int send_request(client_request request, const char *framing) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fprintf(out, "%.*s %.*s HTTP/1.1\r\nContent-Length: %zu\r\n%s", (int)request.method.length,
            request.method.start, (int)request.path.length, request.path.start, request.body.length,
            framing);
    if (request.header && leaves_the_framing(request.header)) {
        fprintf(out, "%s\r\n", request.header);
    }
    fprintf(out, "Host: localhost\r\nAuthorization: Bearer %s%s",
            request.token ? request.token : "", END_OF_HEAD);
    fwrite(request.body.start, 1, request.body.length, out);
    fclose(out);
    const int link = connect_to(request.port);
    send_all(link, text, length);
    free(text);
    return link;
}

static int status_in(const char *head) {
    int status = 0;
    if (strlen(head) >= STATUS_AT + STATUS_DIGITS) {
        span_to_int((span){head + STATUS_AT, STATUS_DIGITS}, 0, INT_MAX, &status);
    }
    return status;
}

client_reply client_ask(client_request request) {
    const int link = send_request(request, "Upgrade: none\r\nConnection: close\r\n");
    client_reply reply = {0};
    size_t length = 0;
    FILE *out = open_memstream(&reply.bytes, &length);
    char chunk[CHUNK_SIZE];
    for (ssize_t count = 0; (count = recv(link, chunk, sizeof chunk, 0)) > 0;) {
        fwrite(chunk, 1, (size_t)count, out);
    }
    fclose(out);
    close(link);

    char *end = strstr(reply.bytes, END_OF_HEAD);
    reply.body = span_of("");
    if (end) {
        *end = '\0';
        reply.status = status_in(reply.bytes);
        reply.is_json = strstr(reply.bytes, "Content-Type: application/json") &&
                        !strstr(reply.bytes, "Content-Encoding:");
        reply.body =
            span_skip((span){reply.bytes, length}, strlen(reply.bytes) + strlen(END_OF_HEAD));
    }
    return reply;
}

static bool receive_all(int link, void *bytes, size_t length) {
    return length == 0 || recv(link, bytes, length, MSG_WAITALL) == (ssize_t)length;
}

int client_open_socket(client_request request) {
    request.body.length = 0;
    const int link = send_request(request, "Upgrade: websocket\r\nConnection: Upgrade\r\n"
                                           "Sec-WebSocket-Version: 13\r\n"
                                           "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n");
    char head[CHUNK_SIZE] = "";
    for (size_t length = 0; length < sizeof head - 1 && !strstr(head, END_OF_HEAD) &&
                            receive_all(link, head + length, 1);) {
        length++;
    }
    if (status_in(head) != SWITCHING) {
        close(link);
        return NO_SOCKET;
    }
    return link;
}

void client_send(int link, span message) {
    /* A mask of zeroes changes nothing. */
    uint8_t head[2 + sizeof(uint16_t) + MASK_SIZE] = {FINAL | TEXT_FRAME};
    const uint16_t length = message.length < UINT16_MAX ? (uint16_t)message.length : UINT16_MAX;
    const bool is_long = length >= TWO_BYTE_LENGTH;
    head[1] = MASKED | (is_long ? TWO_BYTE_LENGTH : length);
    if (is_long) {
        memcpy(head + 2, &(uint16_t){htons(length)}, sizeof length);
    }
    send_all(link, head, sizeof head - (is_long ? 0 : sizeof length));
    send_all(link, message.start, length);
}

static bool receive_length(int link, uint8_t first, size_t *length) {
    uint8_t more[sizeof(uint64_t)];
    size_t count = first == TWO_BYTE_LENGTH ? sizeof(uint16_t) : 0;
    count = first == EIGHT_BYTE_LENGTH ? sizeof(uint64_t) : count;
    if (!receive_all(link, more, count)) {
        return false;
    }
    *length = count == 0 ? first : 0;
    for (size_t index = 0; index < count; index++) {
        *length = *length << CHAR_BIT | more[index];
    }
    return true;
}

char *client_receive(int link) {
    uint8_t head[2];
    size_t length = 0;
    while (receive_all(link, head, sizeof head) && (head[0] & OPCODE) != CLOSE_FRAME &&
           receive_length(link, head[1], &length)) {
        char *text = calloc(length + 1, 1);
        if (receive_all(link, text, length) && (head[0] & OPCODE) == TEXT_FRAME) {
            return text;
        }
        free(text);
    }
    return NULL;
}

void client_hang_up(int link) {
    if (link != NO_SOCKET) {
        close(link);
    }
}

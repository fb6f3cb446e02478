#include "server/net/websocket.h"

#include <stdlib.h>
#include <string.h>

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <nettle/sha1.h>
#include <sodium.h>
#include <wslay/wslay.h>

#include "server/base/memory.h"
#include "server/net/door.h"

enum {
    KEY_LENGTH = 24,
    ACCEPT_SIZE = sodium_base64_ENCODED_LEN(SHA1_DIGEST_SIZE, sodium_base64_VARIANT_ORIGINAL),
};

struct websocket {
    struct evhttp_connection *connection;
    struct bufferevent *stream;
    wslay_event_context_ptr frames;
    struct event *timer; /* Pings; once `dropped` is set, hangs up. */
    bool dropped;
    websocket_owner owner;
};

static size_t backlog(const websocket *self) {
    return evbuffer_get_length(bufferevent_get_output(self->stream));
}

static ssize_t read_bytes(wslay_event_context_ptr frames, uint8_t *buffer, size_t size, int flags,
                          void *context) {
    (void)flags;
    const websocket *self = context;
    const size_t count = self->dropped ? 0 : bufferevent_read(self->stream, buffer, size);
    if (count == 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    return (ssize_t)count;
}

static ssize_t write_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                           int flags, void *context) {
    (void)flags;
    const websocket *self = context;
    if (bufferevent_write(self->stream, bytes, length) != 0) {
        wslay_event_set_error(frames, WSLAY_ERR_CALLBACK_FAILURE);
        return -1;
    }
    return (ssize_t)length;
}

static void on_message(wslay_event_context_ptr frames,
                       const struct wslay_event_on_msg_recv_arg *message, void *context) {
    websocket *self = context;
    if (self->dropped) {
        return;
    }
    if (message->opcode == WSLAY_TEXT_FRAME) {
        self->owner.received(self->owner.context, (const char *)message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_BINARY_FRAME) {
        /* Otherwise wslay would pass on the commands that follow, which can get no answer. */
        wslay_event_shutdown_read(frames);
        if (wslay_event_queue_close(frames, WSLAY_CODE_UNSUPPORTED_DATA, NULL, 0) != 0) {
            websocket_drop(self);
        }
    }
}

void websocket_drop(websocket *self) {
    self->dropped = true;
    event_active(self->timer, EV_TIMEOUT, 0);
}

/* Moves queued frames to the stream. The limit is tested first so that one long message fits. */
static void flush(websocket *self) {
    if (backlog(self) > WEBSOCKET_MAX_BACKLOG_BYTES || wslay_event_send(self->frames) != 0) {
        websocket_drop(self);
    }
}

static void send_frame(websocket *self, uint8_t opcode, const char *bytes, size_t length) {
    const struct wslay_event_msg message = {opcode, (const uint8_t *)bytes, length};
    if (self->dropped) {
        return;
    }
    const int result = wslay_event_queue_msg(self->frames, &message);
    if (result == 0) {
        flush(self);
    } else if (result != WSLAY_ERR_NO_MORE_MSG) {
        websocket_drop(self); /* The page connects again, which is better than a lost message. */
    }
}

void websocket_send(websocket *self, const char *text, size_t length) {
    send_frame(self, WSLAY_TEXT_FRAME, text, length);
}

static void on_readable(struct bufferevent *stream, void *context) {
    websocket *self = context;
    if (wslay_event_recv(self->frames) != 0) {
        websocket_drop(self);
        return;
    }
    if (!wslay_event_want_read(self->frames)) {
        struct evbuffer *unwanted = bufferevent_get_input(stream);
        evbuffer_drain(unwanted, evbuffer_get_length(unwanted));
    }
    flush(self);
}

static void on_written(struct bufferevent *stream, void *context) {
    (void)stream;
    websocket *self = context;
    if (wslay_event_get_close_sent(self->frames)) {
        websocket_drop(self);
    }
}

static void on_trouble(struct bufferevent *stream, short what, void *context) {
    (void)stream;
    (void)what;
    websocket_drop(context);
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    websocket *self = context;
    if (self->dropped) {
        evhttp_connection_free(self->connection);
    } else {
        send_frame(self, WSLAY_PING, "", 0);
    }
}

/* evhttp still owns the connection, and calls this however it comes to be freed. */
static void on_connection_closed(void *context) {
    websocket *self = context;
    bufferevent_setcb(self->stream, NULL, NULL, NULL, NULL);
    self->owner.closed(self->owner.context);
    event_free(self->timer);
    wslay_event_context_free(self->frames);
    free(self);
}

/* RFC 6455, section 4.2.2. */
static void write_handshake(struct bufferevent *stream, const char *key) {
    static const char protocol_id[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    struct sha1_ctx hash;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hash);
    sha1_update(&hash, strlen(key), (const uint8_t *)key);
    sha1_update(&hash, strlen(protocol_id), (const uint8_t *)protocol_id);
    sha1_digest(&hash, sizeof digest, digest);

    char accept[ACCEPT_SIZE];
    sodium_bin2base64(accept, sizeof accept, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    evbuffer_add_printf(bufferevent_get_output(stream),
                        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                        "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                        accept);
}

void websocket_limit_messages(websocket *self, int kib) {
    wslay_event_config_set_max_recv_msg_length(self->frames, (uint64_t)kib * BYTES_A_KIB);
}

static void take_over(websocket *self) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = read_bytes,
                                                           .send_callback = write_bytes,
                                                           .on_msg_recv_callback = on_message};
    if (wslay_event_context_server_init(&self->frames, &callbacks, self) != 0) {
        memory_ran_out();
    }
    websocket_limit_messages(self, client_limits_usual().message_kib);

    struct event_base *base = evhttp_connection_get_base(self->connection);
    self->timer = must_make_event(base, -1, EV_PERSIST, on_timer, self);
    event_add(self->timer, &(struct timeval){.tv_sec = WEBSOCKET_PING_SECONDS});

    const struct timeval silence = {.tv_sec = WEBSOCKET_SILENCE_SECONDS};
    bufferevent_setcb(self->stream, on_readable, on_written, on_trouble, self);
    bufferevent_set_timeouts(self->stream, &silence, &silence);
    bufferevent_enable(self->stream, EV_READ | EV_WRITE);
}

rd_status websocket_accept(http_request *request, websocket_owner owner, websocket **out,
                           fault *why) {
    const char *key = http_header(request, "Sec-WebSocket-Key");
    if (evhttp_request_get_command(request) != EVHTTP_REQ_GET || !key ||
        strlen(key) != KEY_LENGTH || !http_header_lists(request, "Upgrade", "websocket") ||
        !http_header_lists(request, "Connection", "upgrade") ||
        !http_header_lists(request, "Sec-WebSocket-Version", "13")) {
        http_set_header(request, "Sec-WebSocket-Version", "13");
        return error_syntax(&why->cause, "bad-request", "this path takes only a WebSocket");
    }
    if (!evhttp_request_get_connection(request)) {
        return error_syntax(&why->cause, "bad-request", "the client has gone");
    }
    websocket *self = must_allocate(sizeof *self);
    self->connection = evhttp_request_get_connection(request);
    self->stream = evhttp_connection_get_bufferevent(self->connection);
    self->owner = owner;
    door_hand_over(request, on_connection_closed, self);
    take_over(self);
    write_handshake(self->stream, key);
    *out = self;
    return RD_OK;
}

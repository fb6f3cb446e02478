#include "server/net/door.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/keyvalq_struct.h>

#include "core/text.h"
#include "server/base/memory.h"
#include "server/base/timer.h"
#include "support/clock.h"

enum {
    IDLE_SECONDS = 60,
    /* What a request sends past the size of its headers earns it more time, at this rate. */
    SLOWEST_BYTES_A_MS = 8,
    /* So many connections over a client's limit are told why; more are just closed. */
    EXPLAINED_REFUSALS = 32,
    MOST_HELD_UPLOADS = 16,
    LEAST_HELD_BYTES = 64 * 1024 * 1024,
    ACCEPT_PAUSE_MICROSECONDS = 100 * 1000,
    NOT_ASKING = -1,
};

struct door {
    struct evhttp *http;
    door_terms terms;
};

/* One connection. */
typedef struct {
    door *door;
    struct evhttp_connection *connection; /* NULL until evhttp has made it. */
    struct bufferevent *stream;
    struct event *timer;
    client_id peer, client;
    client_usage *usage; /* The client's; NULL while that is CLIENT_NONE. */
    bool in_excess, dropped;
    bool answering;       /* Its request is with a handler, or the reply is being sent. */
    bool handed_over;     /* It has left HTTP. */
    int64_t asking_since; /* When a request that is not whole yet began, or NOT_ASKING. */
    int64_t request_bytes, reply_bytes;
    void (*closed)(void *context);
    void *context;
} visit;

/* By file descriptor, since libevent 2.1 has nowhere to keep a pointer with a connection. They
 * belong to the process, so this does too. */
static visit **visits;
static size_t visit_capacity;

static visit **slot_for(struct bufferevent *stream) {
    const size_t index = (size_t)bufferevent_getfd(stream);
    if (index >= visit_capacity) {
        const size_t capacity = 2 * (index + 1);
        visits = must_have(realloc(visits, capacity * sizeof(visit *)));
        memset(visits + visit_capacity, 0, (capacity - visit_capacity) * sizeof(visit *));
        visit_capacity = capacity;
    }
    return &visits[index];
}

static visit *visit_of(http_request *request) {
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    return connection ? *slot_for(evhttp_connection_get_bufferevent(connection)) : NULL;
}

static void drop_soon(visit *self) {
    self->dropped = true;
    event_active(self->timer, EV_TIMEOUT, 0);
}

static size_t most_body_bytes(const client_limits *limits) {
    /* Twice the limit, so that most who pass it get a refusal in JSON and not libevent's. */
    const int kib = limits->upload_kib > limits->body_kib ? limits->upload_kib : limits->body_kib;
    return (size_t)kib * 2 * BYTES_A_KIB;
}

/* `count` is one of the visit's own two. */
static void hold_bytes(visit *self, int64_t *count, int64_t more) {
    *count += more;
    if (!self->usage) {
        return;
    }
    self->usage->held_bytes += more;
    const int64_t uploads = (int64_t)most_body_bytes(self->door->terms.limits) * MOST_HELD_UPLOADS;
    if (more > 0 && self->usage->held_bytes > LEAST_HELD_BYTES &&
        self->usage->held_bytes > uploads) {
        drop_soon(self);
    }
}

static void belong_to(visit *self, client_id client) {
    const int64_t held = self->request_bytes + self->reply_bytes;
    if (self->usage) {
        self->usage->connections--;
        self->usage->held_bytes -= held;
    }
    self->client = client;
    self->usage = client == CLIENT_NONE ? NULL : clients_find(self->door->terms.clients, client);
    self->in_excess = false;
    if (self->usage) {
        self->usage->held_bytes += held;
        self->in_excess = ++self->usage->connections > self->door->terms.limits->connections;
    }
}

static int64_t time_left_ms(const visit *self) {
    const int64_t earning = self->request_bytes - HTTP_MAX_HEADER_BYTES;
    return self->asking_since +
           ((int64_t)self->door->terms.limits->header_seconds * MS_PER_SECOND) +
           (earning > 0 ? earning / SLOWEST_BYTES_A_MS : 0) - clock_now_ms();
}

static void await_request(visit *self) {
    self->asking_since = clock_now_ms();
    timer_start(self->timer, time_left_ms(self));
}

/* evhttp's limits miss requests that are sent ahead, and the line that starts a chunk. */
static void on_input(struct evbuffer *input, const struct evbuffer_cb_info *change, void *context) {
    visit *self = context;
    if (change->n_added == 0 || self->handed_over) {
        return;
    }
    if (!self->answering && self->asking_since == NOT_ASKING) {
        await_request(self);
    }
    hold_bytes(self, &self->request_bytes, (int64_t)change->n_added);
    if (evbuffer_get_length(input) >
        HTTP_MAX_HEADER_BYTES + most_body_bytes(self->door->terms.limits)) {
        drop_soon(self);
    }
}

static void on_output(struct evbuffer *output, const struct evbuffer_cb_info *change,
                      void *context) {
    (void)output;
    visit *self = context;
    hold_bytes(self, &self->reply_bytes, (int64_t)change->n_added - (int64_t)change->n_deleted);
}

static void free_visit(visit *self) {
    event_free(self->timer);
    free(self);
}

static void on_closed(struct evhttp_connection *connection, void *context) {
    (void)connection;
    visit *self = context;
    evbuffer_remove_cb(bufferevent_get_input(self->stream), on_input, self);
    evbuffer_remove_cb(bufferevent_get_output(self->stream), on_output, self);
    *slot_for(self->stream) = NULL;
    belong_to(self, CLIENT_NONE);
    if (self->closed) {
        self->closed(self->context);
    }
    free_visit(self);
}

/* evhttp makes its connection the argument of the stream's callbacks, which is the only way to
 * reach it before its first request. */
static void greet(visit *self) {
    void *connection = NULL;
    bufferevent_getcb(self->stream, NULL, NULL, NULL, &connection);
    bufferevent_decref(self->stream);
    if (!connection) {
        free_visit(self);
        return;
    }
    self->connection = connection;
    *slot_for(self->stream) = self;
    evhttp_connection_set_closecb(self->connection, on_closed, self);
    must_have(evbuffer_add_cb(bufferevent_get_input(self->stream), on_input, self));
    must_have(evbuffer_add_cb(bufferevent_get_output(self->stream), on_output, self));

    char *address = NULL;
    ev_uint16_t port = 0;
    evhttp_connection_get_peer(self->connection, &address, &port);
    char number[INET6_ADDRSTRLEN];
    span_copy((span){address, strcspn(address, "%")}, number, sizeof number); /* Less its zone. */
    self->peer = client_id_of(number);

    const door_terms *terms = &self->door->terms;
    belong_to(self, self->peer == terms->proxy ? CLIENT_NONE : self->peer);
    await_request(self);
    if (self->usage && self->usage->connections > terms->limits->connections + EXPLAINED_REFUSALS) {
        evhttp_connection_free(self->connection);
    }
}

static void on_timer(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    visit *self = context;
    if (!self->connection) {
        greet(self);
    } else if (self->dropped || time_left_ms(self) <= 0) {
        evhttp_connection_free(self->connection);
    } else {
        timer_start(self->timer, time_left_ms(self));
    }
}

/* The greeting runs in this round of the event loop, so before anything is read. */
static struct bufferevent *on_accepted(struct event_base *base, void *context) {
    visit *self = must_allocate(sizeof *self);
    self->door = context;
    self->stream = must_have(bufferevent_socket_new(base, -1, 0));
    bufferevent_incref(self->stream);
    self->timer = must_make_event(base, -1, 0, on_timer, self);
    event_active(self->timer, EV_TIMEOUT, 0);
    return self->stream;
}

/* The last address is the one that our own proxy wrote; a client can make up those before it. */
static client_id forwarded_client(http_request *request, client_id otherwise) {
    span last = span_of("");
    const struct evkeyvalq *headers = evhttp_request_get_input_headers(request);
    for (const struct evkeyval *entry = headers->tqh_first; entry; entry = entry->next.tqe_next) {
        if (span_is(span_of(entry->key), "X-Forwarded-For")) {
            const char *comma = strrchr(entry->value, ',');
            last = span_trim(span_of(comma ? comma + 1 : entry->value));
        }
    }
    char address[INET6_ADDRSTRLEN];
    span_copy(last, address, sizeof address);
    const client_id client = client_id_of(address);
    return client == CLIENT_NONE ? otherwise : client;
}

static void on_answered(http_request *request, void *context) {
    (void)request;
    visit *self = context;
    self->answering = false;
    if (self->peer == self->door->terms.proxy) {
        belong_to(self, CLIENT_NONE); /* It may next carry someone else's request. */
    }
    if (evbuffer_get_length(bufferevent_get_input(self->stream)) > 0) {
        await_request(self);
    }
}

static void refuse_connection(const visit *self, http_request *request) {
    answer refusal = {.why = {.limit = (size_t)self->door->terms.limits->connections}};
    refusal.status =
        fault_refuse(&refusal.why, "too-many-connections",
                     "this address already has its %zu connections open", refusal.why.limit);
    http_set_header(request, "Connection", "close");
    http_send_answer(request, &refusal);
}

/* evhttp leaves it unread, and would take it for the next request: behind a proxy, someone else's.
 */
static bool is_head_with_body(http_request *request) {
    return evhttp_request_get_command(request) == EVHTTP_REQ_HEAD &&
           (http_header(request, "Content-Length") || http_header(request, "Transfer-Encoding"));
}

static void on_request(http_request *request, void *context) {
    const door *entrance = context;
    visit *self = visit_of(request);
    if (self->dropped) {
        return; /* The request is about to be freed, so no handler may keep it. */
    }
    self->answering = true;
    self->asking_since = NOT_ASKING;
    event_del(self->timer);
    const size_t sent_ahead = evbuffer_get_length(bufferevent_get_input(self->stream));
    hold_bytes(self, &self->request_bytes, (int64_t)sent_ahead - self->request_bytes);
    if (self->peer == entrance->terms.proxy) {
        belong_to(self, forwarded_client(request, self->peer));
    }
    evhttp_request_set_on_complete_cb(request, on_answered, self);
    if (is_head_with_body(request)) {
        http_set_header(request, "Connection", "close");
    }
    if (self->in_excess) {
        refuse_connection(self, request);
    } else {
        entrance->terms.handle(request, entrance->terms.context);
    }
}

static void resume_accepting(evutil_socket_t unused, short what, void *listener) {
    (void)unused;
    (void)what;
    evconnlistener_enable(listener);
}

/* Out of file descriptors, the listener would stay readable and the loop would spin. */
static void on_accept_failed(struct evconnlistener *listener, void *http) {
    (void)http;
    evconnlistener_disable(listener);
    event_base_once(evconnlistener_get_base(listener), -1, EV_TIMEOUT, resume_accepting, listener,
                    &(struct timeval){.tv_usec = ACCEPT_PAUSE_MICROSECONDS});
}

door *door_open(struct evconnlistener *listener, door_terms terms) {
    door *self = must_allocate(sizeof *self);
    self->terms = terms;
    self->http = must_have(evhttp_new(evconnlistener_get_base(listener)));
    must_have(evhttp_bind_listener(self->http, listener));
    evconnlistener_set_error_cb(listener, on_accept_failed);
    evhttp_set_max_headers_size(self->http, HTTP_MAX_HEADER_BYTES);
    evhttp_set_max_body_size(self->http, (ev_ssize_t)most_body_bytes(terms.limits));
    evhttp_set_timeout(self->http, IDLE_SECONDS);
    /* Let every method through, so that a wrong one is refused in JSON like any other fault. */
    evhttp_set_allowed_methods(self->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST |
                                               EVHTTP_REQ_PUT | EVHTTP_REQ_DELETE |
                                               EVHTTP_REQ_OPTIONS | EVHTTP_REQ_PATCH);
    evhttp_set_bevcb(self->http, on_accepted, self);
    evhttp_set_gencb(self->http, on_request, self);
    return self;
}

void door_close(door *self) {
    if (self) {
        evhttp_free(self->http);
        free(self);
        free((void *)visits);
        visits = NULL;
        visit_capacity = 0;
    }
}

client_id door_client(http_request *request) {
    const visit *self = visit_of(request);
    return self ? self->client : CLIENT_NONE;
}

void door_hand_over(http_request *request, void (*closed)(void *context), void *context) {
    visit *self = visit_of(request);
    self->handed_over = true;
    self->closed = closed;
    self->context = context;
}

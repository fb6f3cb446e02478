/* The server's requests and messages. An input is a conversation, with a step on each line:
 *
 *   GET PATH, POST PATH BODY   a request, with the token $token; any other method will do too
 *   HEADER TEXT                a header for the next request, which comes before the usual ones
 *   SOCKET PATH                opens a WebSocket, in place of any other
 *   SEND MESSAGE               on that socket
 *   SET NAME TEXT              gives $NAME a value
 *
 * $NAME is the field of that name in the latest reply that had one. $file is the latest reply that
 * was not JSON, and $quoted_NAME gives a value as JSON. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness/client.h"
#include "harness/input.h"
#include "harness/local_server.h"
#include "harness/target.h"

/* Starting a server takes longer than many inputs, but one that never stops piles up bots. */
enum { INPUTS_A_SERVER = 300, MOST_STEPS = 64 };
enum { HTTP_FIRST_REFUSAL = 400, HTTP_SERVER_FAULT = 500 };

static int port, inputs_served;

typedef struct {
    json_t *values;
    char *header; /* Or NULL. */
    int socket;   /* Or NO_SOCKET. */
    bool was_refused;
} conversation;

static void make_seeds(seed_list *seeds) {
    seeds_add_files(seeds, "tests/fuzz/conversations/*.txt");
}

/* A field wins over one of the same name that is deeper or later.
 * NOLINTNEXTLINE(misc-no-recursion): as deep as a reply. */
static void remember_fields(json_t *values, json_t *reply) {
    for (size_t left = json_array_size(reply); left > 0; left--) {
        remember_fields(values, json_array_get(reply, left - 1));
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(reply, key, value) {
        if (strcmp(key, "pieces") != 0 && (json_is_object(value) || json_is_array(value))) {
            remember_fields(values, value);
        }
    }
    json_object_foreach(reply, key, value) {
        if (json_is_string(value) || json_is_integer(value)) {
            json_object_set(values, key, value);
        }
    }
}

static void write_value(const json_t *values, span name, FILE *out) {
    static const char QUOTED[] = "quoted_";
    const bool is_quoted = span_starts_with(name, QUOTED);
    const span key = span_skip(name, is_quoted ? strlen(QUOTED) : 0);
    const json_t *value = json_object_getn(values, key.start, key.length);
    if (json_is_string(value) && !is_quoted) {
        fputs(json_string_value(value), out);
    } else if (value) {
        json_dumpf(value, out, JSON_ENCODE_ANY);
    }
}

/* The caller frees it. */
static char *with_values(const conversation *self, span line) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    while (line.length > 0) {
        const span plain = take_until(&line, '$');
        fwrite(plain.start, 1, plain.length, out);
        size_t letters = 0;
        while (letters < line.length &&
               (text_is_letter(line.start[letters]) || line.start[letters] == '_')) {
            letters++;
        }
        write_value(self->values, (span){line.start, letters}, out);
        line = span_skip(line, letters);
    }
    fclose(out);
    return text;
}

static void take_json(conversation *self, span text) {
    json_error_t problem;
    json_t *reply = json_loadb(text.start, text.length, JSON_ALLOW_NUL, &problem);
    if (!reply) {
        fail_msg("the reply is not JSON: %s", problem.text);
    }
    self->was_refused |= json_is_object(json_object_get(reply, "error"));
    remember_fields(self->values, reply);
    json_decref(reply);
}

static client_request request_for(const conversation *self, span method, span rest) {
    const char *token = json_string_value(json_object_get(self->values, "token"));
    const span path = take_until(&rest, ' ');
    return (client_request){port, method, path, self->header, token, rest};
}

static void ask(conversation *self, span method, span rest) {
    client_reply reply = client_ask(request_for(self, method, rest));
    assert_int_not_equal(reply.status, HTTP_SERVER_FAULT);
    self->was_refused |= reply.status == 0 || reply.status >= HTTP_FIRST_REFUSAL;
    if (reply.is_json && reply.body.length > 0) {
        take_json(self, reply.body);
    } else {
        json_object_set_new(self->values, "file",
                            json_stringn(reply.body.start, reply.body.length));
    }
    free(reply.bytes);
    free(self->header);
    self->header = NULL;
}

/* The pong may overtake the answer to a command, which then races with the next step. */
static void send_message(conversation *self, span message) {
    client_send(self->socket, message);
    client_send(self->socket, span_of("{\"type\":\"ping\"}"));
    for (bool has_pong = false; !has_pong;) {
        char *text = client_receive(self->socket);
        if (!text) {
            self->was_refused = true;
            return;
        }
        take_json(self, span_of(text));
        has_pong = strcmp(text, "{\"type\":\"pong\"}") == 0;
        free(text);
    }
}

static void take_step(conversation *self, span rest) {
    const span verb = take_until(&rest, ' ');
    if (span_is(verb, "SET")) {
        const span name = take_until(&rest, ' ');
        json_object_setn_new(self->values, name.start, name.length,
                             json_stringn(rest.start, rest.length));
    } else if (span_is(verb, "HEADER")) {
        free(self->header);
        self->header = string_of(rest);
    } else if (span_is(verb, "SOCKET")) {
        client_hang_up(self->socket);
        self->socket = client_open_socket(request_for(self, span_of("GET"), rest));
        self->was_refused |= self->socket == NO_SOCKET;
    } else if (span_is(verb, "SEND")) {
        send_message(self, rest);
    } else if (verb.length > 0) {
        ask(self, verb, rest);
    }
}

static void finish(void) {
    if (port != 0) {
        local_server_stop();
    }
    port = inputs_served = 0;
}

static bool run(span input) {
    port = port != 0 ? port : local_server_start();
    conversation self = {.values = json_object(), .socket = NO_SOCKET};
    for (int step = 0; step < MOST_STEPS && input.length > 0; step++) {
        const bool was_refused = self.was_refused;
        char *line = with_values(&self, take_until(&input, '\n'));
        take_step(&self, span_of(line));
        if (self.was_refused && !was_refused) {
            printf("The first refusal is at step %d: %s\n", step + 1,
                   json_string_value(json_object_get(self.values, "message")) ?: line);
        }
        free(line);
    }
    client_hang_up(self.socket);
    free(self.header);
    json_decref(self.values);
    if (++inputs_served == INPUTS_A_SERVER) {
        finish();
    }
    return !self.was_refused;
}

const fuzz_target server_target = {
    .name = "server", .make_seeds = make_seeds, .run = run, .finish = finish};

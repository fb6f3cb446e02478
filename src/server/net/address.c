#include "server/net/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/error.h"

enum { MAX_PORT = 65535, PORT_TEXT_SIZE = 12, LOOPBACK_NETWORK = 127, FIRST_OCTET_SHIFT = 24 };

static const char loopback[] = "127.0.0.1";

/* "name" from "name" or "name:80", and "::1" from "[::1]:80". */
static bool host_name_of(const char *authority, char out[HOST_NAME_SIZE]) {
    const bool bracketed = authority[0] == '[';
    const char *start = bracketed ? authority + 1 : authority;
    const size_t length = strcspn(start, bracketed ? "]" : ":");
    const char *rest = start + length;
    if (bracketed && *rest++ != ']') {
        return false;
    }
    int port = 0;
    if (*rest && !(*rest == ':' && span_to_int(span_of(rest + 1), 0, MAX_PORT, &port))) {
        return false;
    }
    return length > 0 && span_copy((span){start, length}, out, HOST_NAME_SIZE);
}

/* What follows "http://" or "https://"; NULL for any other text. */
static const char *authority_of(const char *url) {
    static const char *const schemes[] = {"http://", "https://"};
    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        if (span_starts_with(span_of(url), schemes[i])) {
            return url + strlen(schemes[i]);
        }
    }
    return NULL;
}

static bool is_numeric(const char *name) {
    struct in6_addr parsed;
    return inet_pton(AF_INET, name, &parsed) == 1 || inet_pton(AF_INET6, name, &parsed) == 1;
}

static bool is_machine_name(const server_address *self, const char *name) {
    const size_t length = strlen(self->machine_name);
    return length > 0 && strncasecmp(name, self->machine_name, length) == 0 &&
           (!name[length] || strcasecmp(name + length, ".local") == 0);
}

bool address_accepts_host(const server_address *self, const char *host) {
    char name[HOST_NAME_SIZE];
    return host && host_name_of(host, name) &&
           (is_numeric(name) || strcasecmp(name, "localhost") == 0 || is_machine_name(self, name) ||
            strcasecmp(name, self->listen_name) == 0 || strcasecmp(name, self->public_name) == 0);
}

bool address_accepts_origin(const server_address *self, const char *origin, const char *host) {
    const char *authority = authority_of(origin);
    /* A reverse proxy may have rewritten the Host. */
    return authority && (strcasecmp(authority, host) == 0 ||
                         (self->public_name[0] && strcasecmp(origin, self->url) == 0));
}

static rd_status read_public_url(const char *url, server_address *out, rd_error *err) {
    span text = span_of(url);
    if (text.length > 0 && text.start[text.length - 1] == '/') {
        text.length--;
    }
    const char *authority =
        span_copy(text, out->url, sizeof out->url) ? authority_of(out->url) : NULL;
    if (!authority || strpbrk(authority, "/?#@ ") || !host_name_of(authority, out->public_name)) {
        return error_syntax(err, "bad-url",
                            "the public URL must be like https://games.example.org, with no path");
    }
    return RD_OK;
}

/* NULL, with errno set, on failure. */
static struct evconnlistener *bind_to(struct event_base *base, struct addrinfo *where, int port) {
    if (where->ai_family == AF_INET6) {
        ((struct sockaddr_in6 *)where->ai_addr)->sin6_port = htons((uint16_t)port);
    } else {
        ((struct sockaddr_in *)where->ai_addr)->sin_port = htons((uint16_t)port);
    }
    const unsigned flags = LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC;
    return evconnlistener_new_bind(base, NULL, NULL, flags, SOMAXCONN, where->ai_addr,
                                   (int)where->ai_addrlen);
}

/* A name such as localhost often lists IPv6 first, which fewer clients can reach. */
static struct addrinfo *prefer_ipv4(struct addrinfo *first) {
    for (struct addrinfo *entry = first; entry; entry = entry->ai_next) {
        if (entry->ai_family == AF_INET) {
            return entry;
        }
    }
    return first;
}

static rd_status open_listener(struct event_base *base, const char *host, int wanted_port,
                               struct evconnlistener **out, rd_error *err) {
    struct addrinfo *found = NULL;
    const int problem =
        getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (problem != 0) {
        return error_syntax(err, "bad-host", "cannot listen on %s: %s", host,
                            gai_strerror(problem));
    }
    const int port = wanted_port == SERVER_PORT_UNSET ? SERVER_USUAL_PORT : wanted_port;
    *out = bind_to(base, prefer_ipv4(found), port);
    if (!*out && errno == EADDRINUSE && wanted_port == SERVER_PORT_UNSET) {
        *out = bind_to(base, prefer_ipv4(found), SERVER_PORT_ANY);
    }
    const int cause = errno;
    freeaddrinfo(found);
    if (!*out) {
        return error_syntax(err, "cannot-listen", "cannot listen on %s, port %d: %s", host, port,
                            strerror(cause));
    }
    /* Connections inherit this. Without it a small reply can wait 40 ms behind the one before. */
    setsockopt(evconnlistener_get_fd(*out), IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return RD_OK;
}

/* Higher is more likely to be the network that phones are on; 0 rules it out. */
static int network_merit(const struct ifaddrs *entry) {
    static const char *const virtual_names[] = {"docker", "br-", "virbr", "veth", "vmnet", "vbox"};
    if (!entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET ||
        !(entry->ifa_flags & IFF_RUNNING) || (entry->ifa_flags & IFF_LOOPBACK)) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(virtual_names); i++) {
        if (span_starts_with(span_of(entry->ifa_name), virtual_names[i])) {
            return 1;
        }
    }
    return entry->ifa_flags & IFF_POINTOPOINT ? 2 : 3;
}

static bool find_network_address(char out[INET6_ADDRSTRLEN]) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return false;
    }
    int best = 0;
    for (const struct ifaddrs *entry = interfaces; entry; entry = entry->ifa_next) {
        const int merit = network_merit(entry);
        if (merit > best) {
            best = merit;
            inet_ntop(AF_INET, &((struct sockaddr_in *)entry->ifa_addr)->sin_addr, out,
                      INET6_ADDRSTRLEN);
        }
    }
    freeifaddrs(interfaces);
    return best > 0;
}

static bool is_loopback(const char *number) {
    struct in_addr parsed;
    if (inet_pton(AF_INET, number, &parsed) == 1) {
        return ntohl(parsed.s_addr) >> FIRST_OCTET_SHIFT == LOOPBACK_NETWORK;
    }
    return strcmp(number, "::1") == 0;
}

static void write_url(const char *number, const char *port, char out[URL_SIZE]) {
    snprintf(out, URL_SIZE, strchr(number, ':') ? "http://[%s]:%s" : "http://%s:%s", number, port);
}

static void describe_listener(struct evconnlistener *listener, server_address *out) {
    struct sockaddr_storage bound;
    socklen_t length = sizeof bound;
    char number[INET6_ADDRSTRLEN] = "";
    char port[PORT_TEXT_SIZE] = "";
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&bound, &length);
    getnameinfo((struct sockaddr *)&bound, length, number, sizeof number, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);

    const bool everywhere = strcmp(number, "0.0.0.0") == 0 || strcmp(number, "::") == 0;
    write_url(everywhere ? loopback : number, port, out->local_url);
    if (out->public_name[0]) {
        out->shared = true;
        return;
    }
    out->shared = everywhere ? find_network_address(number) : !is_loopback(number);
    write_url(everywhere && !out->shared ? loopback : number, port, out->url);
}

rd_status address_listen(struct event_base *base, const listen_config *config,
                         struct evconnlistener **listener, server_address *out, rd_error *err) {
    const char *host = config->host ? config->host : loopback;
    *out = (server_address){0};
    if (config->port < SERVER_PORT_UNSET || config->port > MAX_PORT) {
        return error_syntax(err, "bad-port", "a port is a number from 0 to %d", MAX_PORT);
    }
    if (config->public_url) {
        TRY(read_public_url(config->public_url, out, err));
    }
    TRY(open_listener(base, host, config->port, listener, err));
    span_copy(span_of(host), out->listen_name, sizeof out->listen_name);
    gethostname(out->machine_name, sizeof out->machine_name - 1);
    describe_listener(*listener, out);
    return RD_OK;
}

/* How much one client, which is one network address, may ask of the server. */
#ifndef SERVER_CLIENT_LIMITS_H
#define SERVER_CLIENT_LIMITS_H

typedef struct {
    int body_kib;       /* Of a JSON request. */
    int upload_kib;     /* Of a record or a campaign's save. */
    int message_kib;    /* On a WebSocket. */
    int connections;    /* Open at once. */
    int new_tables;     /* An hour; all of them may come at once. */
    int bot_jobs;       /* Bots' decisions and other thought, waiting or under way. */
    int header_seconds; /* For the start of a request. */
    int unjoined_hours; /* For which a game may wait for its players. */
} client_limits;

enum { BYTES_A_KIB = 1024 };

/* Enough for 40 pupils behind one address, each with a browser's six connections and some tabs. */
static inline client_limits client_limits_usual(void) {
    static const client_limits usual = {
        .body_kib = 64,
        .upload_kib = 1024,
        .message_kib = 16,
        .connections = 512,
        .new_tables = 600,
        .bot_jobs = 64,
        .header_seconds = 10,
        .unjoined_hours = 7 * 24,
    };
    return usual;
}

#endif

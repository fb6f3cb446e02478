#include "players/program.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "players/child.h"
#include "players/command.h"
#include "support/clock.h"
#include "support/report.h"

enum {
    FAREWELL_MS = 1000,
    STOP_CHECK_MS = 50,
    LAST_WORDS_SIZE = 120,
    ERRORS_CHUNK = 16 * 1024,
};

struct program {
    char *command;
    const atomic_bool *stop;
    FILE *transcript;

    child process;
    bool running, output_closed, errors_closed;
    rd_status failure_status;
    rd_error failure;

    char *queue;
    size_t queued, sent;

    int64_t allowed_ms, deadline_ms;
    size_t bytes_read;
    size_t held, taken; /* Of `received`. */
    char received[PROGRAM_LONGEST_LINE + 1];

    /* Its latest line on standard error, which often says why it died. */
    char last_words[LAST_WORDS_SIZE];
    size_t last_words_length;
    bool last_words_ended;
};

rd_status program_new(const char *command, const player_spec *spec, program **out, rd_error *err) {
    *out = NULL;
    TRY(command_check(command, err));
    program *self = calloc(1, sizeof *self);
    char *copy = strdup(command);
    if (!self || !copy) {
        free(self);
        free(copy);
        return error_no_memory(err);
    }
    self->command = copy;
    self->stop = spec->stop;
    self->transcript = spec->transcript;
    *out = self;
    return RD_OK;
}

static int end_process(program *self) {
    const bool was_running = self->running;
    self->running = false;
    return was_running ? child_end(&self->process) : 0;
}

void program_free(program *self) {
    if (self) {
        end_process(self);
        free(self->queue);
        free(self->command);
        free(self);
    }
}

static void transcribe(const program *self, char mark, span line) {
    if (self->transcript) {
        fprintf(self->transcript, "%c %.*s\n", mark, (int)line.length, line.start);
        fflush(self->transcript);
    }
}

rd_status program_failure(const program *self, rd_error *err) {
    if (err && self->failure_status != RD_OK) {
        *err = self->failure;
    }
    return self->failure_status;
}

/* The cause has been written to self->failure. */
static rd_status fail(program *self, rd_status status, rd_error *err) {
    end_process(self);
    char printable[RD_MESSAGE_SIZE];
    report_printable(self->failure.message, printable, sizeof printable);
    memcpy(self->failure.message, printable, sizeof printable);
    self->failure_status = status;
    if (err) {
        *err = self->failure;
    }
    return status;
}

#define FAIL(self, err, code, ...)                                                                 \
    fail(self, error_illegal(&(self)->failure, code, __VA_ARGS__), err)

rd_status program_blame(program *self, const char *code, const char *complaint, span line,
                        rd_error *err) {
    const bool is_cut = (size_t)span_quoted_length(line) < line.length;
    return FAIL(self, err, code, "the bot sent \"" SPAN_FORMAT "%s\": %s", SPAN_ARGS(line),
                is_cut ? "..." : "", complaint);
}

void program_queue(program *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *longer = realloc(self->queue, self->queued + length + 1);
    if (!longer) {
        fail(self, error_no_memory(&self->failure), NULL);
        return;
    }
    self->queue = longer;
    va_start(arguments, format);
    vsnprintf(longer + self->queued, length + 1, format, arguments);
    va_end(arguments);
    longer[self->queued + length] = '\n';
    self->queued += length + 1;
}

static void keep_last_words(program *self, span text) {
    for (size_t index = 0; index < text.length; index++) {
        const char byte = text.start[index];
        if (byte == '\n' || byte == '\r') {
            self->last_words_ended = true;
            continue;
        }
        if (self->last_words_ended) {
            self->last_words_length = 0;
            self->last_words_ended = false;
        }
        if (self->last_words_length < sizeof self->last_words) {
            self->last_words[self->last_words_length++] = byte;
        }
    }
}

static void transcribe_lines(const program *self, char mark, span text) {
    while (self->transcript && text.length > 0) {
        const char *end = memchr(text.start, '\n', text.length);
        const size_t length = end ? (size_t)(end - text.start) : text.length;
        transcribe(self, mark, (span){text.start, length});
        text = span_skip(text, end ? length + 1 : length);
    }
}

/* False if there was nothing to read. */
static bool take_errors(program *self) {
    char chunk[ERRORS_CHUNK];
    const ssize_t count = read(self->process.errors, chunk, sizeof chunk);
    self->errors_closed = count == 0;
    if (count > 0) {
        keep_last_words(self, (span){chunk, (size_t)count});
        transcribe_lines(self, '!', (span){chunk, (size_t)count});
    }
    return count > 0;
}

static void take_output(program *self) {
    memmove(self->received, self->received + self->taken, self->held - self->taken);
    self->held -= self->taken;
    self->taken = 0;
    if (self->held == PROGRAM_LONGEST_LINE) {
        return;
    }
    const ssize_t count =
        read(self->process.output, self->received + self->held, PROGRAM_LONGEST_LINE - self->held);
    self->output_closed = count == 0;
    if (count > 0) {
        self->held += (size_t)count;
        self->bytes_read += (size_t)count;
    }
}

static void give_input(program *self) {
    const ssize_t count =
        write(self->process.input, self->queue + self->sent, self->queued - self->sent);
    self->sent += count > 0 ? (size_t)count : 0;
    if (self->sent == self->queued) {
        self->sent = self->queued = 0;
    }
}

enum { STANDARD_SIGNALS = 32 };

static rd_status fail_as_crash(program *self, rd_error *err) {
    enum { CHUNKS_IN_A_PIPE = 8 };
    for (int chunk = 0; chunk < CHUNKS_IN_A_PIPE && take_errors(self); chunk++) {
    }
    const int status = end_process(self);
    const int signal_number = status - CHILD_SIGNAL_STATUS;
    if (signal_number == SIGKILL) {
        error_write(&self->failure, PLAYER_CRASH, "the bot closed its output or was killed");
    } else if (signal_number > 0 && signal_number < STANDARD_SIGNALS) {
        error_write(&self->failure, PLAYER_CRASH, "the bot died of signal %d", signal_number);
    } else {
        error_write(&self->failure, PLAYER_CRASH, "the bot exited with status %d", status);
    }
    const span words = span_trim((span){self->last_words, self->last_words_length});
    if (words.length > 0) {
        error_append(&self->failure, ", saying \"%.*s\"", (int)words.length, words.start);
    }
    return fail(self, RD_ERR_ILLEGAL, err);
}

static rd_status check_limits(program *self, rd_error *err) {
    if (self->stop && atomic_load(self->stop)) {
        return FAIL(self, err, PLAYER_STOPPED, "the bot was stopped");
    }
    if (self->output_closed) {
        return fail_as_crash(self, err);
    }
    if (self->held - self->taken == PROGRAM_LONGEST_LINE || self->bytes_read > PROGRAM_MOST_BYTES) {
        return FAIL(self, err, PLAYER_FLOOD, "the bot wrote %zu bytes without an answer",
                    self->bytes_read);
    }
    return RD_OK;
}

/* Moves whatever bytes can move, waiting a little if none can. False once time is up and the
 * program has nothing for us: an answer is not late just because we were slow to look. */
static bool exchange(program *self) {
    enum { OUTPUT, ERRORS, INPUT, STREAMS };
    struct pollfd streams[STREAMS] = {
        [OUTPUT] = {self->process.output, POLLIN, 0},
        [ERRORS] = {self->errors_closed ? -1 : self->process.errors, POLLIN, 0},
        [INPUT] = {self->queued > 0 ? self->process.input : -1, POLLOUT, 0},
    };
    const int64_t left = self->deadline_ms - clock_now_ms();
    const int64_t patience = left < STOP_CHECK_MS ? left : STOP_CHECK_MS;
    poll(streams, STREAMS, patience > 0 ? (int)patience : 0);
    if (streams[INPUT].revents) {
        give_input(self);
    }
    if (streams[ERRORS].revents) {
        take_errors(self);
    }
    if (streams[OUTPUT].revents) {
        take_output(self);
    }
    return left > 0 || streams[OUTPUT].revents;
}

static rd_status await_more(program *self, rd_error *err) {
    TRY(check_limits(self, err));
    if (exchange(self)) {
        return RD_OK;
    }
    return FAIL(self, err, PLAYER_TIMEOUT, "the bot gave no answer within %lld ms%s",
                (long long)self->allowed_ms,
                self->held > self->taken ? ": its last line has no end" : "");
}

static void begin_exchange(program *self, int64_t allowed_ms) {
    transcribe_lines(self, '>', (span){self->queue, self->queued});
    self->allowed_ms = allowed_ms;
    self->deadline_ms = clock_now_ms() + allowed_ms;
    self->bytes_read = 0;
    if (self->queued > 0) {
        give_input(self);
    }
}

rd_status program_ask(program *self, int64_t allowed_ms, rd_error *err) {
    TRY(program_failure(self, err));
    if (!self->running && !child_start(self->command, &self->process)) {
        return FAIL(self, err, PLAYER_SYSTEM, "cannot start the bot: %s", strerror(errno));
    }
    self->running = true;
    begin_exchange(self, allowed_ms);
    while (self->queued > 0) {
        TRY(await_more(self, err));
    }
    return RD_OK;
}

rd_status program_read(program *self, span *line, rd_error *err) {
    TRY(program_failure(self, err));
    for (;;) {
        char *start = self->received + self->taken;
        const char *end = memchr(start, '\n', self->held - self->taken);
        if (!end) {
            TRY(await_more(self, err));
            continue;
        }
        const span whole = {start, (size_t)(end - start)};
        self->taken += whole.length + 1;
        *line = span_trim(span_skip_mark(whole));
        if (line->length > 0) {
            start[line->start - start + (ptrdiff_t)line->length] = '\0';
            transcribe(self, '<', *line);
            return RD_OK;
        }
    }
}

bool program_dismiss(program *self) {
    if (!self->running) {
        return true;
    }
    begin_exchange(self, FAREWELL_MS);
    while (!self->output_closed && clock_now_ms() < self->deadline_ms &&
           !(self->stop && atomic_load(self->stop))) {
        if (self->queued == 0) {
            child_close_input(&self->process);
        }
        self->taken = self->held;
        exchange(self);
    }
    FAIL(self, NULL, PLAYER_STOPPED, "the bot's game is over");
    return self->output_closed;
}

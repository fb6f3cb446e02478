#include "cli/play/input.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "core/text.h"
#include "display/terminal.h"

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t ended;

static void note_signal(int number) {
    (void)number;
    ended = true;
}

void input_start(void) {
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t index = 0; index < COUNT_OF(STOP_SIGNALS); index++) {
        sigaction(STOP_SIGNALS[index], &action, NULL);
    }
}

bool input_ended(void) {
    return ended;
}

/* The signals are held back between the test and the wait, so that none is missed. */
static bool wait_for_input(void) {
    sigset_t stops;
    sigset_t usual;
    sigemptyset(&stops);
    for (size_t index = 0; index < COUNT_OF(STOP_SIGNALS); index++) {
        sigaddset(&stops, STOP_SIGNALS[index]);
    }
    sigprocmask(SIG_BLOCK, &stops, &usual);
    int ready = 0;
    while (!ended && ready <= 0) {
        fd_set waiting;
        FD_ZERO(&waiting);
        FD_SET(STDIN_FILENO, &waiting);
        ready = pselect(STDIN_FILENO + 1, &waiting, NULL, NULL, NULL, &usual);
        if (ready < 0 && errno != EINTR) {
            ended = true;
        }
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return !ended;
}

/* Gives the line's whole length, which may be more than was kept, or -1 if there is none. */
static long read_line(char line[INPUT_SIZE]) {
    long length = 0;
    char next = 0;
    memset(line, 0, INPUT_SIZE);
    while (wait_for_input()) {
        if (read(STDIN_FILENO, &next, 1) != 1) {
            ended = length == 0;
            break;
        }
        if (next == '\n') {
            break;
        }
        if (length < INPUT_SIZE - 1) {
            line[length] = next;
        }
        length++;
    }
    return ended ? -1 : length;
}

bool input_line(const char *prompt, char line[INPUT_SIZE]) {
    while (!ended) {
        say_bold("%s", prompt);
        fflush(stdout);
        char typed[INPUT_SIZE];
        const long length = read_line(typed);
        if (length < 0 || !isatty(STDIN_FILENO)) {
            say("%s\n", length < 0 ? "" : typed);
        }
        if (length >= INPUT_SIZE) {
            say("That line is too long.\n");
        } else if (length >= 0) {
            return span_copy(span_trim(span_of(typed)), line, INPUT_SIZE);
        }
    }
    return false;
}

bool input_hidden(const char *prompt, char line[INPUT_SIZE]) {
    struct termios usual;
    const bool is_terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
    if (is_terminal) {
        struct termios silent = usual;
        silent.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    }
    say_bold("%s", prompt);
    fflush(stdout);
    char typed[INPUT_SIZE];
    const bool answered = read_line(typed) >= 0;
    if (is_terminal) {
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    }
    say("\n");
    return answered && span_copy(span_trim(span_of(typed)), line, INPUT_SIZE);
}

bool input_confirm(const char *question) {
    char answer[INPUT_SIZE];
    say("%s ", question);
    return input_line("(y/n) ", answer) &&
           (span_is(span_of(answer), "y") || span_is(span_of(answer), "yes"));
}

void input_discard(void) {
    if (isatty(STDIN_FILENO)) {
        tcflush(STDIN_FILENO, TCIFLUSH);
    }
}

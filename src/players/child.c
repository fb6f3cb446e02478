/* After a fork in a program with threads, only calls that are safe in a signal handler will do. So
 * the keeper allocates nothing and uses no stdio. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): asks for pipe2. */
#define _GNU_SOURCE
#include "players/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum { INPUT, OUTPUT, ERRORS, LIFELINE, PIPE_COUNT }; /* Also their numbers in the keeper. */
enum { READ_END, WRITE_END, END_COUNT };
enum { CANNOT_RUN = 127, MOST_DESCRIPTORS = 65536, CHILD_LIST_SIZE = 4096, DECIMAL = 10 };

static int far_end(int pipe) {
    return pipe == INPUT || pipe == LIFELINE ? READ_END : WRITE_END;
}

static void close_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) {
        return;
    }
#endif
    for (int descriptor = first; descriptor < MOST_DESCRIPTORS; descriptor++) {
        close(descriptor);
    }
}

static void take_descriptors(int pipes[PIPE_COUNT][END_COUNT]) {
    /* Out of the way first, in case our own standard streams were closed. */
    int moved[PIPE_COUNT];
    for (int pipe = 0; pipe < PIPE_COUNT; pipe++) {
        const int own = pipes[pipe][far_end(pipe)];
        moved[pipe] = own < PIPE_COUNT ? fcntl(own, F_DUPFD, PIPE_COUNT) : own;
    }
    for (int pipe = 0; pipe < PIPE_COUNT; pipe++) {
        dup2(moved[pipe], pipe);
    }
    close_from(PIPE_COUNT);
}

static _Noreturn void become_command(const char *command) {
    setpgid(0, 0);
    close(LIFELINE);
    const struct sigaction usual = {.sa_handler = SIG_DFL};
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, &usual, NULL);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(CANNOT_RUN);
}

static void wake(int number) {
    (void)number;
}

/* Returns with the command not yet reaped, so that its number cannot have passed to another. */
static void await_exit_or_lifeline(pid_t command) {
    sigset_t all_but_exits;
    sigfillset(&all_but_exits);
    sigdelset(&all_but_exits, SIGCHLD);
    for (;;) {
        siginfo_t ended = {0};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == command) {
            return;
        }
        if (ended.si_pid != 0) {
            waitpid(ended.si_pid, NULL, 0);
            continue;
        }
        fd_set watched;
        FD_ZERO(&watched);
        FD_SET(LIFELINE, &watched);
        if (pselect(LIFELINE + 1, &watched, NULL, NULL, NULL, &all_but_exits) > 0) {
            return;
        }
    }
}

/* Linux hands the keeper those that left the command's group. False if it lists none. */
static bool kill_orphans(void) {
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0) {
        return false;
    }
    char list[CHILD_LIST_SIZE];
    const ssize_t length = read(file, list, sizeof list);
    close(file);
    bool found = false;
    pid_t orphan = 0;
    for (ssize_t index = 0; index < length; index++) {
        if (list[index] != ' ') {
            orphan = (orphan * DECIMAL) + (list[index] - '0');
        } else if (orphan > 0) {
            found |= kill(orphan, SIGKILL) == 0;
            orphan = 0;
        }
    }
    return found;
}

static _Noreturn void become_keeper(const char *command, int pipes[PIPE_COUNT][END_COUNT]) {
    /* A session of its own, so that what kills our group or terminal leaves it to clear up. */
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "bot-keeper");
#endif
    take_descriptors(pipes);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    const pid_t started = fork();
    if (started == 0) {
        become_command(command);
    }
    if (started < 0) {
        _exit(CANNOT_RUN);
    }
    setpgid(started, started);
    close(INPUT);
    close(OUTPUT);
    close(ERRORS);
    await_exit_or_lifeline(started);

    kill(-started, SIGKILL);
    kill(started, SIGKILL);
    int status = 0;
    waitpid(started, &status, 0);
    while (kill_orphans()) {
        wait(NULL);
    }
    _exit(WIFEXITED(status) ? WEXITSTATUS(status) : CHILD_SIGNAL_STATUS + WTERMSIG(status));
}

static void close_pipes(int pipes[PIPE_COUNT][END_COUNT], int count) {
    const int cause = errno;
    for (int pipe = 0; pipe < count; pipe++) {
        close(pipes[pipe][READ_END]);
        close(pipes[pipe][WRITE_END]);
    }
    errno = cause;
}

/* Signals stay blocked in the keeper, so that none of our handlers ever runs there. */
static pid_t fork_keeper(const char *command, int pipes[PIPE_COUNT][END_COUNT]) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const pid_t keeper = fork();
    if (keeper == 0) {
        become_keeper(command, pipes);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return keeper;
}

static int never_blocking(int descriptor) {
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    return descriptor;
}

static bool open_pipe(int ends[END_COUNT]) {
#ifdef __APPLE__ /* It has no pipe2. */
    if (pipe(ends) != 0) {
        return false;
    }
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    return true;
#else
    return pipe2(ends, O_CLOEXEC) == 0;
#endif
}

bool child_start(const char *command, child *out) {
    int pipes[PIPE_COUNT][END_COUNT];
    for (int pipe = 0; pipe < PIPE_COUNT; pipe++) {
        if (!open_pipe(pipes[pipe])) {
            close_pipes(pipes, pipe);
            return false;
        }
    }
    const pid_t keeper = fork_keeper(command, pipes);
    if (keeper < 0) {
        close_pipes(pipes, PIPE_COUNT);
        return false;
    }
    close(pipes[OUTPUT][WRITE_END]);
    close(pipes[ERRORS][WRITE_END]);
    close(pipes[LIFELINE][READ_END]);
    *out = (child){.keeper = keeper,
                   .input = never_blocking(pipes[INPUT][WRITE_END]),
                   .output = never_blocking(pipes[OUTPUT][READ_END]),
                   .errors = never_blocking(pipes[ERRORS][READ_END]),
                   .input_anchor = pipes[INPUT][READ_END],
                   .lifeline = pipes[LIFELINE][WRITE_END]};
    return true;
}

void child_close_input(child *self) {
    if (self->input >= 0) {
        close(self->input);
        self->input = -1;
    }
}

int child_end(child *self) {
    close(self->lifeline);
    int status = 0;
    while (waitpid(self->keeper, &status, 0) < 0 && errno == EINTR) {
    }
    child_close_input(self);
    close(self->input_anchor);
    close(self->output);
    close(self->errors);
    return WIFEXITED(status) ? WEXITSTATUS(status) : CHILD_SIGNAL_STATUS + WTERMSIG(status);
}

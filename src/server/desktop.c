#include "server/desktop.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* NULL where there is no desktop. */
static const char *opener(void) {
#ifdef __APPLE__
    return "open";
#else
    const char *x11 = getenv("DISPLAY");
    const char *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && x11[0]) || (wayland && wayland[0]) ? "xdg-open" : NULL;
#endif
}

/* In a process group of its own, so that stopping the server does not close the browser. */
static bool spawn_apart(const char *program, const char *url, pid_t *child) {
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
    }
    char *const arguments[] = {(char *)program, (char *)url, NULL};
    const bool started =
        posix_spawnp(child, program, &actions, &attributes, arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return started;
}

static void *reap(void *child) {
    waitpid((pid_t)(intptr_t)child, NULL, 0);
    return NULL;
}

void desktop_open(const char *url) {
    const char *program = opener();
    pid_t child = 0;
    pthread_t reaper;
    if (program && spawn_apart(program, url, &child) &&
        pthread_create(&reaper, NULL, reap, (void *)(intptr_t)child) == 0) {
        pthread_detach(reaper);
    }
}

#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"

enum {
    KIBIBYTE = 1024,
    FIRST_CAPACITY = 16 * KIBIBYTE,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
    TEMPORARY_NAME_TRIES = 100,
};

static rd_status unreadable(rd_error *err) {
    return error_syntax(err, "unreadable", "cannot be read: %s", strerror(errno));
}

rd_status file_unwritable(rd_error *err) {
    return error_syntax(err, "unwritable", "cannot be saved: %s", strerror(errno));
}

static rd_status too_large(size_t limit, rd_error *err) {
    return error_syntax(err, "too-large", "is larger than the limit of %zu KiB", limit / KIBIBYTE);
}

static rd_status read_to_end(int file, size_t limit, file_content *out, rd_error *err) {
    struct stat about;
    if (fstat(file, &about) != 0) {
        return unreadable(err);
    }
    if (S_ISREG(about.st_mode) && (size_t)about.st_size > limit) {
        return too_large(limit, err);
    }
    size_t capacity = 0;
    for (;;) {
        if (out->length == capacity) {
            capacity = capacity ? capacity * 2 : FIRST_CAPACITY;
            char *grown = realloc(out->bytes, capacity + 1);
            if (!grown) {
                return error_no_memory(err);
            }
            out->bytes = grown;
        }
        const ssize_t count = read(file, out->bytes + out->length, capacity - out->length);
        if (count == 0) {
            out->bytes[out->length] = '\0';
            return RD_OK;
        }
        if (count < 0 && errno != EINTR) {
            return unreadable(err);
        }
        out->length += count > 0 ? (size_t)count : 0;
        if (out->length > limit) {
            return too_large(limit, err);
        }
    }
}

rd_status file_read(const char *path, size_t limit, file_content *out, rd_error *err) {
    *out = (file_content){0};
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return unreadable(err);
    }
    const rd_status status = read_to_end(file, limit, out, err);
    close(file);
    if (status != RD_OK) {
        free(out->bytes);
        *out = (file_content){0};
    }
    return status;
}

static bool write_all(int file, const char *bytes, size_t length) {
    while (length > 0) {
        const ssize_t count = write(file, bytes, length);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        if (count > 0) {
            bytes += count;
            length -= (size_t)count;
        }
    }
    return true;
}

/* A device or a pipe must not be replaced by a file. */
static rd_status write_in_place(const char *path, const void *bytes, size_t length, rd_error *err) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0) {
        return file_unwritable(err);
    }
    const rd_status status = write_all(file, bytes, length) ? RD_OK : file_unwritable(err);
    close(file);
    return status;
}

/* Beside the target, since a rename cannot cross file systems. mkstemp would ignore the umask. */
static int open_temporary(const char *target, char name[PATH_MAX]) {
    static atomic_uint serial;
    const char *slash = strrchr(target, '/');
    const int folder_length = slash ? (int)(slash - target) + 1 : 0;
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
        if (snprintf(name, PATH_MAX, "%.*s.redoubt-%ld-%u.tmp", folder_length, target,
                     (long)getpid(), atomic_fetch_add(&serial, 1)) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
    return -1;
}

rd_status file_save(const char *path, const void *bytes, size_t length, rd_error *err) {
    struct stat old;
    const bool replaces = stat(path, &old) == 0;
    if (replaces && !S_ISREG(old.st_mode)) {
        return write_in_place(path, bytes, length, err);
    }
    if (replaces && access(path, W_OK) != 0) {
        return file_unwritable(err);
    }
    char resolved[PATH_MAX];
    const char *target = replaces && realpath(path, resolved) ? resolved : path;
    char temporary[PATH_MAX];
    const int file = open_temporary(target, temporary);
    if (file < 0) {
        return file_unwritable(err);
    }
    if (replaces) {
        (void)fchmod(file, old.st_mode & PERMISSION_BITS); /* Some file systems have no modes. */
    }
    rd_status status = RD_OK;
    if (!write_all(file, bytes, length) || fsync(file) != 0 || rename(temporary, target) != 0) {
        status = file_unwritable(err);
        unlink(temporary);
    }
    close(file);
    return status;
}

bool file_has_content(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && about.st_size > 0;
}

rd_status file_check_kind(const char *path, const char *kind, bool (*is_same_kind)(span start),
                          rd_error *err) {
    if (!file_has_content(path)) {
        return RD_OK;
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return unreadable(err);
    }
    char start[FIRST_CAPACITY];
    const size_t length = fread(start, 1, sizeof start, file);
    fclose(file);
    if (length == 0 || !is_same_kind((span){start, length})) {
        return error_syntax(err, "exists", "is not %s, and is left as it is; name another file",
                            kind);
    }
    return RD_OK;
}

bool file_close_log(FILE *log) {
    /* An earlier flush that failed has dropped its bytes, so the last one can succeed. */
    const bool lost_some = ferror(log);
    errno = EIO;
    return fclose(log) == 0 && !lost_some;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

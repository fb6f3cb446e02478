#include "players/command.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "support/folders.h"

static bool is_for_the_shell(const char *word) {
    static const char *const OWN_WORDS[] = {
        "!",   ".",  ":",    "case", "cd",   "command", "eval",  "exec",  "exit",  "export",
        "for", "if", "read", "set",  "trap", "ulimit",  "umask", "unset", "until", "while"};
    for (size_t index = 0; index < COUNT_OF(OWN_WORDS); index++) {
        if (strcmp(word, OWN_WORDS[index]) == 0) {
            return true;
        }
    }
    return strpbrk(word, ";&|<>(){}[]$`\"'\\=*?~#") != NULL;
}

static bool can_run(const char *path) {
    return access(path, X_OK) == 0 && !folder_exists(path);
}

static bool is_on_path(const char *name) {
    const char *folders = getenv("PATH");
    if (!folders) {
        return true;
    }
    span rest = span_of(folders);
    for (bool more = true; more;) {
        span folder;
        more = span_split(rest, ':', &folder, &rest);
        char path[2 * PATH_MAX];
        snprintf(path, sizeof path, "%.*s%s%s", (int)folder.length, folder.start,
                 folder.length > 0 ? "/" : "", name);
        if (can_run(path)) {
            return true;
        }
    }
    return false;
}

rd_status command_check(const char *command, rd_error *err) {
    span rest = span_of(command);
    span first;
    if (!span_next_word(&rest, &first)) {
        return error_syntax(err, "no-program", "a command must follow the protocol: ucc:./mybot");
    }
    char word[PATH_MAX];
    if (!span_copy(first, word, sizeof word) || is_for_the_shell(word)) {
        return RD_OK;
    }
    const bool is_path = strchr(word, '/') != NULL;
    if (is_path ? can_run(word) : is_on_path(word)) {
        return RD_OK;
    }
    if (access(word, F_OK) != 0) {
        return error_syntax(err, "no-program", "there is no program \"%s\"", word);
    }
    if (can_run(word)) {
        return error_syntax(err, "no-program", "there is no program \"%s\"; did you mean ./%s?",
                            word, word);
    }
    return error_syntax(err, "no-program", "\"%s\" is not executable", word);
}

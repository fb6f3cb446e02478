#include "display/terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "support/report.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, WIPE_LINES = 200 };

/* NULL for a variable that is unset or empty. */
static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool terminal_obeys_codes(FILE *stream) {
    const char *kind = environment("TERM");
    return isatty(fileno(stream)) && kind && strcmp(kind, "dumb") != 0;
}

static bool wants_colour(void) {
    if (environment("NO_COLOR")) {
        return false;
    }
    const char *forced = environment("CLICOLOR_FORCE");
    return (forced && strcmp(forced, "0") != 0) || terminal_obeys_codes(stdout);
}

static bool locale_is_utf8(void) {
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t index = 0; index < COUNT_OF(NAMES); index++) {
        const char *locale = environment(NAMES[index]);
        if (locale) {
            return strstr(locale, "UTF") || strstr(locale, "utf");
        }
    }
    return false;
}

terminal terminal_describe(void) {
    terminal self = {.colour = wants_colour(), .unicode = locale_is_utf8()};
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        self.columns = size.ws_col ? size.ws_col : USUAL_COLUMNS;
        self.rows = size.ws_row ? size.ws_row : USUAL_ROWS;
    }
    return self;
}

void say_text(const char *text) {
    while (*text) {
        char line[REPORT_SIZE];
        char clean[REPORT_SIZE];
        const size_t length = strcspn(text, "\n");
        const size_t taken = length < sizeof line ? length : sizeof line - 1;
        memcpy(line, text, taken);
        line[taken] = '\0';
        report_printable(line, clean, sizeof clean);
        fputs(clean, stdout);
        text += taken;
        if (*text == '\n') {
            putchar(*text++);
        }
    }
}

static void say_list(const char *format, va_list values) {
    char text[REPORT_SIZE];
    vsnprintf(text, sizeof text, format, values);
    say_text(text);
}

void say(const char *format, ...) {
    va_list values;
    va_start(values, format);
    say_list(format, values);
    va_end(values);
}

void say_bold(const char *format, ...) {
    const bool colour = wants_colour();
    fputs(colour ? "\033[1m" : "", stdout);
    va_list values;
    va_start(values, format);
    say_list(format, values);
    va_end(values);
    fputs(colour ? "\033[0m" : "", stdout);
}

void terminal_clear(void) {
    if (terminal_obeys_codes(stdout)) {
        fputs("\033[H\033[2J", stdout);
    }
}

void terminal_wipe(void) {
    if (terminal_obeys_codes(stdout)) {
        fputs("\033[H\033[2J\033[3J", stdout);
    } else if (isatty(STDOUT_FILENO)) {
        for (int line = 0; line < WIPE_LINES; line++) {
            putchar('\n');
        }
    }
}

const char *plural(long long count) {
    return count == 1 ? "" : "s";
}

/* The manual page, in roff, from the same tables as `help`. */
#include <stdio.h>
#include <string.h>

#include "cli/command.h"

static const char OPENING[] =
    ".TH REDOUBT 1 \"\" \"Redoubt " RD_VERSION "\" \"User Commands\"\n"
    ".SH NAME\n"
    "redoubt \\- a referee and an opponent for war games with hidden ranks\n"
    ".SH SYNOPSIS\n"
    ".B redoubt\n.I COMMAND\n.RI [ ARGUMENTS ]\n.br\n"
    ".B redoubt help\n.RI [ COMMAND ]\n.br\n"
    ".B redoubt \\-\\-version\n"
    ".SH DESCRIPTION\n"
    "Redoubt plays Stratego and its variants, Stratego Legends, Luzhanqi and the Game of the\n"
    "Generals.\nTo play in a browser, run\n.BR \"redoubt serve \\-\\-open\" .\n"
    ".PP\n.I GAME\nis a name that\n.B redoubt games\nlists, or the path of a variant file.\n"
    ".I BOT\nis\n.BR random ,\n.BR greedy ,\n.B level1\nto\n.BR level5 ,\nor a program, as\n"
    ".IR PROTOCOL : COMMAND .\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nSuccess.\n"
    ".TP\n.B 1\nThe input was understood and breaks the rules.\n"
    ".TP\n.B 2\nWrong usage, unreadable input, or output that could not be written.\n"
    ".SH SEE ALSO\n"
    "The full manual is installed under\n.IR share/doc/redoubt .\n";

/* One line. A leading zero-width character keeps a dot from starting a request. */
static void print_escaped(const char *text, size_t length) {
    fputs("\\&", stdout);
    for (size_t index = 0; index < length; index++) {
        switch (text[index]) {
        case '\\':
            fputs("\\e", stdout);
            break;
        case '-':
            fputs("\\-", stdout);
            break;
        case '\'':
            fputs("\\(aq", stdout);
            break;
        case '`':
            fputs("\\(ga", stdout);
            break;
        default:
            putchar(text[index]);
        }
    }
}

static void print_lines(const char *before, const char *lines, const char *after) {
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        fputs(length > 0 ? before : ".PP", stdout);
        print_escaped(lines, length);
        fputs(after, stdout);
        lines += length + (lines[length] == '\n');
    }
}

static void print_command(const command *self) {
    char start[RD_MESSAGE_SIZE];
    snprintf(start, sizeof start, "\\fBredoubt %s\\fR ", self->name);
    printf(".SS %s\n", self->name);
    print_lines(start, self->usage, "\n.br\n");
    puts(".PP");
    print_lines("", self->about, "\n");
    for (const flag *known = self->flags; known->name; known++) {
        print_lines(".TP\n\\fB\\-\\-", known->name, "\\fR");
        print_lines(" \\fI", known->value ? known->value : "", "\\fR");
        print_lines("\n", known->help, known->repeats ? " (repeatable)\n" : "\n");
    }
    puts(".PP\nExamples:\n.RS\n.na\n.nh");
    print_lines("redoubt ", self->examples, "\n.br\n");
    puts(".hy\n.ad\n.RE");
}

static rd_status run(invocation *call) {
    (void)call;
    fputs(OPENING, stdout);
    for (const command *const *known = COMMANDS; *known; known++) {
        print_command(*known);
    }
    fputs(CLOSING, stdout);
    return RD_OK;
}

const command MANUAL_COMMAND = {
    .name = "manual",
    .summary = "print the manual page",
    .usage = "> redoubt.1",
    .about = "Prints the manual page, in roff. Installing puts it where `man redoubt` finds it.",
    .examples = "manual",
    .flags = (const flag[]){{0}},
    .run = run,
};

#include "cli/help.h"

#include <string.h>

enum { COMMAND_COLUMN = 13, FLAG_COLUMN = 21 };

void help_overview(FILE *stream, const command *const *commands) {
    fputs("Redoubt: a referee and an opponent for war games with hidden ranks.\n\n"
          "Usage:\n  redoubt COMMAND [ARGUMENTS]\n\nCommands:\n",
          stream);
    for (; *commands; commands++) {
        fprintf(stream, "  %-*s%s\n", COMMAND_COLUMN, (*commands)->name, (*commands)->summary);
    }
    fputs("\nGAME is a built-in name or the path of a variant file.\nBOT is one of:", stream);
    for (size_t index = 0; index < rd_bot_count(); index++) {
        fprintf(stream, "%s %s", index ? "," : "", rd_bot_name(index));
    }
    fputs(".\n\n`redoubt help COMMAND` explains a command, with examples, and `redoubt --version`\n"
          "prints the version. The exit status is 0 for success, 1 for input that breaks the\n"
          "rules, and 2 for wrong usage or unreadable input.\n",
          stream);
}

static void print_forms(FILE *stream, const char *name, const char *lines) {
    while (*lines) {
        const size_t length = strcspn(lines, "\n");
        fprintf(stream, "  redoubt %s%s%.*s\n", name, *name ? " " : "", (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void print_flag(FILE *stream, const flag *self) {
    const int used = fprintf(stream, "  --%s %s", self->name, self->value ? self->value : "");
    fprintf(stream, "%*s%s%s\n", used < FLAG_COLUMN ? FLAG_COLUMN - used : 1, "", self->help,
            self->repeats ? " (repeatable)" : "");
}

void help_command(FILE *stream, const command *self) {
    fputs("Usage:\n", stream);
    print_forms(stream, self->name, self->usage);
    fprintf(stream, "\n%s\n%s", self->about, self->flags->name ? "\nOptions:\n" : "");
    for (const flag *known = self->flags; known->name; known++) {
        print_flag(stream, known);
    }
    fputs("\nExamples:\n", stream);
    print_forms(stream, "", self->examples);
}

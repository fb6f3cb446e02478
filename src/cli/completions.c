/* Shell completion. Each shell's script hands the words typed so far back to this command, so all
 * shells complete alike, and from the same tables as `help`. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "cli/arguments.h"
#include "core/spelling.h"

static const char *const SHELLS[] = {"bash", "zsh", "fish", NULL};

/* Where the program offers nothing, the shell offers files. */
static const char *const SCRIPTS[] = {
    "_redoubt() {\n"
    "  local IFS=$'\\n'\n"
    "  COMPREPLY=($(redoubt completions --next -- \"${COMP_WORDS[@]:1:COMP_CWORD}\" | cut -f1))\n"
    "}\n"
    "complete -o default -F _redoubt redoubt\n",

    "#compdef redoubt\n"
    "_redoubt() {\n"
    "  local -a offers\n"
    "  offers=(${(f)\"$(redoubt completions --next -- \"${(@)words[2,CURRENT]}\")\"})\n"
    "  offers=(${offers/$'\\t'/:})\n"
    "  _describe redoubt offers || _files\n"
    "}\n"
    "if [[ $funcstack[1] == _redoubt ]]; then _redoubt \"$@\"; else compdef _redoubt redoubt; fi\n",

    "function __redoubt_offers\n"
    "    set -l before (commandline -opc)\n"
    "    set -l word (commandline -ct)\n"
    "    redoubt completions --next -- $before[2..-1] \"$word\" | string match '*'\n"
    "    or __fish_complete_path \"$word\"\n"
    "end\n"
    "complete -c redoubt -f -a '(__redoubt_offers)'\n",
};

static void offer(const char *typed, const char *dashes, const char *word, const char *about) {
    char whole[RD_MESSAGE_SIZE];
    snprintf(whole, sizeof whole, "%s%s", dashes, word);
    if (strncmp(whole, typed, strlen(typed)) == 0) {
        printf("%s%s%s\n", whole, about ? "\t" : "", about ? about : "");
    }
}

static void offer_commands(const char *typed) {
    for (const command *const *known = COMMANDS; *known; known++) {
        offer(typed, "", (*known)->name, (*known)->summary);
    }
}

/* `kind` is a word of a command's usage: a placeholder, or what is typed as it stands. */
static void offer_kind(const char *typed, span kind) {
    char word[RD_CODE_SIZE];
    span_copy(kind, word, sizeof word);
    for (size_t index = 0; strstr(word, "GAME") && index < rd_catalog_count(); index++) {
        offer(typed, "", rd_catalog_name(index), NULL);
    }
    for (size_t index = 0; strstr(word, "BOT") && index < rd_bot_count(); index++) {
        offer(typed, "", rd_bot_name(index), NULL);
    }
    for (size_t index = 0; strcmp(word, "SHELL") == 0 && SHELLS[index]; index++) {
        offer(typed, "", SHELLS[index], NULL);
    }
    if (word[0] >= 'a' && word[0] <= 'z') {
        offer(typed, "", word, NULL);
    }
}

/* Offers what any form of the command has in that place. A word with "..." fills the rest. */
static void offer_argument(const command *self, int place, const char *typed) {
    span forms = span_of(self->usage);
    while (forms.length > 0) {
        span form;
        span word;
        span_split(forms, '\n', &form, &forms);
        for (int index = 0; span_next_word(&form, &word); index++) {
            if (span_starts_with(word, "--") || span_starts_with(word, "[--")) {
                break;
            }
            if (index == place || word.start[word.length - 1] == '.') {
                offer_kind(typed, word);
                break;
            }
        }
    }
}

static const flag *flag_with_value(const command *self, const char *word) {
    for (const flag *known = self->flags; known->name; known++) {
        if (known->value && strncmp(word, "--", 2) == 0 && strcmp(word + 2, known->name) == 0) {
            return known;
        }
    }
    return NULL;
}

/* `words` follow the command's name, and the last is being typed. */
static void offer_within(const command *self, const char *const *words, int count) {
    const char *typed = words[count - 1];
    const flag *open = NULL;
    int place = 0;
    for (int index = 0; index < count - 1; index++) {
        place += !open && words[index][0] != '-';
        open = open ? NULL : flag_with_value(self, words[index]);
    }
    if (open) {
        offer_kind(typed, span_of(open->value));
    } else if (typed[0] == '-') {
        for (const flag *known = self->flags; known->name; known++) {
            offer(typed, "--", known->name, known->help);
        }
        offer(typed, "--", "help", "explain the command");
    } else {
        offer_argument(self, place, typed);
    }
}

static void offer_next(const char *const *words, int count) {
    if (count == 1) {
        offer_commands(words[0]);
        offer(words[0], "", "help", "explain a command");
        return;
    }
    if (count == 2 && strcmp(words[0], "help") == 0) {
        offer_commands(words[1]);
    }
    for (const command *const *known = COMMANDS; *known; known++) {
        if (strcmp(words[0], (*known)->name) == 0) {
            offer_within(*known, words + 1, count - 1);
        }
    }
}

static rd_status run(invocation *call) {
    if (argument_text(call, "next")) {
        offer_next(call->words, call->word_count);
        return RD_OK;
    }
    if (call->word_count > 1) {
        return usage_error(call, "name one shell: bash, zsh or fish");
    }
    int shell = 0;
    TRY(spelling_pick(span_of(call->words[0]), SHELLS, "shell", &shell, &call->error));
    fputs(SCRIPTS[shell], stdout);
    return RD_OK;
}

const command COMPLETIONS_COMMAND = {
    .name = "completions",
    .summary = "print a shell's script for completing with Tab",
    .usage = "SHELL\n--next -- WORD...",
    .about = "Prints the script for bash, zsh or fish. Installing puts each where its shell looks.",
    .examples = "completions bash\ncompletions --next -- match strat",
    .flags = (const flag[]){{"next", NULL, "list what the last word could become", false}, {0}},
    .least_words = 1,
    .most_words = INT_MAX,
    .run = run,
};

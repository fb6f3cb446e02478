#include <stdarg.h>
#include <stdlib.h>

#include "core/spelling.h"
#include "protocols/guest/visit.h"
#include "redoubt/redoubt.h"
#include "support/named_bot.h"

const char *const GUEST_PROTOCOLS[] = {"redoubt", "ucc", "junqi", NULL};
static line_handler *const HANDLERS[] = {native_guest_line, ucc_guest_line, junqi_guest_line};

rd_status visit_adopt_rules(visit *self, rd_rules *rules, rd_error *err) {
    const rd_status status = self->shadow ? shadow_change_rules(self->shadow, rules, err) : RD_OK;
    rd_bot_free(self->bot);
    self->bot = NULL;
    rd_rules_free(self->rules);
    self->rules = rules;
    TRY(status);
    return named_bot_new(rules, self->plan.bot, self->plan.seed, &self->bot, err);
}

rd_status visit_set_up(visit *self, rd_setup *out, rd_error *err) {
    rd_bot_setup(self->bot, self->seat, out);
    return shadow_new(self->rules, self->seat, out, &self->shadow, err);
}

rd_status visit_choose(visit *self, rd_budget budget, told_ply *out, rd_error *err) {
    const rd_view *view = NULL;
    rd_action action = 0;
    TRY(shadow_look(self->shadow, &view, err));
    TRY(rd_bot_choose(self->bot, view, budget, &action, err));
    rd_action_info move;
    rd_action_describe(self->rules, action, &move);
    *out = (told_ply){.from = move.from, .to = move.to, .attacker = RD_NONE, .defender = RD_NONE};
    return RD_OK;
}

void visit_say(const visit *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->plan.output, format, arguments);
    va_end(arguments);
    fputc('\n', self->plan.output);
    fflush(self->plan.output);
}

/* `buffer` has room for the longest line. The visit is over once the input is. */
static rd_status read_line(visit *self, char *buffer, span *line, rd_error *err) {
    size_t length = 0;
    int byte = 0;
    while ((byte = getc(self->plan.input)) != EOF && byte != '\n') {
        if (length == GUEST_LONGEST_LINE) {
            return error_syntax(err, "too-large", "the line is over the limit of %d bytes",
                                GUEST_LONGEST_LINE);
        }
        buffer[length++] = (char)byte;
    }
    self->is_over = byte == EOF;
    *line = span_trim(span_skip_mark((span){buffer, length}));
    return RD_OK;
}

static rd_status converse(visit *self, line_handler *handle, char *buffer, rd_error *err) {
    for (int number = 1; !self->is_over; number++) {
        span line;
        TRY(error_at_line(err, number, read_line(self, buffer, &line, err)));
        if (line.length > 0) {
            TRY(error_at_line(err, number, handle(self, line, err)));
        }
    }
    return RD_OK;
}

rd_status guest_run(const char *protocol, const guest_plan *plan, rd_error *err) {
    int index = 0;
    TRY(spelling_pick(span_of(protocol), GUEST_PROTOCOLS, "protocol", &index, err));
    char *buffer = malloc(GUEST_LONGEST_LINE);
    if (!buffer) {
        return error_no_memory(err);
    }
    visit self = {.plan = *plan, .last_move = {.from = RD_NONE}};
    const rd_status status = converse(&self, HANDLERS[index], buffer, err);
    free(buffer);
    shadow_free(self.shadow);
    rd_view_free(self.view);
    rd_bot_free(self.bot);
    rd_rules_free(self.rules);
    return status;
}

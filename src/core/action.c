#include "core/engine.h"

void rd_action_describe(const rd_rules *rules, rd_action action, rd_action_info *out) {
    *out = (rd_action_info){.from = RD_NONE, .to = RD_NONE, .target = RD_NONE, .rank = RD_NONE};
    rules->engine->action_describe(rules, action, out);
}

void rd_action_format(const rd_rules *rules, rd_action action, char out[RD_ACTION_TEXT_SIZE]) {
    text_writer writer = text_writer_on(out, RD_ACTION_TEXT_SIZE);
    rules->engine->action_format(rules, action, &writer);
}

rd_status rd_action_parse(const rd_rules *rules, const char *word, rd_action *out, rd_error *err) {
    return rules->engine->action_parse(rules, span_trim(span_of(word)), out, err);
}

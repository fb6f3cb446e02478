#include "support/named_bot.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "support/files.h"

static const char WEIGHTS_KEY[] = ":weights=";

static rd_status load_weights(rd_bot *bot, const char *path, rd_error *err) {
    rd_error cause = {0};
    file_content file = {0};
    rd_status status = file_read(path, RD_MAX_WEIGHTS_BYTES, &file, &cause);
    if (status == RD_OK) {
        status = rd_bot_load_weights(bot, file.bytes, file.length, &cause);
        free(file.bytes);
    }
    if (status != RD_OK) {
        error_write(err, cause.code, "%s: %s", path, cause.message);
    }
    return status;
}

rd_status named_bot_new(const rd_rules *rules, const char *name, uint64_t seed, rd_bot **out,
                        rd_error *err) {
    *out = NULL;
    const char *rest = name + strcspn(name, ":@");
    char plain[RD_CODE_SIZE];
    if (*rest == '\0' || !span_copy((span){name, (size_t)(rest - name)}, plain, sizeof plain)) {
        return rd_bot_new(rules, name, seed, out, err);
    }
    if (*rest == ':' && !span_starts_with(span_of(rest), WEIGHTS_KEY)) {
        return error_syntax(err, "bad-bot", "a built-in bot takes only weights: %s%sFILE", plain,
                            WEIGHTS_KEY);
    }
    TRY(rd_bot_new(rules, plain, seed, out, err));
    const rd_status status =
        load_weights(*out, rest + (*rest == ':' ? strlen(WEIGHTS_KEY) : 1), err);
    if (status != RD_OK) {
        rd_bot_free(*out);
        *out = NULL;
    }
    return status;
}

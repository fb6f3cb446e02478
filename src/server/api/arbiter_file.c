#include "server/api/arbiter_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arbiter/suitability.h"
#include "core/embedded.h"
#include "server/api/api.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "server/games/rules_json.h"

/* web/build-arbiter.mjs leaves this where the rules go. */
static const char rules_mark[] = "@RULES@";

extern const embedded_file arbiter_template[];

/* With no "<", nothing in a user's variant can close the element that holds it. */
static void write_rules(FILE *out, const rd_rules *rules) {
    json_t *description = rules_to_json(rules);
    char *text = value_dump(description);
    for (const char *next = text; *next; next++) {
        if (*next == '<') {
            fputs("\\u003c", out);
        } else {
            fputc(*next, out);
        }
    }
    free(text);
    json_decref(description);
}

rd_status arbiter_file_make(const rd_rules *rules, char **html, size_t *length, rd_error *err) {
    TRY(arbiter_accepts(rules, err));
    const char *template = arbiter_template[0].start;
    const char *mark = must_have(strstr(template, rules_mark));
    FILE *out = must_have(open_memstream(html, length));
    fwrite(template, 1, (size_t)(mark - template), out);
    write_rules(out, rules);
    fputs(mark + strlen(rules_mark), out);
    fclose(out);
    return RD_OK;
}

rd_status api_arbiter_file(const api_call *call, json_t **body, fault *why) {
    (void)body;
    shared_rules *rules = NULL;
    TRY(game_shelf_choose(&call->site->shelf, call->fields, &rules, why));
    char *html = NULL;
    size_t length = 0;
    const rd_status status =
        arbiter_file_make(shared_rules_get(rules), &html, &length, &why->cause);
    shared_rules_release(rules);
    if (status == RD_OK) {
        http_set_header(call->http, "Content-Disposition", "attachment; filename=arbiter.html");
        http_send(call->http, HTTP_OK, "text/html; charset=utf-8", html, length);
    }
    free(html);
    return status;
}

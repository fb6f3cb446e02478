#include <sodium.h>
#include <stdlib.h>

#include "cli/arbiter/sitting.h"
#include "cli/arguments.h"
#include "cli/json.h"
#include "display/terminal.h"
#include "server/api/arbiter_file.h"
#include "support/files.h"

static bool is_page(span start) {
    return span_starts_with(start, "<!doctype html");
}

static rd_status write_page(invocation *call, const char *path) {
    TRY(blame_file(call, path, file_check_kind(path, "a web page", is_page, &call->error)));
    char *html = NULL;
    size_t length = 0;
    TRY(arbiter_file_make(call->rules, &html, &length, &call->error));
    const rd_status status = blame_file(call, path, file_save(path, html, length, &call->error));
    free(html);
    TRY(status);
    if (call->json) {
        return print_json(json_pack("{s:o}", "file", text_json(path)), &call->error);
    }
    say("Wrote %s. It opens in any browser, with no network.\n", path);
    return RD_OK;
}

static json_t *stickers_json(const rd_rules *rules, const code_set *set) {
    json_t *pieces = json_array();
    for (const coded_piece *piece = set->pieces; piece < set->pieces + set->count; piece++) {
        json_array_append_new(pieces,
                              json_pack("{s:i, s:i, s:s}", "code", piece->code, "seat", piece->side,
                                        "rank", rd_rules_rank(rules, piece->rank)->name));
    }
    return json_pack("{s:s, s:o}", "set", set->number, "pieces", pieces);
}

static void print_stickers(const rd_rules *rules, const code_set *set) {
    for (int index = 0; index < set->count; index++) {
        const coded_piece *piece = &set->pieces[index];
        if (index == 0 || piece->side != set->pieces[index - 1].side) {
            say_bold("%sSet %s, for %s's eyes only\n", index ? "\n" : "", set->number,
                     rd_rules_seat(rules, piece->side)->name);
        }
        say("  %d  %s\n", piece->code, rd_rules_rank(rules, piece->rank)->title);
    }
}

static rd_status list_stickers(invocation *call, const code_set *set) {
    if (call->json) {
        return print_json(stickers_json(call->rules, set), &call->error);
    }
    print_stickers(call->rules, set);
    return RD_OK;
}

static rd_status run(invocation *call) {
    const char *page = argument_text(call, "html");
    const char *number = argument_text(call, "codes");
    const bool lists = argument_text(call, "stickers") != NULL;
    if (page && (number || lists)) {
        return usage_error(call, "--html takes no --codes or --stickers: the page makes its own");
    }
    if (call->json && !page && !lists) {
        return usage_error(call, "--json needs --html or --stickers");
    }
    TRY(argument_rules(call, call->words[0]));
    TRY(arbiter_accepts(call->rules, &call->error));
    if (page) {
        return write_page(call, page);
    }
    if (sodium_init() < 0) {
        return error_syntax(&call->error, "no-randomness", "the system gives no random numbers");
    }
    code_set set;
    if (number) {
        TRY(codes_read(call->rules, number, &set, &call->error));
    } else {
        codes_make(call->rules, randombytes_random(), &set);
    }
    return lists ? list_stickers(call, &set)
                 : sitting_run(call->rules, number ? &set : NULL, &call->error);
}

const command ARBITER_COMMAND = {
    .name = "arbiter",
    .summary = "referee the fights of two players with a real set",
    .usage = "GAME [--codes SET] [OPTIONS]\nGAME --stickers [--codes SET]\nGAME --html FILE",
    .about = "Stands in for the third person in games whose fights name no rank. Each player\n"
             "enters a piece unseen, or both pieces carry coded stickers, and only the outcome is\n"
             "announced. The log is shown at the end.",
    .examples = "arbiter generals --set flag_run=adjacent\n"
                "arbiter luzhanqi --stickers\n"
                "arbiter land-battle --html arbiter.html",
    .flags = (const flag[]){{"html", "FILE", "write the arbiter as one page for a phone", false},
                            {"stickers", NULL, "list the codes of a new set, or of --codes", false},
                            {"codes", "SET", "referee by the stickers of the set with this number",
                             false},
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};

#include "server/games/game_shelf.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "server/base/fields.h"
#include "server/base/values.h"
#include "server/games/rules_json.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/report.h"

enum { MOST_NAME_LETTERS = 24 };

static const char name_of_the_nameless[] = "custom";

static const char *file_name_of(const char *path) {
    const char *last_slash = strrchr(path, '/');
    return last_slash ? last_slash + 1 : path;
}

static void list_game(game_shelf *shelf, const rd_rules *rules) {
    json_array_append_new(json_object_get(shelf->listing, "games"), rules_summary_to_json(rules));
}

static void list_problem(game_shelf *shelf, const char *path, const rd_error *err) {
    report_print(stderr, path, err);
    /* Visitors need not learn where the host keeps its files. */
    json_t *problem = json_object();
    value_set(problem, "file", value_text(file_name_of(path)));
    value_set(problem, "error", fault_to_json(&(fault){.cause = *err}));
    json_array_append_new(json_object_get(shelf->listing, "problems"), problem);
}

static bool is_listed(const game_shelf *shelf, const char *name) {
    const json_t *games = json_object_get(shelf->listing, "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        if (field_is(json_array_get(games, i), "name", name)) {
            return true;
        }
    }
    return false;
}

static rd_status add_variant(game_shelf *shelf, const rd_rules *rules, rd_error *err) {
    const rd_rules_info *info = rd_rules_describe(rules);
    if (is_listed(shelf, info->name)) {
        return error_syntax(err, "name-taken",
                            "there is already a game named \"%s\"; give this one its own name",
                            info->name);
    }
    json_object_set_new(shelf->sources, info->name, value_text(info->source));
    list_game(shelf, rules);
    return RD_OK;
}

/* "Club night (2).ini" gives "club-night-2". Letters that a name cannot hold are left out. */
static void write_name_of_file(const char *path, char out[MOST_NAME_LETTERS + 1]) {
    const char *file_name = file_name_of(path);
    const char *extension = strrchr(file_name, '.');
    size_t length = 0;
    for (const char *next = file_name; next < extension && length < MOST_NAME_LETTERS; next++) {
        if (text_is_letter(*next) || text_is_digit(*next)) {
            out[length++] = text_lower(*next);
        } else if (strchr(" -_.", *next) && length > 0 && out[length - 1] != '-') {
            out[length++] = '-';
        }
    }
    out[length > 0 && out[length - 1] == '-' ? length - 1 : length] = '\0';
}

/* A variant that gives itself no name goes by its file's, so that a folder can hold several. */
static void name_after_file(const char *path, rd_rules **rules) {
    const rd_rules_info *info = rd_rules_describe(*rules);
    if (strcmp(info->name, name_of_the_nameless) != 0) {
        return;
    }
    char name[MOST_NAME_LETTERS + 1];
    write_name_of_file(path, name);
    json_t *source = json_sprintf("%s\n[game]\nname = %s\n", info->source, name);
    rd_rules *named = NULL;
    if (source && rd_rules_parse(json_string_value(source), json_string_length(source), NULL, 0,
                                 &named, NULL) == RD_OK) {
        rd_rules_free(*rules);
        *rules = named;
    }
    json_decref(source);
}

static rd_status add_file(game_shelf *shelf, const char *path, rd_error *err) {
    file_content file;
    TRY(file_read(path, RD_MAX_VARIANT_BYTES, &file, err));
    rd_rules *rules = NULL;
    rd_status status = rd_rules_parse(file.bytes, file.length, NULL, 0, &rules, err);
    if (status == RD_OK) {
        name_after_file(path, &rules);
        status = add_variant(shelf, rules, err);
    }
    rd_rules_free(rules);
    free(file.bytes);
    return status;
}

static bool is_variant_file(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && strcasecmp(extension, ".ini") == 0;
}

static rd_status add_folder(game_shelf *shelf, const char *folder, rd_error *err) {
    path_list files = {0};
    rd_error cause = {0};
    if (folder_list(folder, false, &files, &cause) != RD_OK) {
        path_list_free(&files);
        return error_syntax(err, "unreadable", "%s: %s", folder, cause.message);
    }
    for (size_t i = 0; i < files.count; i++) {
        if (is_variant_file(files.paths[i]) && add_file(shelf, files.paths[i], &cause) != RD_OK) {
            list_problem(shelf, files.paths[i], &cause);
        }
    }
    path_list_free(&files);
    return RD_OK;
}

rd_status game_shelf_open(game_shelf *shelf, const char *folder, rd_error *err) {
    *shelf = (game_shelf){.listing = json_pack("{s:[], s:[]}", "games", "problems")};
    shelf->sources = json_object();
    shelf->cache = rules_cache_new();
    for (size_t i = 0; i < rd_catalog_count(); i++) {
        rd_rules *rules = NULL;
        rd_error cause = {0};
        if (rd_rules_load(rd_catalog_name(i), NULL, 0, &rules, &cause) == RD_OK) {
            list_game(shelf, rules);
        } else {
            list_problem(shelf, rd_catalog_name(i), &cause);
        }
        rd_rules_free(rules);
    }
    return folder ? add_folder(shelf, folder, err) : RD_OK;
}

void game_shelf_close(game_shelf *shelf) {
    json_decref(shelf->listing);
    json_decref(shelf->sources);
    rules_cache_free(shelf->cache);
    *shelf = (game_shelf){0};
}

rd_status game_shelf_choose(game_shelf *shelf, const json_t *request, shared_rules **out,
                            fault *why) {
    const char *name = NULL;
    TRY(field_text(request, "game", &name, why));
    json_t *settings = field_given(request, "settings")
                           ? json_incref(json_object_get(request, "settings"))
                           : json_object();
    json_t *recipe = json_pack("{s:s, s:o, s:O*}", "game", name, "settings", settings, "source",
                               json_object_get(shelf->sources, name));
    const rd_status status = rules_cache_open(shelf->cache, recipe, out, why);
    json_decref(recipe);
    return status;
}

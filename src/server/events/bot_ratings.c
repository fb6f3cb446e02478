#include "server/events/bot_ratings.h"

#include <stdio.h>

#include "core/embedded.h"
#include "server/base/fields.h"
#include "server/base/memory.h"

extern const embedded_file bot_rating_files[];

const char stand_in_bot[] = "level3";

json_t *bot_ratings_load(void) {
    const embedded_file *file = &bot_rating_files[0];
    return must_have(json_loadb(file->start, (size_t)(file->end - file->start), 0, NULL));
}

static const json_t *first_with(const json_t *games, const char *field, const char *value) {
    for (size_t i = 0; value && i < json_array_size(games); i++) {
        if (field_is(json_array_get(games, i), field, value)) {
            return json_array_get(games, i);
        }
    }
    return NULL;
}

const json_t *bot_ratings_for(const json_t *all, const char *game, const char *family) {
    const json_t *games = json_object_get(all, "games");
    const json_t *found = first_with(games, "game", game);
    found = found ? found : first_with(games, "family", family);
    return found ? found : json_array_get(games, 0);
}

double bot_rating(const json_t *measured, const char *bot) {
    return json_number_value(json_object_get(json_object_get(measured, "ratings"), bot));
}

rd_status bot_ratings_read_name(const json_t *all, const json_t *request, char out[RD_CODE_SIZE],
                                fault *why) {
    const char *bot = NULL;
    TRY(field_text(request, "bot", &bot, why));
    if (!json_object_get(json_object_get(bot_ratings_for(all, NULL, NULL), "ratings"), bot)) {
        return fault_bad_field(why, "bot", "one of the levels, such as \"level3\"");
    }
    snprintf(out, RD_CODE_SIZE, "%s", bot);
    return RD_OK;
}

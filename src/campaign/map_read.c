/* A map file: lines of `key = value`, some of them rows of fields. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/map.h"
#include "core/spelling.h"
#include "core/variant.h"

enum { LAST_CELL = 31, LONGEST_NAME = 60, LONGEST_PROSE = 240 };

typedef enum {
    KEY_VERSION,
    KEY_TITLE,
    KEY_CREDIT,
    KEY_RECONSTRUCTION,
    KEY_CASTLES,
    KEY_ENEMY_CASTLES,
    KEY_DIVIDE,
    KEY_TERRITORY, /* From here on a key may repeat. */
    KEY_BRIDGES,
    KEY_DEFENCE,
    KEYS,
} map_key;

static const char *const KEY_NAMES[KEYS + 1] = {"version",
                                                "title",
                                                "credit",
                                                "reconstruction",
                                                "castles_to_win",
                                                "enemy_castles_to_win",
                                                "divide",
                                                "territory",
                                                "bridges",
                                                "defence",
                                                NULL};

enum {
    FIELD_NUMBER,
    FIELD_X,
    FIELD_Y,
    FIELD_HOME,
    FIELD_ISLAND,
    FIELD_NAME,
    FIELD_CIRCLE,
    FIELD_CASTLE,
    FIELD_RACES,
    FIELDS,
};

typedef struct {
    rd_map *map;
    int line;
    int key_lines[KEYS]; /* 0 until the key has been seen. */
    rd_error *err;
} map_reader;

#define bad_map(reader, ...) error_syntax((reader)->err, "bad-map", __VA_ARGS__)

static rd_status read_number(map_reader *reader, const char *what, span text, int least, int most,
                             int *out) {
    if (!span_to_int(text, least, most, out)) {
        return bad_map(reader, "%s must be a number from %d to %d, not \"" SPAN_FORMAT "\"", what,
                       least, most, SPAN_ARGS(text));
    }
    return RD_OK;
}

static rd_status read_words(map_reader *reader, const char *what, span text, size_t longest,
                            const char **out) {
    if (text.length == 0 || text.length > longest) {
        return bad_map(reader, "%s must have from 1 to %zu characters", what, longest);
    }
    for (size_t index = 0; index < text.length; index++) {
        if ((unsigned char)text.start[index] < ' ') {
            return bad_map(reader, "%s has a control character", what);
        }
    }
    *out = pool_string(&reader->map->memory, text);
    return *out ? RD_OK : error_no_memory(reader->err);
}

static bool is_blank(span field) {
    return field.length == 0 || span_is(field, "-") || span_is(field, "none");
}

static rd_status read_circle(map_reader *reader, span field, rd_territory *place) {
    const char *lands[RD_LEGENDS_WATER + 1] = {0};
    for (int terrain = 0; terrain < RD_LEGENDS_WATER; terrain++) {
        lands[terrain] = rd_legends_terrain_name((rd_legends_terrain)terrain);
    }
    place->circle = -1;
    return is_blank(field) ? RD_OK
                           : spelling_pick(field, lands, "circle", &place->circle, reader->err);
}

static rd_status read_race(map_reader *reader, span word, rd_territory *place) {
    if (place->race_count == RD_MAX_CASTLE_RACES) {
        return bad_map(reader, "a castle has at most %d races", RD_MAX_CASTLE_RACES);
    }
    spelling search = spelling_of(word);
    for (int rank = 0; rank < map_rank_count(reader->map); rank++) {
        const rd_legends_card *card = map_card(reader->map, rank);
        if (card->side != place->home || card->base == 0) {
            continue;
        }
        if (span_is(word, card->race)) {
            place->races[place->race_count++] = card->race;
            return RD_OK;
        }
        spelling_offer(&search, card->race);
    }
    error_write(reader->err, "bad-map", "%s has no race \"" SPAN_FORMAT "\"",
                side_title(place->home), SPAN_ARGS(word));
    spelling_suggest(&search, reader->err);
    return RD_ERR_SYNTAX;
}

static rd_status read_castle(map_reader *reader, span piece, span races, rd_territory *place) {
    place->castle = RD_NONE;
    if (is_blank(piece) != is_blank(races)) {
        return bad_map(reader, "a territory has both a Castle and races, or neither");
    }
    if (is_blank(piece)) {
        return RD_OK;
    }
    TRY(map_parse_rank(reader->map, piece, &place->castle, reader->err));
    const rd_legends_card *card = map_card(reader->map, place->castle);
    if (card->slot != RD_LEGENDS_CASTLE || card->side != place->home) {
        return bad_map(reader, "%s (" SPAN_FORMAT ") is not one of %s's Castles",
                       map_rank(reader->map, place->castle)->title, SPAN_ARGS(piece),
                       side_title(place->home));
    }
    for (span word; lg_next_item(&races, &word);) {
        TRY(read_race(reader, word, place));
    }
    return RD_OK;
}

static rd_status split_fields(map_reader *reader, span row, span fields[FIELDS]) {
    int count = 0;
    for (bool more = true; more; count++) {
        span field;
        more = span_split(row, '|', &field, &row);
        if (count < FIELDS) {
            fields[count] = field;
        }
    }
    if (count != FIELDS) {
        return bad_map(reader,
                       "a territory has %d fields, not %d: number | x | y | home | island | name | "
                       "circle | Castle | races",
                       FIELDS, count);
    }
    return RD_OK;
}

/* Refuses a clash with an earlier territory, and joins those that share a side. */
static rd_status fit_beside(map_reader *reader, int id, int earlier) {
    rd_territory *place = &reader->map->territories[id];
    rd_territory *other = &reader->map->territories[earlier];
    const int distance = abs(place->x - other->x) + abs(place->y - other->y);
    const char *shared = distance == 0 ? "cell" : NULL;
    if (span_is(span_of(place->name), other->name)) {
        shared = "name";
    }
    if (place->castle != RD_NONE && place->castle == other->castle) {
        shared = "Castle";
    }
    if (shared) {
        return bad_map(reader, "territory %d, %s, already has this %s", earlier, other->name,
                       shared);
    }
    if (distance > 1) {
        return RD_OK;
    }
    if (!span_is(span_of(place->island), other->island)) {
        return bad_map(reader,
                       "%s touches %s, which is on another island; leave sea between them and add "
                       "a bridge",
                       place->name, other->name);
    }
    place->neighbours |= rd_territory_bit(earlier);
    other->neighbours |= rd_territory_bit(id);
    return RD_OK;
}

static rd_status add_territory(map_reader *reader, int id) {
    rd_map_info *info = &reader->map->info;
    const rd_territory *place = &reader->map->territories[id];
    for (int earlier = 1; earlier < id; earlier++) {
        TRY(fit_beside(reader, id, earlier));
    }
    info->territories = id;
    info->homes[place->home] |= rd_territory_bit(id);
    info->castles |= place->castle == RD_NONE ? 0 : rd_territory_bit(id);
    info->width = place->x < info->width ? info->width : place->x + 1;
    info->height = place->y < info->height ? info->height : place->y + 1;
    reader->map->territory_lines[id] = reader->line;
    return RD_OK;
}

static rd_status read_territory(map_reader *reader, span row) {
    span fields[FIELDS];
    int id = 0;
    TRY(split_fields(reader, row, fields));
    TRY(read_number(reader, "a territory's number", fields[FIELD_NUMBER], 1, RD_MAX_TERRITORIES,
                    &id));
    if (id != reader->map->info.territories + 1) {
        return bad_map(reader, "territories are numbered in order, so this one must be %d",
                       reader->map->info.territories + 1);
    }
    rd_territory *place = &reader->map->territories[id];
    TRY(read_number(reader, "x", fields[FIELD_X], 0, LAST_CELL, &place->x));
    TRY(read_number(reader, "y", fields[FIELD_Y], 0, LAST_CELL, &place->y));
    TRY(side_parse(fields[FIELD_HOME], &place->home, reader->err));
    TRY(read_words(reader, "the island", fields[FIELD_ISLAND], LONGEST_NAME, &place->island));
    TRY(read_words(reader, "the name", fields[FIELD_NAME], LONGEST_NAME, &place->name));
    TRY(read_circle(reader, fields[FIELD_CIRCLE], place));
    TRY(read_castle(reader, fields[FIELD_CASTLE], fields[FIELD_RACES], place));
    return add_territory(reader, id);
}

static rd_status read_earlier_territory(map_reader *reader, span text, int *out) {
    if (!span_to_int(text, 1, reader->map->info.territories, out)) {
        return bad_map(reader, "\"" SPAN_FORMAT "\" is not the number of a territory listed above",
                       SPAN_ARGS(text));
    }
    return RD_OK;
}

static rd_status read_bridge(map_reader *reader, span word) {
    rd_map *map = reader->map;
    span first;
    span second;
    int a = 0;
    int b = 0;
    if (!span_split(word, '-', &first, &second)) {
        return bad_map(reader, "a bridge is written as in 4-16, not \"" SPAN_FORMAT "\"",
                       SPAN_ARGS(word));
    }
    TRY(read_earlier_territory(reader, first, &a));
    TRY(read_earlier_territory(reader, second, &b));
    if (a == b || rd_territory_in(map->territories[a].neighbours, b)) {
        return bad_map(reader, "%d and %d need no bridge: they are joined already", a, b);
    }
    if (map->info.bridge_count == RD_MAX_BRIDGES) {
        return bad_map(reader, "a map has at most %d bridges", RD_MAX_BRIDGES);
    }
    map->info.bridges[map->info.bridge_count].a = a;
    map->info.bridges[map->info.bridge_count++].b = b;
    map->territories[a].neighbours |= rd_territory_bit(b);
    map->territories[b].neighbours |= rd_territory_bit(a);
    return RD_OK;
}

static rd_status read_bridges(map_reader *reader, span list) {
    for (span word; lg_next_item(&list, &word);) {
        TRY(read_bridge(reader, word));
    }
    return RD_OK;
}

static rd_status read_defence(map_reader *reader, span row) {
    span number;
    span list;
    int id = 0;
    if (!span_split(row, '|', &number, &list)) {
        return bad_map(reader, "a defence is a territory's number, \"|\" and its army's ids");
    }
    TRY(read_earlier_territory(reader, number, &id));
    rd_territory *place = &reader->map->territories[id];
    if (place->castle == RD_NONE || reader->map->defence_lines[id]) {
        return bad_map(reader, "%s %s", place->name,
                       place->castle == RD_NONE ? "has no castle" : "has a defence already");
    }
    reader->map->defence_lines[id] = reader->line;
    return map_parse_list(reader->map, list, &place->defence, reader->err);
}

static rd_status read_version(map_reader *reader, span value) {
    int version = 0;
    TRY(read_number(reader, "the version", value, 1, INT_MAX, &version));
    if (version > RD_MAP_VERSION) {
        return error_syntax(reader->err, "newer-version",
                            "this map is of version %d, for a newer Redoubt; this one reads up to "
                            "version %d",
                            version, RD_MAP_VERSION);
    }
    return RD_OK;
}

static rd_status read_value(map_reader *reader, map_key key, span value) {
    rd_map_info *info = &reader->map->info;
    const char *name = KEY_NAMES[key];
    switch (key) {
    case KEY_VERSION:
        return read_version(reader, value);
    case KEY_TITLE:
        return read_words(reader, name, value, LONGEST_PROSE, &info->title);
    case KEY_CREDIT:
        return read_words(reader, name, value, LONGEST_PROSE, &info->credit);
    case KEY_RECONSTRUCTION:
        return variant_read_switch(value, &info->reconstruction)
                   ? RD_OK
                   : bad_map(reader, "%s must be yes or no", name);
    case KEY_CASTLES:
        return read_number(reader, name, value, 1, RD_MAX_TERRITORIES, &info->castles_to_win);
    case KEY_ENEMY_CASTLES:
        return read_number(reader, name, value, 1, RD_MAX_TERRITORIES, &info->enemy_castles_to_win);
    case KEY_DIVIDE:
        return read_number(reader, name, value, 0, LAST_CELL, &info->divide);
    case KEY_TERRITORY:
        return read_territory(reader, value);
    case KEY_BRIDGES:
        return read_bridges(reader, value);
    default:
        return read_defence(reader, value);
    }
}

/* With a space on both sides, so that a title may hold "#2". */
static span without_remark(span line) {
    for (size_t i = 1; i < line.length; i++) {
        const bool stands_alone = i + 1 == line.length || line.start[i + 1] == ' ';
        const bool follows_gap = line.start[i - 1] == ' ' || line.start[i - 1] == '\t';
        if (line.start[i] == '#' && follows_gap && stands_alone) {
            return span_trim((span){line.start, i});
        }
    }
    return line;
}

static rd_status read_line(map_reader *reader, span line) {
    span name;
    span value;
    int key = 0;
    if (line.length == 0 || line.start[0] == '#') {
        return RD_OK;
    }
    const bool has_value = span_split(without_remark(line), '=', &name, &value);
    if (!reader->key_lines[KEY_VERSION] && !span_is(name, KEY_NAMES[KEY_VERSION])) {
        return bad_map(reader, "a map begins with \"version = %d\"; a remark begins with \"#\"",
                       RD_MAP_VERSION);
    }
    if (!has_value) {
        return bad_map(reader, "expected \"key = value\", not \"" SPAN_FORMAT "\"",
                       SPAN_ARGS(line));
    }
    TRY(spelling_pick(name, KEY_NAMES, "key", &key, reader->err));
    if (key < KEY_TERRITORY && reader->key_lines[key]) {
        return bad_map(reader, "%s is given twice", KEY_NAMES[key]);
    }
    reader->key_lines[key] = reader->line;
    return read_value(reader, (map_key)key, value);
}

static rd_status read_lines(rd_map *map, span text, rd_error *err) {
    static const map_key NEEDED[] = {KEY_VERSION, KEY_TITLE, KEY_CASTLES, KEY_ENEMY_CASTLES,
                                     KEY_TERRITORY};
    map_reader reader = {.map = map, .err = err};
    line_reader lines;
    TRY(lines_open(&lines, text.start, text.length, err));
    for (span line; lines_next(&lines, &line);) {
        reader.line = lines.number;
        TRY(error_at_line(err, reader.line, read_line(&reader, line)));
    }
    for (size_t index = 0; index < COUNT_OF(NEEDED); index++) {
        if (!reader.key_lines[NEEDED[index]]) {
            return bad_map(&reader, "the map has no line \"%s = ...\"", KEY_NAMES[NEEDED[index]]);
        }
    }
    map->victory_line = reader.key_lines[KEY_CASTLES];
    if (map->info.divide >= map->info.width) {
        return error_at_line(err, reader.key_lines[KEY_DIVIDE],
                             bad_map(&reader, "the Divide lies east of every territory"));
    }
    return RD_OK;
}

static rd_status build(rd_map *map, span text, rd_error *err) {
    static const char *const SIEGES[SIDES][2] = {{"battle=castle", "attacker=good"},
                                                 {"battle=castle", "attacker=evil"}};
    if (text.length > RD_MAX_MAP_BYTES) {
        return error_syntax(err, "too-large", "a map may have at most %d bytes", RD_MAX_MAP_BYTES);
    }
    TRY(rd_rules_load("legends-skirmish", NULL, 0, &map->skirmish, err));
    for (int seat = 0; seat < SIDES; seat++) {
        TRY(rd_rules_load("legends", SIEGES[seat], COUNT_OF(SIEGES[seat]), &map->sieges[seat],
                          err));
    }
    map->info.credit = "The campaign was designed by Logram.";
    map->info.divide = -1;
    TRY(read_lines(map, text, err));
    TRY(map_check(map, err));
    map->info.source = pool_string(&map->memory, text);
    return map->info.source ? RD_OK : error_no_memory(err);
}

rd_status rd_map_parse(const char *text, size_t length, rd_map **out, rd_error *err) {
    *out = calloc(1, sizeof **out);
    const rd_status status = *out ? build(*out, (span){text, length}, err) : error_no_memory(err);
    if (status != RD_OK) {
        rd_map_free(*out);
        *out = NULL;
    }
    return status;
}

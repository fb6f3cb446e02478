/* Terrain tiles, and their layouts: "1B 2A+1 1C 1A+3" gives each one's clockwise quarter turns. */
#include <string.h>

#include "legends/rules.h"

enum { SIDE = RD_LEGENDS_TILE_SIDE };

static const char terrain_letters[] = "PFSMDTW";

const char *rd_legends_terrain_name(rd_legends_terrain terrain) {
    static const char *const names[RD_LEGENDS_TERRAINS] = {"plains", "forest", "marsh", "mountain",
                                                           "desert", "town",   "water"};
    return names[terrain];
}

int lg_terrain_of_letter(char letter) {
    const char *found = letter ? strchr(terrain_letters, text_upper(letter)) : NULL;
    return found ? (int)(found - terrain_letters) : -1;
}

int rd_legends_tile_count(const rd_rules *rules) {
    return lg_rules(rules)->tile_count;
}

const rd_legends_tile *rd_legends_tile_at(const rd_rules *rules, int index) {
    return &lg_rules(rules)->tiles[index];
}

static rd_status find_tile(const legends_rules *rules, span name, uint8_t *out, rd_error *err) {
    for (int i = 0; i < rules->tile_count; i++) {
        if (span_is(name, rules->tiles[i].name)) {
            *out = (uint8_t)i;
            return RD_OK;
        }
    }
    return error_syntax(err, "unknown-tile", "there is no tile \"" SPAN_FORMAT "\"",
                        SPAN_ARGS(name));
}

/* An army must fill the land of its half, so every tile has one square of water. */
static bool read_rows(span rest, rd_legends_tile *tile) {
    int waters = 0;
    for (int row = 0; row < SIDE; row++) {
        span letters;
        if (!span_next_word(&rest, &letters) || letters.length != SIDE) {
            return false;
        }
        for (int column = 0; column < SIDE; column++) {
            const int terrain = lg_terrain_of_letter(letters.start[column]);
            if (terrain < 0) {
                return false;
            }
            tile->terrain[row][column] = (uint8_t)terrain;
            waters += terrain == RD_LEGENDS_WATER;
        }
    }
    return waters == 1 && span_trim(rest).length == 0;
}

static rd_status read_tile(legends_rules *rules, const variant_entry *entry, rd_error *err) {
    if (rules->tile_count == MAX_TILE_KINDS) {
        return variant_error(entry, err, "there may be only %d tiles", MAX_TILE_KINDS);
    }
    rd_legends_tile *tile = &rules->tiles[rules->tile_count];
    span rest = span_of(entry->value);
    span name;
    uint8_t twin = 0;
    if (!span_next_word(&rest, &name) || !read_rows(rest, tile)) {
        return variant_error(entry, err,
                             "a tile is a name and four rows of four letters from %s, with one W",
                             terrain_letters);
    }
    TRY(variant_blame(entry, err, variant_check_name(name, err)));
    if (find_tile(rules, name, &twin, NULL) == RD_OK) {
        return variant_error(entry, err, "there is already a tile %s", rules->tiles[twin].name);
    }
    tile->name = pool_string(&rules->head.memory, name);
    rules->tile_count++;
    return tile->name ? RD_OK : error_no_memory(err);
}

rd_status lg_parse_layout(const legends_rules *rules, span text, laid_tile *out, rd_error *err) {
    int count = 0;
    for (span item; lg_next_item(&text, &item); count++) {
        span name;
        span turns_text;
        int turns = 0;
        uint8_t tile = 0;
        if (span_split(item, '+', &name, &turns_text) &&
            !span_to_int(turns_text, 0, QUARTER_TURNS - 1, &turns)) {
            return error_syntax(err, "bad-tiles", "a tile is turned 0 to 3 times, as in 1A+3");
        }
        TRY(find_tile(rules, name, &tile, err));
        if (count < rules->board_tiles) {
            out[count] = (laid_tile){tile, (uint8_t)turns};
        }
    }
    if (count != rules->board_tiles) {
        return error_syntax(err, "bad-tiles", "the board takes %d tiles, not %d",
                            rules->board_tiles, count);
    }
    return RD_OK;
}

static rd_seat half_of_tile(const legends_rules *rules, int index) {
    return index < rules->board_tiles / SEATS ? RD_LEGENDS_EVIL : RD_LEGENDS_GOOD;
}

/* The tiles that could be laid next. Players who bring their own may each have the same one. */
static uint64_t tiles_left(const legends_rules *rules, const laid_tile *layout, int index) {
    uint64_t left = rules->tile_pool[half_of_tile(rules, index)];
    for (int i = 0; i < index; i++) {
        if (!rules->tiles_brought || half_of_tile(rules, i) == half_of_tile(rules, index)) {
            left &= ~BIT(layout[i].tile);
        }
    }
    return left;
}

rd_status lg_check_layout(const legends_rules *rules, const laid_tile *layout, rd_error *err) {
    for (int i = 0; i < rules->board_tiles; i++) {
        const laid_tile *fixed = &rules->position_tiles[i];
        const bool allowed = rules->tiles_fixed
                                 ? fixed->tile == layout[i].tile && fixed->turns == layout[i].turns
                                 : set_has(tiles_left(rules, layout, i), layout[i].tile);
        if (!allowed) {
            return error_illegal(err, "bad-tiles", "tile %s cannot be drawn there",
                                 rules->tiles[layout[i].tile].name);
        }
    }
    return RD_OK;
}

void lg_draw_layout(const legends_rules *rules, rd_rng *rng, text_writer *out) {
    laid_tile layout[RD_LEGENDS_MAX_TILES];
    memcpy(layout, rules->position_tiles, sizeof layout);
    for (int i = 0; i < rules->board_tiles; i++) {
        if (!rules->tiles_fixed) {
            layout[i].tile = set_random(tiles_left(rules, layout, i), rng);
            layout[i].turns = (uint8_t)rd_rng_below(rng, QUARTER_TURNS);
        }
        text_write(out, " %s", rules->tiles[layout[i].tile].name);
        if (layout[i].turns) {
            text_write(out, "+%d", layout[i].turns);
        }
    }
}

rd_legends_terrain lg_printed_terrain(const legends_rules *rules, const laid_tile *layout,
                                      rd_square square) {
    const rd_square_info *place = &rules->head.board.squares[square];
    const int from_top = BOARD_ROWS - 1 - place->y;
    const laid_tile *laid =
        &layout[from_top / SIDE * (rules->board_tiles / SEATS) + place->x / SIDE];
    int row = from_top % SIDE;
    int column = place->x % SIDE;
    for (int turn = 0; turn < laid->turns; turn++) {
        const int earlier_row = SIDE - 1 - column;
        column = row;
        row = earlier_row;
    }
    return (rd_legends_terrain)rules->tiles[laid->tile].terrain[row][column];
}

/* Leaves *pool alone unless the option lists tiles: at least `least` of them, at most `most`. */
static rd_status read_pool(const legends_rules *rules, const char *option, int least, int most,
                           uint64_t *tiles, rd_error *err) {
    span rest = span_of(options_text(&rules->head.options, option));
    if (rest.length == 0 || span_is(rest, "any")) {
        return RD_OK;
    }
    const variant_entry *source = options_source(&rules->head.options, option);
    *tiles = 0;
    for (span name; lg_next_item(&rest, &name);) {
        uint8_t tile = 0;
        TRY(variant_blame(source, err, find_tile(rules, name, &tile, err)));
        *tiles |= BIT(tile);
    }
    if (set_size(*tiles) < least || set_size(*tiles) > most) {
        return variant_error(source, err, "%s must list %s%d different tiles", option,
                             least < most ? "at least " : "", least);
    }
    return RD_OK;
}

static rd_status read_pools(legends_rules *rules, rd_error *err) {
    uint64_t shared = UINT64_MAX >> (MAX_TILE_KINDS - rules->tile_count);
    TRY(read_pool(rules, "tile_pool", rules->board_tiles, MAX_TILE_KINDS, &shared, err));
    static const char *const options[SEATS] = {"good_tiles", "evil_tiles"};
    const int each = rules->board_tiles / SEATS;
    for (int seat = 0; seat < SEATS; seat++) {
        uint64_t brought = 0;
        TRY(read_pool(rules, options[seat], each, each, &brought, err));
        rules->tile_pool[seat] = brought ? brought : shared;
        rules->tiles_brought |= brought != 0;
    }
    return RD_OK;
}

static rd_status read_position_tiles(legends_rules *rules, const variant *file, rd_error *err) {
    span text = span_of(options_text(&rules->head.options, "tiles"));
    const variant_entry *source = options_source(&rules->head.options, "tiles");
    rules->tiles_fixed = text.length > 0 && !span_is(text, "random");
    if (!rules->tiles_fixed) {
        source = variant_find(file, "tiles", "", "position");
        text = span_of(variant_text(source, ""));
    }
    return variant_blame(source, err, lg_parse_layout(rules, text, rules->position_tiles, err));
}

rd_status lg_read_tiles(legends_rules *rules, const variant *file, rd_error *err) {
    const variant_entry *first = variant_list(file, "tiles", "", "tile");
    for (const variant_entry *entry = first; entry; entry = variant_list_next(entry)) {
        TRY(read_tile(rules, entry, err));
    }
    if (rules->tile_count < rules->board_tiles) {
        return variant_error(first, err, "the board needs %d tiles", rules->board_tiles);
    }
    TRY(read_pools(rules, err));
    return read_position_tiles(rules, file, err);
}

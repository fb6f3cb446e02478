#include "core/board.h"

#include <string.h>

void board_init(board *map, int width, int height) {
    memset(map, 0, sizeof *map);
    memset(map->at, RD_NONE, sizeof map->at);
    map->width = width;
    map->height = height;
}

rd_square_info *board_add_square(board *map, int x, int y, const char *terrain) {
    if (map->square_count == RD_MAX_SQUARES) {
        return NULL;
    }
    map->at[y][x] = (rd_square)map->square_count;
    rd_square_info *square = &map->squares[map->square_count++];
    *square =
        (rd_square_info){.x = (uint8_t)x, .y = (uint8_t)y, .terrain = terrain, .home = RD_NONE};
    text_writer name = text_writer_on(square->name, sizeof square->name);
    text_write(&name, "%c%d", 'a' + x, y + 1);
    return square;
}

bool board_are_joined(const board *map, rd_square a, rd_square b) {
    const neighbour_list *neighbours = &map->neighbours[a];
    for (int i = 0; i < neighbours->count; i++) {
        if (neighbours->squares[i] == b) {
            return true;
        }
    }
    return false;
}

bool board_join(board *map, rd_square a, rd_square b, bool rail) {
    if (board_are_joined(map, a, b)) {
        for (int i = 0; rail && i < map->link_count; i++) {
            rd_link *link = &map->links[i];
            link->rail |= (link->a == a && link->b == b) || (link->a == b && link->b == a);
        }
        return true;
    }
    neighbour_list *of_a = &map->neighbours[a];
    neighbour_list *of_b = &map->neighbours[b];
    if (map->link_count == BOARD_MAX_LINKS || of_a->count == BOARD_MAX_NEIGHBOURS ||
        of_b->count == BOARD_MAX_NEIGHBOURS) {
        return false;
    }
    of_a->squares[of_a->count++] = b;
    of_b->squares[of_b->count++] = a;
    map->links[map->link_count++] = (rd_link){a, b, rail};
    return true;
}

rd_square board_at(const board *map, int x, int y) {
    const bool inside = x >= 0 && x < map->width && y >= 0 && y < map->height;
    return inside ? map->at[y][x] : RD_NONE;
}

rd_square board_find(const board *map, span name) {
    int row = 0;
    if (name.length < 2 || !text_is_letter(name.start[0]) || !text_is_digit(name.start[1]) ||
        !span_to_int(span_skip(name, 1), 1, map->height, &row)) {
        return RD_NONE;
    }
    return board_at(map, text_lower(name.start[0]) - 'a', row - 1);
}

rd_status board_parse_square(const board *map, span name, rd_square *out, rd_error *err) {
    *out = board_find(map, name);
    if (*out == RD_NONE) {
        return error_syntax(err, "no-such-square",
                            "there is no square \"" SPAN_FORMAT "\" on this board, which has "
                            "columns a to %c and rows 1 to %d",
                            SPAN_ARGS(name), 'a' + map->width - 1, map->height);
    }
    return RD_OK;
}

rd_status board_parse_move(const board *map, span word, rd_square *from, rd_square *to,
                           rd_error *err) {
    /* The first square ends with its digits: "x" may be a column as well as a separator. */
    size_t length = word.length > 0 ? 1 : 0;
    while (length < word.length && text_is_digit(word.start[length])) {
        length++;
    }
    const span rest = span_skip(word, length);
    if (length < 2 || !(span_starts_with(rest, "-") || span_starts_with(rest, "x"))) {
        return error_syntax(err, "bad-move", "\"" SPAN_FORMAT "\" is not a move such as a4-a5",
                            SPAN_ARGS(word));
    }
    TRY(board_parse_square(map, (span){word.start, length}, from, err));
    return board_parse_square(map, span_skip(rest, 1), to, err);
}

int board_depth(const board *map, rd_edge edge, rd_square square) {
    const rd_square_info *info = &map->squares[square];
    switch (edge) {
    case RD_SOUTH:
        return info->y;
    case RD_EAST:
        return map->width - 1 - info->x;
    case RD_NORTH:
        return map->height - 1 - info->y;
    case RD_WEST:
        break;
    }
    return info->x;
}

int board_column(const board *map, rd_edge edge, rd_square square) {
    /* The edge on a player's left is the one before theirs, going anticlockwise. */
    const rd_edge left = edge == RD_SOUTH ? RD_WEST : (rd_edge)(edge - 1);
    return board_depth(map, left, square);
}

rd_square board_seen_from(const board *map, rd_edge edge, int depth, int column) {
    switch (edge) {
    case RD_SOUTH:
        return board_at(map, column, depth);
    case RD_EAST:
        return board_at(map, map->width - 1 - depth, column);
    case RD_NORTH:
        return board_at(map, map->width - 1 - column, map->height - 1 - depth);
    case RD_WEST:
        break;
    }
    return board_at(map, depth, map->height - 1 - column);
}

/* The [board] section: the picture, the links between squares, and the seats' homes. */
#include <stdlib.h>
#include <string.h>

#include "army/reach.h"
#include "army/read/read.h"

static const char NO_SQUARE = '#';

static rd_status refuse_letter(const army_rules *rules, char letter, int column, rd_error *err) {
    const bool printable = letter > ' ' && letter <= '~';
    error_write(err, "bad-variant",
                "\"%c\" in column %c is no terrain's letter; use \"#\" for no square",
                printable ? letter : '?', 'a' + column);
    for (int i = 0; i < rules->terrain_count; i++) {
        if (rules->terrains[i].letter) {
            error_append(err, ", \"%c\" for %s", rules->terrains[i].letter,
                         rules->terrains[i].name);
        }
    }
    return RD_ERR_SYNTAX;
}

/* Letter case matters only where two terrains differ by it. */
static int terrain_for(const army_rules *rules, char letter) {
    int found = -1;
    for (int i = 0; i < rules->terrain_count; i++) {
        if (rules->terrains[i].letter == letter) {
            return i;
        }
        if (text_lower(rules->terrains[i].letter) == text_lower(letter)) {
            found = i;
        }
    }
    return found;
}

static rd_status read_row(army_rules *rules, span text, int y, rd_error *err) {
    board *map = &rules->head.board;
    char letters[BOARD_MAX_SIDE];
    const int width = span_gather(text, letters, BOARD_MAX_SIDE);
    if (width != map->width) {
        return error_syntax(err, "bad-variant", "this row has %d squares, and the first has %d",
                            width, map->width);
    }
    for (int x = 0; x < width; x++) {
        if (letters[x] == NO_SQUARE) {
            continue;
        }
        const int index = terrain_for(rules, letters[x]);
        if (index < 0) {
            return refuse_letter(rules, letters[x], x, err);
        }
        const terrain *ground = &rules->terrains[index];
        rd_square_info *square = board_add_square(map, x, y, ground->name);
        if (!square) {
            return error_syntax(err, "too-large", "a board may have at most %d squares",
                                RD_MAX_SQUARES);
        }
        square->solid = ground->solid;
        square->safe = ground->safe;
        square->locks = ground->locks;
        rules->terrain_of[map->square_count - 1] = (uint8_t)index;
    }
    return RD_OK;
}

static rd_status read_picture(army_rules *rules, const variant *file, rd_error *err) {
    const variant_entry *rows[BOARD_MAX_SIDE];
    int height = 0;
    for (const variant_entry *row = variant_list(file, "board", "", "row"); row;
         row = variant_list_next(row)) {
        if (height == BOARD_MAX_SIDE) {
            return variant_error(row, err, "a board may have at most %d rows", BOARD_MAX_SIDE);
        }
        rows[height++] = row;
    }
    if (height == 0) {
        return variant_error(file->first, err,
                             "the variant has no board: give it a \"parent\", or \"row\" lines "
                             "under [board]");
    }
    const int width = span_gather(span_of(rows[0]->value), NULL, 0);
    if (width == 0 || width > BOARD_MAX_SIDE) {
        return variant_error(rows[0], err, "a row has from 1 to %d squares", BOARD_MAX_SIDE);
    }
    board_init(&rules->head.board, width, height);
    for (int y = 0; y < height; y++) {
        const variant_entry *row = rows[height - 1 - y];
        TRY(variant_blame(row, err, read_row(rules, span_of(row->value), y, err)));
    }
    return RD_OK;
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

/* The compass point from one square to another; -1 unless they share a row, column or diagonal. */
static int point_between(const army_rules *rules, rd_square from, rd_square to) {
    const int dx = square_info(rules, to)->x - square_info(rules, from)->x;
    const int dy = square_info(rules, to)->y - square_info(rules, from)->y;
    const bool straight = dx == 0 || dy == 0 || abs(dx) == abs(dy);
    for (int point = 0; straight && point < COMPASS_POINTS; point++) {
        if (COMPASS[point].dx == sign(dx) && COMPASS[point].dy == sign(dy)) {
            return point;
        }
    }
    return -1;
}

static rd_status join(army_rules *rules, rd_square a, rd_square b, bool rail, rd_error *err) {
    if (square_info(rules, a)->solid || square_info(rules, b)->solid) {
        return error_syntax(err, "bad-variant", "%s and %s cannot be joined: one of them is solid",
                            square_info(rules, a)->name, square_info(rules, b)->name);
    }
    if (!board_join(&rules->head.board, a, b, rail)) {
        return error_syntax(err, "too-large", "a board may have at most %d links, and a square %d",
                            BOARD_MAX_LINKS, BOARD_MAX_NEIGHBOURS);
    }
    const int point = point_between(rules, a, b);
    if (point >= 0 && rules->toward[a][point] == RD_NONE) {
        rules->toward[a][point] = b;
        rules->toward[b][(point + COMPASS_POINTS / 2) % COMPASS_POINTS] = a;
    }
    return RD_OK;
}

typedef struct {
    int length;
    rd_square squares[RD_MAX_SQUARES];
} line;

/* Adds every square on the way to the next stop, where that lies straight ahead. */
static rd_status extend_line(const army_rules *rules, line *path, rd_square stop, rd_error *err) {
    const rd_square last = path->length > 0 ? path->squares[path->length - 1] : stop;
    const int point = point_between(rules, last, stop);
    const rd_square_info *start = square_info(rules, last);
    rd_square next = RD_NONE;
    for (int distance = 1; next != stop; distance++) {
        next = point < 0 ? stop
                         : board_at(&rules->head.board, start->x + COMPASS[point].dx * distance,
                                    start->y + COMPASS[point].dy * distance);
        if (next != RD_NONE && memchr(path->squares, next, (size_t)path->length)) {
            return error_syntax(err, "bad-variant", "this line passes %s twice",
                                square_info(rules, next)->name);
        }
        if (next != RD_NONE) {
            path->squares[path->length++] = next;
        }
    }
    return RD_OK;
}

static rd_status parse_line(const army_rules *rules, span text, line *path, rd_error *err) {
    path->length = 0;
    for (span name; next_listed(&text, &name);) {
        rd_square stop = 0;
        TRY(board_parse_square(&rules->head.board, name, &stop, err));
        TRY(extend_line(rules, path, stop, err));
    }
    if (path->length < 2) {
        return error_syntax(err, "bad-variant", "give at least two squares, as in \"a1 a5\"");
    }
    return RD_OK;
}

static rd_status read_walls(const army_rules *rules, const variant *file, byte_set *walled,
                            rd_error *err) {
    for (const variant_entry *wall = variant_list(file, "board", "", "wall"); wall;
         wall = variant_list_next(wall)) {
        line path;
        TRY(variant_blame(wall, err, parse_line(rules, span_of(wall->value), &path, err)));
        if (path.length != 2 || point_between(rules, path.squares[0], path.squares[1]) < 0) {
            return variant_error(wall, err, "a wall stands between two neighbouring squares");
        }
        set_add(&walled[path.squares[0]], path.squares[1]);
        set_add(&walled[path.squares[1]], path.squares[0]);
    }
    return RD_OK;
}

static rd_status join_neighbours(army_rules *rules, const variant *file, rd_error *err) {
    const board *map = &rules->head.board;
    byte_set walled[RD_MAX_SQUARES] = {0};
    TRY(read_walls(rules, file, walled, err));
    for (rd_square square = 0; square < map->square_count; square++) {
        const rd_square_info *info = &map->squares[square];
        const bool diagonals = rules->terrains[rules->terrain_of[square]].diagonals;
        for (int point = 0; !info->solid && point < COMPASS_POINTS; point += diagonals ? 1 : 2) {
            const rd_square next =
                board_at(map, info->x + COMPASS[point].dx, info->y + COMPASS[point].dy);
            if (next != RD_NONE && !map->squares[next].solid && !set_has(&walled[square], next)) {
                TRY(join(rules, square, next, false, err));
            }
        }
    }
    return RD_OK;
}

static rd_status add_rail(army_rules *rules, const line *path, rd_error *err) {
    board *map = &rules->head.board;
    if (map->rail_count == BOARD_MAX_RAILS) {
        return error_syntax(err, "too-large", "a board may have at most %d rails", BOARD_MAX_RAILS);
    }
    rd_square *squares = pool_alloc(&rules->head.memory, (size_t)path->length);
    if (!squares) {
        return error_no_memory(err);
    }
    for (int i = 0; i < path->length; i++) {
        rail_stops *here = &rules->rails_at[path->squares[i]];
        if (here->count == RAILS_PER_SQUARE) {
            return error_syntax(err, "too-large", "at most %d rails may meet on %s",
                                RAILS_PER_SQUARE, map->squares[path->squares[i]].name);
        }
        here->stops[here->count].rail = (uint8_t)map->rail_count;
        here->stops[here->count++].position = (uint8_t)i;
        squares[i] = path->squares[i];
    }
    map->rails[map->rail_count++] = (rd_rail){squares, path->length};
    return RD_OK;
}

static rd_status read_line(army_rules *rules, span text, bool rail, rd_error *err) {
    line path;
    TRY(parse_line(rules, text, &path, err));
    for (int i = 1; i < path.length; i++) {
        TRY(join(rules, path.squares[i - 1], path.squares[i], rail, err));
    }
    return rail ? add_rail(rules, &path, err) : RD_OK;
}

static rd_status read_links(army_rules *rules, const variant *file, rd_error *err) {
    memset(rules->toward, RD_NONE, sizeof rules->toward);
    TRY(join_neighbours(rules, file, err));
    for (int rail = 0; rail < 2; rail++) {
        for (const variant_entry *entry = variant_list(file, "board", "", rail ? "rail" : "road");
             entry; entry = variant_list_next(entry)) {
            TRY(variant_blame(entry, err, read_line(rules, span_of(entry->value), rail, err)));
        }
    }
    const board *map = &rules->head.board;
    for (const rd_link *link = map->links; link < map->links + map->link_count; link++) {
        if (link->rail) {
            neighbour_list *of_a = &rules->rail_neighbours[link->a];
            neighbour_list *of_b = &rules->rail_neighbours[link->b];
            of_a->squares[of_a->count++] = link->b;
            of_b->squares[of_b->count++] = link->a;
        }
    }
    return RD_OK;
}

static void measure_home(army_rules *rules, rd_seat seat) {
    const board *map = &rules->head.board;
    const rd_edge edge = rules->head.seats[seat].edge;
    home_zone *home = &rules->homes[seat];
    home->far_depth = (edge == RD_SOUTH || edge == RD_NORTH ? map->height : map->width) - 1;
    home->back_depth = home->left_column = BOARD_MAX_SIDE;
    for (int i = 0; i < home->count; i++) {
        const int depth = board_depth(map, edge, home->squares[i]);
        const int column = board_column(map, edge, home->squares[i]);
        home->back_depth = depth < home->back_depth ? depth : home->back_depth;
        home->front_depth = depth > home->front_depth ? depth : home->front_depth;
        home->left_column = column < home->left_column ? column : home->left_column;
        home->right_column = column > home->right_column ? column : home->right_column;
    }
}

static rd_status claim_home(army_rules *rules, rd_seat seat, int rows, rd_error *err) {
    board *map = &rules->head.board;
    home_zone *home = &rules->homes[seat];
    for (rd_square square = 0; square < map->square_count; square++) {
        rd_square_info *info = &map->squares[square];
        if (depth_for(rules, seat, square) >= rows ||
            rules->terrains[rules->terrain_of[square]].setup == TERRAIN_SETUP_NO) {
            continue;
        }
        if (info->home != RD_NONE) {
            return error_syntax(err, "bad-variant",
                                "with %d home rows, %s and %s would both set up on %s; lower "
                                "\"home_rows\" under [board]",
                                rows, rules->head.seats[info->home].name,
                                rules->head.seats[seat].name, info->name);
        }
        info->home = seat;
        home->squares[home->count++] = square;
    }
    measure_home(rules, seat);
    return RD_OK;
}

static rd_status read_homes(army_rules *rules, const variant *file, rd_error *err) {
    const variant_entry *entry = variant_find(file, "board", "", "home_rows");
    const variant_entry *picture = variant_list(file, "board", "", "row");
    if (!entry) {
        return variant_error(picture, err,
                             "[board] needs \"home_rows\": how many rows a side sets up in");
    }
    int rows = 0;
    TRY(variant_int(entry, 1, BOARD_MAX_SIDE, &rows, err));
    for (rd_seat seat = 0; seat < rules->head.info.seats; seat++) {
        TRY(variant_blame(variant_nearer(entry, picture), err, claim_home(rules, seat, rows, err)));
    }
    return RD_OK;
}

rd_status read_board(army_rules *rules, const variant *file, rd_error *err) {
    static const char *const DRAWINGS[] = {"cells", "points", NULL};
    TRY(read_picture(rules, file, err));
    TRY(read_links(rules, file, err));
    int drawing = rules->head.board.rail_count > 0;
    TRY(variant_choice(variant_find(file, "board", "", "drawn_as"), DRAWINGS, &drawing, err));
    rules->head.info.drawn_as_points = drawing == 1;
    return read_homes(rules, file, err);
}

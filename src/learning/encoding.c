#include "learning/encoding.h"

#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "learning/layout.h"

/* The most squares that a decision names before its last part. */
enum { CHOSEN_PLANES = 3 };

static void add_group(group_list *along, group *groups, const char *name, int count) {
    groups[along->group_count++] = (group){name, along->size, count};
    along->groups = groups;
    along->size += count;
}

void add_plane_group(encoding *code, const char *name, int count) {
    add_group(&code->shape.planes, code->planes, name, count);
}

void add_feature_group(encoding *code, const char *name, int count) {
    add_group(&code->shape.features, code->features, name, count);
}

static int words_for(int bits) {
    return (bits + WORD_BITS - 1) / WORD_BITS;
}

static void lay_out_observation(encoding *self) {
    const rd_rules_info *info = self->info;
    add_plane_group(self, "moved", 1);
    add_plane_group(self, "shown", 1);
    add_plane_group(self, "seat", info->seats);
    add_plane_group(self, "own_rank", info->ranks);
    add_plane_group(self, "other_rank", info->ranks);
    add_plane_group(self, "exposed_rank", info->ranks);
    add_plane_group(self, "recent_from", self->engine->recent_moves);
    add_plane_group(self, "recent_to", self->engine->recent_moves);
    add_plane_group(self, "chosen", CHOSEN_PLANES);

    add_feature_group(self, "setting_up", 1);
    add_feature_group(self, "deciding", 1);
    add_feature_group(self, "quiet", 1);
    add_feature_group(self, "ply", 1);
    add_feature_group(self, "out", info->seats);
    add_feature_group(self, "captured", info->seats * info->ranks);
    add_feature_group(self, "chosen_word", self->engine->word_count);
    add_feature_group(self, "chosen_rank", info->ranks);

    self->engine->add_groups(self);
    self->cell_words = words_for(self->shape.planes.size);
    self->shape.cell_bytes = self->cell_words * (int)sizeof(uint64_t);
}

static void lay_out_actions(encoding *self, int moves) {
    group_list *actions = &self->shape.actions;
    add_group(actions, self->actions, "move", moves);
    add_group(actions, self->actions, "cell", self->cells);
    add_group(actions, self->actions, "word", self->engine->word_count);
    add_group(actions, self->actions, "rank", self->info->ranks);
    add_group(actions, self->actions, "number", self->engine->count_numbers(self->rules));
    self->shape.mask_bytes = words_for(actions->size) * (int)sizeof(uint64_t);
}

/* The grid must hold the board from every seat's edge. */
static void measure_grid(encoding *self) {
    for (int seat = 0; seat < self->info->seats; seat++) {
        const rd_edge edge = rd_rules_seat(self->rules, (rd_seat)seat)->edge;
        const bool sideways = edge == RD_EAST || edge == RD_WEST;
        const int rows = sideways ? self->info->width : self->info->height;
        const int columns = sideways ? self->info->height : self->info->width;
        self->shape.rows = rows > self->shape.rows ? rows : self->shape.rows;
        self->shape.columns = columns > self->shape.columns ? columns : self->shape.columns;
    }
    self->cells = self->shape.rows * self->shape.columns;
}

static rd_status build_frame(encoding *self, rd_seat seat) {
    frame *seen = &self->frames[seat];
    seen->square_of = malloc((size_t)self->cells);
    seen->ground = calloc((size_t)self->cells, (size_t)self->shape.cell_bytes);
    if (!seen->square_of || !seen->ground) {
        return RD_ERR_NOMEM;
    }
    memset(seen->square_of, RD_NONE, (size_t)self->cells);
    const board *map = &self->rules->board;
    const rd_edge edge = rd_rules_seat(self->rules, seat)->edge;
    for (int square = 0; square < self->info->squares; square++) {
        const int row = board_depth(map, edge, (rd_square)square);
        const int cell = (row * self->shape.columns) + board_column(map, edge, (rd_square)square);
        seen->cell_of[square] = (int16_t)cell;
        seen->square_of[cell] = (rd_square)square;
    }
    self->engine->draw_ground(&(sheet){.code = self, .seat = seat, .planes = seen->ground});
    return RD_OK;
}

static rd_status build(encoding *self) {
    measure_grid(self);
    lay_out_observation(self);
    for (int seat = 0; seat < self->info->seats; seat++) {
        TRY(build_frame(self, (rd_seat)seat));
    }
    const int moves = list_moves(self);
    if (moves == NO_INDEX) {
        return RD_ERR_NOMEM;
    }
    lay_out_actions(self, moves);
    return RD_OK;
}

rd_status encoding_new(const rd_rules *rules, encoding **out) {
    *out = NULL;
    encoding *self = calloc(1, sizeof *self);
    if (!self) {
        return RD_ERR_NOMEM;
    }
    self->rules = rules;
    self->info = rd_rules_describe(rules);
    self->engine = strcmp(self->info->engine, "army") == 0 ? &ARMY_ENCODING : &LEGENDS_ENCODING;
    const rd_status status = build(self);
    if (status == RD_OK) {
        *out = self;
    } else {
        encoding_free(self);
    }
    return status;
}

void encoding_free(encoding *self) {
    if (!self) {
        return;
    }
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        free(self->frames[seat].square_of);
        free(self->frames[seat].move_index);
        free(self->frames[seat].moves);
        free(self->frames[seat].ground);
    }
    free(self->move_cells);
    free(self);
}

const encoding_shape *encoding_describe(const encoding *self) {
    return &self->shape;
}

int encoding_cell(const encoding *self, rd_seat seat, rd_square square) {
    return self->frames[seat].cell_of[square];
}

const int32_t *encoding_move_cells(const encoding *self) {
    return self->move_cells;
}

const char *encoding_word(const encoding *self, int word) {
    return self->engine->words[word].kind;
}

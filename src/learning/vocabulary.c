/* Actions as indexes. A plain move is one index, and so is a flip; anything else is its word and
 * then its fields. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "learning/layout.h"

/* Marks, by from * cells + to, the pairs of cells that some seat may move between. */
static int find_pairs(const encoding *code, bool *is_move) {
    int count = 0;
    for (int from = 0; from < code->info->squares; from++) {
        rd_square ends[RD_MAX_SQUARES];
        const int end_count = code->engine->list_reach(code->rules, (rd_square)from, ends);
        for (int seat = 0; seat < code->info->seats; seat++) {
            const int16_t *cell_of = code->frames[seat].cell_of;
            for (int end = 0; end < end_count; end++) {
                bool *pair = &is_move[(cell_of[from] * code->cells) + cell_of[ends[end]]];
                count += !*pair;
                *pair = true;
            }
        }
    }
    return count;
}

static bool index_moves(encoding *code, frame *seen, int count) {
    const int squares = code->info->squares;
    seen->move_index = malloc(sizeof(int32_t) * (size_t)squares * (size_t)squares);
    seen->moves = calloc((size_t)count + 1, sizeof(rd_action));
    if (!seen->move_index || !seen->moves) {
        return false;
    }
    for (int pair = 0; pair < squares * squares; pair++) {
        seen->move_index[pair] = NO_INDEX;
    }
    const int32_t *cells = code->move_cells;
    for (int index = 0; index < count; index++) {
        const rd_square from = seen->square_of[*cells++];
        const rd_square to = seen->square_of[*cells++];
        if (from == RD_NONE || to == RD_NONE) {
            continue; /* Another seat's move, on a board that is not symmetric. */
        }
        char text[RD_ACTION_TEXT_SIZE];
        snprintf(text, sizeof text, "%s-%s", rd_rules_square(code->rules, from)->name,
                 rd_rules_square(code->rules, to)->name);
        if (rd_action_parse(code->rules, text, &seen->moves[index], NULL) == RD_OK) {
            seen->move_index[(from * squares) + to] = index;
        }
    }
    return true;
}

int list_moves(encoding *code) {
    const int pairs = code->cells * code->cells;
    bool *is_move = calloc((size_t)pairs, sizeof *is_move);
    if (!is_move) {
        return NO_INDEX;
    }
    const int count = find_pairs(code, is_move);
    int32_t *next = code->move_cells = calloc((size_t)count + 1, 2 * sizeof *next);
    for (int pair = 0; next && pair < pairs; pair++) {
        if (is_move[pair]) {
            *next++ = pair / code->cells;
            *next++ = pair % code->cells;
        }
    }
    free(is_move);
    bool built = code->move_cells != NULL;
    for (int seat = 0; built && seat < code->info->seats; seat++) {
        built = index_moves(code, &code->frames[seat], count);
    }
    return built ? count : NO_INDEX;
}

static int spell_field(const encoding *code, rd_seat seat, const rd_action_info *info, char field) {
    const int first_cell = code->actions[ACTION_CELL].start;
    switch (field) {
    case 'f':
        return first_cell + encoding_cell(code, seat, info->from);
    case 't':
        return first_cell + encoding_cell(code, seat, info->to);
    case 'x':
        return first_cell + encoding_cell(code, seat, info->target);
    case 'r':
        return code->actions[ACTION_RANK].start + info->rank;
    default:
        return code->actions[ACTION_NUMBER].start + info->number;
    }
}

int spell_action(const encoding *code, rd_seat seat, rd_action action,
                 int32_t out[DECISION_MAX_PARTS]) {
    rd_action_info info;
    rd_action_describe(code->rules, action, &info);
    if (strcmp(info.kind, "flip") == 0) {
        out[0] = spell_field(code, seat, &info, 't');
        return 1;
    }
    if (strcmp(info.kind, "move") == 0) {
        out[0] = code->frames[seat].move_index[(info.from * code->info->squares) + info.to];
        if (out[0] != NO_INDEX) {
            return 1;
        }
    }
    /* A test plays every variant to show that no kind is missing from the words. */
    int word = code->engine->word_count - 1;
    while (word > 0 && strcmp(code->engine->words[word].kind, info.kind) != 0) {
        word--;
    }
    int count = 0;
    out[count++] = code->actions[ACTION_WORD].start + word;
    for (const char *field = code->engine->words[word].fields; *field; field++) {
        out[count++] = spell_field(code, seat, &info, *field);
    }
    return count;
}

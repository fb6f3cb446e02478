#include "learning/decision.h"

#include <string.h>

#include "army/notation.h"
#include "learning/layout.h"

static void draw_parts(const sheet *page, const partial_decision *partial) {
    const encoding *code = page->code;
    int squares = 0;
    for (int part = 0; part < partial->part_count; part++) {
        const int index = partial->parts[part];
        if (index >= code->actions[ACTION_RANK].start) {
            *feature_at(page, FEATURE_CHOSEN_RANK, index - code->actions[ACTION_RANK].start) = 1;
        } else if (index >= code->actions[ACTION_WORD].start) {
            *feature_at(page, FEATURE_CHOSEN_WORD, index - code->actions[ACTION_WORD].start) = 1;
        } else {
            const int cell = index - code->actions[ACTION_CELL].start;
            mark(page, code->frames[page->seat].square_of[cell], PLANE_CHOSEN, squares++);
        }
    }
}

void finish_sheet(const sheet *page, const rd_state *state, const partial_decision *partial) {
    const encoding *code = page->code;
    const bool deciding = (state->pending >> page->seat) & 1U;
    *feature_at(page, FEATURE_SETTING_UP, 0) = (float)(state->phase == RD_PHASE_SETUP);
    *feature_at(page, FEATURE_DECIDING, 0) = (float)deciding;
    *feature_at(page, FEATURE_QUIET, 0) = share(state->quiet, state->quiet_limit);
    *feature_at(page, FEATURE_PLY, 0) = share(state->ply, state->ply_limit);
    for (int seat = 0; state->out >> seat; seat++) {
        *feature_at(page, FEATURE_OUT, places_after(code, page->seat, (rd_seat)seat)) =
            (float)((state->out >> seat) & 1U);
    }
    if (deciding && state->phase == RD_PHASE_SETUP) {
        code->engine->draw_draft(page, partial);
    }
    draw_parts(page, partial);
}

void decision_observe(const encoding *code, const rd_view *view, const partial_decision *partial,
                      uint64_t *planes, float *features) {
    sheet page = {.code = code, .view = view, .seat = rd_view_viewer(view)};
    page.planes = planes;
    page.features = features;
    code->engine->draw_view(&page);
    finish_sheet(&page, rd_view_state(view), partial);
}

/* The index that leads on toward the action, or NO_INDEX if what is chosen has ruled it out. */
static int next_index(const encoding *code, rd_seat seat, const partial_decision *partial,
                      rd_action action) {
    int32_t parts[DECISION_MAX_PARTS];
    const int chosen = partial->part_count;
    if (spell_action(code, seat, action, parts) <= chosen ||
        memcmp(parts, partial->parts, (size_t)chosen * sizeof *parts) != 0) {
        return NO_INDEX;
    }
    return parts[chosen];
}

void decision_mask(const encoding *code, const request *asked, const partial_decision *partial,
                   uint64_t *mask) {
    memset(mask, 0, (size_t)code->shape.mask_bytes);
    if (asked->wants_setup) {
        code->engine->mask_draft(code, asked->seat, partial, mask);
        return;
    }
    /* Nearly every action of an army game is a plain move, which needs no spelling out. */
    const bool looks_up = code->engine == &ARMY_ENCODING && partial->part_count == 0;
    const int32_t *move_index = code->frames[asked->seat].move_index;
    const int squares = code->info->squares;
    for (size_t each = 0; each < asked->legal_count; each++) {
        const rd_action action = asked->legal[each];
        int index = NO_INDEX;
        if (looks_up && action_is_plain(action)) {
            index = move_index[(action_from(action) * squares) + action_to(action)];
        }
        if (index == NO_INDEX) {
            index = next_index(code, asked->seat, partial, action);
        }
        if (index != NO_INDEX) {
            set_bit(mask, index);
        }
    }
}

bool decision_choose(const encoding *code, const request *asked, partial_decision *partial,
                     int index, rd_action *out) {
    if (asked->wants_setup) {
        return code->engine->extend_draft(code, asked->seat, partial, index);
    }
    if (index < code->actions[ACTION_MOVE].count) {
        *out = code->frames[asked->seat].moves[index];
        return true;
    }
    int fitting = 0;
    for (size_t each = 0; each < asked->legal_count; each++) {
        if (next_index(code, asked->seat, partial, asked->legal[each]) == index) {
            *out = asked->legal[each];
            fitting++;
        }
    }
    if (fitting > 1) {
        partial->parts[partial->part_count++] = index;
    }
    return fitting == 1;
}

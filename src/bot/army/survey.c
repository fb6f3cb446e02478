#include "bot/army/survey.h"

#include <string.h>

/* An enemy that leaves a square this near to where we just went was running from us. */
enum { CHASE_STEPS = 2 };

static void find_sides(survey *field) {
    const rd_rules *rules = field->lore->rules;
    const int team = rd_rules_seat(rules, field->seat)->team;
    field->side = rd_view_side(field->view, field->seat);
    field->enemy_side = RD_NONE;
    memset(field->hostile, 0, sizeof field->hostile);
    for (int seat = 0; seat < field->lore->info->seats; seat++) {
        const rd_seat side = rd_view_side(field->view, seat);
        if (side != RD_NONE && rd_rules_seat(rules, seat)->team != team) {
            field->hostile[side] = true;
            field->enemy_side = side;
        }
    }
}

static allegiance allegiance_of(const survey *field, const rd_piece_info *info) {
    if (info->side == RD_NONE) {
        return TROOP_FACE_DOWN;
    }
    if (info->side == field->side) {
        return TROOP_OWN;
    }
    return field->hostile[info->side] ? TROOP_ENEMY : TROOP_ALLY;
}

static void enlist(survey *field, rd_piece number) {
    rd_piece_info info;
    rd_view_piece(field->view, number, &info);
    troop *piece = &field->troops[number];
    *piece = (troop){
        .allegiance = allegiance_of(field, &info),
        .place = info.place,
        .square = info.square,
        .start = info.start,
        .side = info.side,
        .open = info.open,
        .shown = info.shown,
        .moved = info.moved,
        .ranks = (rank_bits)info.could_be.words[0] & field->lore->all,
    };
    if (info.place != RD_PLACE_BOARD) {
        return;
    }
    piece->locked = field->lore->squares[info.square]->locks;
    field->at[info.square] = piece;
    if (piece->allegiance == TROOP_OWN) {
        field->own[field->own_count++] = piece;
    } else if (piece->allegiance == TROOP_ENEMY) {
        field->enemies[field->enemy_count++] = piece;
    }
}

static bool fled_from(const survey *field, const rd_army_ply *answer, const rd_army_ply *ply) {
    return answer->from != RD_NONE && field->lore->steps[ply->to][answer->from] <= CHASE_STEPS;
}

static void recall_plies(survey *field) {
    const int wanted = field->state->quiet < SURVEY_PLIES ? field->state->quiet : SURVEY_PLIES;
    int count = 0;
    while (count < wanted && rd_army_recent_ply(field->view, count, &field->plies[count])) {
        count++;
    }
    field->ply_count = count;
    for (int back = 0; back < count; back++) {
        const rd_army_ply *ply = &field->plies[back];
        if (ply->seat != field->seat || ply->piece >= field->troop_count || ply->to == RD_NONE) {
            continue;
        }
        if (ply->from == ply->to) {
            field->troops[ply->piece].stalls++;
        } else if (back > 0 && fled_from(field, &field->plies[back - 1], ply)) {
            field->troops[ply->piece].chases++;
        }
    }
}

void survey_take(survey *field, const doctrine *lore, const rd_view *view) {
    field->lore = lore;
    field->view = view;
    field->state = rd_view_state(view);
    field->seat = rd_view_viewer(view);
    find_sides(field);
    memset((void *)field->at, 0, sizeof field->at);
    field->own_count = 0;
    field->enemy_count = 0;
    field->troop_count = rd_view_piece_count(view);
    for (int number = 0; number < field->troop_count; number++) {
        enlist(field, number);
    }
    recall_plies(field);
}

int survey_departures(const survey *field, const troop *piece, rd_square square) {
    const rd_piece number = (rd_piece)(piece - field->troops);
    int count = 0;
    for (int back = 0; back < field->ply_count; back++) {
        count += field->plies[back].piece == number && field->plies[back].from == square;
    }
    return count;
}

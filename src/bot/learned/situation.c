#include "bot/learned/situation.h"

#include <string.h>

#include "bot/learned/contact.h"

/* On a crowded board nothing that far away matters yet. */
enum { CROWD = 14, CROWDED_WALK = 16 };

static const float NEARLY_AS_SUSPECT = 0.7F, LEAST_RUNNER_ODDS = 0.01F;

static size_t layer_bytes(const situation *field) {
    return (size_t)field->book->map.links.cells * sizeof(uint64_t);
}

static void add_home(situation *field, rd_square square) {
    if (field->home_count < MOST_HOME_SQUARES) {
        field->homes[field->home_count++] = square;
        field->ground.sources.at[square] |= foe_bit(LANDMARK_HOME);
    }
}

static void place_objective(situation *field, rd_square square) {
    const primer *book = field->book;
    const neighbourhood *around = &book->lore.around[square];
    field->objective = square;
    field->objective_gaps = 0;
    for (int i = 0; i < around->count; i++) {
        const rd_piece piece = field->pub->at[around->squares[i]];
        if (piece != RD_NONE && field->mind->foe_index[piece] == RD_NONE &&
            !(field->mind->could_be[piece] & book->lore.mobile)) {
            add_home(field, around->squares[i]);
        } else {
            field->objective_gaps++;
        }
    }
}

static void place_friend(situation *field, rd_piece number, rd_square square) {
    const primer *book = field->book;
    const rank_set ranks = field->mind->could_be[number];
    const bool locked = book->map.ground[square] == GROUND_LOCK;
    const bool is_objective = !(ranks & ~book->lore.objectives);
    if (is_objective || (locked && (ranks & book->lore.objectives))) {
        add_home(field, square);
    }
    if (is_objective && field->pub->pieces[number].side == field->mind->side) {
        place_objective(field, square);
    }
    if (locked || !(ranks & book->lore.mobile) || field->friend_count == MOST_FRIENDS) {
        return;
    }
    const int index = field->friend_count++;
    field->unmoved_friends += !(field->pub->pieces[number].flags & PIECE_MOVED);
    field->friends[index].square = square;
    field->friends[index].piece = number;
    field->friends[index].rank = presumed_rank(book, field->mind, number);
    field->ground.slow.at[square] = UINT64_MAX;
    field->friendly_ground.sources.at[square] = foe_bit(index);
}

static void place_landmarks(situation *field) {
    const primer *book = field->book;
    const rd_seat side = field->mind->side;
    if (book->lore.runners || book->map.lines_are_roads) {
        for (int square = 0; square < book->lore.info->squares; square++) {
            const bool is_goal = book->lore.runners
                                     ? book->lore.depth[side][square] == book->lore.far_row[side]
                                     : book->map.ground[square] == GROUND_SAFE;
            if (is_goal && field->pub->at[square] == RD_NONE) {
                field->ground.sources.at[square] |= foe_bit(LANDMARK_GOAL);
            }
        }
    }
    int mightiest = 0;
    for (int i = 1; i < field->friend_count; i++) {
        if (book->might[field->friends[i].rank] > book->might[field->friends[mightiest].rank]) {
            mightiest = i;
        }
    }
    if (field->friend_count > 0) {
        field->ground.sources.at[field->friends[mightiest].square] |= foe_bit(LANDMARK_PROTECTOR);
    }
}

static void place_pieces(situation *field) {
    const army_public *pub = field->pub;
    const atlas *map = &field->book->map;
    const size_t bytes = layer_bytes(field);
    memset(&field->ground.sources, 0, bytes);
    memset(&field->ground.slow, 0, bytes);
    memset(&field->friendly_ground.sources, 0, bytes);
    memcpy(&field->ground.open, &map->passable, bytes);
    field->friend_count = field->unmoved_friends = field->home_count = 0;
    field->objective = RD_NONE;
    field->all = field->exposed = 0;
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        const rd_square square = pub->pieces[piece].square;
        if (square == RD_NONE) {
            continue;
        }
        const int index = field->mind->foe_index[piece];
        field->ground.open.at[square] = 0;
        if (index == RD_NONE) {
            place_friend(field, piece, square);
        } else {
            field->ground.sources.at[square] = foe_bit(index);
            field->all |= foe_bit(index);
            field->exposed |= map->ground[square] == GROUND_SAFE ? 0 : foe_bit(index);
        }
    }
    place_landmarks(field);
}

/* Carries what leaves each square along the lines, as far as they are empty. */
static void ride_lines(const situation *field, const flood_layer *leaving, flood_layer *reached) {
    const atlas *map = &field->book->map;
    const uint64_t *open = field->ground.open.at;
    uint64_t onward = 0;
    uint64_t back = 0;

    /* RD_NONE, between the lines, is a closed cell from which nothing leaves. */
    for (int i = 0, last = map->lines_length - 1; i <= last; i++) {
        const rd_square ahead = map->lines[i];
        const rd_square behind = map->lines[last - i];
        reached->at[ahead] |= onward;
        onward = leaving->at[ahead] | (onward & open[ahead]);
        reached->at[behind] |= back;
        back = leaving->at[behind] | (back & open[behind]);
    }
}

static bool spread(situation *field, const flood_ground *ground, const flood_layer *before,
                   const flood_layer *now, flood_layer *next) {
    const atlas *map = &field->book->map;
    const bool grew =
        field->book->kernels->flood(&map->links, ground, before, now, &field->front, next);
    for (int i = 0; i < map->loose_count; i++) {
        next->at[map->loose[i].to] |= field->front.cells.at[map->loose[i].from];
    }
    if (map->lines_are_roads) {
        ride_lines(field, &field->front.cells, next);
    }
    return grew;
}

static void walk(situation *field) {
    const bool is_short = field->friend_count > CROWD || field->book->map.lines_are_roads;
    const int longest = is_short ? CROWDED_WALK >> field->book->map.lines_are_roads : LONGEST_WALK;
    flood_layer *within = field->within;
    memcpy(&within[0], &field->ground.sources, layer_bytes(field));
    spread(field, &field->ground, &field->nothing, &within[0], &within[1]);
    field->walked = 1;
    for (bool grew = true; grew && field->walked < longest; field->walked++) {
        const int now = field->walked;
        grew = spread(field, &field->ground, &within[now - 1], &within[now], &within[now + 1]);
    }
    spread(field, &field->friendly_ground, &field->nothing, &field->nothing, &field->cover);
}

static void look_along_lines(situation *field) {
    const atlas *map = &field->book->map;
    flood_layer *behind_friends = &field->front.cells;
    memset(&field->far, 0, layer_bytes(field));
    memset(&field->masked, 0, layer_bytes(field));
    if (map->lines_length == 0) {
        return;
    }
    ride_lines(field, &field->ground.sources, &field->far);

    /* A look that turns a corner at the friend comes through too: see is_in_line. */
    uint64_t any = 0;
    for (int cell = 0; cell < map->links.cells; cell++) {
        behind_friends->at[cell] =
            field->far.at[cell] & field->ground.slow.at[cell] & field->mind->liners;
        any |= behind_friends->at[cell];
    }
    if (any) {
        ride_lines(field, behind_friends, &field->masked);
    }
}

static void find_intruders(situation *field) {
    field->intruders = 0;
    field->intruder_steps = 0;
    while (!field->intruders && field->intruder_steps < field->walked) {
        field->intruder_steps++;
        for (int i = 0; i < field->home_count; i++) {
            field->intruders |= field->within[field->intruder_steps].at[field->homes[i]];
        }
        field->intruders &= field->mind->mobile;
    }
    field->intruder_steps = field->intruders ? field->intruder_steps : LONGEST_WALK;
    field->besiegers = field->objective == RD_NONE ? 0 : attackers_of(field, field->objective);
}

static void find_runners(situation *field) {
    const doctrine *lore = &field->book->lore;
    FOR_EACH_FOE(index, field->mind->mobile) {
        const int rows = lore->depth[field->mind->side][foe_square(field, (int)index)];
        if (field->mind->foes[index].objective > LEAST_RUNNER_ODDS && rows <= field->runner_rows) {
            field->keys = (rows < field->runner_rows ? 0 : field->keys) | foe_bit((int)index);
            field->runner_rows = rows;
        }
    }
    field->runner_blockers = 0;
    for (int i = 0; field->keys && i < field->friend_count; i++) {
        const rd_piece number = field->mind->foes[__builtin_ctzll(field->keys)].piece;
        const army_piece *runner = &field->pub->pieces[number];
        field->runner_blockers +=
            can_cut_off(lore, runner->side, runner->square, field->friends[i].square);
    }
}

static void find_suspects(situation *field) {
    const insight *mind = field->mind;
    float best = 0;
    for (int index = 0; index < mind->foe_count; index++) {
        best = mind->foes[index].objective > best ? mind->foes[index].objective : best;
    }
    field->best_suspicion = best;
    field->suspects = field->keys = 0;
    for (int index = 0; index < mind->foe_count; index++) {
        field->suspects |= (foe_set)(mind->foes[index].objective > NEARLY_AS_SUSPECT * best)
                           << index;
    }
    field->runner_rows = LONGEST_WALK;
    if (field->book->lore.runners) {
        find_runners(field);
        return;
    }
    FOR_EACH_FOE(index, field->suspects) {
        field->keys |= field->within[1].at[foe_square(field, (int)index)] & ~foe_bit((int)index);
    }
    field->keys &= mind->unmoved | mind->obstacles;
}

void situation_survey(situation *field, const primer *book, const army_public *pub,
                      const rd_state *state, const conduct *record, insight *mind) {
    field->book = book;
    field->pub = pub;
    field->state = state;
    field->record = record;
    field->mind = mind;
    place_pieces(field);
    walk(field);
    look_along_lines(field);
    find_intruders(field);
    find_suspects(field);
}

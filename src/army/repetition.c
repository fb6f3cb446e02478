#include "army/repetition.h"

#include "army/fast/grid.h"
#include "army/notation.h"

/* Lines below BOARD_MAX_SIDE are rows. */
enum { FIRST_COLUMN_LINE = BOARD_MAX_SIDE, OWN_BORDER_LINE = 2 * BOARD_MAX_SIDE };

static stretch stretch_between(int line, int a, int b) {
    return a < b ? (stretch){line, a, b} : (stretch){line, b, a};
}

static stretch stretch_of(const army_rules *rules, rd_square from, rd_square to) {
    const rd_square_info *start = square_info(rules, from);
    const rd_square_info *end = square_info(rules, to);
    if (start->y == end->y) {
        return stretch_between(start->y, start->x, end->x);
    }
    if (start->x == end->x) {
        return stretch_between(FIRST_COLUMN_LINE + start->x, start->y, end->y);
    }
    return stretch_between(OWN_BORDER_LINE, from, to);
}

/* Cuts *shared down to the borders that the other stretch crosses too. False if none are left. */
static bool stretch_overlap(stretch *shared, stretch other) {
    if (shared->line != other.line) {
        return false;
    }
    if (other.line == OWN_BORDER_LINE) {
        return shared->low == other.low && shared->high == other.high;
    }
    shared->low = shared->low > other.low ? shared->low : other.low;
    shared->high = shared->high < other.high ? shared->high : other.high;
    return shared->low < shared->high;
}

static void find_shuttle(const army_scene *scene, rd_seat seat, const side_memory *memory,
                         move_bars *bars) {
    const int limit = scene->rules->two_squares;
    if (limit == 0 || memory->run_length < limit) {
        return;
    }
    for (int back = 0, found = 0; found < limit; back++) {
        if (back == RD_ARMY_RECENT_PLIES) {
            return; /* The seat has skipped so many turns that its run is forgotten. */
        }
        const rd_army_ply *ply = recent_ply(scene->pub, scene->ply, back);
        if (ply->seat != seat) {
            continue;
        }
        const stretch crossed = stretch_of(scene->rules, ply->from, ply->to);
        if (found++ == 0) {
            bars->crossed = crossed;
        } else if (!stretch_overlap(&bars->crossed, crossed)) {
            return;
        }
    }
    bars->shuttler = scene->pub->pieces[memory->run_piece].square;
}

static bool enemy_on_graph_beside(const army_rules *rules, const army_public *pub, rd_seat side,
                                  rd_square square) {
    const neighbour_list *around = &rules->head.board.neighbours[square];
    for (int i = 0; i < around->count; i++) {
        const rd_piece piece = pub->at[around->squares[i]];
        if (piece != RD_NONE && is_enemy_of(rules, &pub->pieces[piece], side)) {
            return true;
        }
    }
    return false;
}

bool has_enemy_beside(const army_game *game, rd_seat side, rd_square square) {
    const army_rules *rules = rules_of(game);
    if (rules->grid.on) {
        return (rules->grid.around[square] & game->grid.own[!side]) != 0;
    }
    return enemy_on_graph_beside(rules, &game->pub, side, square);
}

/* A chase's positions are always the latest ones, so this takes its plies back one by one. Where
 * a single piece then stands elsewhere, moving it there would repeat that position. */
static void find_repeats(const army_scene *scene, rd_seat side, int positions, move_bars *bars) {
    const army_public *pub = scene->pub;
    const rd_army_ply *own_last = recent_ply(pub, scene->ply, 1);
    const rd_action step_back = action_move(own_last->to, own_last->from);
    int displaced = 0;
    int displaced_sum = 0; /* Of their numbers: with one displaced, it names the piece. */
    rd_square then[RD_MAX_PIECES] = {0};

    for (int back = 0; back + 1 < positions; back++) {
        const rd_army_ply *ply = recent_ply(pub, scene->ply, back);
        const rd_square now = pub->pieces[ply->piece].square;
        const int change = (ply->to == now) - (ply->from == now);
        displaced += change;
        displaced_sum += change * ply->piece;
        then[ply->piece] = ply->from;
        if (displaced != 1 || pub->pieces[displaced_sum].side != side) {
            continue;
        }
        const rd_square to = then[displaced_sum];
        const rd_action move = action_move(pub->pieces[displaced_sum].square, to);
        if (move != step_back && enemy_on_graph_beside(scene->rules, pub, side, to)) {
            bars->repeats[bars->repeat_count++] = move;
        }
    }
}

void bars_find(const army_scene *scene, rd_seat seat, move_bars *bars) {
    const rd_seat side = scene->pub->seats[seat].side;
    const side_memory *memory = &scene->pub->sides[side];
    bars->shuttler = RD_NONE;
    bars->repeat_count = 0;
    find_shuttle(scene, seat, memory, bars);
    if (memory->chase_length >= SHORTEST_REPEATING_CHASE) {
        find_repeats(scene, side, memory->chase_length, bars);
    }
}

move_bar bars_test(const army_scene *scene, const move_bars *bars, rd_action move) {
    if (action_from(move) == bars->shuttler) {
        stretch shared = bars->crossed;
        if (stretch_overlap(&shared,
                            stretch_of(scene->rules, action_from(move), action_to(move)))) {
            return BAR_TWO_SQUARES;
        }
    }
    for (int i = 0; i < bars->repeat_count; i++) {
        if (bars->repeats[i] == move) {
            return BAR_MORE_SQUARES;
        }
    }
    return BAR_NONE;
}

size_t bars_drop(const army_scene *scene, rd_seat seat, rd_action *moves, size_t count) {
    move_bars bars;
    bars_find(scene, seat, &bars);
    if (bars.shuttler == RD_NONE && bars.repeat_count == 0) {
        return count;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        kept += bars_test(scene, &bars, moves[i]) == BAR_NONE;
    }
    return kept;
}

static void note_run(side_memory *memory, rd_piece piece, bool goes_on) {
    const int before = memory->run_piece == piece ? memory->run_length : 0;
    memory->run_piece = piece;
    memory->run_length = (uint8_t)(goes_on ? before + (before < ARMY_MAX_SHUTTLE) : 0);
}

/* Two plies in a row can cross the same border only if the second turns back, or if the first was
 * an attack, which may have left the piece where it stood. Counting those spares most searches. */
static void note_swing(const army_rules *rules, side_memory *memory, rd_army_ply ply,
                       ply_manner manner) {
    enum { RISING = 1, LEVEL = 2, ANY_HEADING = 4 };
    const bool level = square_info(rules, ply.from)->y == square_info(rules, ply.to)->y;
    const int heading = (ply.to > ply.from ? RISING : 0) | (level ? LEVEL : 0);
    const bool swings = (memory->heading == (heading ^ RISING)) | (memory->heading == ANY_HEADING);
    memory->swings = (uint8_t)(swings * (memory->swings + (memory->swings < ARMY_MAX_SHUTTLE)));
    memory->heading = (uint8_t)(manner == PLY_QUIET ? heading : ANY_HEADING);
}

static bool are_joined(const army_rules *rules, rd_square a, rd_square b) {
    return rules->grid.on ? grid_is_step(&rules->grid, a, b)
                          : board_are_joined(&rules->head.board, a, b);
}

static uint16_t chase_grown(uint16_t length) {
    return (uint16_t)(length + (length < RD_ARMY_RECENT_PLIES));
}

static void note_chase(army_game *game, rd_seat side, rd_army_ply ply, ply_manner manner) {
    army_public *pub = &game->pub;
    side_memory *own = &pub->sides[side];
    side_memory *other = &pub->sides[!side];
    if (manner != PLY_QUIET) {
        own->chase_length = other->chase_length = 0;
    } else if (other->chase_length > 0) {
        const rd_square threat = recent_ply(pub, game->head.state.ply, 1)->to;
        const bool evades = are_joined(rules_of(game), threat, ply.from);
        other->chase_length = evades ? chase_grown(other->chase_length) : 0;
    }
    const rd_square end = pub->pieces[ply.piece].square;
    const bool threatens =
        manner != PLY_STATIONARY && end != RD_NONE && has_enemy_beside(game, side, end);
    own->chase_length = threatens ? chase_grown(own->chase_length) : 0;
}

static void note_pursuit(army_game *game, rd_seat side, rd_army_ply ply, ply_manner manner) {
    army_public *pub = &game->pub;
    side_memory *memory = &pub->sides[side];
    const int plies = game->head.state.ply;
    const rd_piece hunter = plies > 1 ? recent_ply(pub, plies, 1)->piece : RD_NONE;
    const rd_square threat = hunter == RD_NONE ? RD_NONE : pub->pieces[hunter].square;
    if (manner != PLY_QUIET || threat == RD_NONE || !are_joined(rules_of(game), threat, ply.from)) {
        memory->escapes = memory->shuttles = 0;
        return;
    }
    const bool goes_on =
        memory->escapes > 0 && memory->hunted == ply.piece && memory->hunter == hunter;
    const bool turns_back = goes_on && recent_ply(pub, plies, 2)->from == ply.to;
    memory->escapes = (uint16_t)(goes_on ? memory->escapes + 1 : 1);
    memory->shuttles = (uint16_t)(turns_back ? memory->shuttles + 1 : 1);
    memory->hunted = ply.piece;
    memory->hunter = hunter;
}

void repetition_note(army_game *game, rd_army_ply ply, ply_manner manner) {
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    pub->recent[(unsigned)(game->head.state.ply - 1) % RD_ARMY_RECENT_PLIES] = ply;

    const rd_seat side = pub->seats[ply.seat].side;
    if (side == RD_NONE) {
        return;
    }
    const bool survived = pub->pieces[ply.piece].place == RD_PLACE_BOARD;
    note_run(&pub->sides[side], ply.piece, survived && manner != PLY_STATIONARY);
    if (rules->two_squares > 0) {
        note_swing(rules, &pub->sides[side], ply, manner);
    }
    if (rules->more_squares) {
        note_chase(game, side, ply, manner);
    }
    if (rules->pursuit_length > 0) {
        note_pursuit(game, side, ply, manner);
    }
}

void repetition_forget_positions(army_public *pub) {
    for (int side = 0; side < RD_MAX_SEATS; side++) {
        pub->sides[side].chase_length = pub->sides[side].chase_length > 0;
    }
}

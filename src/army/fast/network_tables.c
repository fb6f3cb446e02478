/* Works out the network path's tables from the board and the gaits. */
#include "army/fast/network.h"
#include "army/reach.h"

typedef struct {
    bool fits;
    int first_stop[BOARD_MAX_RAILS];
} rail_layout;

static bool visits_a_square_twice(const rd_rail *rail) {
    byte_set met = {0};
    for (int i = 0; i < rail->length; i++) {
        if (set_has(&met, rail->squares[i])) {
            return true;
        }
        set_add(&met, rail->squares[i]);
    }
    return false;
}

static rail_layout lay_rails(const board *map) {
    rail_layout layout = {.fits = true};
    int next = 1;
    for (int i = 0; i < map->rail_count; i++) {
        const int length = map->rails[i].length;
        const int room = SET_WORD_BITS - next % SET_WORD_BITS;
        layout.first_stop[i] = length <= room ? next : next + room;
        next = layout.first_stop[i] + length;
        layout.fits &= length <= SET_WORD_BITS && next <= NETWORK_STOPS &&
                       !visits_a_square_twice(&map->rails[i]);
    }
    return layout;
}

static void number_stops(army_rules *rules, const rail_layout *layout) {
    network_rules *network = &rules->network;
    const board *map = &rules->head.board;
    for (int i = 0; i < map->rail_count; i++) {
        for (int position = 0; position < map->rails[i].length; position++) {
            const rd_square square = map->rails[i].squares[position];
            const int stop = layout->first_stop[i] + position;
            set_add(&network->stops_at[square], (uint8_t)stop);
            set_add(&network->before_stop[stop + 1], square);
        }
    }
    for (int stop = 1; stop <= NETWORK_STOPS; stop++) {
        set_toggle_all(&network->before_stop[stop], &network->before_stop[stop - 1]);
    }
}

static bool may_enter(const army_rules *rules, const gait *way, rd_square square) {
    return way->ground >> rules->terrain_of[square] & 1U;
}

static int run_length(const army_rules *rules, const gait *way, const rd_rail *rail, int position,
                      int direction) {
    int length = 0;
    for (int next = position + direction; length < way->range && next >= 0 && next < rail->length &&
                                          may_enter(rules, way, rail->squares[next]);
         next += direction) {
        length++;
    }
    return length;
}

static uint64_t bits_between(int low, int high) {
    return (UINT64_C(2) << high) - (UINT64_C(1) << low);
}

static rail_run run_from(int stop, int ahead, int behind) {
    const int bit = stop % SET_WORD_BITS;
    return (rail_run){.ahead = bits_between(bit + (ahead > 0), bit + ahead),
                      .behind = bits_between(bit - behind, bit - (behind > 0)),
                      .furthest = UINT64_C(1) << (bit + ahead) | UINT64_C(1) << (bit - behind),
                      .word = stop / SET_WORD_BITS};
}

/* Returns the end of what it has written. */
static rail_run *find_runs(const army_rules *rules, const rail_layout *layout, const gait *way,
                           rd_square from, rail_run *runs) {
    const rail_stops *here = &rules->rails_at[from];
    for (int i = 0; i < here->count; i++) {
        const rd_rail *rail = &rules->head.board.rails[here->stops[i].rail];
        const int position = here->stops[i].position;
        runs[i] = run_from(layout->first_stop[here->stops[i].rail] + position,
                           run_length(rules, way, rail, position, 1),
                           run_length(rules, way, rail, position, -1));
    }
    if (here->count == 0) {
        *runs++ = run_from(0, 0, 0); /* Cheaper to follow than to test for. */
    }
    return runs + here->count;
}

static network_method method_for(const gait *way, const rail_layout *layout) {
    switch (way->kind) {
    case GAIT_STEP:
    case GAIT_SHELL:
    case GAIT_FLY:
        return BY_TABLE;
    case GAIT_RAIL:
        return layout->fits ? BY_RUNS : BY_WALKING;
    case GAIT_RAIL_TURNING:
        return way->range >= RD_MAX_SQUARES ? BY_FLOODING : BY_WALKING;
    default:
        return BY_WALKING;
    }
}

static rd_status derive_gait(army_rules *rules, const rail_layout *layout, int index,
                             rd_error *err) {
    const gait *way = &rules->gaits[index];
    network_gait *table = &rules->network.gaits[index];
    const size_t squares = (size_t)rules->head.board.square_count;
    table->method = method_for(way, layout);
    const size_t most_runs = table->method == BY_RUNS ? NETWORK_STOPS + squares : 0;
    rail_run *runs = pool_alloc(&rules->head.memory, most_runs * sizeof *runs);
    table->from = pool_alloc(&rules->head.memory, squares * sizeof *table->from);
    if (!table->from || !runs) {
        return error_no_memory(err);
    }
    for (rd_square square = 0; square < squares; square++) {
        table->from[square].reach = reach_at_most(rules, (gait_set)1 << index, square);
        table->from[square].runs = runs;
        if (most_runs > 0) {
            runs = find_runs(rules, layout, way, square, runs);
        }
        table->from[square].runs_end = runs;
        if (may_enter(rules, way, square)) {
            set_add(&table->ground, square);
        }
        if (way->moves) {
            set_add(&table->if_empty, square);
        }
        if (way->attacks && (way->ignores_safety || !square_info(rules, square)->safe)) {
            set_add(&table->if_enemy, square);
        }
    }
    return RD_OK;
}

static gait_set find_usual(const army_rules *rules, gait_kind kind, network_method method) {
    for (int index = 0; index < rules->gait_count; index++) {
        const gait *way = &rules->gaits[index];
        if (way->kind == kind && rules->network.gaits[index].method == method && way->moves &&
            way->attacks && !way->ignores_safety) {
            return (gait_set)1 << index;
        }
    }
    return 0;
}

static void describe_squares(army_rules *rules) {
    for (rd_square square = 0; square < rules->head.board.square_count; square++) {
        rules->network.locks[square] = square_info(rules, square)->locks;
        set_toggle_if(&rules->network.unsafe, square, !square_info(rules, square)->safe);
        const neighbour_list *around = &rules->rail_neighbours[square];
        for (int i = 0; i < around->count; i++) {
            set_add(&rules->network.rail_neighbours[square], around->squares[i]);
        }
    }
}

rd_status network_derive(army_rules *rules, rd_error *err) {
    network_rules *network = &rules->network;
    network->fits = !rules->spotting && rules->rescues == 0 && !rules->has_reserve;
    network->on = network->fits && !rules->grid.on;
    if (!network->fits) {
        return RD_OK;
    }
    const int squares = rules->head.board.square_count;
    const int pieces = rules->head.info.seats * rules->army_size;
    network->words = ((squares > pieces ? squares : pieces) + SET_WORD_BITS - 1) / SET_WORD_BITS;
    network->has_vetoes = rules->start == START_FACE_DOWN || rules->sight == SIGHT_ALL;
    for (int rank = 0; rank < BYTE_VALUES; rank++) {
        network->orders[rank] = rules->sight == SIGHT_NONE ||
                                (rank < RD_ARMY_MAX_RANKS && ranks_have(rules->mobile, rank));
    }
    describe_squares(rules);
    const rail_layout layout = lay_rails(&rules->head.board);
    if (layout.fits) {
        number_stops(rules, &layout);
    }
    for (int index = 0; index < rules->gait_count; index++) {
        TRY(derive_gait(rules, &layout, index, err));
    }
    network->usual_step = find_usual(rules, GAIT_STEP, BY_TABLE);
    network->usual_rail = find_usual(rules, GAIT_RAIL, BY_RUNS);
    return RD_OK;
}

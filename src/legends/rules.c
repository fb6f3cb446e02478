/* Builds the rules: the options, the board, and then the parts that other files read. */
#include <stdlib.h>

#include "legends/rules.h"

enum { MOST_TURNS = 1000000, NEAR_DISTANCE = 2 };

static const char *const battles[] = {"open", "skirmish", "castle", NULL};
static const char *const firsts[] = {"good", "evil", "random", NULL};
static const char *const attackers[] = {"good", "evil", "first", NULL};
static const char *const circles[] = {"none",     "plains", "forest", "marsh",
                                      "mountain", "desert", "town",   NULL};

const option_spec lg_option_specs[] = {
    {.name = "battle", .type = RD_OPTION_CHOICE, .usual = "open", .choices = battles},
    {.name = "first", .type = RD_OPTION_CHOICE, .usual = "random", .choices = firsts},
    {.name = "attacker", .type = RD_OPTION_CHOICE, .usual = "first", .choices = attackers},
    {.name = "circle", .type = RD_OPTION_CHOICE, .usual = "none", .choices = circles},
    {.name = "quiet_limit", .type = RD_OPTION_NUMBER, .usual = "100", .most = MOST_TURNS},
    {.name = "turn_limit", .type = RD_OPTION_NUMBER, .usual = "1000", .most = MOST_TURNS},
    {.name = "tiles", .type = RD_OPTION_TEXT, .usual = "random"},
    {.name = "tile_pool", .type = RD_OPTION_TEXT, .usual = "any"},
    {.name = "good_tiles", .type = RD_OPTION_TEXT, .usual = "any"},
    {.name = "evil_tiles", .type = RD_OPTION_TEXT, .usual = "any"},
    {.name = "castle", .type = RD_OPTION_TEXT, .usual = "any"},
    {.name = "banned", .type = RD_OPTION_TEXT, .usual = "none"},
    {.name = "curse", .type = RD_OPTION_TEXT, .usual = "none"},
    {.name = "graveyard", .type = RD_OPTION_TEXT, .usual = "none"},
    {0},
};

const section_spec lg_section_specs[] = {
    {"roster", false, (const char *const[]){"*nation", "*piece", NULL}},
    {"piece", true, (const char *const[]){"powers", NULL}},
    {"tiles", false, (const char *const[]){"*tile", "position", NULL}},
    {"armies", false, (const char *const[]){"*army", "*skirmish", "usual", NULL}},
    {0},
};

static rd_seat seat_option(const option_list *options, const char *name) {
    const int choice = options_choice(options, name);
    return choice < SEATS ? (rd_seat)choice : RD_NONE;
}

static rd_status read_battle(legends_rules *rules, rd_error *err) {
    const option_list *options = &rules->head.options;
    rules->battle = (rd_legends_battle)options_choice(options, "battle");
    rules->circle = options_choice(options, "circle") - 1;
    rules->quiet_limit = options_number(options, "quiet_limit");
    rules->turn_limit = options_number(options, "turn_limit");
    rules->first = seat_option(options, "first");
    rules->attacker = seat_option(options, "attacker");
    if (rules->first == RD_NONE) {
        rules->first = rules->attacker;
    }
    if (rules->attacker == RD_NONE) {
        rules->attacker = rules->first;
    }
    rules->board_tiles = rules->battle == RD_LEGENDS_SKIRMISH ? SEATS : RD_LEGENDS_MAX_TILES;
    const bool sieged = rules->battle == RD_LEGENDS_CASTLE_BATTLE;
    if (rules->attacker == RD_NONE && (sieged || rules->circle >= 0)) {
        return variant_error(options_source(options, sieged ? "battle" : "circle"), err,
                             "%s needs attacker=good or attacker=evil",
                             sieged ? "a castle battle" : "a terrain circle");
    }
    return RD_OK;
}

static void survey_square(legends_rules *rules, rd_square square) {
    static const int offsets[DIRECTIONS][2] = {{0, 1}, {0, -1}, {1, 0},  {-1, 0},
                                               {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    board *map = &rules->head.board;
    const rd_square_info *here = &map->squares[square];
    for (int way = 0; way < DIRECTIONS; way++) {
        const rd_square next = board_at(map, here->x + offsets[way][0], here->y + offsets[way][1]);
        rules->beyond[square][way] = next;
        rules->adjacent[square] |= set_of(next);
        rules->beside[square] |= way < STRAIGHTS ? set_of(next) : 0;
        if (next != RD_NONE && (way == NORTH || way == EAST)) {
            board_join(map, square, next, false);
        }
    }
    for (int other = 0; other < map->square_count; other++) {
        if (other != square && abs(map->squares[other].x - here->x) <= NEAR_DISTANCE &&
            abs(map->squares[other].y - here->y) <= NEAR_DISTANCE) {
            rules->near[square] |= BIT(other);
        }
    }
    rules->halves[here->home] |= BIT(square);
}

static void build_board(legends_rules *rules) {
    board *map = &rules->head.board;
    board_init(map, rules->board_tiles / SEATS * RD_LEGENDS_TILE_SIDE, BOARD_ROWS);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            board_add_square(map, x, y, "unknown")->home =
                y < RD_LEGENDS_TILE_SIDE ? RD_LEGENDS_GOOD : RD_LEGENDS_EVIL;
        }
    }
    for (int square = 0; square < map->square_count; square++) {
        survey_square(rules, (rd_square)square);
    }
}

typedef struct {
    rd_rank ranks[RD_MAX_RANKS];
    int count;
} rank_list;

/* Reads an option that lists pieces; its usual word lists none. */
static rd_status read_ranks(const legends_rules *rules, const char *option, int most,
                            rank_list *out, rd_error *err) {
    const variant_entry *source = options_source(&rules->head.options, option);
    span rest = span_of(options_text(&rules->head.options, option));
    out->count = 0;
    if (span_is(rest, "none") || span_is(rest, "any")) {
        return RD_OK;
    }
    for (span name; lg_next_item(&rest, &name); out->count++) {
        if (out->count == most) {
            return variant_error(source, err, "%s may list at most %d", option, most);
        }
        TRY(variant_blame(source, err,
                          rules_parse_rank(&rules->head, name, &out->ranks[out->count], err)));
    }
    return RD_OK;
}

static rd_status read_position(legends_rules *rules, rd_error *err) {
    rank_list list;
    TRY(read_ranks(rules, "curse", 1, &list, err));
    rules->position_curse = list.count ? list.ranks[0] : RD_NONE;
    if (list.count && !rules->cards[rules->position_curse].facts.curse) {
        return variant_error(options_source(&rules->head.options, "curse"), err,
                             "%s has no death curse", rules->rank_info[list.ranks[0]].title);
    }
    TRY(read_ranks(rules, "graveyard", MAX_PIECES, &list, err));
    for (; rules->position_dead < list.count; rules->position_dead++) {
        rules->position_graveyard[rules->position_dead] = list.ranks[rules->position_dead];
    }
    return RD_OK;
}

/* A side with a Castle in the option's list must field one of those. */
static rd_status restrict_castles(legends_rules *rules, rd_error *err) {
    rank_list list;
    TRY(read_ranks(rules, "castle", RD_MAX_RANKS, &list, err));
    for (int i = 0; i < list.count; i++) {
        const rd_legends_card *facts = &rules->cards[list.ranks[i]].facts;
        rd_legends_shape *shape = &rules->shapes[facts->side];
        if (facts->slot != RD_LEGENDS_CASTLE || shape->most[RD_LEGENDS_CASTLE] == 0) {
            return variant_error(options_source(&rules->head.options, "castle"), err,
                                 "%s is not a Castle of a side that fields one",
                                 rules->rank_info[list.ranks[i]].title);
        }
        ranks_drop(&shape->allowed, &rules->of_slot[RD_LEGENDS_CASTLE]);
    }
    for (int i = 0; i < list.count; i++) {
        const rd_rank rank = list.ranks[i];
        rd_rank_set_add(&rules->shapes[rules->cards[rank].facts.side].allowed, rank);
    }
    return RD_OK;
}

static rd_status restrict_armies(legends_rules *rules, rd_error *err) {
    TRY(restrict_castles(rules, err));
    rank_list banned;
    TRY(read_ranks(rules, "banned", RD_MAX_RANKS, &banned, err));
    for (int seat = 0; seat < SEATS; seat++) {
        for (int i = 0; i < banned.count; i++) {
            ranks_remove(&rules->shapes[seat].allowed, banned.ranks[i]);
        }
        rd_setup list = {0};
        rd_rng rng;
        rd_rng_seed(&rng, 0);
        if (!rd_legends_army_fill(&rules->head, (rd_seat)seat, NULL, &rng, &list)) {
            return variant_error(options_source(&rules->head.options, "banned"), err,
                                 "%s has too few pieces for a legal army",
                                 rules->head.seats[seat].name);
        }
    }
    return RD_OK;
}

rd_status lg_build(rd_rules *head, const variant *file, rd_error *err) {
    legends_rules *rules = (legends_rules *)head;
    rd_rules_info *info = &head->info;
    if (info->seats != SEATS) {
        return error_syntax(err, "bad-variant", "a game of Legends has two seats");
    }
    TRY(read_battle(rules, err));
    build_board(rules);
    TRY(lg_read_roster(rules, file, err));
    TRY(lg_read_tiles(rules, file, err));
    lg_shape_armies(rules);
    TRY(restrict_armies(rules, err));
    TRY(lg_read_armies(rules, file, err));
    TRY(read_position(rules, err));
    info->has_setup = true;
    info->has_private = true;
    info->shows_aids = true;
    info->setup_pieces = head->board.square_count / SEATS - rules->board_tiles / SEATS;
    info->max_actions = MAX_ACTIONS;
    return RD_OK;
}

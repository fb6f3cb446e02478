/* Draws the hidden pieces of a view.
 *
 * The prior: each place in an army holds any allowed card of its value with equal chance, and the
 * army is dealt uniformly. The places that known pieces do not account for are shared among the
 * hidden pieces by a Metropolis chain of swaps, weighted by how much of each value a piece could
 * still be; then each piece draws a card of its value. */
#include <stdlib.h>
#include <string.h>

#include "legends/battle.h"

enum {
    MAX_PLACES = MAX_PIECES,
    SWAPS_PER_PLACE = 8,
    BURN_IN_ROUNDS = 4,
    MAX_ATTEMPTS = 4096,
    FULL_LEANING = 255, /* So that the product of two weights fits in 32 bits. */
};

typedef struct {
    uint8_t slot;
    bool optional; /* A skirmish army fills only some of its places. */
} army_place;

/* A hidden piece; or RD_NONE, which stands for an optional place being left unfilled. */
typedef struct {
    rd_piece piece;
    uint16_t weights[RD_LEGENDS_SLOTS]; /* How many of each slot it could be, times any leaning. */
    rd_rank_set possible;
} holder;

typedef struct {
    int count;
    holder holders[MAX_PLACES];
    army_place places[MAX_PLACES];
    uint8_t holder_of[MAX_PLACES]; /* By place. */
} hidden_army;

typedef struct {
    rd_sampler head;
    battle seen;
    hidden_army armies[SEATS];
    bool mixed;
} army_sampler;

static unsigned weight(const hidden_army *army, int who, int place) {
    const holder *candidate = &army->holders[who];
    return candidate->piece == RD_NONE ? army->places[place].optional
                                       : candidate->weights[army->places[place].slot];
}

/* Finds the holder a place, moving others along if it must. */
// NOLINTNEXTLINE(misc-no-recursion): each call marks one more of at most 64 places
static bool find_place(hidden_army *army, int who, uint64_t *tried) {
    for (int place = 0; place < army->count; place++) {
        if (set_has(*tried, (unsigned)place) || weight(army, who, place) == 0) {
            continue;
        }
        *tried |= BIT(place);
        if (army->holder_of[place] == RD_NONE || find_place(army, army->holder_of[place], tried)) {
            army->holder_of[place] = (uint8_t)who;
            return true;
        }
    }
    return false;
}

static void list_holders(const battle *seen, rd_seat owner, hidden_army *army) {
    const rd_rank_set unaccounted = lg_unaccounted(seen, owner);
    FOR_EACH(piece, seen->held[owner]) {
        if (seen->pieces[piece].rank != RD_NONE) {
            continue;
        }
        holder *added = &army->holders[army->count++];
        added->piece = (rd_piece)piece;
        added->possible = unaccounted;
        ranks_keep(&added->possible, &seen->could_be[piece]);
        for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
            rd_rank_set of_slot = added->possible;
            ranks_keep(&of_slot, &rules_of(seen)->of_slot[slot]);
            added->weights[slot] = (uint16_t)ranks_size(&of_slot);
        }
    }
}

static void list_places(const battle *seen, rd_seat owner, hidden_army *army) {
    const rd_legends_shape *shape = &rules_of(seen)->shapes[owner];
    int filled[RD_LEGENDS_SLOTS] = {0};
    FOR_EACH(piece, seen->known) {
        filled[card_of(seen, (rd_piece)piece)->slot] += seen->pieces[piece].owner == owner;
    }
    int places = 0;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        for (int nth = filled[slot]; nth < shape->most[slot]; nth++) {
            army->places[places++] = (army_place){(uint8_t)slot, nth >= shape->least[slot]};
        }
    }
    while (army->count < places) {
        army->holders[army->count++].piece = RD_NONE;
    }
    memset(army->holder_of, RD_NONE, sizeof army->holder_of);
    for (int who = 0; who < army->count; who++) {
        uint64_t tried = 0;
        find_place(army, who, &tried); /* The true army shows that there is a way. */
    }
}

rd_sampler *lg_sampler_new(const rd_view *view) {
    army_sampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler) {
        return NULL;
    }
    sampler->head.rules = view->rules;
    memcpy(&sampler->seen, &((const battle_view *)view)->seen, sizeof sampler->seen);
    for (int seat = 0; seat < SEATS; seat++) {
        hidden_army *army = &sampler->armies[seat];
        list_holders(&sampler->seen, (rd_seat)seat, army);
        if (army->count > 0 && !sampler->seen.placed) {
            list_places(&sampler->seen, (rd_seat)seat, army);
        }
    }
    return &sampler->head;
}

static void lean_holder(holder *hidden, const float *by_slot) {
    float most = 0;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        most = hidden->weights[slot] && by_slot[slot] > most ? by_slot[slot] : most;
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS && most > 0; slot++) {
        if (hidden->weights[slot]) {
            hidden->weights[slot] *= (uint16_t)(1 + (FULL_LEANING - 1) * by_slot[slot] / most);
        }
    }
}

void lg_sampler_lean(rd_sampler *head, rd_seat owner, const leanings *towards) {
    hidden_army *army = &((army_sampler *)head)->armies[owner];
    for (holder *hidden = army->holders; hidden < army->holders + army->count; hidden++) {
        if (hidden->piece != RD_NONE) {
            lean_holder(hidden, towards->of[hidden->piece]);
        }
    }
}

void lg_sampler_free(rd_sampler *head) {
    free(head);
}

static void stir(hidden_army *army, rd_rng *rng, int rounds) {
    for (int swap = 0; swap < rounds * SWAPS_PER_PLACE * army->count; swap++) {
        const int one = swap % army->count;
        const int two = (int)rd_rng_below(rng, (uint32_t)army->count);
        const uint8_t first = army->holder_of[one];
        const uint8_t second = army->holder_of[two];
        const unsigned before = weight(army, first, one) * weight(army, second, two);
        const unsigned after = weight(army, first, two) * weight(army, second, one);
        if (after >= before || (after > 0 && rd_rng_below(rng, before) < after)) {
            army->holder_of[one] = second;
            army->holder_of[two] = first;
        }
    }
}

/* False if the limits on duplicates and ranged pieces left some piece no card. */
static bool draw_cards(const hidden_army *army, rd_seat owner, rd_rng *rng, battle *world) {
    const legends_rules *rules = rules_of(world);
    const bool distinct = rules->shapes[owner].distinct;
    rd_rank_set taken = {{0}};
    int ranged = 0;
    bool legal = true;
    for (int place = 0; place < army->count; place++) {
        const holder *hidden = &army->holders[army->holder_of[place]];
        if (hidden->piece == RD_NONE) {
            continue;
        }
        rd_rank_set cards = hidden->possible;
        ranks_keep(&cards, &rules->of_slot[army->places[place].slot]);
        const rd_rank rank = ranks_random(&cards, rng);
        world->pieces[hidden->piece].rank = rank;
        ranged += rd_rank_set_has(&rules->ranged, rank);
        legal &= !(distinct && rd_rank_set_has(&taken, rank));
        rd_rank_set_add(&taken, rank);
    }
    return legal && ranged <= rules->shapes[owner].most_ranged;
}

/* A position has no army rule. Its side is given one piece whose loss decides the battle, if none
 * is known and one could be; the rest are any cards but Castles. */
static void draw_position(const hidden_army *army, rd_seat owner, rd_rng *rng, battle *world) {
    const legends_rules *rules = rules_of(world);
    const bool has_castle = rules->shapes[owner].most[RD_LEGENDS_CASTLE] > 0;
    const int vital_slot = has_castle ? RD_LEGENDS_CASTLE : LEAST_COMMAND;
    uint64_t could_be_vital = 0;
    for (int who = 0; who < army->count; who++) {
        could_be_vital |= army->holders[who].weights[vital_slot] ? BIT(who) : 0;
    }
    FOR_EACH(piece, world->held[owner] & world->known) {
        if (world->pieces[piece].owner == owner && lg_is_vital(world, (rd_piece)piece)) {
            could_be_vital = 0;
        }
    }
    const int vital = could_be_vital ? set_random(could_be_vital, rng) : -1;
    for (int who = 0; who < army->count; who++) {
        const holder *hidden = &army->holders[who];
        rd_rank_set cards = hidden->possible;
        if (who == vital) {
            ranks_keep(&cards, &rules->of_slot[vital_slot]);
        } else {
            ranks_drop(&cards, &rules->of_slot[RD_LEGENDS_CASTLE]);
        }
        world->pieces[hidden->piece].rank =
            ranks_random(ranks_size(&cards) ? &cards : &hidden->possible, rng);
    }
}

static void draw_army(army_sampler *sampler, rd_seat seat, rd_rng *rng, battle *world) {
    hidden_army *army = &sampler->armies[seat];
    if (world->placed) {
        draw_position(army, seat, rng, world);
        return;
    }
    stir(army, rng, sampler->mixed ? 1 : BURN_IN_ROUNDS);
    for (int attempt = 1; !draw_cards(army, seat, rng, world) && attempt < MAX_ATTEMPTS;
         attempt++) {
        stir(army, rng, attempt % SWAPS_PER_PLACE == 0);
    }
}

static void draw_list(rd_seat seat, rd_rng *rng, battle *world) {
    rd_setup list;
    lg_setup_random(world->head.rules, seat, rng, &list);
    for (int i = 0; i < list.count; i++) {
        world->lists[seat][i] = list.pieces[i].rank;
    }
}

/* The question that is pending shows that its player has an answer. */
static bool can_go_on(const battle *world) {
    if (world->head.state.phase != RD_PHASE_PLAY) {
        return true;
    }
    if (world->question == ASK_TURN) {
        return lg_can_move(world, world->mover);
    }
    return lg_actions(&world->head, NULL, 0) > 0;
}

void lg_sampler_draw(rd_sampler *head, rd_rng *rng, rd_game *game) {
    army_sampler *sampler = (army_sampler *)head;
    battle *world = (battle *)game;
    memcpy(world, &sampler->seen, sizeof *world);
    for (int seat = 0; seat < SEATS; seat++) {
        if (world->enlisted & seat_bit((rd_seat)seat) && world->piece_count == 0 &&
            world->lists[seat][0] == RD_NONE) {
            draw_list((rd_seat)seat, rng, world);
        }
    }
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        draw_army(sampler, RD_LEGENDS_GOOD, rng, world);
        draw_army(sampler, RD_LEGENDS_EVIL, rng, world);
        sampler->mixed = true;
        if (can_go_on(world)) {
            return;
        }
    }
    /* Too unlikely a view to hit upon. A finished game is safer to search than a stuck one. */
    game_end(game, other_seat(game->state.to_move), "no-legal-move", NULL);
}

#include "army/sample/sampler.h"

#include <stdlib.h>
#include <string.h>

#include "army/ending.h"
#include "army/fast/refresh.h"
#include "army/observe.h"
#include "army/sample/chain.h"
#include "army/sample/counting.h"
#include "army/soundness.h"
#include "army/start.h"

/* Far more than real clues need; after that the last draw stands, though it breaks one. */
enum { MOST_REJECTIONS = 20000 };

typedef struct {
    rd_sampler head;
    army_view view;
    army_game blank; /* Every draw but for its hidden ranks. */
    bool by_chain;
    counting counts[RD_MAX_SEATS];
    chain swaps;
} army_sampler;

static void make_blank(const army_view *view, army_game *blank) {
    blank->head.rules = view->head.rules;
    memcpy(&blank->head.state, &view->head.state, sizeof blank->head.state);
    memcpy(&blank->pub, &view->pub, sizeof blank->pub);
    memcpy(&blank->secret, &view->known, sizeof blank->secret);
    fast_refresh(blank);
}

rd_sampler *army_sampler_new(const rd_view *view) {
    army_sampler *sampler = calloc(1, sizeof *sampler);
    if (!sampler) {
        return NULL;
    }
    const army_rules *rules = army_rules_of(view->rules);
    sampler->head.rules = view->rules;
    memcpy(&sampler->view, view, sizeof sampler->view);
    make_blank(&sampler->view, &sampler->blank);
    sampler->by_chain = chain_prepare(&sampler->swaps, &sampler->view);
    for (rd_seat side = 0; side < rules->head.info.seats && !sampler->by_chain; side++) {
        sampler->by_chain = !counting_prepare(&sampler->counts[side], &sampler->view, side);
    }
    return &sampler->head;
}

void army_sampler_free(rd_sampler *head) {
    army_sampler *sampler = (army_sampler *)head;
    for (int side = 0; side < RD_MAX_SEATS; side++) {
        counting_free(&sampler->counts[side]);
    }
    free(sampler);
}

static void draw_face_down(const army_view *view, rd_rng *rng, army_game *world) {
    army_secret hidden;
    int left = list_face_down(view, &hidden);
    for (rd_piece piece = 0; left > 0 && piece < view->pub.piece_count; piece++) {
        if (view->known.sides[piece] == RD_NONE) {
            const uint32_t picked = rd_rng_below(rng, (uint32_t)left--);
            world->secret.sides[piece] = hidden.sides[picked];
            world->secret.ranks[piece] = hidden.ranks[picked];
            hidden.sides[picked] = hidden.sides[left];
            hidden.ranks[picked] = hidden.ranks[left];
        }
    }
}

static void draw_ranks(army_sampler *sampler, rd_rng *rng, army_game *world) {
    if (sampler->view.pub.face_down_count > 0) {
        draw_face_down(&sampler->view, rng, world);
    } else if (sampler->by_chain) {
        chain_draw(&sampler->swaps, &sampler->view, rng, world->secret.ranks);
    } else {
        for (int side = 0; side < world->head.rules->info.seats; side++) {
            counting_draw(&sampler->counts[side], rng, world->secret.ranks);
        }
    }
    fast_refresh_ranks(world);
}

/* Of a setup that has been handed in, a rival knows nothing at all. */
static void draw_unseen_setups(rd_rng *rng, army_game *world) {
    const army_rules *rules = rules_of(world);
    const uint8_t absent = world->head.state.pending | world->head.state.out;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        const int first = side * rules->army_size;
        if (!(absent & seat_bit(side)) && world->pub.pieces[first].place == RD_PLACE_NOWHERE) {
            rd_setup setup;
            rd_setup_random(&rules->head, side, rng, &setup);
            install_setup(world, side, &setup);
        }
    }
}

void army_sampler_draw(rd_sampler *head, rd_rng *rng, rd_game *world_head) {
    army_sampler *sampler = (army_sampler *)head;
    army_game *world = (army_game *)world_head;
    memcpy(world, &sampler->blank, sizeof *world);

    const bool playing = world_head->state.phase == RD_PHASE_PLAY;
    for (int rejected = 0; rejected < MOST_REJECTIONS; rejected++) {
        draw_ranks(sampler, rng, world);
        if (!playing || (fits_history(world) && could_be_in_play(world))) {
            break;
        }
    }
    if (world_head->state.phase == RD_PHASE_SETUP) {
        draw_unseen_setups(rng, world);
    }
}

#include <stdlib.h>
#include <string.h>

#include "protocols/native.h"
#include "support/records.h"
#include "support/variants.h"

enum { PLIES = 30 };

/* The second copy of the rules stands for another process's. */
static void a_view_survives_packing_and_damage_is_refused(void **context) {
    const test_variant *variant = *context;
    fixture here = fixture_of(load_rules(variant->name, variant->settings));
    fixture there = fixture_of(load_rules(variant->name, variant->settings));
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    advance_to_play(here.game, &rng);
    const rd_state *state = rd_game_state(here.game);
    char *packed = NULL;
    for (int ply = 0; ply < PLIES && state->phase == RD_PHASE_PLAY; ply++) {
        rd_game_observe(here.game, state->to_move, here.view);
        free(packed);
        assert_int_equal(rd_view_pack(here.view, &packed, NULL), RD_OK);
        rd_game_play(here.game, state->to_move, random_action(here.game, &rng), NULL, NULL);
        advance_to_play(here.game, &rng);
    }
    json_t *sent = json_pack("[o, o]", native_view(here.view), native_legal(here.view));
    fixture_close(&here);

    rd_error err;
    expect_ok(rd_view_unpack(there.view, packed, &err), &err);
    const size_t length = strlen(packed);
    for (size_t cut = 0; cut < length; cut += 1 + (length / PLIES)) {
        const char kept = packed[cut];
        packed[cut] = kept == '0' ? '1' : '0';
        assert_int_equal(rd_view_unpack(there.view, packed, NULL), RD_ERR_SYNTAX);
        packed[cut] = '\0';
        assert_int_equal(rd_view_unpack(there.view, packed, NULL), RD_ERR_SYNTAX);
        packed[cut] = kept;
    }
    json_t *received = json_pack("[o, o]", native_view(there.view), native_legal(there.view));
    assert_true(json_equal(sent, received));
    json_decref(sent);
    json_decref(received);
    free(packed);
    fixture_close(&there);
}

int main(void) {
    return run_on_every_variant(a_view_survives_packing_and_damage_is_refused);
}

/* QQ Junqi's game. Redoubt does not write these, so the seed is put together here. */
#include <string.h>

#include "harness/checks.h"
#include "harness/target.h"

enum { SEATS = 4, COUNT_AT = 0x1A, PLAYERS_AT = 0x20, PLAYER_SIZE = 88, PLAYER_SETUP_AT = 28 };
enum { ENTRIES_AT = 0x19C, ENTRY_SIZE = 10 };

static const char SIGNATURE[] = "QQGame JQS";

/* 96317/5.3.5/81.37/B.2.4/6M2MB/4FM21 */
static const uint8_t SETUP[] = {5, 8, 11, 13, 7,  9, 0, 11, 0, 9, 6,  13, 0, 11, 7,
                                4, 0, 12, 0,  10, 8, 3, 12, 3, 4, 10, 2,  3, 12, 13};

static const uint8_t ENTRIES[][ENTRY_SIZE] = {
    {0x5F, 0x18, 11, 10, 12, 9}, /* South moves into a camp. */
    {0xF5, 2, 3, 0, 2},          /* East misses its turn. */
    {0x5F, 0x09, 5, 6, 6, 5},    /* North attacks East, and wins. */
    {0xF5, 3, 1, 4, 0},          /* West resigns, */
    {0xF5, 3, 3, 4, 0xFF},       /* and so does East. */
    {0xF5, 5, 0, 4},             /* The game is won. */
};

static void make_seeds(seed_list *seeds) {
    uint8_t file[ENTRIES_AT + sizeof ENTRIES] = {[COUNT_AT] = COUNT_OF(ENTRIES)};
    memcpy(file, SIGNATURE, sizeof SIGNATURE);
    for (int colour = 0; colour < SEATS; colour++) {
        uint8_t *player = file + PLAYERS_AT + (colour * PLAYER_SIZE);
        player[0] = (uint8_t)colour;
        memcpy(player + PLAYER_SETUP_AT, SETUP, sizeof SETUP);
    }
    memcpy(file + ENTRIES_AT, ENTRIES, sizeof ENTRIES);
    seeds_add(seeds, (span){(const char *)file, sizeof file});
}

const fuzz_target jgs_target = {
    .name = "jgs", .make_seeds = make_seeds, .run = try_game_file, .is_binary = true};

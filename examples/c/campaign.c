/* Has bots fight the first battles of the Legends campaign, and reports each.
 *
 *   cc campaign.c $(pkg-config --cflags --libs redoubt) -o campaign && ./campaign */
#include <redoubt/redoubt.h>
#include <stdio.h>
#include <stdlib.h>

enum { BATTLES = 3, SEED = 7 };

static rd_error err;

static void check(rd_status status) {
    if (status != RD_OK) {
        fprintf(stderr, "%s\n", err.message);
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    rd_campaign *campaign = NULL;
    const rd_campaign_settings settings = {.battle_limit = BATTLES};
    check(rd_campaign_new(NULL, 0, &settings, &campaign, &err));
    check(rd_campaign_seed(campaign, SEED, &err));
    const rd_delegation everything = {.bot = "greedy", .duties = RD_WHOLE_CAMPAIGN};
    check(rd_campaign_delegate(campaign, RD_LEGENDS_GOOD, everything, &err));
    check(rd_campaign_delegate(campaign, RD_LEGENDS_EVIL, everything, &err));
    check(rd_campaign_roll(campaign, NULL, &err));
    while (rd_campaign_status(campaign)->bots_pending) {
        check(rd_campaign_play_bot(campaign, &err));
    }

    const rd_map *map = rd_campaign_map(campaign);
    for (int number = 1; number <= rd_campaign_status(campaign)->battles; number++) {
        const rd_battle_report *battle = rd_campaign_report(campaign, number);
        printf("%s: %s wins in %d turns\n", rd_map_territory(map, battle->territory)->name,
               rd_rules_seat(rd_map_roster(map), battle->winner)->name, battle->turns);
    }
    rd_campaign_free(campaign);
    return EXIT_SUCCESS;
}

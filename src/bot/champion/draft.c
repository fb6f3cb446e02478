#include "bot/champion/draft.h"

#define FACT(element) FACT_OF(draft_facts, element)

/* The net starts from `greedy`'s opinion, at this much score for each unit of price. */
static const float SCORE_PER_APPEAL = 1.2F;

void draft_start(draft *self, const price_list *prices, rd_seat seat, rd_rng *rng) {
    const rd_rules *rules = &prices->rules->head;
    self->prices = prices;
    self->place = 0;
    rd_setup_random(rules, seat, rng, &self->list);
    levy_start(&self->army, rules, seat, NULL, &self->list);
}

static int count_kin(const draft *self, const rd_legends_card *recruit) {
    int kin = 0;
    for (int place = 0; place < self->list.count; place++) {
        const rd_rank rank = self->list.pieces[place].rank;
        kin +=
            place != self->place && self->army.rules->cards[rank].facts.nation == recruit->nation;
    }
    return kin;
}

static fact *add_card(const draft *self, rd_rank rank, fact *next) {
    const legends_rules *rules = self->army.rules;
    const rd_legends_card *recruit = &rules->cards[rank].facts;
    *next++ = FACT(card[rank]);
    *next++ = FACT(slot[recruit->slot][capped(self->army.of_slot[recruit->slot], FEW)]);
    *next++ = FACT(kin[count_grade(count_kin(self, recruit))]);
    if (rules->circle >= 0) {
        const float points = fmaxf(prices_of_ground(rules, rank, rules->circle), 0);
        *next++ = FACT(circle[capped((int)points, FEW)]);
    }
    return facts_of_words(recruit, FACT(word), next);
}

bool draft_offer(draft *self, const net *scorer, menu *options) {
    if (self->place == self->list.count) {
        lg_sort_list(&self->list);
        return false;
    }
    const rd_rank leaver = self->list.pieces[self->place].rank;
    levy_count(&self->army, leaver, -1);
    menu_clear(options, scorer);
    menu_set_common(options, options->next);
    menu_start_group(options, options->next);
    for (int each = 0; each < self->army.rules->head.info.ranks; each++) {
        const rd_rank rank = (rd_rank)each;
        if (levy_can_fill(&self->army, rank, leaver)) {
            const size_t option = options->count;
            const float appeal = levy_appeal(self->prices, rank) - levy_surfeit(&self->army, rank);
            self->offered[option] = rank;
            menu_add_option(options, add_card(self, rank, options->next));
            options->scores[option] += SCORE_PER_APPEAL * appeal;
        }
    }
    return true;
}

void draft_take(draft *self, size_t option) {
    self->list.pieces[self->place++].rank = self->offered[option];
    levy_count(&self->army, self->offered[option], 1);
}

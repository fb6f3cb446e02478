#include "bot/legends/prices.h"

#include <string.h>

static const float of_base[MAX_BASE + 1] = {0, 1.5F, 2, 2.6F, 3.4F, 4.5F, 6, 8, 11, 15, 20};

static const float of_word[RD_LEGENDS_WORDS] = {
    [RD_LEGENDS_STILL] = -0.3F,   [RD_LEGENDS_DISPEL] = 1.2F,  [RD_LEGENDS_BERSERK] = 0.2F,
    [RD_LEGENDS_WARD] = 0.5F,     [RD_LEGENDS_CONVERT] = 2,    [RD_LEGENDS_MIMIC] = 5,
    [RD_LEGENDS_GUESS] = 2,       [RD_LEGENDS_REFLECT] = 0.2F, [RD_LEGENDS_GUARD] = 0.2F,
    [RD_LEGENDS_SCAN] = 0.4F,     [RD_LEGENDS_WON] = 0.8F,     [RD_LEGENDS_CHARGE] = 0.6F,
    [RD_LEGENDS_SLASH] = 0.9F,    [RD_LEGENDS_DIAG] = 0.9F,    [RD_LEGENDS_QUICK] = 0.9F,
    [RD_LEGENDS_FLY] = 0.4F,      [RD_LEGENDS_HOP] = 0.3F,     [RD_LEGENDS_SWITCH] = 0.2F,
    [RD_LEGENDS_VISION] = 1.2F,   [RD_LEGENDS_STRIKE] = 3,     [RD_LEGENDS_SURROUND] = 0.3F,
    [RD_LEGENDS_TELEPORT] = 0.2F, [RD_LEGENDS_ACT] = 0.6F,     [RD_LEGENDS_ONCE] = 0.6F,
    [RD_LEGENDS_BOOST] = 0.4F,    [RD_LEGENDS_SAC] = 0.3F,     [RD_LEGENDS_HEX] = 0.3F,
    [RD_LEGENDS_FEED] = 0.6F,     [RD_LEGENDS_GRANT] = 0.4F,   [RD_LEGENDS_AGAIN] = 0.5F,
    [RD_LEGENDS_TRAP] = 5,        [RD_LEGENDS_BOLT] = 5,       [RD_LEGENDS_SPELL] = 1.5F,
};

static const float PER_GROUND_POINT = 0.25F; /* Any one terrain is a small part of the board. */
static const float PER_VERSUS_POINT = 0.2F;
static const float PER_SLAIN_PRICE = 0.08F;
static const float HOP_POINTS = 0.7F;

static const float SECRET_SHARE = 0.1F;
static const float SECRET_LEAST = 0.3F;
static const float SECRET_OF_MAGIC = 2;
static const float SECRET_OF_CASTLE = 12;

static uint16_t values_slain(const legends_rules *rules, rd_rank rank) {
    uint16_t values = 0;
    FOR_EACH_POWER(slay, rules, rank, RD_LEGENDS_SLAY) {
        for (int base = 1; base <= MAX_BASE; base++) {
            rd_rank_set spared = rules->of_slot[base];
            ranks_drop(&spared, &slay->pieces.ranks);
            values |= ranks_size(&spared) == 0 ? BIT(base) : 0;
        }
    }
    return values;
}

static float price_of(const rd_legends_card *facts, uint16_t slain) {
    float price = of_base[facts->base];
    for (const rd_legends_term *power = facts->powers; power; power = power->next) {
        price += of_word[power->word];
        if (power->word == RD_LEGENDS_ON) {
            price += PER_GROUND_POINT * (float)power->amount;
        } else if (power->word == RD_LEGENDS_VS) {
            price += PER_VERSUS_POINT * (float)power->amount;
        }
    }
    FOR_EACH(base, slain) {
        price += PER_SLAIN_PRICE * of_base[base];
    }
    return price > 0 ? price : 0;
}

void prices_init(price_list *prices, const legends_rules *rules) {
    memset(prices, 0, sizeof *prices);
    prices->rules = rules;
    int cards[SEATS][RD_LEGENDS_SLOTS] = {{0}};
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        cards[rules->cards[rank].facts.side][rules->cards[rank].facts.slot]++;
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const rd_legends_card *facts = &rules->cards[rank].facts;
        const float share = 1 / (float)cards[facts->side][facts->slot];
        prices->slain[rank] = values_slain(rules, (rd_rank)rank);
        prices->of_card[rank] = price_of(facts, prices->slain[rank]);
        prices->of_slot[facts->side][facts->slot] += share * prices->of_card[rank];
        FOR_EACH(base, prices->slain[rank]) {
            prices->slayers[facts->side][facts->base][base] += share;
        }
        if (!(facts->words & (WORD(STILL) | WORD(NOATTACK)))) {
            rd_rank_set_add(&prices->attackers, (rd_rank)rank);
        }
    }
}

float prices_of_secret(float price, int slot) {
    if (slot == RD_LEGENDS_CASTLE) {
        return SECRET_OF_CASTLE;
    }
    return slot == RD_LEGENDS_MAGIC ? SECRET_OF_MAGIC : SECRET_LEAST + SECRET_SHARE * price;
}

static bool favours(const filter *squares, int terrain) {
    if (squares->needs & TEST_SHORE) {
        return terrain == RD_LEGENDS_WATER;
    }
    return terrain != RD_LEGENDS_WATER && set_has(squares->terrains, (unsigned)terrain);
}

float prices_of_ground(const legends_rules *rules, rd_rank rank, int terrain) {
    float points = 0;
    FOR_EACH_POWER(on, rules, rank, RD_LEGENDS_ON) {
        points += favours(&on->squares, terrain) ? (float)on->parsed.amount : 0;
    }
    FOR_EACH_POWER(hop, rules, rank, RD_LEGENDS_HOP) {
        points += favours(&hop->squares, terrain) ? HOP_POINTS : 0;
    }
    return points;
}

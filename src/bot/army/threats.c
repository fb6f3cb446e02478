#include "bot/army/threats.h"

#include <string.h>

static const float LESSER_THREAT_SHARE = 0.45F;
static const float NEGLIGIBLE_ODDS = 0.004F;

static void add_striker(strikers *list, const troop *piece, rank_bits ranks) {
    if (list->count > 0 && list->entries[list->count - 1].piece == piece) {
        list->entries[list->count - 1].ranks |= ranks;
    } else if (list->count < MOST_STRIKERS) {
        list->entries[list->count].piece = piece;
        list->entries[list->count++].ranks = ranks;
    }
}

/* Marks where a piece could attack if an enemy of its side stood there. */
static void mark_reach(const survey *field, strikers *lists, const troop *piece, const stride *way,
                       rank_bits ranks) {
    const doctrine *lore = field->lore;
    if (way->steps_only) {
        const neighbourhood *around = &lore->around[piece->square];
        for (int i = 0; i < around->count; i++) {
            if (way->enters[around->squares[i]]) {
                add_striker(&lists[around->squares[i]], piece, ranks);
            }
        }
        return;
    }
    /* As one of the other side, the piece also reaches the squares of its own friends. */
    const rd_seat sides[] = {field->side, field->enemy_side};
    const bool fires = lore->traits[way->example].fires;
    for (size_t pass = 0; pass < 2; pass++) {
        rd_square reach[RD_MAX_SQUARES];
        const int count =
            rd_army_reach(field->view, sides[pass], way->example, piece->square, reach);
        for (int i = 0; i < count; i++) {
            if (!fires || field->at[reach[i]]) {
                add_striker(&lists[reach[i]], piece, ranks);
            }
        }
    }
}

/* An empty square is under fire from whatever a like piece on it could fire at. */
static void mark_fire(threats *map, const stride *way) {
    const survey *field = map->field;
    for (int square = 0; square < field->lore->info->squares; square++) {
        if (field->at[square] || !way->enters[square]) {
            continue;
        }
        rd_square reach[RD_MAX_SQUARES];
        const int count = rd_army_reach(field->view, field->side, way->example, square, reach);
        for (int i = 0; i < count; i++) {
            const troop *enemy = field->at[reach[i]];
            if (enemy && (enemy->ranks & way->ranks)) {
                add_striker(&map->enemies[square], enemy, way->ranks);
            }
        }
    }
}

static void mark_enemies(threats *map) {
    const survey *field = map->field;
    const doctrine *lore = field->lore;
    const stride *const gaits_end = lore->gaits + lore->gait_count;
    for (int i = 0; i < field->enemy_count; i++) {
        const troop *enemy = field->enemies[i];
        for (const stride *way = lore->gaits; way < gaits_end && !enemy->locked; way++) {
            if (way->attacks && troop_odds(enemy, way->ranks) > NEGLIGIBLE_ODDS) {
                mark_reach(field, map->enemies, enemy, way, way->ranks);
            }
        }
    }
    for (const stride *way = lore->gaits; way < gaits_end; way++) {
        if (way->strikes_afar) {
            mark_fire(map, way);
        }
    }
}

static void mark_friends(threats *map) {
    const survey *field = map->field;
    for (int i = 0; i < field->own_count; i++) {
        const troop *ours = field->own[i];
        if (ours->locked || (ours->ranks & ~field->lore->fighters)) {
            continue;
        }
        const stride *way = troop_gait(field->lore, ours);
        if (way->attacks) {
            mark_reach(field, map->friends, ours, way, fight_victims(field->lore, ours, true));
        }
    }
}

static void note(danger *risk, const troop *source, float harm) {
    if (harm > risk->worst) {
        *risk = (danger){harm, risk->worst, source};
    } else if (harm > risk->second) {
        risk->second = harm;
    }
}

/* Whether `beyond` lies on the straight line from a striker through our square. */
static bool is_in_line(const doctrine *lore, rd_square striker, rd_square ours, rd_square beyond) {
    const rd_square_info *a = lore->squares[striker];
    const rd_square_info *b = lore->squares[ours];
    const rd_square_info *c = lore->squares[beyond];
    const bool column = a->x == b->x && b->x == c->x && (b->y - a->y) * (c->y - b->y) > 0;
    const bool row = a->y == b->y && b->y == c->y && (b->x - a->x) * (c->x - b->x) > 0;
    return column || row;
}

/* The ranks that an enemy could be if it were to strike that far, with nothing in the way. */
static rank_bits able_to_reach(const doctrine *lore, const troop *enemy, rank_bits ranks,
                               rd_square square) {
    rank_bits able = 0;
    for (const stride *way = lore->gaits; way < lore->gaits + lore->gait_count; way++) {
        if (way->steps_only || !(way->ranks & enemy->ranks & ranks)) {
            continue;
        }
        rd_square reach[RD_MAX_SQUARES];
        const int count = rd_army_empty_reach(lore->rules, way->example, enemy->square, reach);
        able |= memchr(reach, square, count) ? way->ranks : 0;
    }
    return able;
}

/* A piece that backs away along an enemy's line is still on it. */
static void note_pursuers(const threats *map, const troop *ours, rd_square square, danger *risk) {
    const doctrine *lore = map->field->lore;
    const strikers *list = &map->enemies[ours->square];
    for (int i = 0; i < list->count; i++) {
        const troop *enemy = list->entries[i].piece;
        if (is_in_line(lore, enemy->square, ours->square, square)) {
            const rank_bits able = able_to_reach(lore, enemy, list->entries[i].ranks, square);
            note(risk, enemy, fight_defend(map->field, map->prices, ours, enemy, able, 0));
        }
    }
}

danger threats_to(const threats *map, const troop *ours, rd_square square) {
    danger risk = {0};
    if (map->field->lore->squares[square]->safe) {
        return risk;
    }
    const strikers *enemies = &map->enemies[square];
    const strikers *friends = &map->friends[square];
    rank_bits avenged = 0;
    for (int i = 0; i < friends->count; i++) {
        avenged |= friends->entries[i].piece == ours ? 0 : friends->entries[i].ranks;
    }
    for (int i = 0; i < enemies->count; i++) {
        const troop *enemy = enemies->entries[i].piece;
        const rank_bits able = enemies->entries[i].ranks;
        if (enemy->square != square) {
            note(&risk, enemy, fight_defend(map->field, map->prices, ours, enemy, able, avenged));
        }
    }
    if (ours->place == RD_PLACE_BOARD && square != ours->square && !map->field->at[square]) {
        note_pursuers(map, ours, square, &risk);
    }
    return risk;
}

void threats_map(threats *map, const survey *field, const worth *prices, bool blind) {
    map->field = field;
    map->prices = prices;
    for (int square = 0; square < field->lore->info->squares; square++) {
        map->enemies[square].count = 0;
        map->friends[square].count = 0;
    }
    if (!blind) {
        mark_enemies(map);
    }
    mark_friends(map);
    map->exposed_count = 0;
    for (int i = 0; i < field->own_count; i++) {
        const troop *ours = field->own[i];
        const danger risk = threats_to(map, ours, ours->square);
        if (risk.worst > 0) {
            map->exposed[map->exposed_count].piece = ours;
            map->exposed[map->exposed_count++].danger = risk;
        }
    }
}

static int sign_of(int number) {
    return (number > 0) - (number < 0);
}

/* The first piece behind ours, as seen from a striker in the same row or column; or NULL. */
static const troop *piece_behind(const survey *field, const troop *striker, const troop *ours) {
    const rd_square_info *from = field->lore->squares[striker->square];
    const rd_square_info *screen = field->lore->squares[ours->square];
    const int east = sign_of(screen->x - from->x);
    const int north = sign_of(screen->y - from->y);
    for (int far = 1; (east == 0) != (north == 0); far++) {
        const rd_square square =
            rd_rules_square_at(field->lore->rules, screen->x + far * east, screen->y + far * north);
        if (square == RD_NONE || field->at[square]) {
            return square == RD_NONE ? NULL : field->at[square];
        }
    }
    return NULL;
}

/* The risk to a friend that the mover was screening. */
static float harm_uncovered(const threats *map, change action) {
    const survey *field = map->field;
    const strikers *list = &map->enemies[action.mover->square];
    float worst = 0;
    for (int i = 0; i < list->count; i++) {
        const troop *enemy = list->entries[i].piece;
        const troop *behind = piece_behind(field, enemy, action.mover);
        if (!behind || behind->allegiance != TROOP_OWN ||
            field->lore->squares[behind->square]->safe ||
            (!action.target && is_in_line(field->lore, enemy->square, action.to, behind->square))) {
            continue;
        }
        const rank_bits able =
            able_to_reach(field->lore, enemy, list->entries[i].ranks, behind->square);
        const float lives = enemy == action.target ? 1 - action.kills : 1;
        const float harm = lives * fight_defend(field, map->prices, behind, enemy, able, 0);
        worst = harm > worst ? harm : worst;
    }
    return worst;
}

/* The odds that the action ends a threat, by removing its source or by standing in its way. */
static float parry_odds(const doctrine *lore, change action, const troop *source,
                        const troop *victim) {
    if (action.target) {
        return source == action.target ? action.kills : 0;
    }
    return action.mover && is_in_line(lore, source->square, action.to, victim->square) ? 1 : 0;
}

float threats_left(const threats *map, change action) {
    const float uncovered = action.mover ? harm_uncovered(map, action) : 0;
    float worst = action.harm > uncovered ? action.harm : uncovered;
    float total = action.harm + uncovered;
    for (int i = 0; i < map->exposed_count; i++) {
        const troop *victim = map->exposed[i].piece;
        const danger *risk = &map->exposed[i].danger;
        if (victim == action.mover) {
            continue;
        }
        const float parried = parry_odds(map->field->lore, action, risk->source, victim);
        const float left = risk->worst - parried * (risk->worst - risk->second);
        worst = left > worst ? left : worst;
        total += left;
    }
    return worst + LESSER_THREAT_SHARE * (total - worst);
}

/* Where one gait leads, on the network path. Functions that take `words` touch only so many words
 * of each set. They are compiled once for each number, so a small board's set is one register. */
#ifndef ARMY_FAST_NETWORK_REACH_H
#define ARMY_FAST_NETWORK_REACH_H

#include "army/reach.h"

/* The board as one side finds it. */
typedef struct {
    const army_scene *scene;
    const network_state *sets;
    rd_seat side;
    byte_set empty, enemy;
} outlook;

ALWAYS_INLINE outlook outlook_of(const army_scene *scene, const network_state *sets, rd_seat side,
                                 int words) {
    const army_rules *rules = scene->rules;
    outlook look = {.scene = scene, .sets = sets, .side = side};
    const unsigned friends = side == RD_NONE ? 0 : rules->friends[side];
    for (int word = 0; word < words; word++) {
        uint64_t spared = rules->blind_attack ? 0 : sets->squares[FACE_DOWN_SIDE].words[word];
        for (unsigned left = friends; left; left &= left - 1) {
            spared |= sets->squares[__builtin_ctz(left)].words[word];
        }
        look.empty.words[word] = ~sets->occupied.words[word];
        look.enemy.words[word] = sets->occupied.words[word] & ~spared;
    }
    return look;
}

/* Adds the squares as far as the first piece each way, with that piece's and the mover's own. */
ALWAYS_INLINE void add_runs(const network_rules *network, const network_state *sets,
                            const gait_start *start, int words, byte_set *reached) {
    const rail_run *run = start->runs;
    do {
        const uint64_t ends = sets->stops.words[run->word] | run->furthest;
        const byte_set *before = &network->before_stop[run->word * SET_WORD_BITS];
        const byte_set *low = &before[word_last(ends & run->behind)];
        const byte_set *high = &before[word_first(ends & run->ahead) + 1];
        for (int word = 0; word < words; word++) {
            reached->words[word] |= low->words[word] ^ high->words[word];
        }
    } while (++run != start->runs_end);
}

ALWAYS_INLINE byte_set reach_by_flooding(const outlook *look, const network_gait *table,
                                         rd_square from, int words) {
    const byte_set *neighbours = look->scene->rules->network.rail_neighbours;
    byte_set reached = neighbours[from];
    byte_set unvisited = {0};
    for (int word = 0; word < words; word++) {
        unvisited.words[word] = look->empty.words[word] & table->ground.words[word];
    }
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int source = 0; source < words; source++) {
            uint64_t front = reached.words[source] & unvisited.words[source];
            unvisited.words[source] ^= front;
            spreading |= front != 0;
            for (; front; front &= front - 1) {
                const byte_set *next = &neighbours[source * SET_WORD_BITS + word_first(front)];
                for (int word = 0; word < words; word++) {
                    reached.words[word] |= next->words[word];
                }
            }
        }
    }
    for (int word = 0; word < words; word++) {
        reached.words[word] &= table->ground.words[word];
    }
    return reached;
}

ALWAYS_INLINE void add_ends(const outlook *look, int gait_index, rd_square from, int words,
                            byte_set *ends) {
    const army_rules *rules = look->scene->rules;
    const network_gait *table = &rules->network.gaits[gait_index];
    byte_set reached = {0};
    if (table->method == BY_TABLE) {
        reached = table->from[from].reach;
    } else if (table->method == BY_RUNS) {
        add_runs(&rules->network, look->sets, &table->from[from], words, &reached);
    } else if (table->method == BY_FLOODING) {
        reached = reach_by_flooding(look, table, from, words);
    } else {
        reached = reach_by(rules, look->scene->pub, (gait_set)1 << gait_index, look->side, from);
    }
    for (int word = 0; word < words; word++) {
        ends->words[word] |=
            reached.words[word] & ((look->empty.words[word] & table->if_empty.words[word]) |
                                   (look->enemy.words[word] & table->if_enemy.words[word]));
    }
}

/* For a set of one gait, or NULL for an empty one. */
static inline const gait_start *starts_of(const network_rules *network, gait_set one) {
    return one ? network->gaits[__builtin_ctz(one)].from : NULL;
}

#endif

/* The options of one decision, each with the facts that a policy scores it by. Options that are
 * alike in some facts, such as the moves of one piece, form a group that sums those once. */
#ifndef BOT_NET_MENU_H
#define BOT_NET_MENU_H

#include "bot/net/kernels.h"

enum { MENU_MOST_FACTS = 64 /* Of the menu itself, of a group, or of an option. */ };

typedef struct {
    fact_list group, own;
} menu_option;

typedef struct {
    const net *policy;
    const kernel_set *kernels;
    size_t count;
    fact_list common;
    menu_option *options;
    float *scores; /* A softmax turns them into probabilities. */

    fact *facts, *next; /* Write facts at `next`, and then pass their end to one of the calls. */
    fact_list group;
    net_row common_sum, group_sum;
} menu;

/* NULL when memory runs out; release it with net_free. */
menu *menu_new(size_t capacity, const kernel_set *kernels);

static inline void menu_clear(menu *list, const net *policy) {
    list->policy = policy;
    list->count = 0;
    list->next = list->facts;
}

static inline fact_list menu_take_facts(menu *list, fact *end) {
    const fact_list taken = {list->next, (int)(end - list->next)};
    list->next = end;
    return taken;
}

static inline void menu_set_common(menu *list, fact *end) {
    list->common = menu_take_facts(list, end);
    list->kernels->add_rows(list->policy->table, list->common, &NET_ZERO_ROW, &list->common_sum);
}

static inline void menu_start_group(menu *list, fact *end) {
    list->group = menu_take_facts(list, end);
    list->kernels->add_rows(list->policy->table, list->group, &list->common_sum, &list->group_sum);
}

static inline void menu_add_option(menu *list, fact *end) {
    const fact_list own = menu_take_facts(list, end);
    list->options[list->count] = (menu_option){list->group, own};
    list->scores[list->count++] = list->kernels->score(list->policy, own, &list->group_sum);
}

/* Turns the scores into probabilities, and draws an option by them. */
static inline size_t menu_draw(menu *list, float temperature, rd_rng *rng) {
    net_softmax(list->scores, list->count, temperature);
    return net_draw(list->scores, list->count, rng);
}

#endif

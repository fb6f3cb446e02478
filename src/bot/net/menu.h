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

/* NULL when memory runs out; release it with free. */
menu *menu_new(size_t capacity, const kernel_set *kernels);

static inline void menu_clear(menu *choices, const net *policy) {
    choices->policy = policy;
    choices->count = 0;
    choices->next = choices->facts;
}

static inline fact_list menu_take_facts(menu *choices, fact *end) {
    const fact_list taken = {choices->next, (int)(end - choices->next)};
    choices->next = end;
    return taken;
}

static inline void menu_set_common(menu *choices, fact *end) {
    choices->common = menu_take_facts(choices, end);
    choices->kernels->add_rows(choices->policy->table, choices->common, &NET_ZERO_ROW,
                               &choices->common_sum);
}

static inline void menu_start_group(menu *choices, fact *end) {
    choices->group = menu_take_facts(choices, end);
    choices->kernels->add_rows(choices->policy->table, choices->group, &choices->common_sum,
                               &choices->group_sum);
}

static inline void menu_add_option(menu *choices, fact *end) {
    const fact_list own = menu_take_facts(choices, end);
    choices->options[choices->count] = (menu_option){choices->group, own};
    choices->scores[choices->count++] =
        choices->kernels->score(choices->policy, own, &choices->group_sum);
}

#endif

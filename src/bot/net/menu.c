#include "bot/net/menu.h"

menu *menu_new(size_t capacity, const kernel_set *kernels) {
    const size_t fact_room = (2 * capacity + 1) * MENU_MOST_FACTS;
    menu *choices = net_allocate(sizeof(menu) + capacity * (sizeof(menu_option) + sizeof(float)) +
                                 fact_room * sizeof(fact));
    if (choices) {
        choices->kernels = kernels;
        choices->options = (menu_option *)(choices + 1);
        choices->scores = (float *)(choices->options + capacity);
        choices->facts = (fact *)(choices->scores + capacity);
    }
    return choices;
}

#include "bot/net/menu.h"

menu *menu_new(size_t capacity, const kernel_set *kernels) {
    const size_t fact_room = (2 * capacity + 1) * MENU_MOST_FACTS;
    menu *list = net_allocate(sizeof(menu) + capacity * (sizeof(menu_option) + sizeof(float)) +
                              fact_room * sizeof(fact));
    if (list) {
        list->kernels = kernels;
        list->options = (menu_option *)(list + 1);
        list->scores = (float *)(list->options + capacity);
        list->facts = (fact *)(list->scores + capacity);
    }
    return list;
}

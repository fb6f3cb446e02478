#include "train/tutor.h"

#include <math.h>

/* Less likely options are picked by lot, and then count as this likely. */
static const float LEAST_WEIGHT = 0.06F;

/* Below this an option adds nothing to the entropy that is worth a logarithm. */
static const float NEGLIGIBLE = 0.002F;

void tutor_start(tutor *coach, const blueprint *nets, const weights *learned, net_row *gradient,
                 int net_index, const kernel_set *kernels) {
    coach->pupil = weights_net(learned, nets, net_index);
    coach->gradient = (net *)&gradient[blueprint_first_row(nets, net_index)];
    coach->kernels = kernels;
    for (int unit = 0; unit < NET_UNITS; unit++) {
        for (int input = 0; input < NET_WIDTH; input++) {
            coach->transposed[unit].at[input] = coach->pupil->dense[input].at[unit];
        }
    }
}

void tutor_teach_units(const tutor *coach, fact_list facts, const net_units *slopes) {
    net_row sum;
    net_row sum_slopes;
    coach->kernels->add_rows(coach->pupil->table, facts, &NET_ZERO_ROW, &sum);
    coach->kernels->descend(coach->transposed, &sum, slopes, coach->gradient, &sum_slopes);
    coach->kernels->add_to_rows(coach->gradient->table, facts, &sum_slopes);
}

static void descend_from_heads(const tutor *coach, const net_row *sum, const float *slopes,
                               int heads, net_row *sum_slopes) {
    net_units units;
    net_units unit_slopes = {{0}};
    coach->kernels->find_units(coach->pupil, sum, &units);
    for (int head = 0; head < heads; head++) {
        const net_units mixing = coach->pupil->heads[head];
        const float slope = slopes[head];
        coach->gradient->head_bias.at[head] += slope;
        for (int unit = 0; unit < NET_UNITS; unit++) {
            const float passed = units.at[unit] > 0 ? slope : 0;
            coach->gradient->heads[head].at[unit] += passed * units.at[unit];
            unit_slopes.at[unit] += passed * mixing.at[unit];
        }
    }
    coach->kernels->descend(coach->transposed, sum, &unit_slopes, coach->gradient, sum_slopes);
}

void tutor_teach_heads(const tutor *coach, fact_list facts, const float slopes[NET_HEADS]) {
    net_row sum;
    net_row sum_slopes;
    coach->kernels->add_rows(coach->pupil->table, facts, &NET_ZERO_ROW, &sum);
    descend_from_heads(coach, &sum, slopes, NET_HEADS, &sum_slopes);
    coach->kernels->add_to_rows(coach->gradient->table, facts, &sum_slopes);
}

size_t tutor_pick_options(const menu *offered, size_t chosen, rd_rng *rng, weighed_option *picked,
                          float *entropy) {
    const float *odds = offered->scores;
    size_t count = 1;
    picked[0] = (weighed_option){offered->options[chosen], odds[chosen], -logf(odds[chosen])};
    *entropy = odds[chosen] * picked[0].surprise;

    /* One lot for all of them: an option is picked each time the running total passes a mark. */
    float total = LEAST_WEIGHT * (float)rd_rng_unit(rng);
    for (size_t i = 0; i < offered->count && count < MOST_PICKED_OPTIONS; i++) {
        if (i == chosen) {
            continue;
        }
        total += odds[i] < LEAST_WEIGHT ? odds[i] : LEAST_WEIGHT;
        const bool is_picked = total >= LEAST_WEIGHT;
        const float surprise = is_picked || odds[i] > NEGLIGIBLE ? -logf(odds[i]) : 0;
        *entropy += odds[i] * surprise;
        if (is_picked) {
            total -= LEAST_WEIGHT;
            const float weight = odds[i] > LEAST_WEIGHT ? odds[i] : LEAST_WEIGHT;
            picked[count++] = (weighed_option){offered->options[i], weight, surprise};
        }
    }
    for (size_t i = 0; i < count; i++) {
        picked[i].surprise -= *entropy;
    }
    return count;
}

void tutor_teach_choice(const tutor *coach, fact_list common, const weighed_option *options,
                        size_t count, choice_lesson lesson) {
    const kernel_set *kernels = coach->kernels;
    float slopes[MOST_PICKED_OPTIONS];
    float total_slope = 0;
    float total_weight = 0;
    for (size_t i = 0; i < count; i++) {
        slopes[i] = options[i].weight * (lesson.curiosity * options[i].surprise - lesson.advantage);
        slopes[i] += i == 0 ? lesson.advantage : 0;
        total_slope += slopes[i];
        total_weight += options[i].weight;
    }
    net_row common_sum;
    net_row common_slopes = NET_ZERO_ROW;
    kernels->add_rows(coach->pupil->table, common, &NET_ZERO_ROW, &common_sum);
    for (size_t i = 0; count > 1 && i < count; i++) {
        /* Raising all scores alike changes nothing, so whatever would is noise from the lot. */
        const float slope = slopes[i] - total_slope * options[i].weight / total_weight;
        net_row sum;
        net_row sum_slopes;
        kernels->add_rows(coach->pupil->table, options[i].facts.group, &common_sum, &sum);
        kernels->add_rows(coach->pupil->table, options[i].facts.own, &sum, &sum);
        descend_from_heads(coach, &sum, &slope, 1, &sum_slopes);
        kernels->add_to_rows(coach->gradient->table, options[i].facts.group, &sum_slopes);
        kernels->add_to_rows(coach->gradient->table, options[i].facts.own, &sum_slopes);
        kernels->add_to_rows(&common_slopes, (fact_list){&(fact){0}, 1}, &sum_slopes);
    }
    kernels->add_to_rows(coach->gradient->table, common, &common_slopes);
}

void tutor_teach_menu(const tutor *coach, const menu *offered, size_t chosen, choice_lesson lesson,
                      rd_rng *rng) {
    weighed_option picked[MOST_PICKED_OPTIONS];
    float entropy = 0;
    const size_t count = tutor_pick_options(offered, chosen, rng, picked, &entropy);
    tutor_teach_choice(coach, offered->common, picked, count, lesson);
}

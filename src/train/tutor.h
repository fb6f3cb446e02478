/* Works out how a net's weights should change, and adds that up. Slopes point uphill. */
#ifndef TRAIN_TUTOR_H
#define TRAIN_TUTOR_H

#include "bot/net/menu.h"
#include "bot/net/weights.h"

typedef struct {
    net_row transposed[NET_UNITS];
    const net *pupil;
    net *gradient;
    const kernel_set *kernels;
} tutor;

/* `gradient` has the rows of all the blueprint's nets. */
void tutor_start(tutor *coach, const blueprint *nets, const weights *learned, net_row *gradient,
                 int net_index, const kernel_set *kernels);

/* For a net whose units are its answer. */
void tutor_teach_units(const tutor *coach, fact_list facts, const net_units *slopes);

void tutor_teach_heads(const tutor *coach, fact_list facts, const float slopes[NET_HEADS]);

/* What to learn from one choice among options. */
typedef struct {
    float advantage; /* Of the chosen one; 1 imitates it. */
    float curiosity; /* The weight of the entropy. */
} choice_lesson;

/* One option as it was offered. The chosen one comes first. */
typedef struct {
    menu_option facts;
    float weight;   /* Its probability, or more if it stands for others that were left out. */
    float surprise; /* Its negative log-probability, less the entropy. */
} weighed_option;

/* Picks the chosen option and, without bias, a few of the others from a menu of probabilities.
 * Returns how many, and gives the entropy. */
size_t tutor_pick_options(const menu *offered, size_t chosen, rd_rng *rng, weighed_option *picked,
                          float *entropy);

enum { MOST_PICKED_OPTIONS = 48 };

void tutor_teach_choice(const tutor *coach, fact_list common, const weighed_option *options,
                        size_t count, choice_lesson lesson);

/* Both steps at once. */
void tutor_teach_menu(const tutor *coach, const menu *offered, size_t chosen, choice_lesson lesson,
                      rd_rng *rng);

#endif

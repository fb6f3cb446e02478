/* Sorts numbers into the few grades that facts are made of. The thresholds are part of the nets'
 * blueprint: weights that were learned with other ones would be misread. */
#ifndef BOT_NET_GRADES_H
#define BOT_NET_GRADES_H

#include <math.h>
#include <stdbool.h>

enum {
    ODDS_GRADES = 8,
    STEP_GRADES = 10,
    COUNT_GRADES = 8,
    SIZE_GRADES = 8,
    SIGNED_GRADES = 2 * SIZE_GRADES - 1,
    PLY_GRADES = 8,
    FEW = 4, /* None, one, two, and more. */
};

static inline int capped(int value, int grades) {
    return value < grades ? value : grades - 1;
}

/* Centres a difference among an odd number of grades. */
static inline int centred(int difference, int grades) {
    const int shifted = difference + grades / 2;
    return shifted < 0 ? 0 : capped(shifted, grades);
}

static inline int grade_by(float value, const float *floors, int grades) {
    int grade = 0;
    for (int i = 0; i < grades - 1; i++) {
        grade += value >= floors[i];
    }
    return grade;
}

/* The first grade is for what cannot happen, and the last for what must. */
static inline int odds_grade(float odds) {
    static const float FLOORS[ODDS_GRADES - 1] = {0.002F, 0.06F, 0.18F, 0.38F, 0.62F, 0.85F, 0.99F};
    return grade_by(odds, FLOORS, ODDS_GRADES);
}

/* For a number between about -1 and 1, finer near 0. */
static inline int signed_grade(float value) {
    static const float FLOORS[SIZE_GRADES - 1] = {0.01F, 0.035F, 0.07F, 0.12F, 0.2F, 0.33F, 0.55F};
    const int size = grade_by(fabsf(value), FLOORS, SIZE_GRADES);
    return SIZE_GRADES - 1 + (value < 0 ? -size : size);
}

static inline int step_grade(int steps) {
    static const unsigned char GRADES[] = {0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8, 9};
    return GRADES[capped(steps, sizeof GRADES)];
}

static inline int count_grade(int count) {
    static const unsigned char GRADES[] = {0, 0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5,
                                           5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 7};
    return GRADES[capped(count, sizeof GRADES)];
}

static inline int ply_grade(int ply) {
    static const float FLOORS[PLY_GRADES - 1] = {12, 30, 60, 110, 180, 280, 420};
    return grade_by((float)ply, FLOORS, PLY_GRADES);
}

#endif

#include "bot/learned/tactics.h"
void tactics_adjust(thinker *self, const bot_turn *turn, int most_positions, float *scores) {
    (void)self, (void)turn, (void)most_positions, (void)scores;
}

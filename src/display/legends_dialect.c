/* What the commands say differently for Legends. */
#include <string.h>

#include "display/dialect.h"
#include "display/legends_wording.h"

static phrase ground_mark(const scene *shown, rd_square square) {
    const char *terrain = rd_view_terrain(shown->view, square);
    const bool is_marsh = strcmp(terrain, rd_legends_terrain_name(RD_LEGENDS_MARSH)) == 0;
    return (phrase){{(char)(is_marsh ? 's' : terrain[0])}};
}

static bool can_only_pass(const rd_view *view) {
    rd_legends_prompt prompt;
    return rd_legends_view_prompt(view, &prompt) && prompt.only_pass;
}

const dialect LEGENDS_DIALECT = {
    .engine = "legends",
    .tell = legends_tell,
    .tell_together = legends_tell_sum,
    .token = legends_token,
    .ground_mark = ground_mark,
    .key =
        "  8#40  base value 8, id 40; * is Magic and C a Castle. Type rank 40 for its card\n"
        "  Before a piece, its ground: p plains, f forest, s marsh, m mountain, d desert, t town\n",
    .list_army = legends_list_army,
    .can_only_pass = can_only_pass,
    .explain_rank = legends_explain_rank,
    .status = legends_status,
};

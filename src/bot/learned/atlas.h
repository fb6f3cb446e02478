/* The board as the nets see it: squares in coarse coordinates from each seat, and the links and
 * lines along which pieces move. */
#ifndef BOT_LEARNED_ATLAS_H
#define BOT_LEARNED_ATLAS_H

#include "army/rules.h"
#include "bot/army/doctrine.h"
#include "bot/net/kernels.h"

enum {
    ATLAS_ROWS = 12,
    ATLAS_COLUMNS = 5, /* From the nearer flank to the middle. */
    ATLAS_HOME_ROWS = 6,
    ATLAS_LINE_ROOM = 4096,
};

typedef enum { GROUND_PLAIN, GROUND_LINE, GROUND_SAFE, GROUND_LOCK, GROUND_KINDS } ground_kind;
typedef enum { HEADING_BACK, HEADING_ACROSS, HEADING_FORWARD, HEADINGS } heading;

typedef struct {
    uint8_t row, column;
    uint8_t home_row, home_column; /* Within the seat's home. */
} bearing;

typedef struct {
    bearing from_seat[RD_MAX_SEATS][RD_MAX_SQUARES];
    uint8_t ground[RD_MAX_SQUARES];
    flood_layer passable; /* All ones where most pieces can walk through. */

    flood_links links;
    int loose_count; /* Of the links that `links` has no room for, one way each. */
    struct {
        rd_square from, to;
    } loose[2 * BOARD_MAX_LINKS];

    /* The rails, and the rows and columns if some rank slides: each ends with RD_NONE. */
    rd_square lines[ATLAS_LINE_ROOM];
    int lines_length;
    rank_set liners;      /* The ranks that attack along them. */
    bool lines_are_roads; /* Most pieces travel along them. */
} atlas;

/* The atlas arrives zeroed. */
void atlas_draw(atlas *map, const doctrine *lore);

static inline heading heading_of(const doctrine *lore, rd_seat side, rd_square from, rd_square to) {
    const int advance = lore->depth[side][to] - lore->depth[side][from];
    return (heading)(HEADING_ACROSS + (advance > 0) - (advance < 0));
}

#endif

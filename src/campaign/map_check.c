/* Whether a map can be played: it hangs together, either side can win, and whatever castles a side
 * has lost, the complete set still makes each army that it may need. */
#include "campaign/briefing.h"
#include "campaign/draft.h"

#define unplayable(err, line, ...)                                                                 \
    error_at_line(err, line, error_illegal(err, "bad-map", __VA_ARGS__))

static const rd_collection COMPLETE_SET = {0};

static rd_territory_set home_castles(const rd_map *map, rd_seat seat) {
    return map->info.castles & map->info.homes[seat];
}

static rd_status check_joined(const rd_map *map, rd_error *err) {
    rd_territory_set reached = rd_territory_bit(1);
    for (rd_territory_set more; (more = rd_map_targets(map, reached)) != 0;) {
        reached |= more;
    }
    const int stray = first_territory((map->info.homes[0] | map->info.homes[1]) & ~reached);
    if (stray) {
        return unplayable(err, map->territory_lines[stray],
                          "no way leads from %s to %s; add a bridge", map->territories[1].name,
                          map->territories[stray].name);
    }
    return RD_OK;
}

static rd_status check_victory(const rd_map *map, rd_error *err) {
    const rd_map_info *info = &map->info;
    for (int seat = 0; seat < SIDES; seat++) {
        if (!rd_map_progress(map, (rd_seat)seat, info->castles).won) {
            return unplayable(err, map->victory_line,
                              "%s could never win: the map has %d castles, %d of them the "
                              "enemy's; lower castles_to_win or enemy_castles_to_win",
                              side_title((rd_seat)seat), territory_count(info->castles),
                              territory_count(home_castles(map, enemy_of((rd_seat)seat))));
        }
    }
    return RD_OK;
}

/* How many home castles each side has lost. */
typedef struct {
    int of[SIDES];
} losses;

static bool goes_on(const rd_map *map, losses lost) {
    for (int seat = 0; seat < SIDES; seat++) {
        const int kept = territory_count(home_castles(map, (rd_seat)seat)) - lost.of[seat];
        const int taken = lost.of[enemy_of((rd_seat)seat)];
        if (kept < 0 ||
            (kept + taken >= map->info.castles_to_win && taken >= map->info.enemy_castles_to_win)) {
            return false;
        }
    }
    return true;
}

/* Marks, with a bit for the second side's count, all losses that play can reach from these. */
static void explore(const rd_map *map, losses lost, uint64_t reached[RD_MAX_TERRITORIES + 1]) {
    if (lost.of[0] < 0 || lost.of[1] < 0 || !goes_on(map, lost) ||
        (reached[lost.of[0]] >> lost.of[1] & 1U)) {
        return;
    }
    reached[lost.of[0]] |= UINT64_C(1) << lost.of[1];
    for (int change = -1; change <= 1; change += 2) {
        explore(map, (losses){{lost.of[0] + change, lost.of[1]}}, reached);
        explore(map, (losses){{lost.of[0], lost.of[1] + change}}, reached);
    }
}

static losses worst_losses(const rd_map *map) {
    uint64_t reached[RD_MAX_TERRITORIES + 1] = {0};
    losses worst = {{0}};
    explore(map, worst, reached);
    for (int first = 0; reached[first]; first++) {
        worst.of[0] = first;
        while (reached[first] >> (worst.of[1] + 1)) {
            worst.of[1]++;
        }
    }
    return worst;
}

static bool has_army(const rd_map *map, rd_seat seat, rd_territory_set held, int territory) {
    rd_muster muster;
    muster_for(map, seat, held, territory, &COMPLETE_SET, &muster);
    return muster.borrow == 0 && !muster.quota_short;
}

static rd_status refuse_bans(const rd_map *map, rd_seat seat, rd_territory_set lost, int territory,
                             rd_error *err) {
    error_write(err, "bad-map", "%s has no legal army for %s", side_title(seat),
                map->territories[territory].name);
    const char *joint = " once it has lost ";
    FOR_EACH_TERRITORY(id, lost) {
        error_append(err, "%s%s", joint, map->territories[id].name);
        joint = " and ";
    }
    error_append(err,
                 lost ? "; give those castles fewer races, or lower enemy_castles_to_win"
                      : "; its races must make %d pieces, with a Command piece among them",
                 FULL_QUOTA);
    return error_at_line(err, map->territory_lines[lost ? first_territory(lost) : territory],
                         RD_ERR_ILLEGAL);
}

/* Holding all else, the side would defend everywhere but at the lost castles, and attack there. */
static rd_status check_bans(const rd_map *map, rd_seat seat, rd_territory_set lost, rd_error *err) {
    const rd_territory_set all = map->info.homes[0] | map->info.homes[1];
    const int any_skirmish = first_territory(all & ~map->info.castles);
    const int any_captured = first_territory(home_castles(map, enemy_of(seat)));
    const rd_territory_set places =
        home_castles(map, seat) | rd_territory_bit(any_captured) | rd_territory_bit(any_skirmish);
    FOR_EACH_TERRITORY(id, places & all) {
        if (!has_army(map, seat, all & ~lost, id)) {
            return refuse_bans(map, seat, lost, id, err);
        }
    }
    return RD_OK;
}

static rd_status check_armies(const rd_map *map, rd_seat seat, int most_lost, rd_error *err) {
    const rd_territory_set castles = home_castles(map, seat);
    rd_territory_set lost = 0;
    do {
        if (territory_count(lost) <= most_lost) {
            TRY(check_bans(map, seat, lost, err));
        }
        lost = (lost - castles) & castles; /* The next subset. */
    } while (lost);
    return RD_OK;
}

static rd_status check_defence(const rd_map *map, int territory, rd_error *err) {
    const rd_territory *place = &map->territories[territory];
    const int line = map->defence_lines[territory];
    rd_muster muster;
    muster_for(map, place->home, map->info.homes[place->home], territory, &COMPLETE_SET, &muster);
    return line ? error_at_line(err, line, rd_muster_check(&muster, &place->defence, err)) : RD_OK;
}

rd_status map_check(const rd_map *map, rd_error *err) {
    TRY(check_joined(map, err));
    TRY(check_victory(map, err));
    const losses worst = worst_losses(map);
    for (int seat = 0; seat < SIDES; seat++) {
        TRY(check_armies(map, (rd_seat)seat, worst.of[seat], err));
    }
    FOR_EACH_TERRITORY(id, map->info.castles) {
        TRY(check_defence(map, id, err));
    }
    return RD_OK;
}

/* The one place where the server turns a true game into something that it may send. */
#include "server/contests/game_contest.h"
#include "server/games/choices_json.h"
#include "server/games/view_json.h"

static const rd_state *present_state(const rd_record *record) {
    return rd_game_state(rd_record_game(record));
}

/* Whether the viewer has to rely on their own memory. */
static bool is_unaided(const rd_record *record, rd_seat viewer) {
    return !rd_rules_describe(rd_record_rules(record))->shows_aids && viewer != RD_REFEREE &&
           present_state(record)->phase != RD_PHASE_OVER;
}

static void add_log(const rd_record *record, outlook look, json_t *snapshot) {
    /* Even without aids a player must be able to see what happened since their last turn. */
    const int round = rd_rules_describe(rd_record_rules(record))->seats;
    const int forgotten_to =
        is_unaided(record, look.viewer) ? present_state(record)->ply - round : -1;

    json_t *events = json_array();
    int count = 0;
    for (size_t i = 0; i < rd_record_event_count(record); i++) {
        rd_event event;
        if (!rd_event_observe(rd_record_event(record, i), look.viewer, &event)) {
            continue;
        }
        if (event.ply > look.ply) {
            break;
        }
        if (count++ < look.since) {
            continue;
        }
        if (event.ply <= forgotten_to) {
            event.rank = RD_NONE;
            event.other_rank = RD_NONE;
        }
        json_array_append_new(events, observed_event_to_json(&event));
    }
    value_set(snapshot, "since", json_integer(count < look.since ? count : look.since));
    value_set(snapshot, "events", events);
}

static rd_status add_past_view(const rd_record *record, outlook look, const rd_view *unaided,
                               json_t *snapshot, rd_error *err) {
    const rd_rules *rules = rd_record_rules(record);
    rd_game *game = NULL;
    rd_view *view = NULL;
    const bool made = rd_game_new(rules, &game) == RD_OK && rd_view_new(rules, &view) == RD_OK;
    if (made) {
        rd_record_seek(record, look.ply, game);
        rd_game_observe(game, look.viewer, view);
        value_set(snapshot, "view", view_to_json(view, unaided));
        value_set(snapshot, "choices", json_array());
    }
    rd_view_free(view);
    rd_game_free(game);
    return made ? RD_OK : error_no_memory(err);
}

rd_status game_observe(const rd_record *record, outlook look, json_t *snapshot, rd_error *err) {
    rd_view *present = NULL;
    if (rd_view_new(rd_record_rules(record), &present) != RD_OK) {
        return error_no_memory(err);
    }
    rd_game_observe(rd_record_game(record), look.viewer, present);
    const rd_view *unaided = is_unaided(record, look.viewer) ? present : NULL;

    rd_status status = RD_OK;
    if (look.ply < present_state(record)->ply) {
        status = add_past_view(record, look, unaided, snapshot, err);
    } else {
        value_set(snapshot, "view", view_changes_to_json(present, unaided, look.sent));
        value_set(snapshot, "choices", choices_to_json(present));
    }
    rd_view_free(present);
    add_log(record, look, snapshot);
    return status;
}

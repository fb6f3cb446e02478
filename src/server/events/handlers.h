/* What can be asked of clubs and events. web/src/events/api.ts gives the shapes. */
#ifndef SERVER_EVENTS_HANDLERS_H
#define SERVER_EVENTS_HANDLERS_H

#include "server/events/clubhouse.h"

typedef struct {
    const char *type;
    club_handler *handle;
} club_command;

/* Runs the one that the request's "type" names. The list ends with {0}. */
rd_status club_dispatch(const club_command *commands, club_visit *visit, json_t **body, fault *why);

/* club_commands.c */
club_handler club_handle_join, club_handle_command;

/* challenges.c */
club_handler challenge_handle_new, challenge_handle_accept, challenge_handle_decline;

/* event_commands.c */
club_handler event_handle_new, event_handle_command;
rd_status event_require_running(const club_visit *visit, fault *why);

/* event_roster.c */
club_handler event_handle_join, event_add_players, event_add_bot, event_change_player,
    event_remove_player, event_make_partners;

/* event_rounds.c */
club_handler event_handle_pairing, event_undo_round, event_enter_result, event_send_through;

/* These only look. */
club_handler club_view, event_view;

/* event_export.c */
api_handler api_export_standings, api_export_games;

#endif

/* One game as a contest, and the parts that serve any contest with a game inside it. */
#ifndef SERVER_GAME_CONTEST_H
#define SERVER_GAME_CONTEST_H

#include "redoubt/record.h"
#include "server/contests/contest.h"
#include "server/contests/house_seats.h"

/* A view costs time and memory for each ply. A longer record is refused, and a game that gets this
 * far is drawn. */
enum { GAME_MOST_PLIES = 20000 };

/* Its definition is a recipe of rules_cache.h, and its steps are those of its record. */
extern const contest_kind game_contest_kind;

/* NULL unless the contest is a single game. */
rd_record *game_contest_record(const contest *self);
house_seats *game_contest_house(const contest *self);

/* The tag of a record that names a seat's player. */
enum { GAME_PLAYER_TAG_SIZE = 80 };
void game_player_tag(const rd_rules *rules, rd_seat seat, char out[GAME_PLAYER_TAG_SIZE]);

/* As a contest_kind's `observe`. This is where the truth becomes a view. */
rd_status game_observe(const rd_record *record, outlook look, json_t *snapshot, rd_error *err);

/* As a contest_kind's `ask_bot`. The game must have been made from these rules. */
rd_status game_ask_bot(shared_rules *rules, const rd_game *game, bot_request asked,
                       bot_question **out, rd_error *err);

#endif

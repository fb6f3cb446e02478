/* What the handlers of a table's commands share. */
#ifndef SERVER_TABLE_ORDER_H
#define SERVER_TABLE_ORDER_H

#include "server/tables/table.h"

/* A command from someone who has been shown to hold its seat. */
typedef struct {
    rd_seat seat;
    seat_set held; /* All the seats that they speak for. */
    const json_t *command;
} order;

typedef rd_status order_handler(table *self, order given, fault *why);

static inline contest_standing standing_of(const table *self) {
    return self->contest->kind->standing(self->contest);
}

static inline rd_status require_writable(const table *self, fault *why) {
    if (table_is_read_only(self)) {
        return fault_refuse(why, "read-only", "this game can be looked at, but not played on");
    }
    return RD_OK;
}

static inline rd_status require_live(const table *self, fault *why) {
    return standing_of(self).over ? fault_refuse(why, "game-over", "the game is over") : RD_OK;
}

static inline rd_status require_over(const table *self, fault *why) {
    return standing_of(self).over ? RD_OK : fault_refuse(why, "not-over", "the game is not over");
}

static inline rd_status require_playing(const table *self, order given, fault *why) {
    TRY(require_live(self, why));
    if (seat_set_has(standing_of(self).out, given.seat)) {
        return fault_refuse(why, "seat-out", "that seat has left the game");
    }
    return RD_OK;
}

#endif

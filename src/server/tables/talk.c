#include "server/tables/talk.h"

#include <limits.h>
#include <string.h>

#include "core/text.h"
#include "core/utf8.h"
#include "server/base/fields.h"
#include "support/report.h"

enum {
    MOST_NAME_LETTERS = 20,
    MOST_REMARK_LETTERS = 200,
    MOST_BYTES_A_LETTER = 4,
    BURST_REMARKS = 5,
    BURST_MS = 10 * 1000,
};

_Static_assert((MOST_NAME_LETTERS * MOST_BYTES_A_LETTER) < PLAYER_NAME_SIZE, "a name must fit");

static size_t letter_count(const char *text) {
    size_t count = 0;
    for (; *text; text++) {
        count += !utf8_is_tail(*text);
    }
    return count;
}

typedef struct {
    char text[(MOST_REMARK_LETTERS * MOST_BYTES_A_LETTER) + 1];
} text_line;

rd_status talk_read_line(const json_t *request, const char *field, size_t most, char *out,
                         size_t size, fault *why) {
    const char *text = NULL;
    TRY(field_text(request, field, &text, why));
    if (letter_count(text) > most) {
        why->field = field;
        return fault_too_large(why, "the number of characters", most);
    }
    text_line trimmed;
    span_copy(span_trim(span_of(text)), trimmed.text, sizeof trimmed.text);
    report_printable(trimmed.text, out, size);
    return RD_OK;
}

rd_status talk_read_name(const json_t *request, char out[PLAYER_NAME_SIZE], fault *why) {
    if (field_given(request, "name")) {
        return talk_read_line(request, "name", MOST_NAME_LETTERS, out, PLAYER_NAME_SIZE, why);
    }
    out[0] = '\0';
    return RD_OK;
}

rd_status talk_name_seats(seating *seats, seat_set named, const json_t *request, fault *why) {
    for (int i = 0; i < seats->count; i++) {
        if (seat_set_has(named, (rd_seat)i)) {
            TRY(talk_read_name(request, seats->seats[i].name, why));
        }
    }
    return RD_OK;
}

rd_status talk_rename(table *self, order given, fault *why) {
    const char *name = NULL;
    TRY(field_text(given.command, "name", &name, why));
    return talk_name_seats(&self->seating, seat_bit(given.seat), given.command, why);
}

static json_int_t number_in(const json_t *remark, const char *field) {
    return json_integer_value(json_object_get(remark, field));
}

static bool was_said(const table *self, rd_seat seat, int key) {
    for (size_t i = 0; i < json_array_size(self->talk); i++) {
        const json_t *remark = json_array_get(self->talk, i);
        if (number_in(remark, "seat") == seat && number_in(remark, "key") == key) {
            return true;
        }
    }
    return false;
}

static int recent_remarks(const table *self, rd_seat seat) {
    const int64_t since = table_now(self) - BURST_MS;
    int count = 0;
    for (size_t i = 0; i < json_array_size(self->talk); i++) {
        const json_t *remark = json_array_get(self->talk, i);
        count += number_in(remark, "seat") == seat && number_in(remark, "uptime") > since;
    }
    return count;
}

rd_status talk_say(table *self, order given, fault *why) {
    text_line said;
    int key = 0;
    TRY(talk_read_line(given.command, "text", MOST_REMARK_LETTERS, said.text, sizeof said.text,
                       why));
    TRY(field_number(given.command, "key", INT_MAX, &key, why));
    if (!said.text[0]) {
        return fault_bad_field(why, "text", "more than spaces");
    }
    if (was_said(self, given.seat, key)) {
        return RD_OK;
    }
    if (recent_remarks(self, given.seat) >= BURST_REMARKS) {
        return fault_refuse(why, "too-fast", "wait a few seconds before saying more");
    }
    const json_t *last = json_array_get(self->talk, json_array_size(self->talk) - 1);
    self->new_remark = json_pack(
        "{s:I, s:i, s:o, s:i, s:I}", "number", number_in(last, "number") + 1, "seat", given.seat,
        "text", value_text(said.text), "key", key, "uptime", (json_int_t)table_now(self));
    return RD_OK;
}

rd_status talk_load(table *self, rd_error *err) {
    json_t *lines = NULL;
    TRY(store_read_remarks(self->services->store, self->id, &lines, err));
    for (size_t i = 0; i < json_array_size(lines); i++) {
        /* One that is damaged gives NULL, which is not appended. */
        const char *line = json_string_value(json_array_get(lines, i));
        json_array_append_new(self->talk, json_loads(line, 0, NULL));
    }
    json_decref(lines);
    return RD_OK;
}

static json_t *message_from(const table *self, size_t first) {
    json_t *remarks = json_array();
    for (size_t i = first; i < json_array_size(self->talk); i++) {
        json_t *remark = json_copy(json_array_get(self->talk, i));
        json_object_del(remark, "key");
        json_object_del(remark, "uptime");
        json_array_append_new(remarks, remark);
    }
    return json_pack("{s:s, s:o}", "type", "talk", "remarks", remarks);
}

void talk_publish(table *self) {
    if (!self->new_remark) {
        return;
    }
    if (json_array_size(self->talk) >= STORE_KEPT_REMARKS) {
        json_array_remove(self->talk, 0);
    }
    json_array_append_new(self->talk, self->new_remark);
    self->new_remark = NULL;
    json_t *message = message_from(self, json_array_size(self->talk) - 1);
    table_tell_company(self, message);
    json_decref(message);
}

json_t *talk_to_json(const table *self) {
    return message_from(self, 0);
}

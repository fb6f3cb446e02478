/* A collection as text. */
#include <string.h>

#include "campaign/map.h"

static const char *const KIND_NAMES[] = {"complete", "unlimited", "none"};

typedef struct {
    const rd_map *map;
    rd_seat seat;
    rd_collection *collection;
} collector;

static void add_copies(collector self, int rank, int copies) {
    if (map_card(self.map, rank)->side == self.seat) {
        const int total = self.collection->copies[rank] + copies;
        self.collection->copies[rank] = (uint8_t)(total < RD_MAX_COPIES ? total : RD_MAX_COPIES);
    }
}

static bool add_tile(collector self, span word) {
    const rd_rules *roster = rd_map_roster(self.map);
    for (int tile = 0; tile < rd_legends_tile_count(roster); tile++) {
        if (span_is(word, rd_legends_tile_at(roster, tile)->name)) {
            self.collection->tiles |= UINT64_C(1) << tile;
            return true;
        }
    }
    return false;
}

static bool add_pack(collector self, span word) {
    /* A pack has its Castle only in the rules where this side defends. */
    const rd_rules *rules = self.map->sieges[enemy_of(self.seat)];
    for (int index = 0; index < rd_legends_army_count(rules); index++) {
        const rd_legends_army *pack = rd_legends_army_at(rules, index);
        if (span_is(word, pack->name)) {
            for (int piece = 0; piece < pack->list.count; piece++) {
                add_copies(self, pack->list.pieces[piece].rank, 1);
            }
            return true;
        }
    }
    return false;
}

static bool add_pieces(collector self, span word) {
    span run;
    span count;
    span from;
    span to;
    int copies = 1;
    rd_rank first = 0;
    rd_rank last = 0;
    const bool counted = span_split(word, 'x', &run, &count) || span_split(word, 'X', &run, &count);
    const bool is_run = span_split(run, '-', &from, &to);
    if ((counted && !span_to_int(count, 1, RD_MAX_COPIES, &copies)) ||
        map_parse_rank(self.map, from, &first, NULL) != RD_OK ||
        map_parse_rank(self.map, is_run ? to : from, &last, NULL) != RD_OK) {
        return false;
    }
    for (int rank = first; rank <= last; rank++) {
        add_copies(self, rank, copies);
    }
    return first <= last;
}

rd_status rd_collection_parse(const rd_map *map, rd_seat seat, const char *text, rd_collection *out,
                              rd_error *err) {
    memset(out, 0, sizeof *out);
    span rest = span_trim(span_of(text));
    for (size_t kind = 0; kind < COUNT_OF(KIND_NAMES); kind++) {
        if (span_is(rest, KIND_NAMES[kind])) {
            out->kind = (rd_collection_kind)kind;
            return RD_OK;
        }
    }
    out->kind = RD_COLLECTION_LISTED;
    const collector self = {map, seat, out};
    span word;
    lg_next_item(&rest, &word); /* An empty list is refused, for its empty first word. */
    do {
        if (!add_tile(self, word) && !add_pack(self, word) && !add_pieces(self, word)) {
            return error_syntax(err, "bad-collection",
                                "a collection is \"complete\", \"unlimited\", or packs, pieces and "
                                "tiles as in \"G1 7 12x2 35-40 1A\"; \"" SPAN_FORMAT
                                "\" is none of these",
                                SPAN_ARGS(word));
        }
    } while (lg_next_item(&rest, &word));
    return RD_OK;
}

static void write_pieces(const rd_map *map, const uint8_t *copies, text_writer *out) {
    for (int first = 0, last = 0; first < map_rank_count(map); first = ++last) {
        while (last + 1 < map_rank_count(map) && copies[last + 1] == copies[first]) {
            last++;
        }
        if (copies[first] == 0) {
            continue;
        }
        text_write(out, "%s%s", out->length ? " " : "", map_rank(map, first)->name);
        if (last > first) {
            text_write(out, "-%s", map_rank(map, last)->name);
        }
        if (copies[first] > 1) {
            text_write(out, "x%d", copies[first] < RD_MAX_COPIES ? copies[first] : RD_MAX_COPIES);
        }
    }
}

void rd_collection_format(const rd_map *map, const rd_collection *collection,
                          char out[RD_COLLECTION_TEXT_SIZE]) {
    const rd_rules *roster = rd_map_roster(map);
    text_writer text = text_writer_on(out, RD_COLLECTION_TEXT_SIZE);
    if (collection->kind == RD_COLLECTION_LISTED) {
        write_pieces(map, collection->copies, &text);
        for (int tile = 0; tile < rd_legends_tile_count(roster); tile++) {
            if (collection->tiles >> tile & 1U) {
                text_write(&text, "%s%s", text.length ? " " : "",
                           rd_legends_tile_at(roster, tile)->name);
            }
        }
    }
    if (text.length == 0) {
        text_write(&text, "%s", KIND_NAMES[collection->kind]);
    }
}

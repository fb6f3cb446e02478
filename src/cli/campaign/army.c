/* A person builds an army. */
#include <string.h>
#include <time.h>

#include "campaign/briefing.h"
#include "cli/campaign/desk.h"
#include "cli/campaign/text.h"
#include "cli/play/input.h"
#include "display/terminal.h"
#include "redoubt/rules.h"

typedef struct {
    const rd_muster *muster;
    rd_setup army;
    rd_rng rng;
} builder;

static void show(builder *own) {
    campaign_notice problems[MUSTER_MAX_PROBLEMS];
    const int count = muster_problems(own->muster, &own->army, problems);
    muster_sort(own->muster, &own->army);
    print_army(own->muster, &own->army);
    for (int index = 0; index < count; index++) {
        say("  ! %s\n", problems[index].message);
    }
    say(count > 0 ? "Type fill to make it legal, or help.\n"
                  : "Press Enter to field it, or type help.\n");
}

static rd_status hand_in(question *self, const char *rest, rd_error *err) {
    (void)rest;
    return rd_campaign_set_up(self->desk->campaign, self->seat, &((builder *)self->context)->army,
                              err);
}

static rd_status fill(question *self, const char *rest, rd_error *err) {
    (void)rest, (void)err;
    builder *own = self->context;
    rd_muster_fill(own->muster, &own->rng, &own->army, NULL);
    show(own);
    return RD_OK;
}

static rd_status shuffle(question *self, const char *rest, rd_error *err) {
    ((builder *)self->context)->army.count = 0;
    return fill(self, rest, err);
}

static rd_status add(question *self, const char *rest, rd_error *err) {
    builder *own = self->context;
    rd_setup more;
    TRY(rd_muster_read(own->muster, rest, &more, err));
    if (own->army.count + more.count > RD_MAX_SETUP_PIECES) {
        return error_illegal(err, "army-size", "that is too many pieces for any army");
    }
    for (int index = 0; index < more.count; index++) {
        own->army.pieces[own->army.count++] = more.pieces[index];
    }
    show(own);
    return RD_OK;
}

static rd_status drop(question *self, const char *rest, rd_error *err) {
    builder *own = self->context;
    rd_setup gone;
    rd_setup left = own->army;
    TRY(rd_muster_read(own->muster, rest, &gone, err));
    for (int index = 0; index < gone.count; index++) {
        int at = 0;
        while (at < left.count && left.pieces[at].rank != gone.pieces[index].rank) {
            at++;
        }
        if (at == left.count) {
            const rd_rules *roster = rd_map_roster(own->muster->map);
            return error_illegal(err, "usage", "the army has no %s",
                                 rd_rules_rank(roster, gone.pieces[index].rank)->title);
        }
        left.pieces[at] = left.pieces[--left.count];
    }
    own->army = left;
    show(own);
    return RD_OK;
}

static bool fits(const rd_legends_card *card, span wanted) {
    int base = 0;
    return wanted.length == 0 || span_is(wanted, card->race) || span_is(wanted, card->nation) ||
           (span_to_int(wanted, 1, RD_LEGENDS_MAGIC - 1, &base) && base == card->base);
}

static rd_status list_pieces(question *self, const char *rest, rd_error *err) {
    const rd_muster *muster = ((builder *)self->context)->muster;
    const rd_rules *roster = rd_map_roster(muster->map);
    int listed = 0;
    for (int rank = 0; rank < rd_rules_describe(roster)->ranks; rank++) {
        if (rd_rank_set_has(&muster->shape.allowed, (rd_rank)rank) &&
            (muster->owned[rank] > 0 || muster->borrow > 0) &&
            fits(rd_legends_card_of(roster, (rd_rank)rank), span_of(rest))) {
            print_piece_line(muster->map, (rd_rank)rank);
            listed++;
        }
    }
    return listed > 0 ? RD_OK : error_illegal(err, "usage", "you may field no such piece");
}

static rd_status replace(question *self, const char *line, rd_error *err) {
    builder *own = self->context;
    if (!line[0]) {
        return hand_in(self, line, err);
    }
    rd_setup army;
    TRY(rd_muster_read(own->muster, line, &army, err));
    own->army = army;
    show(own);
    return RD_OK;
}

static const answer_word WORDS[] = {
    {"ok", "", "field this army; Enter alone will do", hand_in},
    {"add", "ID...", "add pieces", add},
    {"drop", "ID...", "take pieces out", drop},
    {"fill", "", "fill the rest, and drop what breaks a rule", fill},
    {"shuffle", "", "take another legal army", shuffle},
    {"pieces", "[KIND]", "what you may field, of a value, race or nation", list_pieces},
    {0},
};

static void print_ready_names(const rd_muster *muster) {
    named_army ready;
    say("  Ready armies:");
    for (int index = 0; muster_ready_army(muster, index, &ready); index++) {
        say(" %s", ready.name);
    }
    say(".\n\n");
}

void desk_ask_army(desk *self, rd_seat seat) {
    builder own = {.muster = rd_campaign_muster(self->campaign, seat)};
    rd_rng_seed(&own.rng, (uint64_t)time(NULL) ^ (uint64_t)clock());
    if (!rd_campaign_army(self->campaign, seat, seat, &own.army)) {
        rd_muster_fill(own.muster, &own.rng, &own.army, NULL);
    }
    char line[INPUT_SIZE];
    const bool is_shared = desk_is_shared(self);
    if (is_shared) {
        desk_autosave(self);
        input_discard();
        say("%s, ", campaign_side(seat));
        self->leaving = !input_line("press Enter when nobody else can see the screen. ", line) ||
                        span_is(span_of(line), "quit");
    }
    if (self->leaving) {
        return;
    }
    print_demands(own.muster);
    print_ready_names(own.muster);
    show(&own);
    question_ask(&(question){
        .desk = self,
        .seat = seat,
        .words = WORDS,
        .introduction = "Type a whole army as ids, or a ready army's name, or one of these:",
        .otherwise = replace,
        .context = &own,
    });
    if (is_shared) {
        terminal_wipe();
    }
}

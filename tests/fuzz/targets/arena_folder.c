/* What --resume and --setups read: a run's description, then after a form feed its first game. */
#include <stdlib.h>
#include <unistd.h>

#include "arena/book.h"
#include "arena/folder.h"
#include "harness/checks.h"
#include "harness/target.h"

static const char DESCRIPTION[] = "redoubt arena 1\nbot random\nbot greedy\ngame barrage\n";

static void make_seeds(seed_list *seeds) {
    seeds_print(seeds,
                "%s\fredoubt record 1\ngame barrage\ntag round: 1\n"
                "tag player red: random\ntag player blue: greedy\ntag forfeit blue: junk: why\n"
                "setup red 22..9M..../S3......../........../FB........\n"
                "setup blue 22..M9...F/3S......../........../.........B\n"
                "1. b4-b5\nforfeit blue\n",
                DESCRIPTION);
}

static rd_status resume(const char *folder, const char *game_path, rd_error *err) {
    const arena_plan plan = {.rules = built_in_rules(span_of("barrage")),
                             .bots = {arena_bot_of("random"), arena_bot_of("greedy")},
                             .folder = folder,
                             .resumes = true};
    int lock = -1;
    rd_status status = arena_folder_open(&plan, DESCRIPTION, &lock, err);
    close(lock);
    TRY(status);

    setup_book book;
    status = setup_book_read(game_path, plan.rules, &book, err);
    for (size_t index = 0; status == RD_OK && index < book.count; index++) {
        use_setup(plan.rules, (rd_seat)(index % 2), &book.setups[index]);
    }
    free(book.setups);
    arena_outcome outcome;
    TRY(arena_folder_load(&plan, &(arena_fixture){.bots = {0, 1}}, &outcome, err));
    return status;
}

static bool run(span input) {
    char folder[PATH_MAX];
    char path[PATH_MAX];
    span rest = input;
    scratch_make(folder);
    scratch_save(folder, ".arena", take_until(&rest, '\f'), path);
    scratch_save(folder, "game-000001.redoubt", rest, path);
    rd_error err = {0};
    const rd_status status = resume(folder, path, &err);
    scratch_remove(folder);
    return is_accepted(status, &err, input);
}

const fuzz_target arena_folder_target = {
    .name = "arena_folder", .make_seeds = make_seeds, .run = run};

#include "harness/scripted_child.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "players/child.h"
#include "support/testing.h"

static span script;

void scripted_child_will_write(span text) {
    script = text;
}

bool child_start(const char *command, child *out) {
    (void)command;
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_int_equal(pwrite(fileno(file), script.start, script.length, 0), script.length);
    *out = (child){.input = open("/dev/null", O_WRONLY),
                   .output = dup(fileno(file)),
                   .errors = open("/dev/null", O_RDONLY)};
    fclose(file);
    return true;
}

void child_close_input(child *self) {
    (void)self;
}

int child_end(child *self) {
    close(self->input);
    close(self->output);
    close(self->errors);
    return 0;
}

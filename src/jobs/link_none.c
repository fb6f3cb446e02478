/* The link of a build without Open MPI. It never opens, so nothing else is ever called. */
#include <stdlib.h>

#include "core/error.h"
#include "jobs/link.h"

// NOLINTBEGIN(readability-non-const-parameter): link.h fixes the types.
rd_status link_open(int *rank, int *size, rd_error *err) {
    (void)rank, (void)size;
    return error_syntax(err, "no-mpi",
                        "started by mpirun, but built without Open MPI; install it with its "
                        "headers and build again");
}

bool link_has_message(int *rank, int tag) {
    (void)rank, (void)tag;
    abort();
}
// NOLINTEND(readability-non-const-parameter)

void link_close(void) {
    abort();
}

void link_send(int rank, int tag, const void *bytes, size_t size) {
    (void)rank, (void)tag, (void)bytes, (void)size;
    abort();
}

void link_receive(int rank, int tag, void *bytes, size_t size) {
    (void)rank, (void)tag, (void)bytes, (void)size;
    abort();
}

void link_broadcast(void *bytes, size_t size) {
    (void)bytes, (void)size;
    abort();
}

void link_abort(void) {
    abort();
}
